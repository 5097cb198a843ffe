"""Builds Full Circle's own cogs."""

from discord.ext import commands

from cogs.fullcircle.dms import TypedWords
from cogs.fullcircle.lobby import Lobby
from cogs.fullcircle.playing import Playing
from cogs.fullcircle.presenter import FullCirclePresenter
from cogs.table.services import Services


def fullcircle_cogs(services: Services, presenter: FullCirclePresenter) -> list[commands.Cog]:
    shared = services.for_game_cog(presenter)
    services.inbox.readers.append(TypedWords(services.tables, services.replies))
    return [Lobby(**shared), Playing(**shared)]
