"""The lobby, passing, the turn's clock, and people coming and going."""

from dataclasses import replace

import pytest

from bot.games.actions import (
    AddComputer,
    CameBack,
    Join,
    Kick,
    Leave,
    Pause,
    RemoveComputer,
    Resume,
    TimeUp,
)
from bot.games.fullcircle.actions import Begin, FullCircleReason, Pass, Play
from bot.games.fullcircle.state import EventKind, LastWord
from bot.games.fullcircle.tiles import Tiles
from bot.games.game import EndReason
from bot.games.refusals import TableReason
from bot.games.seats import Level
from bot.words import HouseRuling, load_referee
from tests.fullcircle.table import ANN, BEN, CAT, OUTSIDER, Table


def events(table):
    return [event.kind for event in table.game.news]


def test_a_game_needs_two_players_and_seats_four():
    alone = Table(1, begin=False)
    assert alone.refusal(Begin, ANN).reason is FullCircleReason.TOO_FEW_PLAYERS
    assert alone.refusal(Play, ANN, "bag").reason is FullCircleReason.NOT_BEGUN
    full = Table(4, begin=False)
    assert full.refusal(Join, OUTSIDER, "Eve").reason is TableReason.TABLE_FULL
    assert full.refusal(Begin, OUTSIDER).reason is TableReason.NOT_SEATED


def test_a_lobby_left_alone_closes():
    table = Table(begin=False)
    table.wait(599)
    assert not table.game.ending
    table.wait(1)
    assert table.game.ending.reason is EndReason.LOBBY_CLOSED


def test_the_first_seat_is_drawn_at_random():
    firsts = set()
    for seed in range(20):
        table = Table(3, begin=False, seed=seed)
        table.change(due_first=())
        table.do(Begin, ANN)
        firsts.add(table.mover)
    assert firsts == {ANN, BEN, CAT}


@pytest.mark.parametrize(("returning", "first"), [((ANN, BEN, CAT), BEN), ((ANN, CAT), CAT)])
def test_playing_again_passes_the_first_seat_on(returning, first):
    again = Table(3, begin=False)
    seats = tuple(seat for seat in again.game.seats if seat.player in returning)
    again.change(due_first=Table(3).game.due_first_next, seats=seats)
    again.do(Begin, ANN)
    assert again.mover == first


def test_the_first_seat_passes_to_a_computer_whatever_seat_it_has_next_time():
    again = Table(1, computers=[Level.EASY, Level.HARD], begin=False)
    again.change(due_first=Table(1, computers=[Level.EASY, Level.HARD]).game.due_first_next)
    again.do(RemoveComputer, ANN)
    again.do(RemoveComputer, ANN)
    again.do(Join, BEN, "Ben")
    again.do(AddComputer, ANN, Level.EASY)
    again.do(Begin, ANN)
    assert again.game.news[0].player == again.game.seats[2].player


def test_the_seats_are_fixed_once_the_game_has_begun():
    table = Table(computers=[Level.EASY])
    assert table.refusal(Join, CAT, "Cat").reason is FullCircleReason.SEATS_FIXED
    assert table.refusal(AddComputer, ANN, Level.EASY).reason is FullCircleReason.SEATS_FIXED
    assert table.refusal(RemoveComputer, ANN).reason is FullCircleReason.SEATS_FIXED
    assert table.refusal(Join, BEN, "Ben").reason is TableReason.ALREADY_SEATED
    assert table.refusal(Begin, BEN).reason is FullCircleReason.ALREADY_BEGUN


def test_a_move_out_of_turn_is_refused():
    table = Table()
    assert table.refusal(Pass, BEN).reason is FullCircleReason.NOT_YOUR_TURN


@pytest.mark.parametrize("action", [(Pass,), (Play, "bag"), (Begin,), (Leave,)])
def test_a_bystander_is_not_told_to_join_a_game_that_has_begun(action):
    kind, *arguments = action
    assert Table().refusal(kind, OUTSIDER, *arguments).reason is FullCircleReason.NOT_PLAYING


def test_a_double_click_passes_once_even_when_the_turn_comes_straight_back():
    table = Table(1, computers=[Level.EASY])
    turn = table.game.turn
    table.do(Pass, ANN, turn=turn)
    assert table.mover == ANN
    assert table.refusal(Pass, ANN, turn=turn).reason is TableReason.STALE


def test_a_move_that_arrives_before_time_is_called_counts():
    table = Table()
    table.now += 91
    table.lay("BAG")
    table.do(TimeUp)
    assert (table.points, table.mover, events(table)) == ([3, 0], BEN, [EventKind.WORD])


@pytest.mark.parametrize("by_form", [True, False])
def test_a_move_that_arrives_after_time_is_called_does_not_land_on_the_next_turn(by_form):
    table = Table(1, computers=[Level.EASY])
    turn = table.game.turn if by_form else None
    table.wait(90)
    table.now -= 0.1
    assert table.mover == ANN
    assert table.refusal(Pass, ANN, turn=turn).reason is FullCircleReason.TOO_LATE
    table.now += 5
    table.do(Pass, ANN, turn=table.game.turn if by_form else None)
    assert events(table)[0] is EventKind.PASS


def test_a_turn_warns_and_then_passes():
    table = Table(seconds=30)
    table.wait(19)
    assert not table.game.clock.warned
    table.wait(10)
    assert (table.game.clock.warned, table.mover) == (True, ANN)
    table.wait(1)
    assert (table.game.clock.warned, table.mover, events(table)) == (
        False,
        BEN,
        [EventKind.TIMEOUT],
    )


