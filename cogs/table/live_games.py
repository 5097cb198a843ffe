"""Starts and stops the live games, and follows their servers, channels and threads."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.games.game import Cause, EndReason, Obstacle
from bot.tables import Tables
from cogs.table.messenger import GameMessenger
from cogs.table.messengers import Messengers


@dataclass(eq=False)
class LiveGames(commands.Cog):
    client: discord.Client
    tables: Tables
    messengers: Messengers

    async def cog_load(self) -> None:
        await self.tables.load()

    async def cog_unload(self) -> None:
        await self.tables.stop()
        await self.messengers.stop()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """No event tells of a removal while the bot was down. A server in an outage is listed."""
        played_in = {table.game.guild for table in self.tables if not table.game.needs_buttons}
        for guild in played_in - {guild.id for guild in self.client.guilds}:
            await self.on_guild_remove(discord.Object(guild))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.abc.Snowflake) -> None:
        for messenger in self._in_server(guild.id):
            await messenger.set_aside(EndReason.UNREACHABLE, Obstacle(Cause.BOT_REMOVED))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._deleted(channel.id)
        # Its threads went with it, but no event tells of those that were archived.
        for table in self.tables:
            game = table.game
            if game.guild == channel.guild.id and not self.client.get_channel(game.channel):
                self.messengers.of(table).check_messages()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._deleted(event.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(
        self, before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        for messenger in self._in_server(after.guild.id):
            messenger.retry_if_blocked()

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        for messenger in self._in_server(event.guild_id):
            messenger.retry_if_blocked()

    async def _deleted(self, channel: int) -> None:
        if table := self.tables.in_channel(channel):
            obstacle = Obstacle(Cause.CHANNEL_DELETED)
            await self.messengers.of(table).set_aside(EndReason.UNREACHABLE, obstacle)

    def _in_server(self, guild: int) -> list[GameMessenger]:
        return [self.messengers.of(table) for table in self.tables if table.game.guild == guild]
