from bot.games.refusals import Reason
from cogs.records import sharing
from cogs.settings.refusals import REFUSALS
from cogs.table.refusals import TABLE_REFUSALS
from cogs.wiring import GAME_COGS


def test_every_reason_has_a_sentence():
    worded = [
        TABLE_REFUSALS,
        REFUSALS,
        sharing.REFUSALS,
        *(presenter.refusals for presenter in GAME_COGS),
    ]
    reasons = {reason for kind in Reason.__subclasses__() for reason in kind}
    assert reasons == set().union(*worded)
