"""Each live game's messenger."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import discord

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
    _by_channel: dict[int, dict[int, GameMessenger]] = field(default_factory=dict)
    """Then by game, since one that is over may still have its last message to post."""

    def of(self, table: Table[Any]) -> GameMessenger:
        game: Game = table.game
        if messenger := self._by_channel.get(game.channel, {}).get(game.id):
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
            self._by_channel.setdefault(game.channel, {})[game.id] = messenger
        return messenger

    def table_changed(self, table: Table[Any]) -> None:
        if table.closed:
            here = self._by_channel.get(table.channel, {})
            here.pop(table.game.id, None)
            if not here:
                self._by_channel.pop(table.channel, None)
        elif not table.save_failed:
            self.of(table).wake()

    async def heard(self, interaction: discord.Interaction) -> None:
        for messenger in list(self._by_channel.get(interaction.channel_id or 0, {}).values()):
            await messenger.heard(interaction)

    async def recover(self, table: Table[Any]) -> None:
        await self.of(table).recover()

    async def stop(self) -> None:
        every = [each for here in self._by_channel.values() for each in here.values()]
        if stopping := [asyncio.create_task(each.stop()) for each in every]:
            await asyncio.wait(stopping, timeout=_STOP_PATIENCE_SECONDS)
