"""Holds each game while the bot cannot hear its players or save, and catches it up afterwards."""

import asyncio
import logging
import time
from typing import TYPE_CHECKING, Any

import discord

from bot.games.actions import CameBack
from bot.games.refusals import Refusal
from bot.tables import Table
from cogs.delivery.failures import DISCORD_FAILURES, back_off, describe
from cogs.kit.cog import Cog

if TYPE_CHECKING:
    from cogs.hub import Hub

log = logging.getLogger(__name__)

_DM_SHARD = 0
_UNNOTICED_SECONDS = 3  # a shorter gap is within the time that Discord allows for an answer
_READING_TRIES = 25  # about ten minutes
_TRY_SAVING_EVERY_SECONDS = 2


class Connection(Cog):
    def __init__(self, hub: "Hub") -> None:
        super().__init__(hub)
        self._connected: set[int] = set()
        self._returning: set[int] = set()

    @Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        # A resume replays the events that were missed. An identify does not.
        for table in self._tables_needing(shard):
            table.hold(missed_events=True)
        await self.on_shard_resumed(shard)

    @Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._connected.add(shard)
        if shard == _DM_SHARD:
            self.hub.bot.dispatch("dms_back")
        waiting = [table for table in self._tables_needing(shard) if table.away]
        await asyncio.gather(*map(self._come_back, waiting))

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        if shard == _DM_SHARD:
            self.hub.bot.dispatch("dms_lost")
        for table in self._tables_needing(shard):
            table.hold()

    @Cog.listener()
    async def on_save_failed(self, table: Table[Any]) -> None:
        await self._come_back(table)

    @Cog.listener()
    async def on_connect(self) -> None:
        if self._is_unsharded:
            await self.on_shard_connect(_DM_SHARD)

    @Cog.listener()
    async def on_resumed(self) -> None:
        if self._is_unsharded:
            await self.on_shard_resumed(_DM_SHARD)

    @Cog.listener()
    async def on_disconnect(self) -> None:
        if self._is_unsharded:
            await self.on_shard_disconnect(_DM_SHARD)

    @property
    def _is_unsharded(self) -> bool:
        return not isinstance(self.hub.bot, discord.AutoShardedClient)

    def _shards_of(self, table: Table[Any]) -> set[int]:
        shards = 1 if self._is_unsharded else self.hub.bot.shard_count or 1
        return {_DM_SHARD, (table.game.guild >> 22) % shards}

    def _tables_needing(self, shard: int) -> list[Table[Any]]:
        return [table for table in self.hub.tables if shard in self._shards_of(table)]

    def _can_hear(self, table: Table[Any]) -> bool:
        return self._shards_of(table) <= self._connected and not self.hub.bot.is_closed()

    async def _come_back(self, table: Table[Any]) -> None:
        game = table.game.id
        if game in self._returning:
            return
        self._returning.add(game)
        failures = 0
        try:
            while table.away and self._can_hear(table):
                if table.save_failed:
                    await asyncio.sleep(_TRY_SAVING_EVERY_SECONDS)
                    await table.try_saving()
                elif await self._catch_up(table, give_up=failures >= _READING_TRIES):
                    table.release()
                else:
                    failures += 1
                    await asyncio.sleep(back_off(failures))
        finally:
            self._returning.discard(game)

    async def _catch_up(self, table: Table[Any], *, give_up: bool) -> bool:
        """Returns whether the game may go on. It would rather go on than wait for ever."""
        must_read, table.missed_events = table.missed_events, False
        try:
            if must_read and not give_up:
                await self._read_missed(table)
            if must_read or self._gap_was_noticeable(table):
                await table.act(CameBack(self.hub.clock.now()))
        except (*DISCORD_FAILURES, Refusal) as error:
            log.warning("Game %s could not catch up yet: %s", table.game.id, describe(error))
            table.missed_events |= must_read
            return False
        # The connection may have dropped again meanwhile.
        return self._can_hear(table) and not table.missed_events

    async def _read_missed(self, table: Table[Any]) -> None:
        try:
            await self.hub.courier_of(table).messenger.recover()
            await self.hub.presenters[table.game.kind].read_missed(table)
        except (*DISCORD_FAILURES, Refusal):
            raise
        except Exception:
            log.exception("Game %s hit a bug while catching up", table.game.id)

    def _gap_was_noticeable(self, table: Table[Any]) -> bool:
        return time.monotonic() - (table.away_since or 0) >= _UNNOTICED_SECONDS
