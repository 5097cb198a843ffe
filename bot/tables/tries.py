"""The daily minutes that are under way, each with its lock and its timer."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.games.daily import DailyReason, Try
from bot.games.days import start_of
from bot.games.refusals import Refusal
from bot.store import Store
from bot.tables.clock import DiscordClock

log = logging.getLogger(__name__)

_RETRY_SECONDS = 5
_LINGER_SECONDS = 60  # so that a late word can be told that it was late


class Tries:
    def __init__(
        self, store: Store, clock: DiscordClock, settle: Callable[[Try], Awaitable[None]]
    ) -> None:
        """`settle` scores a try and sends its result. It is called until it has done both."""
        self.away = True
        """Set while the bot cannot hear DMs. No minute is scored meanwhile."""
        self._store = store
        self._clock = clock
        self._settle = settle
        self._recent: dict[int, Try] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._settling: dict[int, asyncio.Task[None]] = {}

    def __iter__(self) -> Iterator[Try]:
        return iter(list(self._recent.values()))

    def of_player(self, player: int) -> Try | None:
        """Their try, if it is under way or has only just ended."""
        return self._recent.get(player)

    async def load(self) -> None:
        self._recent = {each.player: each for each in await self._store.daily.still_open()}

    def hold(self) -> None:
        self.away = True
        for player in list(self._timers):
            self._set_timer(player)

    def release(self) -> None:
        self.away = False
        for player in self._recent:
            self._set_timer(player)

    async def stop(self) -> None:
        self.hold()
        await asyncio.gather(*self._settling.values(), return_exceptions=True)

    async def begin(self, new: Try) -> Try:
        """Returns `new`, unless its player is in a minute or has had that day's."""
        async with self._lock(new.player):
            latest = await self._store.daily.latest_try(new.player, new.day)
            if latest and latest.deadline and (latest.day == new.day or not latest.score):
                return latest
            never_shown = latest is not None and latest.day == new.day
            if not never_shown and await self._store.daily.is_spent(new.player, new.day):
                raise Refusal(DailyReason.SPENT, next_spin=start_of(new.day + 1))
            await self._commit(new)
            return new

    async def change(self, player: int, day: int, edit: Callable[[Try], Try]) -> Try:
        async with self._lock(player):
            before = await self.find(player, day)
            if (after := edit(before)) != before:
                await self._commit(after)
            return after

    def settle_now(self, player: int) -> None:
        """For a try that has ended with no interaction to bring its result."""
        if timer := self._timers.get(player):
            timer.cancel()
            self._ring(player)

    async def find(self, player: int, day: int) -> Try:
        attempt = self._recent.get(player)
        if attempt is None or attempt.day != day:
            attempt = await self._store.daily.latest_try(player, day)
        if attempt is None or attempt.day != day:
            raise Refusal(DailyReason.NO_TRY)
        return attempt

    @asynccontextmanager
    async def forgetting(self, player: int) -> AsyncIterator[None]:
        """Nothing saves their try again while the store deletes it."""
        async with self._lock(player):
            yield
            self._recent.pop(player, None)
            self._set_timer(player)

    def _lock(self, player: int) -> asyncio.Lock:
        return self._locks.setdefault(player, asyncio.Lock())

    async def _commit(self, attempt: Try) -> None:
        await self._store.daily.save(attempt)
        known = self._recent.get(attempt.player)
        if (known and known.day == attempt.day) or attempt.score is None:
            self._recent[attempt.player] = attempt
            self._set_timer(attempt.player)

    def _set_timer(self, player: int, *, at_least: float = 0) -> None:
        if timer := self._timers.pop(player, None):
            timer.cancel()
        if self.away or player in self._settling or not (attempt := self._recent.get(player)):
            return
        delay: float = _LINGER_SECONDS
        if attempt.score and not attempt.is_closed:
            delay = _RETRY_SECONDS  # the answer to Done may yet deliver it
        elif attempt.due is not None and not attempt.score:
            delay = max(attempt.due - self._clock.now(), at_least)
        self._timers[player] = asyncio.get_running_loop().call_later(delay, self._ring, player)

    def _ring(self, player: int) -> None:
        del self._timers[player]
        if (attempt := self._recent[player]).is_closed:
            del self._recent[player]
        else:
            self._settling[player] = asyncio.create_task(self._settle_once(attempt))

    async def _settle_once(self, attempt: Try) -> None:
        try:
            await self._settle(attempt)
        except Exception:
            log.exception("A daily try hit a bug, and is set aside")
            self._recent.pop(attempt.player, None)
        finally:
            del self._settling[attempt.player]
            self._set_timer(attempt.player, at_least=_RETRY_SECONDS)
