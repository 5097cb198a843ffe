"""Builds Wordspin's own cogs, the daily spin's included."""

from discord.ext import commands

from bot.store.daily_posts import DuePost
from bot.tables import Table
from bot.tables.tries import LiveTry, Tries
from cogs.delivery.channel import Channel
from cogs.table.services import Services
from cogs.wordspin.category_picker import CategoryPicker
from cogs.wordspin.daily.poster import DailyPoster
from cogs.wordspin.daily.results import DailyResults
from cogs.wordspin.daily_commands import Daily
from cogs.wordspin.disputes import Disputes
from cogs.wordspin.dms import SheetsByDm
from cogs.wordspin.presenter import WordspinPresenter
from cogs.wordspin.reveal_pages import RevealPages
from cogs.wordspin.sheet_finder import SheetFinder
from cogs.wordspin.spinning import Spinning
from cogs.wordspin.writing import Writing


def wordspin_cogs(services: Services, presenter: WordspinPresenter) -> list[commands.Cog]:
    store, clock, connection = services.store, services.clock, services.connection
    results = DailyResults(services.client, store, clock, services.replies)
    tries = Tries(store, clock, results.send, connection.bring_back, connection.hear)
    sheets = SheetFinder(
        services.tables,
        tries,
        store=store,
        clock=clock,
        results=results,
        messengers=services.messengers,
    )
    dms = SheetsByDm(sheets, services.inbox, services.replies, clock)

    services.inbox.readers.append(dms)
    services.forgettings.append(tries.forgetting)
    connection.watch(tries)
    connection.on_return(Table, dms.catch_up_table)
    connection.on_return(LiveTry, dms.catch_up_try)

    def channel_of(post: DuePost) -> Channel:
        guild, channel = post.guild, post.channel
        client, pacer, painter = services.client, services.pacer, services.painter
        return Channel(client, pacer, painter, game=guild, guild=guild, channel=channel)

    shared = services.for_game_cog(presenter)
    return [
        CategoryPicker(**shared, store=store),
        Spinning(**shared),
        Writing(**shared, sheets=sheets),
        Disputes(**shared),
        RevealPages(**shared, store=store),
        Daily(services.router, store, clock, tries, sheets, results),
        DailyPoster(store, clock, tries, channel_of),
    ]
