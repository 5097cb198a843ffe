"""What keeps one process responsive when it has thousands of games."""

import asyncio
import gc
import time
from weakref import WeakSet

import discord

_MANY_GAMES = 100  # with fewer, a slow moment is no sign of more to come
_SLOW_PASS_SECONDS = 0.02
_STRAIN_LASTS = 30.0
_ALLOCATIONS_PER_COLLECTION = 20_000
_SWEEP_EVERY_SECONDS = 30


class Strain:
    """Whether the event loop is falling behind, so that even free edits should be shed."""

    def __init__(self) -> None:
        self._games: WeakSet[object] = WeakSet()
        self._timing = False
        self._usual_pass = 0.0
        self._high_until = 0.0

    def add(self, game: object) -> None:
        self._games.add(game)
        if len(self._games) == _MANY_GAMES:
            # At Python's usual pace, each request in flight is taken for a lasting object. That
            # brings on full collections, which stop everything for up to a second.
            gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)

    @property
    def high(self) -> bool:
        now = time.monotonic()
        if len(self._games) >= _MANY_GAMES and not self._timing:
            self._timing = True
            asyncio.get_running_loop().call_soon(self._pass_ended, now)
        return now < self._high_until

    def _pass_ended(self, started: float) -> None:
        now, self._timing = time.monotonic(), False
        self._usual_pass += (now - started - self._usual_pass) / 10
        if self._usual_pass > _SLOW_PASS_SECONDS:
            self._high_until = now + _STRAIN_LASTS


def sweep_buckets_seldom(client: discord.Client) -> None:
    """discord.py looks through all its rate-limit buckets each time that it makes one.

    Every DM channel has a bucket, so that grows with the number of players.
    """
    sweep, swept_at = client.http._try_clear_expired_ratelimits, time.monotonic()  # an internal

    def sweep_if_due() -> None:
        nonlocal swept_at
        if time.monotonic() >= swept_at + _SWEEP_EVERY_SECONDS:
            swept_at = time.monotonic()
            sweep()

    client.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]
