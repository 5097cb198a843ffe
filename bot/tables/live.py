"""State that changes one step at a time, is saved before anyone is told, and has a deadline."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, NoReturn, TypeVar

from bot.games.refusals import Refusal, TableReason
from bot.store import StoreError
from bot.tables.clock import DiscordClock

log = logging.getLogger(__name__)

S = TypeVar("S")

RETRY_SECONDS = 5
_UNNOTICED_SECONDS = 3  # a shorter gap is within the time that Discord allows for an answer
_TIMER_SLACK = 0.05

Hear = Callable[["LiveState[Any]"], Awaitable[None]]
"""Waits until everything that its players have sent so far is known to have been dealt with."""


class LiveState(ABC, Generic[S]):
    """A table's game, or a daily try."""

    def __init__(self, state: S, clock: DiscordClock, name: str, hear: Hear | None) -> None:
        self.state = state
        self.name = name
        """For the log."""
        self.away_since: float | None = None
        """Set while the bot cannot hear its players. No deadline passes meanwhile."""
        self.missed_events = False
        """Whether Discord may hold words or votes that the state lacks."""
        self.save_failed = False
        self._clock = clock
        self._hear = hear
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due: float | None = None
        self._ticking: asyncio.Task[None] | None = None
        self._is_listening = False

    @property
    def away(self) -> bool:
        return self.away_since is not None

    @property
    def guild(self) -> int | None:
        """The server whose events it needs, as well as DMs."""
        return None

    @property
    @abstractmethod
    def channel(self) -> int:
        """Where its players press its buttons."""

    @property
    def gap_mattered(self) -> bool:
        """Whether it has been held long enough to notice, or over a deadline."""
        is_overdue = self._due is not None and self._due <= self._clock.now()
        return is_overdue or time.monotonic() - (self.away_since or 0) >= _UNNOTICED_SECONDS

    def hold(self, *, missed_events: bool = False) -> None:
        self.missed_events |= missed_events
        if self.away_since is None:
            self.away_since = time.monotonic()
        if self._ticking and self._is_listening:
            self._ticking.cancel()
        self._set_timer()

    async def came_back(self) -> None:
        """Makes up for a gap that its players may have noticed. It is released afterwards."""
        return

    def release(self) -> None:
        self.away_since = None
        self._set_timer()
        self._changed(self.state)

    async def try_saving(self) -> None:
        """Clears `save_failed` if the database takes the state again."""
        async with self._lock:
            with suppress(StoreError):
                await self._save(self.state)
                self.save_failed = False

    async def stop(self) -> None:
        """Leaves the state as it is saved, for the next process."""
        self.hold()
        if self._ticking:
            await asyncio.wait([self._ticking])

    @property
    @abstractmethod
    def _due(self) -> float | None:
        """When `_time_up` is next needed."""

    @abstractmethod
    async def _time_up(self, at: float) -> None:
        """Is called again every few seconds, for as long as the same deadline is due."""

    @abstractmethod
    async def _save(self, state: S) -> None: ...

    @abstractmethod
    def _changed(self, before: S) -> None:
        """Follows each commit, failed save and release."""

    def _changing(self) -> "_Changing":
        """Takes the lock. Raises `Refusal` if the database fails."""
        return _Changing(self._lock, self._not_saved)

    def _not_saved(self, error: StoreError) -> NoReturn:
        log.error("%s: a change was not saved. %s", self.name, error)
        # A bot that cannot save is as good as away, and must cost the players as little.
        self.save_failed = True
        self.hold(missed_events=True)
        self._changed(self.state)
        raise Refusal(TableReason.NOT_SAVED) from error

    async def _commit(self, state: S) -> None:
        before = self.state
        if state != before:
            await self._save(state)
            self.state = state
            self._changed(before)
            self._set_timer()

    def _set_timer(self, *, at_least: float = 0) -> None:
        due = None if self.away or self._ticking else self._due
        if due == self._timer_due:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_due = None, due
        if due is not None:
            delay = max(due - self._clock.now(), at_least)
            rings_at = self._clock.now() + delay
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring, due, rings_at)

    def _ring(self, due: float, rings_at: float) -> None:
        self._timer = self._timer_due = None
        if self._clock.now() < due - _TIMER_SLACK:  # the clock has been corrected since
            self._set_timer()
        else:
            self._ticking = asyncio.create_task(self._tick(due, rings_at))

    async def _tick(self, due: float, rings_at: float) -> None:
        """A deadline costs nobody anything until the bot knows that it was there for them."""
        # A hair past it, so that rounding cannot leave the deadline just short.
        at, retry_in = max(self._clock.now(), due + 1e-3), 0
        try:
            await self._listen()
            retry_in = RETRY_SECONDS
            with suppress(Refusal):
                if self._clock.now() - rings_at > _UNNOTICED_SECONDS:
                    await self.came_back()
                await self._time_up(at)
        finally:
            self._ticking = None
            self._set_timer(at_least=retry_in if self._due == due else 0)

    async def _listen(self) -> None:
        """Being held cuts this short."""
        self._is_listening = True
        try:
            if self._hear:
                await self._hear(self)
        finally:
            self._is_listening = False


@dataclass(slots=True)
class _Changing:
    """A class, since `asynccontextmanager` would add to the wait for every reply."""

    lock: asyncio.Lock
    not_saved: Callable[[StoreError], NoReturn]

    async def __aenter__(self) -> None:
        await self.lock.acquire()

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self.lock.release()
        if isinstance(error, StoreError):
            self.not_saved(error)
