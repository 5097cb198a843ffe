"""The long-lived objects that features are built from.

Only wiring takes a `Services`. Each cog is handed just the parts that it uses.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Generic, TypedDict, TypeVar

import discord

from bot.games.game import Game
from bot.store import Store
from bot.tables import DiscordClock, Tables
from cogs.delivery.pacer import Pacer
from cogs.delivery.painter import Painter
from cogs.delivery.replies import Replies
from cogs.kit.router import Router
from cogs.table.connection import Connection
from cogs.table.inbox import Inbox
from cogs.table.messengers import Messengers
from cogs.table.presenter import Presenter

G = TypeVar("G", bound=Game)

Forgetting = Callable[[int], AbstractAsyncContextManager[None]]
"""Drops what a feature holds in memory about a person, while the store deletes the rest."""


class GameCogFields(TypedDict, Generic[G]):
    router: Router
    presenter: Presenter[G]
    tables: Tables
    messengers: Messengers
    clock: DiscordClock


@dataclass(frozen=True)
class Services:
    client: discord.Client
    store: Store
    clock: DiscordClock
    pacer: Pacer
    painter: Painter
    router: Router
    tables: Tables
    messengers: Messengers
    connection: Connection
    inbox: Inbox
    replies: Replies
    forgettings: list[Forgetting] = field(default_factory=list)

    def for_game_cog(self, presenter: Presenter[G]) -> GameCogFields[G]:
        return GameCogFields(
            router=self.router,
            presenter=presenter,
            tables=self.tables,
            messengers=self.messengers,
            clock=self.clock,
        )
