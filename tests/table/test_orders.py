"""A troll, or a sore loser, tries each order. The rules alone are enough to show what it gains."""

from dataclasses import replace

import pytest

from bot.games.actions import (
    AddComputer,
    AnswerStop,
    AskToStop,
    Join,
    Kick,
    Leave,
    Pause,
    RemoveComputer,
    Resign,
    Resume,
    Stop,
)
from bot.games.ballots import Ballot, Motion
from bot.games.forgetting import forget
from bot.games.fullcircle.actions import FullCircleReason, Pass
from bot.games.game import EndReason, Unrated
from bot.games.refusals import TableReason
from bot.games.results import result_of
from bot.games.seating import check_may_start
from bot.games.seats import Level
from tests.fullcircle.table import ANN, BEN, CAT, OUTSIDER, Table


def table_at(*points, **details):
    """Ann started it. Each person has these points, in seat order."""
    table = Table(len(points), **details)
    for seat, scored in zip(table.game.people, points, strict=True):
        table.game = table.game.with_seat(seat.player, position=scored, total=scored)
    return table


def placings(game):
    return {each.player: (each.place, each.won) for each in result_of(game).placings}


def test_a_loser_who_stops_must_resign_which_is_a_rated_loss():
    table = table_at(0, 5)
    assert table.refusal(Stop, ANN, False).reason is TableReason.BEHIND
    assert table.refusal(Stop, ANN, True).reason is TableReason.BEHIND
    table.do(Resign, ANN)
    assert placings(table.game) == {BEN: (1, True), ANN: (2, False)}
    assert result_of(table.game).rated


def test_at_a_larger_table_the_others_play_on_and_whoever_resigned_is_last():
    table = table_at(9, 10, 0)
    table.do(Resign, ANN)
    assert table.game.ending is None
    table.do(Leave, CAT)
    assert placings(table.game) == {BEN: (1, True), CAT: (2, False), ANN: (3, False)}


def test_leaving_first_is_no_way_to_stop_a_lost_game():
    table = table_at(0, 5, 3)
    table.do(Leave, ANN)
    assert table.refusal(Stop, ANN, False).reason is TableReason.BEHIND


@pytest.mark.parametrize("points", [(5, 0), (3, 3)])
def test_whoever_is_not_behind_may_stop_and_gains_nothing(points):
    table = table_at(*points)
    table.do(Stop, ANN, False)
    assert (table.game.ending.by, result_of(table.game)) == (ANN, None)


def test_a_loser_may_stop_a_game_that_would_not_be_rated():
    table = table_at(0, 5, computers=[Level.EASY])
    table.do(Stop, ANN, False)
    assert table.game.ending.reason is EndReason.STOPPED


def test_a_game_stops_by_asking_only_when_everyone_agrees():
    table = table_at(0, 5, 3)
    table.do(AskToStop, ANN, False)
    assert table.refusal(AnswerStop, OUTSIDER, True).reason is FullCircleReason.NOT_PLAYING
    assert table.refusal(Stop, ANN, False).reason is TableReason.BEHIND
    table.do(AnswerStop, BEN, True)
    assert table.game.ending is None
    table.do(Stop, CAT, False)
    assert (table.game.ending.reason, result_of(table.game)) == (EndReason.AGREED, None)


def test_one_refusal_ends_a_request_and_it_cannot_be_repeated():
    table = table_at(0, 5)
    table.do(AskToStop, ANN, False)
    table.do(AnswerStop, BEN, False)
    assert table.refusal(AnswerStop, BEN, True).reason is TableReason.NOBODY_ASKED
    assert table.refusal(AskToStop, ANN, False).reason is TableReason.ALREADY_ASKED


@pytest.mark.parametrize("moderator", [False, True])
def test_a_loser_cannot_kick_their_only_rival(moderator):
    refusal = table_at(0, 5).refusal(Kick, ANN, moderator, BEN, True)
    assert refusal.reason is TableReason.ONLY_RIVAL


def test_kicking_the_only_rival_from_in_front_records_no_win():
    table = table_at(5, 4)
    table.do(Kick, ANN, False, BEN)
    assert (table.game.unrated, result_of(table.game)) == (Unrated.RIVAL_REMOVED, None)


def test_kicking_someone_ahead_warns_then_places_the_kicker_last():
    table = table_at(5, 9, 0)
    assert table.refusal(Kick, ANN, False, BEN).reason is TableReason.KICK_COSTS
    table.do(Kick, ANN, False, BEN, True)
    assert table.refusal(Stop, ANN, False).reason is TableReason.BEHIND
    assert table.refusal(Kick, ANN, False, CAT, True).reason is TableReason.ONLY_RIVAL
    table.do(Leave, CAT)
    assert placings(table.game) == {CAT: (1, False), ANN: (2, False)}


def test_an_unseated_moderators_kick_costs_nobody_anything():
    table = table_at(5, 9, 2)
    table.do(Kick, OUTSIDER, True, BEN)
    table.do(Leave, CAT)
    assert placings(table.game) == {ANN: (1, True), CAT: (2, False)}


def test_whoever_a_moderator_kicked_waits_ten_minutes_to_start_here():
    table = table_at(0, 3)
    table.do(Kick, OUTSIDER, True, ANN)
    last = forget(table.game, ANN)
    with pytest.raises(Exception, match="JUST_KICKED"):
        check_may_start(last, ANN, table.now + 599)
    check_may_start(last, ANN, table.now + 600)
    check_may_start(last, BEN, table.now)


