"""Answers to DMs. The bot only ever replies, and a flood gets a bounded number of replies."""

import asyncio
import logging
import random
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial

import discord
from discord.http import MultipartParameters

from cogs.delivery.pacer import Pacer, Priority
from cogs.kit.content import Content
from cogs.kit.failures import DISCORD_FAILURES, describe, persistently

log = logging.getLogger(__name__)

Reply = Callable[[Sequence[str]], Content | None]
"""Writes the reply when its turn comes, from the notes on every DM that it answers."""

REPLIES_AT_ONCE = 12
SECONDS_PER_REPLY = 4
POINTER_EVERY_SECONDS = 60
_NOTES_KEPT = 6
_FORGET_AFTER_SECONDS = 120


@dataclass(slots=True)
class _Correspondent:
    heard_at: float = 0
    topic: Hashable = None
    spent_until: float = 0
    pointed_at: float = float("-inf")
    waiting: Reply | None = None
    notes: list[str] = field(default_factory=list)
    being_answered: bool = False


class Replies:
    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self._client = client
        self._pacer = pacer
        self._by_channel: OrderedDict[int, _Correspondent] = OrderedDict()

    async def send(
        self, channel: int, reply: Reply, notes: Sequence[str] = (), topic: Hashable = None
    ) -> None:
        """DMs that arrive while a reply waits share it. A new `topic` renews the allowance."""
        person = self._correspondent(channel)
        if topic is not None and topic != person.topic:
            person.topic, person.spent_until = topic, 0
        person.waiting = reply
        person.notes = list(dict.fromkeys([*person.notes, *notes]))[-_NOTES_KEPT:]
        if person.being_answered:
            return
        person.being_answered = True
        try:
            while person.waiting is not None:
                await self._wait_for_allowance(person)
                await self._pacer.workload.spare_time()
                await self._answer(channel, person)
        finally:
            person.being_answered = False

    async def point(self, channel: int, pointer: Content) -> None:
        """For a DM that is no move in any game."""
        person = self._correspondent(channel)
        if person.waiting is None and time.monotonic() >= person.pointed_at + POINTER_EVERY_SECONDS:
            person.pointed_at = time.monotonic()
            await self.send(channel, lambda notes: pointer)

    def _correspondent(self, channel: int) -> _Correspondent:
        now = time.monotonic()
        person = self._by_channel.setdefault(channel, _Correspondent())
        person.heard_at = now
        self._by_channel.move_to_end(channel)
        while next(iter(self._by_channel.values())).heard_at < now - _FORGET_AFTER_SECONDS:
            self._by_channel.popitem(last=False)
        return person

    async def _wait_for_allowance(self, person: _Correspondent) -> None:
        now = time.monotonic()
        person.spent_until = max(person.spent_until, now) + SECONDS_PER_REPLY
        if (wait := person.spent_until - now - REPLIES_AT_ONCE * SECONDS_PER_REPLY) > 0:
            await asyncio.sleep(wait)

    async def _answer(self, channel: int, person: _Correspondent) -> None:
        once = {"nonce": f"{random.getrandbits(96):x}", "enforce_nonce": True}
        write: Callable[[], Content | None] | None = None

        async def attempt() -> None:
            nonlocal write
            async with self._pacer.turn(Priority.REPLY):
                if write is None and person.waiting:
                    write = partial(person.waiting, person.notes)
                    person.waiting, person.notes = None, []
                # Afresh for each try, as its clock may have run out meanwhile.
                if write and (content := write()):
                    # discord.py internals: a channel's `send` takes much longer to do the same.
                    message = MultipartParameters(content.payload() | once, None, None)
                    await self._client.http.send_message(channel, params=message)

        try:
            await persistently(attempt, tries=3)
        except DISCORD_FAILURES as error:
            log.info("A reply to a DM was not delivered: %s", describe(error))
