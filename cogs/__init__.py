"""Discord: commands, buttons, DMs and reactions in; messages out."""

from cogs.hub import Hub
from cogs.kit.cog import Cog
from cogs.table.connection import Connection
from cogs.table.inbox import Inbox
from cogs.table.looking import Looking
from cogs.table.orders import Orders
from cogs.table.places import Places
from cogs.table.routing import Routing
from cogs.table.seats import Seats
from cogs.table.votes import Votes
from cogs.wordspin.presenter import WordspinPresenter

PRESENTERS = (WordspinPresenter,)


def mount_cogs(hub: Hub) -> None:
    cogs: list[Cog] = [Routing(hub), Inbox(hub), Votes(hub), Connection(hub), Places(hub)]
    for presenter in (each(hub) for each in PRESENTERS):
        hub.presenters[presenter.game_type.kind] = presenter
        cogs += presenter.cogs()
        cogs += [shared(hub, presenter.game_type) for shared in (Seats, Orders, Looking)]
    for cog in cogs:
        cog.mount()
