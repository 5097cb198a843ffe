"""The daily tries that are in memory: those under way, and those that have only just ended."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.games import daily
from bot.games.daily import DailyReason, Try
from bot.games.days import start_of
from bot.games.refusals import Refusal
from bot.games.wordspin.actions import WriteWords
from bot.games.wordspin.sheets import Rejection
from bot.store import Store
from bot.store.referees import referee_of
from bot.tables.clock import DiscordClock
from bot.tables.live import RETRY_SECONDS, Hear, LiveState
from bot.words import ENGLISH, load_referee

log = logging.getLogger(__name__)

_LINGER_SECONDS = 60  # so that a late word can be told that it was late


class LiveTry(LiveState[Try]):
    def __init__(
        self,
        attempt: Try,
        store: Store,
        clock: DiscordClock,
        send_result: Callable[["LiveTry"], Awaitable[None]],
        on_change: Callable[["LiveTry"], None],
        hear: Hear,
    ) -> None:
        super().__init__(attempt, clock, "A daily try", hear)
        self.retired = False
        """Set once nothing more will happen to it unless its player asks."""
        self.given_back = False
        """Set if a fault may have kept its player from writing, so that they may start again."""
        self._forgotten = self._interrupted = False
        self._changed_at = clock.now()
        self._store = store
        self._send_result = send_result
        self._on_change = on_change

    @property
    def channel(self) -> int:
        return self.state.channel

    def start(self) -> None:
        self.retired, self._changed_at = False, self._clock.now()
        self._set_timer()

    async def change(self, edit: Callable[[Try], Try]) -> None:
        async with self._changing():
            await self._commit(edit(self.state))

    async def write(self, action: WriteWords) -> tuple[Rejection, ...]:
        async with self._changing():
            attempt, rejections = daily.write(self.state, action)
            await self._commit(attempt)
        return rejections

    async def finish(self, at: float, inbox: int | None = None) -> None:
        """With an `inbox`, it is left for the timer to score, which sends the result there."""
        async with self._changing():
            finished = self.state.finished(at, inbox)
            await self._commit(finished if inbox else self._scored(finished))

    async def came_back(self) -> None:
        self._interrupted = True

    async def excuse(self, pressed_at: float) -> bool:
        """For a press that got no answer. Returns whether the deadline has moved."""
        deadline = self.state.deadline
        self._interrupted |= self.state.is_open(pressed_at, by_form=True)
        await self.change(lambda attempt: attempt.excused(pressed_at, self._clock.now()))
        return self.state.deadline != deadline

    async def forget(self) -> None:
        """Nothing saves it again."""
        async with self._lock:
            self._forgotten = True
        self._retire()

    def _scored(self, attempt: Try) -> Try:
        # While the bot is away there may be DMs that it has still to read.
        return attempt if self.away else daily.scored(attempt, load_referee(attempt.language))

    def _retire(self) -> None:
        self.retired = True
        self._set_timer()
        self._on_change(self)

    @property
    def _due(self) -> float | None:
        if self.retired:
            return None
        if self.state.is_closed:
            return self._changed_at + _LINGER_SECONDS
        # Once it is scored, the answer to Done may yet deliver the result.
        return self._changed_at + RETRY_SECONDS if self.state.score else self.state.due

    async def _time_up(self, at: float) -> None:
        if self.state.is_closed:
            self._retire()
            return
        try:
            if self.state.due is not None and at < self.state.due and not self.state.score:
                return  # it was given more time while the bot made sure that it could hear
            await self._end_the_minute()
            if self.state.score or self.given_back:
                await self._send_result(self)
        except Refusal:
            raise
        except Exception:
            log.exception("A daily try hit a bug, and is set aside")
            self._retire()

    async def _end_the_minute(self) -> None:
        async with self._changing():
            if self._interrupted and self.state.is_blank and not self.away:
                await self._store.daily.give_back(self.state)
                self.given_back = self._forgotten = True
                self._retire()
            else:
                await self._commit(self._scored(self.state))

    async def _save(self, state: Try) -> None:
        if not self._forgotten:
            await self._store.daily.save(state)

    def _changed(self, before: Try) -> None:
        self._changed_at = self._clock.now()
        self.retired = self._forgotten or (self.retired and self.state.is_closed)
        self._on_change(self)


class Tries:
    def __init__(
        self,
        store: Store,
        clock: DiscordClock,
        send_result: Callable[[LiveTry], Awaitable[None]],
        on_save_failed: Callable[[LiveTry], None],
        hear: Hear,
    ) -> None:
        """`send_result` is called until it has closed the try."""
        self._store = store
        self._clock = clock
        self._send_result = send_result
        self._on_save_failed = on_save_failed
        self._hear = hear
        self._recent: dict[int, LiveTry] = {}
        self._in_use: WeakValueDictionary[tuple[int, int, str], LiveTry] = WeakValueDictionary()
        self._lookups: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __iter__(self) -> Iterator[LiveTry]:
        return iter(list(self._recent.values()))

    def of_player(self, player: int) -> LiveTry | None:
        """Their try, if it is under way or has only just ended."""
        return self._recent.get(player)

    async def load(self) -> None:
        """Each is held until it has caught up with what it missed."""
        for attempt in await self._store.daily.still_open():
            await referee_of(attempt.language)
            live = self._recent[attempt.player] = self._live(attempt)
            live.hold(missed_events=True)

    async def stop(self) -> None:
        await asyncio.gather(*(live.stop() for live in self._in_use.values()))

    async def begin(self, new: Try) -> LiveTry:
        """Starts `new`, unless its player is in a minute or has had that day's."""
        async with self._looking_up(new.player):
            running = self._recent.get(new.player)
            if running and running.state.deadline and not running.state.score:
                return running
            latest = await self._store.daily.latest_try(new.player, new.day, new.language)
            if latest and latest.deadline and (latest.day == new.day or not latest.score):
                return self._live(latest)
            if latest and latest.day == new.day:  # its spin never reached them
                live = self._live(latest)
                await live.change(lambda old: old if old.deadline else new)
            elif await self._store.daily.is_spent(new.player, new.day, new.language):
                raise Refusal(DailyReason.SPENT, next_spin=start_of(new.day + 1))
            else:
                await self._store.daily.save(new)
                live = self._live(new)
            self._recent[new.player] = live
            live.start()
            return live

    async def find(self, player: int, day: int, language: str = ENGLISH.code) -> LiveTry:
        async with self._looking_up(player):
            if live := self._in_use.get((player, day, language)):
                return live
            await referee_of(language)
            attempt = await self._store.daily.latest_try(player, day, language)
            if attempt is None or attempt.day != day:
                raise Refusal(DailyReason.NO_TRY)
            return self._live(attempt)

    @asynccontextmanager
    async def forgetting(self, player: int) -> AsyncIterator[None]:
        """Nothing saves their try again while the store deletes it."""
        async with self._looking_up(player):
            for live in [each for each in self._in_use.values() if each.state.player == player]:
                await live.forget()
                del self._in_use[player, live.state.day, live.state.language]
            yield

    def _looking_up(self, player: int) -> asyncio.Lock:
        """Covers the gap between reading a person's try from the store and acting on it."""
        return self._lookups.setdefault(player, asyncio.Lock())

    def _live(self, attempt: Try) -> LiveTry:
        live = LiveTry(
            attempt, self._store, self._clock, self._send_result, self._changed, self._hear
        )
        return self._in_use.setdefault((attempt.player, attempt.day, attempt.language), live)

    def _changed(self, live: LiveTry) -> None:
        if live.retired and self._recent.get(live.state.player) is live:
            del self._recent[live.state.player]
        key = (live.state.player, live.state.day, live.state.language)
        if live.given_back and self._in_use.get(key) is live:
            del self._in_use[key]
        if live.save_failed:
            self._on_save_failed(live)
