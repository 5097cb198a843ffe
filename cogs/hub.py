"""What the cogs share."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.games.catalog import GAMES
from bot.games.game import Game
from bot.store import Store
from bot.tables import DiscordClock, Table, Tables
from bot.tables.tries import LiveTry, Tries
from cogs.delivery.cards import Card
from cogs.delivery.channel import GameChannel
from cogs.delivery.courier import Courier
from cogs.delivery.messenger import Messenger
from cogs.delivery.pacer import Pacer
from cogs.delivery.painter import Painter
from cogs.delivery.replies import Replies
from cogs.kit.stamps import stamp_of
from cogs.kit.text import link_to
from cogs.table.announcements import announcement_cards
from cogs.table.connection import Connection
from cogs.table.endings import apology_card
from cogs.table.inbox import Inbox
from cogs.wordspin.daily.results import DailyResults
from cogs.wordspin.dms import SheetsByDm
from cogs.wordspin.sheet_finder import SheetFinder

if TYPE_CHECKING:
    from cogs.table.presenter import Presenter

_STOP_PATIENCE_SECONDS = 5


class Hub:
    def __init__(self, bot: commands.Bot, store: Store, clock: DiscordClock, pacer: Pacer) -> None:
        self.bot = bot
        self.store = store
        self.clock = clock
        self.pacer = pacer
        self.painter = Painter()
        self.replies = Replies(bot, pacer)
        self.tables = Tables(store, clock, self._table_changed)
        self.inbox = Inbox(bot, clock, pacer, self.replies)
        self.connection = Connection(bot)
        results = DailyResults(bot, store, clock, self.replies)
        self.tries = Tries(store, clock, results.send, self.connection.bring_back)
        self.sheets = SheetFinder(
            self.tables,
            self.tries,
            store=store,
            clock=clock,
            results=results,
            courier_of=self.courier_of,
        )
        self.dms = SheetsByDm(self.sheets, self.inbox, self.replies, clock)
        self.inbox.readers.append(self.dms)
        self.connection.watch(Table, self.tables, self._read_missed)
        self.connection.watch(LiveTry, self.tries, self.dms.catch_up_try)
        self.presenters: dict[str, Presenter[Any]] = {}
        self.controls: dict[tuple[str, str], Callable[..., Awaitable[None]]] = {}
        self.at_stop: list[Callable[[], Awaitable[None]]] = [self.tries.stop]
        self._couriers: dict[int, Courier] = {}

    @property
    def bot_id(self) -> int:
        if self.bot.user is None:
            raise RuntimeError("The bot has not logged in")
        return self.bot.user.id

    def time_of(self, snowflake: int) -> float:
        """When Discord stamped something that has just arrived."""
        return self.clock.saw(stamp_of(snowflake))

    def slash_command(self, family: str) -> app_commands.Group:
        if not isinstance(group := self.bot.tree.get_command(family), app_commands.Group):
            description = f"Play {GAMES[family].title}"
            group = app_commands.Group(name=family, description=description, guild_only=True)
            self.bot.tree.add_command(group)
        return group

    def courier_of(self, table: Table[Any]) -> Courier:
        game: Game = table.game
        if courier := self._couriers.get(game.id):
            return courier
        messenger = Messenger(
            table,
            self._cards_of,
            GameChannel(self.bot, self.pacer, self.painter, game),
            store=self.store,
            clock=self.clock,
            pacer=self.pacer,
            bot_id=self.bot_id,
        )
        courier = Courier(messenger, self.clock)
        if not table.closed:
            self._couriers[game.id] = courier
        return courier

    def link_to_game(self, table: Table[Any]) -> str:
        """To its newest message."""
        return link_to(
            table.game.guild, table.game.channel, max(table.posts.values(), default=None)
        )

    def heard(self, interaction: discord.Interaction) -> None:
        if table := self.tables.in_channel(interaction.channel_id or 0):
            self.courier_of(table).heard(interaction)

    async def stop(self) -> None:
        await self.tables.stop()
        stops = [*self.at_stop, *(each.stop for each in self._couriers.values())]
        if stopping := [asyncio.ensure_future(stop()) for stop in stops]:
            await asyncio.wait(stopping, timeout=_STOP_PATIENCE_SECONDS)

    async def _read_missed(self, table: Table[Any]) -> None:
        await self.courier_of(table).messenger.recover()
        await self.presenters[table.game.kind].read_missed(table)

    def _cards_of(self, game: Game) -> Sequence[Card]:
        if game.faulted:
            return [apology_card(game)]
        return [*announcement_cards(game), *self.presenters[game.kind].cards(game)]

    def _table_changed(self, table: Table[Any]) -> None:
        if table.closed:
            self._couriers.pop(table.game.id, None)
        elif table.save_failed:
            self.connection.bring_back(table)
        else:
            self.courier_of(table).wake()
