"""The even rules: the last round is played out, and nobody loses points in it."""

import pytest

from bot.catalogue import say
from bot.games.actions import Leave
from bot.games.fullcircle.actions import Pass
from bot.games.fullcircle.state import Rules
from bot.games.seats import Level
from cogs.fullcircle.turn_card import _TITLES
from cogs.fullcircle.wording import EVEN_RULE
from tests.fullcircle.play import begin, lay, news_in, points, status_line
from tests.fullcircle.table import ANN, BEN, CAT, Table


def after_a_ten_letter_opening(people=2, **options):
    table = Table(people, target=10, rules=Rules.EVEN, **options)
    table.lay("PLAYGROUND")
    return table


def test_the_printed_rules_end_the_game_at_once():
    table = Table(target=10)
    table.lay("PLAYGROUND")
    assert table.game.winners == (ANN,)


@pytest.mark.parametrize(
    ("reply", "scores", "winners"),
    [
        ("UNDO", [10, 4], (ANN,)),
        ("DISCOMFORT", [10, 10], (ANN, BEN)),
        ("UNDERSTATES", [10, 11], (BEN,)),
    ],
)
def test_the_last_round_takes_no_points_and_the_highest_score_wins(reply, scores, winners):
    table = after_a_ten_letter_opening()
    assert not table.game.ending
    table.lay(reply)
    assert (table.points, table.game.winners) == (scores, winners)


def test_points_are_lost_until_the_target_is_reached_and_the_last_seat_ends_the_game():
    table = Table(target=10, rules=Rules.EVEN)
    table.lay("BAG")
    table.lay("AGRICULTURE")
    assert (table.points, table.game.winners) == ([1, 11], (BEN,))


def test_a_pass_or_a_timeout_is_a_last_turn():
    table = after_a_ten_letter_opening(3)
    table.do(Pass, BEN)
    assert (table.game.ending, table.mover) == (None, CAT)
    table.wait(90)
    assert table.game.winners == (ANN,)


def test_the_round_ends_with_the_seat_before_whoever_went_first():
    table = Table(3, target=10, rules=Rules.EVEN)
    table.change(lead=1, first_order=1)
    table.lay("PLAYGROUND")
    table.do(Pass, CAT)
    assert not table.game.ending
    table.do(Pass, ANN)
    assert table.game.winners == (BEN,)


def test_nobody_waits_for_the_last_turn_of_someone_who_has_left():
    table = after_a_ten_letter_opening(3)
    table.do(Leave, CAT)
    table.do(Pass, BEN)
    assert table.game.winners == (ANN,)


def test_play_goes_on_if_the_only_player_at_the_target_leaves():
    table = after_a_ten_letter_opening(3)
    table.do(Leave, ANN)
    table.lay("DOG")
    table.lay("GOOD")
    assert (table.points, table.game.ending) == ([2, 4], None)


def test_computers_take_their_last_turns():
    table = after_a_ten_letter_opening(1, computers=[Level.EASY, Level.HARD])
    assert [seat.tally.rounds for seat in table.game.seats] == [1, 1, 1]
    assert (table.points[0], table.game.winners) == (10, (ANN,))


async def test_every_message_tells_of_the_even_rules(server):
    await server.ada.use("fullcircle start", rules="even", target=10)
    assert say(EVEN_RULE) in server.newest
    assert server.newest.facts("target") == ["10"], "one goal, not the printed one as well"
    assert say(EVEN_RULE) in await server.ada.use("fullcircle rules")
    await server.ada.use("fullcircle stop")

    first, second = await begin(server.ada, server.ben, rules="even", target=10)
    assert server.newest.says(_TITLES[Rules.EVEN], target=10)
    before = server.newest
    await lay(first, "PLAYGROUND")
    status = await first.use("fullcircle status")
    assert say(EVEN_RULE) in status
    scores_to_beat = [shown.facts("best") for shown in (before, server.newest, status)]
    assert scores_to_beat == [[], ["10"], ["10"]]
    await lay(second, "UNDO")
    move = server.newest.line("UNDO")
    assert (news_in(move), move.numbers) == (["UNDO"], [4])
    assert await points(first, second) == [10, 4]
    assert await status_line(first, "Winner") == first.mention
