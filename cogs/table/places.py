"""What happens to a game when its server, channel or thread changes under it."""

import discord

from bot.games.game import EndReason
from cogs.kit.cog import Cog


class Places(Cog):
    @Cog.listener()
    async def on_ready(self) -> None:
        """No event tells of a removal while the bot was down. A server in an outage is listed."""
        played_in = {table.game.guild for table in self.hub.tables}
        for guild in played_in - {guild.id for guild in self.hub.bot.guilds}:
            await self.on_guild_remove(discord.Object(guild))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.abc.Snowflake) -> None:
        for table in self.hub.tables:
            if table.game.guild == guild.id:
                await self.hub.courier_of(table).set_aside(EndReason.UNREACHABLE, "I was removed.")

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._deleted(channel.id)
        # Its threads went with it, but no event tells of those that were archived.
        for table in self.hub.tables:
            game = table.game
            if game.guild == channel.guild.id and not self.hub.bot.get_channel(game.channel):
                self.hub.courier_of(table).check_messages()

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._deleted(event.thread_id)

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")
    async def permissions_changed(
        self, before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self._look_again(after.guild.id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self._look_again(event.guild_id)

    async def _deleted(self, channel: int) -> None:
        if table := self.hub.tables.in_channel(channel):
            await self.hub.courier_of(table).set_aside(
                EndReason.UNREACHABLE, "Its channel is gone."
            )

    def _look_again(self, guild: int) -> None:
        for table in self.hub.tables:
            if table.game.guild == guild:
                self.hub.courier_of(table).look_past_obstacle()
