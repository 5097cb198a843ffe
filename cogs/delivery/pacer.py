"""Keeps the bot under Discord's global rate limit, which discord.py does not do."""

import asyncio
import heapq
import logging
import time
from collections import deque
from contextvars import ContextVar
from enum import IntEnum
from itertools import count

from cogs.delivery.workload import Workload

log = logging.getLogger(__name__)

USUAL_LIMIT = 50

_WINDOW_SECONDS = 1.0
_ARRIVED_AFTER_SECONDS = 0.5
_MOST_IN_FLIGHT = 50
_LOOK_AGAIN_SECONDS = 0.25
_BACKLOG = 4
_SCARCE_FOR_SECONDS = 30.0
_LONG_WAIT_SECONDS = 1.5
_BUSY_FOR_SECONDS = 10.0
_RAISE_EVERY_SECONDS = 5.0

in_turn = ContextVar("in_turn", default=False)
"""Whether this task's request was let through by the pacer, so that its sender will retry it."""


class Priority(IntEnum):
    GAME = 0
    REPLY = 1
    CATCH_UP = 2


class Pacer:
    """Lets requests through in order of priority.

    A request holds its place until a second after it is answered, so no amount of jitter can put
    too many in one of Discord's seconds. The pace falls if Discord's limit turns out to be lower,
    and creeps back, but never above the limit that it was given.
    """

    def __init__(self, limit: int = USUAL_LIMIT) -> None:
        self.most_per_second = self._limit = limit
        self.workload = Workload()
        self._limit_changed_at = 0.0
        self._paused_until = 0.0
        self._scarce_until = 0.0
        self._busy_until = 0.0
        self._in_flight: set[asyncio.Future[None]] = set()
        self._answered: deque[float] = deque()
        self._accepted: deque[float] = deque(maxlen=limit)
        self._refused_at: float | None = None
        self._waiting: list[tuple[Priority, int, float, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def scarce(self) -> bool:
        """Whether requests have lately had to queue, so that optional ones should be shed."""
        return time.monotonic() < self._scarce_until or self.workload.strained

    @property
    def busy(self) -> bool:
        """Whether players have lately been kept waiting, so that no more should be taken on."""
        return time.monotonic() < self._busy_until or self.workload.overloaded

    def count_answer(self, *, accepted: bool = True) -> None:
        """For each request that went out, since one turn may hold several: retries, or pages."""
        self._answered.append(time.monotonic())
        if accepted:
            self._accepted.append(time.monotonic())

    def hit_the_limit(self, retry_after: float) -> None:
        """The real limit is the number that got through, which is known once all have answered."""
        if self._refused_at is None:
            self._refused_at = time.monotonic()
            settled_in = min(retry_after, _WINDOW_SECONDS) * 0.8
            asyncio.get_running_loop().call_later(settled_in, self._lower_limit, self._refused_at)
        self.pause(retry_after + _WINDOW_SECONDS)  # discord.py's own retries take the next second

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)

    def turn(self, priority: Priority = Priority.GAME) -> "Turn":
        """Wraps one request."""
        return Turn(self, priority)

    def queue(self, priority: Priority) -> asyncio.Future[None]:
        """The place is theirs once this is done, until they `leave` it."""
        place: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), time.monotonic(), place))
        self._admit()
        return place

    def leave(self, place: asyncio.Future[None], *, presume_arrived: bool = False) -> None:
        self._in_flight.discard(place)
        if presume_arrived:
            self.count_answer(accepted=False)
        self._admit()

    def _admit(self) -> None:
        now = time.monotonic()
        while self._answered and self._answered[0] <= now - _WINDOW_SECONDS:
            self._answered.popleft()
        if (
            self._limit < self.most_per_second
            and now >= self._limit_changed_at + _RAISE_EVERY_SECONDS
        ):
            self._limit, self._limit_changed_at = self._limit + 1, now
        while self._waiting and now >= self._paused_until and self._has_room(self._waiting[0][0]):
            priority, _, since, admitted = heapq.heappop(self._waiting)
            waited_long = priority < Priority.CATCH_UP and now - since > _LONG_WAIT_SECONDS
            if waited_long and len(self._waiting) > self._limit:
                self._busy_until = now + _BUSY_FOR_SECONDS
            if not admitted.cancelled():
                self._in_flight.add(admitted)
                admitted.set_result(None)
        if len(self._waiting) >= _BACKLOG:
            self._scarce_until = now + _SCARCE_FOR_SECONDS
        if self._waiting and self._timer is None:
            next_free = self._answered[0] + _WINDOW_SECONDS - now if self._answered else 1
            delay = max(min(next_free, _LOOK_AGAIN_SECONDS), self._paused_until - now, 0.005)
            self._timer = asyncio.get_running_loop().call_later(delay, self._look_again)

    def _has_room(self, priority: Priority) -> bool:
        # The rest leave a few places free, so that a reveal never waits a whole second for one.
        kept_free = 0 if priority is Priority.GAME else min(self._limit // 10, 2)
        in_flight = len(self._in_flight)
        is_under_limit = in_flight + len(self._answered) < self._limit - kept_free
        return is_under_limit and in_flight < _MOST_IN_FLIGHT

    def _lower_limit(self, refused_at: float) -> None:
        got_through = sum(at > refused_at - _WINDOW_SECONDS for at in self._accepted)
        # A loop that is behind has yet to read many of the answers, so its count is too low.
        least = self._limit * 9 // 10 if self.workload.strained else self._limit // 5
        # A tenth less, since the count can take in the end of Discord's previous second.
        self._limit = max(min(got_through * 9 // 10, self._limit - 1), least, 1)
        self._limit_changed_at, self._refused_at = time.monotonic(), None
        log.warning("Discord's global limit was hit, so the pace is now %s a second", self._limit)

    def _look_again(self) -> None:
        self._timer = None
        self._admit()


class Turn:
    """A class, since `asynccontextmanager` would add to the wait for every reply."""

    def __init__(self, pacer: Pacer, priority: Priority) -> None:
        self._pacer = pacer
        self._priority = priority

    async def __aenter__(self) -> None:
        self._place = self._pacer.queue(self._priority)
        try:
            await self._place
        except asyncio.CancelledError:
            self._pacer.leave(self._place)
            raise
        # One that hangs must not keep its place, or fifty of them would stop the bot.
        loop = asyncio.get_running_loop()
        self._patience = loop.call_later(_ARRIVED_AFTER_SECONDS, self._presume_arrived)
        self._token = in_turn.set(True)

    async def __aexit__(self, *_: object) -> None:
        in_turn.reset(self._token)
        self._patience.cancel()
        self._pacer.leave(self._place)

    def _presume_arrived(self) -> None:
        self._pacer.leave(self._place, presume_arrived=True)
