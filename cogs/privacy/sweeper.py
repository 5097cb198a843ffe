"""Deletes what is past its time: when the bot starts, and at each midnight UTC."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import discord

from bot.games.days import day_of, start_of
from bot.store import StoreError
from cogs.kit.cog import Cog

if TYPE_CHECKING:
    from cogs.hub import Hub

log = logging.getLogger(__name__)


class Sweeper(Cog):
    def __init__(self, hub: "Hub") -> None:
        super().__init__(hub)
        self._retention = hub.store.retention
        self._timer: asyncio.TimerHandle | None = None
        self._sweep: asyncio.Task[None] | None = None
        hub.at_stop.append(self._stop)

    @Cog.listener()
    async def on_ready(self) -> None:
        self._start_sweep()

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with _left_to_the_next_sweep():
            await self._retention.added_to(guild.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with _left_to_the_next_sweep():
            await self._retention.removed_from(guild.id, self.hub.clock.now())

    def _start_sweep(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = self.hub.clock.now()
        until_midnight = start_of(day_of(now) + 1) + 1 - now
        self._timer = asyncio.get_running_loop().call_later(until_midnight, self._start_sweep)
        if self._sweep is None or self._sweep.done():
            self._sweep = asyncio.create_task(self._sweep_once(now))

    async def _sweep_once(self, now: float) -> None:
        with _left_to_the_next_sweep():
            # A server in an outage is still listed, so it is not taken for a removal.
            await self._retention.now_in({guild.id for guild in self.hub.bot.guilds}, now)
            if deleted := await self._retention.purge(now):
                log.info("Deleted %s rows that were past their time", deleted)

    async def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._sweep:
            self._sweep.cancel()
            await asyncio.wait([self._sweep])


@contextmanager
def _left_to_the_next_sweep() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        log.error("Old data could not be tidied. %s", error)
