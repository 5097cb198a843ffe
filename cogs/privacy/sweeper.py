"""Deletes what is past its time: when the bot starts, and at each midnight UTC."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, time

import discord
from discord.ext import commands, tasks

from bot.store import StoreError
from bot.store.retention import Retention
from bot.tables import DiscordClock
from cogs.delivery.permissions import needs_tokens
from cogs.table.cog import guild_of

log = logging.getLogger(__name__)


class Sweeper(commands.Cog):
    def __init__(self, client: discord.Client, retention: Retention, clock: DiscordClock) -> None:
        self._client = client
        self._retention = retention
        self._clock = clock
        self._visited_today: set[int] = set()

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Sweeping waits for this, since the list of servers is incomplete before it."""
        if not self.sweep.is_running():
            self.sweep.start()
        await self.sweep()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with _left_to_the_next_sweep():
            await self._retention.added_to(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with _left_to_the_next_sweep():
            await self._retention.removed_from(guild.id, self._clock.now())

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        guild = guild_of(interaction)
        if (guild < 0 or needs_tokens(interaction)) and guild not in self._visited_today:
            with _left_to_the_next_sweep():
                await self._retention.visited(guild, self._clock.now())
                self._visited_today.add(guild)

    @tasks.loop(time=time(second=1, tzinfo=UTC))
    async def sweep(self) -> None:
        now = self._clock.now()
        self._visited_today.clear()
        with _left_to_the_next_sweep():
            # A server in an outage is still listed, so it is not taken for a removal.
            await self._retention.now_in({guild.id for guild in self._client.guilds}, now)
            if deleted := await self._retention.purge(now):
                log.info("Deleted %s rows that were past their time", deleted)


@contextmanager
def _left_to_the_next_sweep() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        log.error("Old data could not be tidied. %s", error)