def test_being_forgotten_lifts_no_kick_and_places_no_stand_in():
    table = table_at(5, 9, 2)
    table.do(Kick, OUTSIDER, True, BEN)
    table.game = forget(table.game, BEN)
    assert table.refusal(Pass, BEN).reason is TableReason.KICKED
    table.do(Leave, CAT)
    assert set(placings(table.game)) == {ANN, CAT}


def test_removing_a_computer_that_is_ahead_makes_the_game_practice():
    table = table_at(3, 1, computers=[Level.EASY])
    computer = table.game.seats[-1].player
    table.game = table.game.with_seat(computer, position=9)
    table.do(Kick, ANN, False, computer)
    assert table.game.unrated is Unrated.RIVAL_REMOVED


def test_nobody_wins_where_nobody_has_scored():
    table = Table()
    while not table.game.ending:
        table.do(Pass, table.mover)
    assert (table.game.ending.reason, table.game.winners) == (EndReason.NO_SCORE, ())
    assert result_of(table.game) is None


def test_a_pause_holds_a_channel_for_an_hour_at_most():
    table = table_at(0, 0)
    table.do(Pause, ANN, False)
    table.wait(599)
    assert table.refusal(Resume, BEN, False).reason is TableReason.TOO_SOON_TO_RESUME
    table.wait(3000)
    assert table.refusal(Resume, OUTSIDER, False).reason is FullCircleReason.NOT_PLAYING
    assert table.refusal(Stop, OUTSIDER, False).reason is TableReason.TOO_SOON_TO_STOP
    table.wait(1)
    table.do(Stop, OUTSIDER, False)
    assert table.game.ending.by == OUTSIDER


def test_any_player_ends_a_long_pause_and_the_starter_cannot_begin_another():
    table = table_at(0, 0)
    table.do(Pause, ANN, False)
    table.wait(600)
    table.do(Resume, BEN, False)
    assert table.refusal(Pause, ANN, False).reason is TableReason.NO_MORE_PAUSES
    table.do(Pause, OUTSIDER, True)
    assert table.game.paused


def test_resuming_and_pausing_again_does_not_renew_a_pause():
    table = table_at(0, 5)
    table.do(Pause, ANN, False)
    table.wait(590)
    table.do(Resume, ANN, False)
    table.do(Pause, ANN, False)
    table.wait(10)
    waiting = table.game
    table.do(Resume, BEN, False)
    assert not table.game.paused

    table.game = waiting
    table.do(Resume, ANN, False)
    assert table.refusal(Pause, ANN, False).reason is TableReason.PLAY_ON_FIRST
    table.do(Pass, ANN)
    table.do(Pause, ANN, False)
    assert table.refusal(Resume, BEN, False).reason is TableReason.TOO_SOON_TO_RESUME


def test_waiting_out_a_pause_is_no_way_to_stop_a_lost_game():
    table = table_at(0, 5)
    table.do(Pause, ANN, False)
    table.wait(3600)
    assert table.refusal(Stop, ANN, False).reason is TableReason.BEHIND


def test_a_starter_who_resigned_gives_no_more_orders():
    table = table_at(0, 5, 3)
    table.do(Resign, ANN)
    assert table.refusal(Kick, ANN, False, BEN).reason is TableReason.NO_LONGER_IN_CHARGE
    assert table.refusal(Pause, ANN, False).reason is TableReason.NO_LONGER_IN_CHARGE
    table.do(Pause, BEN, False)
    assert table.game.paused


def test_someone_who_has_yet_to_play_is_no_cover_for_kicking_the_only_rival():
    table = table_at(0, 5, 0)
    table.game = table.game.with_seat(CAT, watching=True, latecomer=True)
    assert table.refusal(Kick, ANN, False, BEN, True).reason is TableReason.ONLY_RIVAL


def test_adding_a_computer_before_resigning_does_not_put_off_the_loss():
    table = table_at(0, 5, computers=[Level.HARD])
    table.game = table.game.with_seat(table.game.seats[-1].player, latecomer=True)
    table.do(Resign, ANN)
    assert placings(table.game) == {BEN: (1, True), ANN: (2, False)}


def test_a_computer_gives_up_its_seat_to_a_person_but_not_to_a_computer():
    table = Table(1, computers=[Level.EASY] * 3, begin=False)
    assert table.refusal(AddComputer, ANN, Level.HARD).reason is TableReason.TABLE_FULL
    table.do(Join, BEN, "Ben")
    assert [seat.is_person for seat in table.game.seats] == [True, False, False, True]
    table.do(RemoveComputer, BEN)
    assert table.game.unrated is Unrated.COMPUTER


@pytest.mark.parametrize(
    ("voters", "enough"), [(1, 1), (2, 2), (6, 2), (7, 3), (16, 6), (30, 10), (100, 10)]
)
def test_a_motion_needs_a_third_of_the_voters(voters, enough):
    ballot = Ballot(
        number=1, word="A", letters="A", motion=Motion.DISQUALIFY, mover=0, voters=frozenset()
    )
    assert replace(ballot, voters=frozenset(range(voters))).fewest_votes == enough
