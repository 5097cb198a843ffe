"""Discord: commands, buttons, DMs and reactions in; messages out."""

from cogs.fullcircle.presenter import FullCirclePresenter
from cogs.hub import Hub
from cogs.kit.cog import Cog
from cogs.privacy.commands import Privacy
from cogs.privacy.sweeper import Sweeper
from cogs.records.leaderboard import Leaderboard
from cogs.records.stats import Stats
from cogs.settings.admin import Admin
from cogs.settings.panel import Settings
from cogs.settings.rulings import HouseRulings
from cogs.table.looking import Looking
from cogs.table.orders import Orders
from cogs.table.places import Places
from cogs.table.routing import Routing
from cogs.table.seats import Seats
from cogs.table.votes import Votes
from cogs.wordspin.daily.commands import Daily
from cogs.wordspin.presenter import WordspinPresenter

PRESENTERS = (WordspinPresenter, FullCirclePresenter)


def mount_cogs(hub: Hub) -> None:
    cogs: list[Cog] = [Routing(hub), Votes(hub), Places(hub)]
    for presenter in (each(hub) for each in PRESENTERS):
        hub.presenters[presenter.game_type.kind] = presenter
        cogs += presenter.cogs()
        cogs += [shared(hub, presenter.game_type) for shared in (Seats, Orders, Looking)]
        cogs += [shared(hub, presenter.game_type.kind) for shared in (Stats, Leaderboard)]
    cogs += [each(hub) for each in (Daily, Privacy, Sweeper)]
    cogs += [each(hub) for each in (Settings, HouseRulings, Admin)]
    for cog in cogs:
        cog.mount()
