"""Holds each game and daily try while the bot cannot hear or save, and catches it up afterwards."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.games.refusals import Refusal
from bot.store import StoreError
from bot.tables.live import LiveState
from cogs.delivery.traffic import Traffic
from cogs.delivery.workload import Workload
from cogs.kit.failures import DISCORD_FAILURES, back_off, describe
from cogs.kit.pending import Pending
from cogs.table.heartbeats import Heartbeats

log = logging.getLogger(__name__)

_SETBACKS = (*DISCORD_FAILURES, Refusal, StoreError)
_DM_SHARD = 0
_READING_TRIES = 25  # about ten minutes
_TRY_SAVING_EVERY_SECONDS = 2


Live = LiveState[Any]
L = TypeVar("L", bound=Live)


class Connection(commands.Cog):
    def __init__(
        self,
        client: discord.Client,
        heartbeats: Heartbeats,
        traffic: Traffic,
        pending: Pending,
        workload: Workload,
    ) -> None:
        self._client = client
        self._heartbeats = heartbeats
        self._traffic = traffic
        self._pending = pending
        self._workload = workload
        self._asking_the_time: asyncio.Task[None] | None = None
        self._watched: list[Iterable[Live]] = []
        self._readers: list[tuple[type[Live], Callable[[Any], Awaitable[None]]]] = []
        self._connected: set[int] = set()
        self._returning: dict[Live, asyncio.Task[None]] = {}

    def watch(self, every: Iterable[Live]) -> None:
        self._watched.append(every)

    def on_return(self, kind: type[L], read_missed: Callable[[L], Awaitable[None]]) -> None:
        """`read_missed` takes in something that the players sent while the bot was away."""
        self._readers.append((kind, read_missed))

    async def hear(self, live: Live) -> None:
        """Returns once all that its players have sent so far has arrived, and been dealt with."""
        await self._traffic.wait_out_ban()
        for shard in self._shards_of(live):
            await self._heartbeats.confirm(shard)
        await self._workload.spare_time()  # one heartbeat may end the wait of every game
        await self._pending.settled_in(live.channel)

    def bring_back(self, live: Live) -> None:
        """Releases it once the bot can hear and save again, and has read what it missed."""
        if live not in self._returning:
            self._returning[live] = asyncio.create_task(self._come_back(live))

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        # A resume replays the events that were missed. An identify does not.
        for live in self._needing(shard):
            live.hold(missed_events=True)
        await self.on_shard_resumed(shard)

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._connected.add(shard)
        self._asking_the_time = asyncio.create_task(self._ask_the_time())
        for live in self._needing(shard):
            if live.away:
                self.bring_back(live)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        for live in self._needing(shard):
            live.hold()

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        if self._is_unsharded:
            await self.on_shard_connect(_DM_SHARD)

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        if self._is_unsharded:
            await self.on_shard_resumed(_DM_SHARD)

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        if self._is_unsharded:
            await self.on_shard_disconnect(_DM_SHARD)

    @property
    def _is_unsharded(self) -> bool:
        return not isinstance(self._client, discord.AutoShardedClient)

    def _shards_of(self, live: Live) -> set[int]:
        shards = 1 if self._is_unsharded else self._client.shard_count or 1
        return {_DM_SHARD} if live.guild is None else {_DM_SHARD, (live.guild >> 22) % shards}

    def _needing(self, shard: int) -> list[Live]:
        return [live for every in self._watched for live in every if shard in self._shards_of(live)]

    def _can_hear(self, live: Live) -> bool:
        return self._shards_of(live) <= self._connected and not self._client.is_closed()

    async def _ask_the_time(self) -> None:
        """The host may have been suspended, and any answer from Discord carries the date."""
        with suppress(*DISCORD_FAILURES):
            await self._client.application_info()

    async def _come_back(self, live: Live) -> None:
        failures = 0
        try:
            if self._asking_the_time:
                await self._asking_the_time
            while live.away and self._can_hear(live):
                if live.save_failed:
                    await asyncio.sleep(_TRY_SAVING_EVERY_SECONDS)
                    await live.try_saving()
                elif await self._catch_up(live, give_up=failures >= _READING_TRIES):
                    live.release()
                else:
                    failures += 1
                    await asyncio.sleep(back_off(failures))
        finally:
            del self._returning[live]

    async def _catch_up(self, live: Live, *, give_up: bool) -> bool:
        """Returns whether it may go on. It would rather go on than wait for ever."""
        must_read, live.missed_events = live.missed_events, False
        try:
            if must_read and not give_up:
                await self._read_missed(live)
            if must_read or live.gap_mattered:
                await live.came_back()
        except _SETBACKS as error:
            log.warning("%s could not catch up yet: %s", live.name, describe(error))
            live.missed_events |= must_read
            return False
        # The connection may have dropped again meanwhile.
        return self._can_hear(live) and not live.missed_events

    async def _read_missed(self, live: Live) -> None:
        try:
            for kind, read_missed in self._readers:
                if isinstance(live, kind):
                    await read_missed(live)
        except _SETBACKS:
            raise
        except Exception:
            log.exception("%s hit a bug while catching up", live.name)
