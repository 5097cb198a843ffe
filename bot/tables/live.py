"""State that changes one step at a time, is saved before anyone is told, and has a deadline."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Generic, TypeVar

from bot.games.refusals import Refusal, TableReason
from bot.store import StoreError
from bot.tables.clock import DiscordClock

log = logging.getLogger(__name__)

S = TypeVar("S")

RETRY_SECONDS = 5
_TIMER_SLACK = 0.05


class LiveState(ABC, Generic[S]):
    """A table's game, or a daily try."""

    def __init__(self, state: S, clock: DiscordClock, name: str) -> None:
        self.state = state
        self.name = name
        """For the log."""
        self.away_since: float | None = None
        """Set while the bot cannot hear its players. No deadline passes meanwhile."""
        self.missed_events = False
        """Whether Discord may hold words or votes that the state lacks."""
        self.save_failed = False
        self._clock = clock
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due: float | None = None
        self._ticking: asyncio.Task[None] | None = None

    @property
    def away(self) -> bool:
        return self.away_since is not None

    @property
    def guild(self) -> int | None:
        """The server whose events it needs, as well as DMs."""
        return None

    def hold(self, *, missed_events: bool = False) -> None:
        self.missed_events |= missed_events
        if self.away_since is None:
            self.away_since = time.monotonic()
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

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        """Takes the lock. Raises `Refusal` if the database fails."""
        async with self._lock:
            try:
                yield
            except StoreError as error:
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
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring, due)

    def _ring(self, due: float) -> None:
        self._timer = self._timer_due = None
        if self._clock.now() < due - _TIMER_SLACK:  # the clock has been corrected since
            self._set_timer()
        else:
            self._ticking = asyncio.create_task(self._tick(due))

    async def _tick(self, due: float) -> None:
        try:
            with suppress(Refusal):
                # A hair past it, so that rounding cannot leave the deadline just short.
                await self._time_up(max(self._clock.now(), due + 1e-3))
        finally:
            self._ticking = None
        self._set_timer(at_least=RETRY_SECONDS if self._due == due else 0)
