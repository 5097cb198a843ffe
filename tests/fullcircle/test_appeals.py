"""Appeals against the dictionary."""

import pytest

from bot.games.actions import CameBack, Leave, Pause, Resume
from bot.games.fullcircle.actions import Appeal, FullCircleReason, Pass, Play
from bot.games.game import Unrated
from bot.games.seats import Level
from bot.words import HouseRuling
from tests.fullcircle.table import ANN, BEN, CAT, Table


def test_an_appeal_that_carries_lays_the_word():
    table = Table()
    table.lay("BAG")
    table.appeal("AGLORP")
    table.vote(BEN)
    assert table.points == [3, 0]
    table.vote(ANN)
    assert (table.points, table.mover) == ([1, 6], ANN)
    assert table.game.ballots[0].carried
    assert table.game.seats[1].tally.points == 6


@pytest.mark.parametrize(("thought", "given_back"), [(30, 60), (85, 10)])
def test_the_clock_waits_for_the_ballot_and_gives_back_what_was_left(thought, given_back):
    table = Table()
    table.wait(thought)
    step = table.game.clock.step
    table.appeal("GLORP")
    table.wait(44)
    assert table.refusal(Pass, ANN).reason is FullCircleReason.BALLOT_OPEN
    table.wait(1)
    assert table.game.clock.step == step + 1
    assert table.game.clock.deadline == table.now + given_back
    assert (table.points, table.mover) == ([0, 0], ANN)


def test_a_restart_after_an_appeal_gives_a_whole_turn():
    table = Table()
    table.wait(85)
    table.appeal("GLORP")
    table.vote(BEN, backs_word=False)
    table.do(CameBack)
    assert table.game.clock.deadline == table.now + 90


def test_there_is_one_appeal_a_turn():
    table = Table()
    table.appeal("GLORP")
    table.vote(BEN, backs_word=False)
    assert table.refusal(Appeal, ANN, "glorp").reason is FullCircleReason.NO_MORE_APPEALS
    assert table.refusal(Play, ANN, "glorp").reason is FullCircleReason.BARRED_FOR_GOOD
    table.do(Pass, ANN)
    table.appeal("GLORP")
    assert table.game.ballots[-1].is_open


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("good", FullCircleReason.NEEDS_NO_APPEAL),
        ("blorp", FullCircleReason.WRONG_START),
        ("gzorp", FullCircleReason.MISSING_TILES),
        ("bags", FullCircleReason.LONE_S),
        ("gfuck", FullCircleReason.FILTERED),
    ],
)
def test_only_the_dictionary_can_be_appealed(typed, reason):
    table = Table()
    table.lay("BAG", lacking="S")
    table.pool("OODRPSFUCK", lacking="Z")
    assert table.refusal(Appeal, BEN, typed).reason is reason


@pytest.mark.parametrize(("people", "teaches"), [(2, False), (3, True)])
def test_a_carried_appeal_among_three_people_teaches_the_referee(people, teaches):
    table = Table(people)
    table.appeal("GLORP")
    table.vote(ANN, BEN)
    verdict = HouseRuling("GLORP", None, True, dictionary=True)
    assert table.game.verdicts == ((verdict,) if teaches else ())


def test_a_lone_voters_word_is_laid_but_makes_the_game_practice():
    table = Table(1, computers=[Level.EASY])
    table.appeal("GLORP")
    assert table.game.ballots[0].voters == {ANN}
    table.vote(ANN)
    assert table.game.news[0].move.word == "GLORP"
    assert table.game.self_judged
    assert table.game.unrated is Unrated.LONE_VOTE


def test_an_appeal_falls_when_its_player_leaves():
    table = Table(3)
    table.appeal("GLORP")
    table.vote(BEN)
    table.do(Leave, ANN)
    table.vote(CAT)
    assert (table.points, table.mover) == ([0, 0], BEN)
    assert not table.game.ballots[0].carried
    table.lay("BAG")


def test_a_ballot_finishes_during_a_pause_and_play_follows_it_on_resuming():
    table = Table()
    table.appeal("GLORP")
    table.do(Pause, ANN, moderator=False)
    table.vote(ANN, BEN)
    assert (table.game.ballots[0].carried, table.points) == (True, [0, 0])
    table.do(Resume, ANN, moderator=False)
    assert (table.points, table.mover) == ([5, 0], BEN)
