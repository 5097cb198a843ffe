"""Each live game's messenger."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.games.game import Game
from bot.store import Store
from bot.tables import DiscordClock, Table
from cogs.delivery.pacer import Pacer
from cogs.delivery.place import Place
from cogs.table.messenger import GameMessenger
from cogs.table.presenter import Presenter

_STOP_PATIENCE_SECONDS = 5


@dataclass
class Messengers:
    presenters: Mapping[str, Presenter[Any]]
    place_of: Callable[[Game], Place]
    store: Store
    clock: DiscordClock
    pacer: Pacer
    bot_id: int
    _by_game: dict[int, GameMessenger] = field(default_factory=dict)

    def of(self, table: Table[Any]) -> GameMessenger:
        game: Game = table.game
        if messenger := self._by_game.get(game.id):
            return messenger
        messenger = GameMessenger(
            table,
            self.presenters[game.kind],
            self.place_of(game),
            store=self.store,
            clock=self.clock,
            pacer=self.pacer,
            bot_id=self.bot_id,
        )
        if not table.closed:
            self._by_game[game.id] = messenger
        return messenger

    def table_changed(self, table: Table[Any]) -> None:
        if table.closed:
            self._by_game.pop(table.game.id, None)
        elif not table.save_failed:
            self.of(table).wake()

    async def recover(self, table: Table[Any]) -> None:
        await self.of(table).recover()

    async def stop(self) -> None:
        if stopping := [asyncio.create_task(each.stop()) for each in self._by_game.values()]:
            await asyncio.wait(stopping, timeout=_STOP_PATIENCE_SECONDS)
