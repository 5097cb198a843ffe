"""One live game. It takes one action at a time, and saves each before anyone is told."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from bot.games.actions import Action, PlayerAction, TimeUp
from bot.games.catalog import step
from bot.games.game import EndReason, Game
from bot.games.refusals import Refusal, TableReason
from bot.store import Store, StoreError
from bot.store.games import SavedGame
from bot.tables.clock import DiscordClock

log = logging.getLogger(__name__)

G = TypeVar("G", bound=Game)

_RETRY_SECONDS = 5
_TIMER_SLACK = 0.05


@dataclass(frozen=True, slots=True)
class Change(Generic[G]):
    before: G
    after: G


class Table(Generic[G]):
    def __init__(
        self,
        saved: SavedGame,
        store: Store,
        clock: DiscordClock,
        on_change: Callable[["Table[Any]", Game], None],
    ) -> None:
        self.game = cast(G, saved.game)
        self.posts = saved.posts
        self.closed = False
        self.away_since: float | None = None
        """Set while the bot cannot hear this table's players. No deadline passes meanwhile."""
        self.missed_events = False
        """Whether Discord may hold words or votes that the game lacks."""
        self.save_failed = False
        self._store = store
        self._clock = clock
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due: float | None = None
        self._ticks: set[asyncio.Task[None]] = set()

    @property
    def away(self) -> bool:
        return self.away_since is not None

    async def act(self, action: Action, posts: Mapping[str, int] | None = None) -> Change[G]:
        """Takes the action, and saves `posts` with it. Raises `Refusal` if nothing was done."""
        async with self._lock:
            before = self.game
            if self.away and isinstance(action, TimeUp):  # it was held while this waited its turn
                return Change(before, before)
            try:
                await self._take(action, self.posts if posts is None else posts)
            except StoreError as error:
                log.error("Game %s: %s was not saved. %s", before.id, type(action).__name__, error)
                # A bot that cannot save is as good as away, and must cost the players as little.
                self.save_failed = True
                self.hold(missed_events=True)
                self._on_change(self, before)
                raise Refusal(TableReason.NOT_SAVED) from error
        if self.game.faulted and isinstance(action, PlayerAction):
            raise Refusal(TableReason.FAULT)
        return Change(before, self.game)

    async def try_saving(self) -> None:
        """Clears `save_failed` if the database takes the game again."""
        async with self._lock:
            with suppress(StoreError):
                saved = SavedGame(self.game, self.posts, self.closed)
                await self._store.games.save(saved, before=self.game)
                self.save_failed = False

    async def rewrite(self, change: Callable[[G], G]) -> None:
        """Changes the game outside its rules, as forgetting a person does."""
        async with self._lock:
            await self._commit(change(self.game), self.posts)

    async def close(self) -> None:
        """For a game that is over, once there is nothing more to say."""
        async with self._lock:
            await self._store.games.save(SavedGame(self.game, closed=True), before=self.game)
            self.closed = True
        self._on_change(self, self.game)

    def hold(self, *, missed_events: bool = False) -> None:
        self.missed_events |= missed_events
        if self.away_since is None:
            self.away_since = time.monotonic()
        self._set_timer()

    def release(self) -> None:
        self.away_since = None
        self._set_timer()
        self._on_change(self, self.game)

    async def stop(self) -> None:
        """Leaves the game as it is saved, for the next process."""
        self.hold()
        await asyncio.gather(*self._ticks)

    async def _take(self, action: Action, posts: Mapping[str, int]) -> None:
        referee = await self._store.rulings.referee_for(self.game.guild)
        try:
            after = step(self.game, action, referee)
            _ = after.due  # a bug in this must show here, and not later in the timer
            await self._commit(after, posts)
        except (Refusal, StoreError):
            raise
        except Exception:
            log.exception("Game %s hit a bug in %s", self.game.id, type(action).__name__)
            over = self.game if self.game.ending else self.game.ended(EndReason.FAULT, action.at)
            await self._commit(over, posts)

    async def _commit(self, game: G, posts: Mapping[str, int]) -> None:
        before = self.game
        if self.closed or (game == before and posts == self.posts):
            return
        await self._store.games.save(SavedGame(game, posts), before=before)
        self.game, self.posts = game, posts
        if game.ending and not before.ending:
            log.info("Game %s ended: %s", game.id, game.ending.reason)
        self._set_timer()
        self._on_change(self, before)

    def _set_timer(self, *, at_least: float = 0) -> None:
        due = None if self.away or self.game.ending else self.game.due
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
            return
        tick = asyncio.create_task(self._tick(due))
        self._ticks.add(tick)
        tick.add_done_callback(self._ticks.discard)

    async def _tick(self, due: float) -> None:
        # A hair past it, so that rounding cannot leave the deadline just short.
        with suppress(Refusal):
            await self.act(TimeUp(max(self._clock.now(), due + 1e-3)))
        self._set_timer(at_least=_RETRY_SECONDS)  # does nothing unless the deadline is still due
