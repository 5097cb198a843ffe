"""One live game. It takes one action at a time, and saves each before anyone is told."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from bot.games.actions import Action, CameBack, PlayerAction, TimeUp, Unanswered
from bot.games.game import EndReason, Game
from bot.games.refusals import Refusal, TableReason
from bot.games.registry import step
from bot.store import Store, StoreError
from bot.store.games import SavedGame
from bot.tables.clock import DiscordClock
from bot.tables.live import Hear, LiveState
from bot.words import Referee

log = logging.getLogger(__name__)

G = TypeVar("G", bound=Game)
A = TypeVar("A", bound=Action)
R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Change(Generic[G]):
    before: G
    after: G


class Table(LiveState[SavedGame], Generic[G]):
    def __init__(
        self,
        saved: SavedGame,
        store: Store,
        clock: DiscordClock,
        on_change: Callable[["Table[Any]", Game], None],
        hear: Hear | None = None,
    ) -> None:
        super().__init__(saved, clock, f"Game {saved.game.id}", hear)
        self._store = store
        self._on_change = on_change
        self.unanswered: dict[int, float] = {}
        """By player, when they made a press that got no answer. No deadline passes over one."""

    @property
    def game(self) -> G:
        return cast(G, self.state.game)

    @property
    def posts(self) -> Mapping[str, int]:
        return self.state.posts

    @property
    def closed(self) -> bool:
        return self.state.closed

    @property
    def guild(self) -> int | None:
        return None if self.game.in_chat else self.game.guild

    @property
    def channel(self) -> int:
        return self.game.channel

    async def act(self, action: Action, posts: Mapping[str, int] | None = None) -> Change[G]:
        """Takes the action, and saves `posts` with it. Raises `Refusal` if nothing was done."""
        async with self._changing():
            before = self.game
            # It may have been held while the action waited its turn.
            if not (self.away and isinstance(action, TimeUp)):
                await self._take(action, _plain_step, self.posts if posts is None else posts)
        return Change(before, self.game)

    async def act_by(self, rule: Callable[[G, A, Referee], tuple[G, R]], action: A) -> R | None:
        """Like `act`, by a rule that has something to report beside the game."""
        async with self._changing():
            return await self._take(action, rule, self.posts)

    async def came_back(self) -> None:
        await self.act(CameBack(self._clock.now()))

    async def excuse_unanswered(self) -> None:
        for player, pressed_at in list(self.unanswered.items()):
            await self.act(Unanswered(self._clock.now(), player, pressed_at))
            if self.unanswered.get(player) == pressed_at:
                del self.unanswered[player]

    async def rewrite(self, change: Callable[[G], G]) -> None:
        """Changes the game outside its rules, as forgetting a person does."""
        async with self._lock:
            await self._commit(replace(self.state, game=change(self.game)))

    async def close(self) -> None:
        """For a game that is over, once there is nothing more to say."""
        async with self._lock:
            await self._commit(replace(self.state, closed=True))

    async def _take(
        self, action: A, rule: Callable[[G, A, Referee], tuple[G, R]], posts: Mapping[str, int]
    ) -> R | None:
        referee = await self._store.referee_for(self.game)
        report = None
        try:
            after, report = rule(self.game, action, referee)
            _ = after.due  # a bug in this must show here, and not later in the timer
            await self._commit(SavedGame(after, posts))
        except (Refusal, StoreError):
            raise
        except Exception:
            log.exception("Game %s hit a bug in %s", self.game.id, type(action).__name__)
            over = self.game if self.game.ending else self.game.ended(EndReason.FAULT, action.at)
            await self._commit(SavedGame(over, posts))
        if self.game.faulted and isinstance(action, PlayerAction):
            raise Refusal(TableReason.FAULT)
        return report

    @property
    def _due(self) -> float | None:
        return None if self.game.ending else self.game.due  # after a bug, asking may raise

    async def _time_up(self, at: float) -> None:
        await self.excuse_unanswered()
        await self.act(TimeUp(at))

    async def _commit(self, state: SavedGame) -> None:
        if not self.closed:
            await super()._commit(state)

    async def _save(self, state: SavedGame) -> None:
        saved = SavedGame(state.game, closed=True) if state.closed else state
        await self._store.games.save(saved, before=self.game)

    def _changed(self, before: SavedGame) -> None:
        if self.game.ending and not before.game.ending:
            log.info("Game %s ended: %s", self.game.id, self.game.ending.reason)
        self._on_change(self, before.game)


def _plain_step(game: G, action: Action, referee: Referee) -> tuple[G, None]:
    return step(game, action, referee), None
