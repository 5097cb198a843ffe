"""An action can take effect though its answer is lost. Trying again must not do it twice."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bot.games.actions import PlayerAction
from bot.tables import Change, Table

# Discord says that an interaction has failed after three seconds. Any sooner is a second wish.
_SOONEST_SECONDS = 2.5
_LATEST_SECONDS = 30


class Repeats:
    """For an action that the rules would gladly take twice."""

    def __init__(self) -> None:
        self._unconfirmed: dict[tuple[int, PlayerAction], tuple[float, Change[Any]]] = {}

    async def once(
        self,
        table: Table[Any],
        action: PlayerAction,
        answer: Callable[[Awaitable[Change[Any]]], Awaitable[None]],
    ) -> None:
        """`answer` awaits the change and confirms it, or raises."""
        wish = (table.game.id, replace(action, at=0))
        await answer(self._change(table, action, wish))
        self._unconfirmed.pop(wish, None)

    async def _change(
        self, table: Table[Any], action: PlayerAction, wish: tuple[int, PlayerAction]
    ) -> Change[Any]:
        recent = {k: v for k, v in self._unconfirmed.items() if action.at - v[0] < _LATEST_SECONDS}
        self._unconfirmed = recent
        at, change = recent.get(wish, (action.at, None))
        if change is None or action.at - at < _SOONEST_SECONDS:
            change = await table.act(action)
        self._unconfirmed[wish] = action.at, change
        return change
