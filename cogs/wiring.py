"""Builds every cog, hands each what it needs, and adds it to the bot."""

from collections.abc import Callable, Sequence
from typing import Any

from discord.ext import commands

from bot.catalogue import translatable
from bot.games.game import Game
from bot.store import Store
from bot.tables import DiscordClock, Table, Tables
from cogs.delivery.channel import Channel
from cogs.delivery.pacer import Pacer
from cogs.delivery.painter import Painter
from cogs.delivery.place import Place
from cogs.delivery.replies import Replies
from cogs.delivery.tokens import Tokens
from cogs.delivery.traffic import Traffic
from cogs.fullcircle.presenter import FullCirclePresenter
from cogs.fullcircle.wiring import fullcircle_cogs
from cogs.kit.locales import described
from cogs.kit.pending import Pending
from cogs.kit.router import Router
from cogs.privacy.commands import Privacy
from cogs.privacy.sweeper import Sweeper
from cogs.records.leaderboard import Leaderboard
from cogs.records.sharing import RecentPosts
from cogs.records.stats import Stats
from cogs.settings.admin import Admin
from cogs.settings.categories import OwnCategories
from cogs.settings.panel import Settings
from cogs.settings.rulings import HouseRulings
from cogs.table.admission import Admission
from cogs.table.cog import MAIN_COMMAND
from cogs.table.connection import Connection
from cogs.table.heartbeats import Gateway, Heartbeats
from cogs.table.inbox import Inbox
from cogs.table.info import Info
from cogs.table.live_games import LiveGames
from cogs.table.messengers import Messengers
from cogs.table.orders import Orders
from cogs.table.play_again import PlayAgain
from cogs.table.presenter import Presenter
from cogs.table.seats import Seats
from cogs.table.services import Services
from cogs.table.starting import Starting
from cogs.table.teams import SeatsInTeams
from cogs.table.votes import VoteButtons, Votes
from cogs.table.welcome import Welcome
from cogs.wordspin.play_now import PlayNow
from cogs.wordspin.presenter import WordspinPresenter
from cogs.wordspin.wiring import wordspin_cogs

# Each game's presenter, and what builds the cogs that are its own.
GAME_COGS: dict[Presenter[Any], Callable[[Services, Any], Sequence[commands.Cog]]] = {
    WordspinPresenter(): wordspin_cogs,
    FullCirclePresenter(): fullcircle_cogs,
}


async def add_cogs(
    bot: commands.Bot,
    store: Store,
    clock: DiscordClock,
    pacer: Pacer,
    traffic: Traffic,
    gateway: Gateway,
) -> Services:
    """The bot must have logged in."""
    assert bot.user is not None
    presenters = {each.game_type.kind: each for each in GAME_COGS}
    painter, replies, pending = Painter(), Replies(bot, pacer), Pending()
    connection = Connection(bot, Heartbeats(gateway), traffic, pending, pacer.workload)

    def place_of(game: Game) -> Place:
        if game.by_token:
            return Tokens(pacer, painter, clock.now)
        guild = None if game.in_chat else game.guild
        return Channel(bot, pacer, painter, game=game.id, guild=guild, channel=game.channel)

    def table_changed(table: Table[Any]) -> None:
        messengers.table_changed(table)
        if table.save_failed and not table.closed:
            connection.bring_back(table)

    messengers = Messengers(presenters, place_of, store, clock, pacer, bot.user.id)
    tables = Tables(store, clock, table_changed, connection.hear)
    connection.watch(tables)
    connection.on_return(Table, messengers.recover)
    admission = Admission(tables, pacer, clock)
    live_games = LiveGames(bot, tables, messengers)
    router = Router(bot.tree, pending, traffic.can_answer, messengers.heard)
    inbox = Inbox(bot, clock, pacer, replies)
    services = Services(
        bot, store, clock, pacer, painter, router, tables, messengers, connection, inbox, replies
    )

    # They are unloaded in this order too, so the games stop while everything else still works.
    cogs = [live_games, connection, router, inbox, Votes(tables, messengers)]
    recent_posts = RecentPosts()
    for presenter, own_cogs in GAME_COGS.items():
        game_type, shared = presenter.game_type, services.for_game_cog(presenter)
        router.add_group(
            game_type.kind, described(translatable("Play {title}"), title=game_type.title)
        )
        seats = SeatsInTeams if game_type.most_teams else Seats
        cogs += [
            Starting(**shared, store=store, pacer=pacer, admission=admission),
            seats(**shared, store=store, pacer=pacer, admission=admission),
            PlayAgain(**shared, store=store, pacer=pacer, admission=admission),
            *own_cogs(services, presenter),
            Orders(**shared),
            VoteButtons(**shared),
            Info(**shared, store=store, painter=painter, presenters=presenters),
            Stats(router, game_type, store, clock, pacer, recent_posts),
            Leaderboard(router, game_type, store, clock, pacer, recent_posts),
        ]
    cogs += [
        Welcome(clock, pacer),
        PlayNow(
            **services.for_game_cog(presenters[MAIN_COMMAND]),
            store=store,
            pacer=pacer,
            admission=admission,
        ),
        Privacy(router, store, tables, clock, services.forgettings),
        Sweeper(bot, store.retention, clock),
        Settings(router, store, presenters),
        HouseRulings(router, store),
        Admin(router, store, tables, clock),
        OwnCategories(router, store, clock),
    ]
    for cog in cogs:
        await bot.add_cog(cog)
    return services
