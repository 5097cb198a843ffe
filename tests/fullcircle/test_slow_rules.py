"""The slow pace, on the bare rules."""

import pytest

from bot.games.actions import CameBack, Join, Pause, Resume, Stop, Unanswered, Vanished
from bot.games.fullcircle.actions import FullCircleReason, Pass
from bot.games.fullcircle.state import Pace, Phase
from bot.games.game import EndReason
from bot.games.patience import DAY, HOUR
from bot.games.refusals import TableReason
from tests.fullcircle.table import ANN, BEN, CAT, OUTSIDER, Table


def slow(people=2, **options):
    return Table(people, pace=Pace.SLOW, **options)


def hours_left(table):
    return (table.game.clock.deadline - table.now) / HOUR


def test_a_turn_lasts_a_day():
    table = slow()
    table.wait(DAY - 1)
    assert table.mover == ANN
    table.wait(1)
    assert (table.mover, hours_left(table)) == (BEN, 24)


def test_silence_costs_seats_before_the_idle_limit_closes_anything():
    table = slow(4)
    table.wait(7 * DAY - 1)
    assert not table.game.ending
    table.wait(1)
    assert table.game.ending.reason is EndReason.NO_SCORE


@pytest.mark.parametrize(
    ("played", "away", "left"),
    [(5, 0, 19), (5, 10, 9), (21, 2.5, 1), (5, 18, 12), (21, 4, 12), (1, 100, 12)],
)
def test_an_outage_moves_only_a_deadline_that_is_near_or_past(played, away, left):
    table = slow()
    table.wait(played * HOUR)
    table.now += away * HOUR
    table.do(CameBack)
    assert (table.mover, hours_left(table)) == (ANN, left)


def test_neither_a_lost_message_nor_a_lost_answer_gives_a_fresh_day():
    table = slow()
    table.wait(10 * HOUR)
    table.do(Vanished, table.game.clock.step)
    table.do(Unanswered, ANN, table.now)
    assert hours_left(table) == 14


def test_the_lobby_waits_two_days_from_the_last_to_join():
    table = slow(begin=False)
    table.wait(DAY)
    table.do(Join, CAT, "Cat")
    table.wait(2 * DAY - 1)
    assert not table.game.ending
    table.wait(1)
    assert table.game.ending.reason is EndReason.LOBBY_CLOSED


def test_a_ballot_lasts_a_day_and_its_mover_may_be_asleep_when_it_fails():
    table = slow()
    table.wait(23 * HOUR)
    table.appeal("PARIS")
    table.wait(DAY - 1)
    assert table.game.phase is Phase.APPEAL
    table.wait(1)
    assert (table.game.phase, table.mover, hours_left(table)) == (Phase.TURN, ANN, 12)


def test_a_pause_is_measured_in_days():
    table = slow()
    table.do(Pause, ANN, False)
    table.wait(DAY - 1)
    assert table.refusal(Pass, ANN).reason is FullCircleReason.SLOW_GAME_PAUSED
    assert table.refusal(Resume, BEN, False).reason is TableReason.TOO_SOON_TO_RESUME
    table.wait(1)
    assert table.refusal(Stop, OUTSIDER, False).reason is TableReason.TOO_SOON_TO_STOP
    table.do(Resume, BEN, False)
    assert hours_left(table) == 24


def test_a_forgotten_pause_closes_after_two_weeks():
    table = slow()
    table.do(Pause, ANN, False)
    table.wait(14 * DAY - 1)
    assert not table.game.ending
    table.wait(1)
    assert table.game.ending.reason is EndReason.IDLE


@pytest.mark.parametrize("by_token", [False, True])
def test_a_reminder_is_owed_only_where_the_bot_can_post(by_token):
    table = slow()
    table.change(by_token=by_token)
    table.posting = False
    table.wait(20 * HOUR)
    assert table.game.owes_reminder is not by_token
