"""The review does not wait long for the last few, and its ballots are bounded."""

import pytest

from bot.games.actions import CameBack
from bot.games.ballots import Motion
from bot.games.refusals import Refusal
from bot.games.wordspin import review
from bot.games.wordspin.actions import BeginDispute, Dispute, Done, Ready, WordspinReason
from bot.games.wordspin.state import Phase
from bot.words import Category, load_referee
from cogs.kit.text import countdown
from tests.wordspin.play import reveal, start_minute
from tests.wordspin.table import Table


@pytest.fixture
def table():
    """Five of nine are ready."""
    table = Table(9)
    table.reveal(*[["boston"]] * 9)
    for player in table.players[:5]:
        table.do(Ready, player)
    return table


def test_two_thirds_leave_ten_seconds(table):
    assert table.seconds_left == 60
    table.do(Ready, table.players[5])
    assert table.seconds_left == 10
    table.wait(9)
    assert table.game.phase is Phase.REVIEW
    table.wait(1)
    assert table.game.phase is Phase.SPINNING


def test_it_never_adds_time(table):
    table.wait(56)
    table.do(Ready, table.players[5])
    table.do(BeginDispute, table.players[8])
    assert table.seconds_left == 4


def test_it_waits_for_a_dispute_until_the_ballot_is_called(table):
    table.do(BeginDispute, table.players[8])
    table.do(Ready, table.players[5])
    assert table.seconds_left == 20
    table.do(Dispute, table.players[8], "boston", Motion.DISQUALIFY)
    assert table.seconds_left == 10


def test_disputing_cannot_stall_it(table):
    table.do(Ready, table.players[5])
    began = table.now
    while table.game.phase is Phase.REVIEW:
        table.do(BeginDispute, table.players[8])
        table.wait(1)
    assert table.now - began == 30


def test_an_outage_gives_the_ten_seconds_again(table):
    table.do(Ready, table.players[5])
    table.now += 300
    table.do(CameBack)
    assert table.seconds_left == 10


def test_the_minute_is_never_cut_short():
    table = Table(9)
    table.write(*[["boston"]] * 9)
    for player in table.players[:8]:
        table.do(Done, player)
    assert table.seconds_left == 60


async def test_the_card_shows_the_new_time_and_a_pick_from_the_menu_holds_it(server):
    ada, ben, cleo = people = server.ada, server.ben, server.cleo
    await start_minute(*people)
    await reveal(dict.fromkeys(people, "boston"))
    ends = [server.game.clock.deadline]
    await ada.press("ready")
    await ben.use("wordspin done")
    ends.append(server.game.clock.deadline)
    assert countdown(ends[1]) in server.text("reveal")
    await cleo.pick("BOSTON", server.card("reveal"))
    ends.append(server.game.clock.deadline)
    assert countdown(ends[2]) in server.text("reveal")
    assert ends[1] < ends[2] < ends[0]
    await server.wait(21)
    assert server.game.phase is Phase.SPINNING


def test_ballots_are_bounded_and_the_last_are_kept_for_those_who_have_called_none():
    table = Table(20)
    words = [each.word for each in load_referee().answers("B", "N", Category.PLACE)[:20]]
    table.reveal(*([word] for word in words))

    def challenge(seat):
        try:
            table.do(Dispute, table.players[seat], words.pop(), Motion.DISQUALIFY)
        except Refusal as refusal:
            return refusal.reason

    assert [challenge(seat) for seat in (0, 0, 0, 1, 1, 1, 2)] == [None] * 7
    assert challenge(2) is WordspinReason.BALLOTS_KEPT
    assert [challenge(seat) for seat in range(3, 8)] == [None] * 5
    assert challenge(8) is WordspinReason.NO_MORE_BALLOTS
    assert len(table.game.ballots) == review.MOST_BALLOTS
