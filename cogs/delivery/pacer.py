"""Keeps the bot under Discord's global rate limit, which discord.py does not do."""

import asyncio
import heapq
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count

from cogs.delivery.loop_lag import LoopLag

USUAL_LIMIT = 50

_WINDOW_SECONDS = 1.0
_LOOK_AGAIN_SECONDS = 0.25
_BACKLOG = 4
_SCARCITY_LASTS = 5.0
_CAUTION_LASTS = 3600.0


class Priority(IntEnum):
    GAME = 0
    REPLY = 1


class Pacer:
    """Lets requests through in order of priority.

    A request holds its place until a second after it is answered, so no amount of jitter can put
    too many in one of Discord's seconds. Discord raises the limit for large bots and does not say
    so. Therefore a pacer that is full tries a little more, until a global 429 shows the edge.
    """

    def __init__(self) -> None:
        self._limit = USUAL_LIMIT
        self._raise_after = 0.0
        self._scarce_until = 0.0
        self._in_flight = 0
        self._answered: deque[float] = deque()
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self.loop_lag = LoopLag()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def scarce(self) -> bool:
        """Whether requests have lately had to queue, so that optional ones should be shed."""
        return time.monotonic() < self._scarce_until or self.loop_lag.high

    def count_answer(self) -> None:
        """For each request that went out, since one turn may hold several: retries, or pages."""
        self._answered.append(time.monotonic())

    def hit_the_limit(self) -> None:
        self._limit = max(USUAL_LIMIT, self._limit // 2)
        self._raise_after = time.monotonic() + _CAUTION_LASTS

    @asynccontextmanager
    async def turn(self, priority: Priority = Priority.GAME) -> AsyncIterator[None]:
        """Wraps one request."""
        admitted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), admitted))
        self._admit()
        try:
            await admitted
            yield
        finally:
            if admitted.done() and not admitted.cancelled():
                self._in_flight -= 1
                self._admit()

    def _admit(self) -> None:
        now = time.monotonic()
        while self._answered and self._answered[0] <= now - _WINDOW_SECONDS:
            self._answered.popleft()
        if self._waiting and len(self._answered) >= self._limit * 0.8 and now >= self._raise_after:
            self._raise_limit_if_full(now)
        while self._waiting and self._has_room(self._waiting[0][0]):
            *_, admitted = heapq.heappop(self._waiting)
            if not admitted.cancelled():
                self._in_flight += 1
                admitted.set_result(None)
        if len(self._waiting) >= _BACKLOG:
            self._scarce_until = now + _SCARCITY_LASTS
        if self._waiting and self._timer is None:
            next_free = self._answered[0] + _WINDOW_SECONDS - now if self._answered else 1
            delay = min(max(next_free, 0.005), _LOOK_AGAIN_SECONDS)
            self._timer = asyncio.get_running_loop().call_later(delay, self._look_again)

    def _has_room(self, priority: Priority) -> bool:
        # Replies leave a few places free, so that a reveal never waits a whole second for one.
        kept_free = 0 if priority is Priority.GAME else 4
        return self._in_flight + len(self._answered) < self._limit - kept_free

    def _raise_limit_if_full(self, now: float) -> None:
        if not self._has_room(self._waiting[0][0]):
            self._limit += max(1, self._limit - USUAL_LIMIT)
            self._raise_after = now + _WINDOW_SECONDS

    def _look_again(self) -> None:
        self._timer = None
        self._admit()