def test_the_clock_waits_for_the_turns_message():
    table = Table()
    table.posting = False
    table.do(Pass, ANN)
    table.wait(500)
    table.post()
    table.wait(89)
    assert table.mover == BEN


def test_two_timeouts_running_give_up_the_seat_and_the_last_player_wins():
    table = Table()
    table.wait(90)
    assert table.game.news[0].seat_at_risk
    table.lay("BAG")
    table.wait(90)
    assert not table.game.news[0].seat_at_risk
    assert table.game.winners == (BEN,)
    assert [seat.player for seat in table.game.departed] == [ANN]


def test_a_move_between_timeouts_keeps_the_seat():
    table = Table()
    table.wait(90)
    table.lay("BAG")
    table.do(Pass, ANN)
    table.lay("GOOD")
    table.wait(90)
    assert len(table.game.seats) == 2


def test_when_everyone_has_passed_the_pool_is_drawn_afresh_and_nothing_is_reused():
    table = Table()
    table.lay("BAG")
    pool = table.game.tiles.pool
    table.do(Pass, BEN)
    assert table.game.tiles.pool == pool
    table.do(Pass, ANN)
    assert events(table) == [EventKind.PASS, EventKind.ALL_PASSED]
    assert table.game.tiles.pool != pool
    table.lay("GOOD")
    assert table.points == [3, 4]
    assert table.game.tiles.ring == "BAGGOOD"


def test_a_pool_with_no_legal_move_is_drawn_afresh_at_once():
    table = Table()
    pool = "BBBCCCDDDFFFGGGHHHJKVWXZ"
    table.change(tiles=Tiles("AAAAEEEEE" * 2, pool, "IRAQ"), last_word=LastWord("IRAQ", BEN, False))
    table.do(Pass, ANN)
    assert events(table) == [EventKind.PASS, EventKind.NO_LEGAL_MOVE]
    assert (table.mover, table.game.last_word) == (BEN, None)


def test_a_house_word_is_a_legal_move():
    house = [HouseRuling("QZX", None, True, dictionary=True)]
    table = Table(referee=load_referee().with_house_rulings(house))
    tiles = replace(table.game.tiles, pool="BBBCCCDDDFFFGGGHHHJKVWXZ")
    table.change(tiles=tiles, last_word=LastWord("IRAQ", BEN, False))
    table.do(Pass, ANN)
    assert events(table) == [EventKind.PASS]


@pytest.mark.parametrize(("first_word", "winners"), [("BAG", (ANN,)), (None, ())])
def test_after_three_fresh_pools_running_the_highest_score_wins(first_word, winners):
    table = Table()
    if first_word:
        table.lay(first_word)
    for _ in range(6):
        assert not table.game.ending
        table.do(Pass, table.mover)
    assert table.game.winners == winners


def test_a_word_restarts_the_count_of_fresh_pools():
    table = Table()
    for _ in range(4):
        table.do(Pass, table.mover)
    table.lay("BAG")
    for _ in range(4):
        table.do(Pass, table.mover)
    assert not table.game.ending


def test_when_the_mover_leaves_the_next_seat_gets_a_whole_turn():
    table = Table(3)
    table.wait(60)
    table.do(Leave, ANN)
    table.wait(89)
    assert table.mover == BEN


def test_when_someone_else_leaves_the_turn_goes_on():
    table = Table(3)
    table.lay("BAG")
    clock = table.game.clock
    table.do(Leave, ANN)
    assert table.game.clock == clock
    table.lay("AGAIN")
    assert (table.points, table.game.news[0].loser) == ([5, 0], None)


def test_the_last_player_left_stands_above_a_leader_who_was_kicked():
    table = Table()
    table.do(Pass, ANN)
    table.lay("BAG")
    table.do(Kick, OUTSIDER, moderator=True, target=BEN)
    game = table.game
    assert game.winners == (ANN,)
    assert game.standing(game.seats[0]) > game.standing(game.departed[0])


def test_a_game_with_only_computers_left_ends():
    table = Table(1, computers=[Level.EASY, Level.EASY], target=60)
    table.wait(180)
    assert table.game.ending.reason is EndReason.DESERTED


def test_a_pause_stops_the_clock_and_resuming_restarts_it():
    table = Table()
    table.wait(85)
    table.do(Pause, ANN, moderator=False)
    assert table.refusal(Pass, ANN).reason is TableReason.PAUSED
    table.wait(3600)
    table.do(Resume, ANN, moderator=False)
    assert table.game.clock.deadline == table.now + 90
    assert (table.mover, table.game.clock.warned) == (ANN, False)


def test_a_computer_does_not_move_during_a_pause():
    table = Table(computers=[Level.HARD])
    table.do(Pass, ANN)
    table.do(Pause, ANN, moderator=False)
    table.do(Leave, BEN)
    assert table.game.last_word is None
    table.do(Resume, ANN, moderator=False)
    assert table.game.news[1].move
    assert table.mover == ANN


def test_nobody_loses_a_turn_because_the_bot_was_away():
    table = Table()
    table.now += 3600
    table.do(CameBack)
    table.wait(89)
    assert table.mover == ANN


def test_computers_move_at_once_and_each_move_is_in_the_news():
    table = Table(1, computers=[Level.EASY, Level.NORMAL, Level.HARD], target=60)
    table.lay("BAG")
    assert table.mover == ANN
    movers = [event.player for event in table.game.news if event.player]
    assert movers == [seat.player for seat in table.game.seats]
