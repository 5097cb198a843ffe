"""The sentences that only their words tell apart. Rewording one should break only its test."""

import pytest

from bot.games.actions import CameBack, Leave, Pause, Stop
from bot.games.fullcircle.actions import Pass
from bot.games.fullcircle.rules import step
from bot.games.fullcircle.state import Rules
from bot.words import load_referee
from cogs.delivery.cards import Moment
from cogs.fullcircle.presenter import FullCirclePresenter
from tests.fullcircle.table import ANN, BEN, Table
from tests.reading import plain

pytestmark = pytest.mark.wording


def shown(table):
    """The text of its cards and, once it is over, its last words."""
    presenter, game = FullCirclePresenter(), table.game
    cards = [card.render(Moment(table.now, 1)) for card in presenter.cards(game)]
    parts = [card.embeds[0].description or "" for card in cards]
    return plain("\n".join([*parts, presenter.last_words(game) if game.ending else ""]))


def after_passes(passes, first_word=None):
    table = Table()
    if first_word:
        table.lay(first_word)
    for _ in range(passes):
        table.do(Pass, table.mover)
    return table


def appealing(people=2):
    table = Table(people)
    table.appeal("GLORP")
    return table


def test_a_person_alone_is_offered_a_computer():
    assert "On your own?" in shown(Table(1, begin=False))


def test_a_turn_says_what_to_press():
    assert "Press Play and type the whole word." in shown(Table())


def test_a_player_who_ran_out_of_time_is_warned():
    table = Table()
    table.wait(90)
    table.lay("BAG")
    assert "again, and you give up your seat" in shown(table)


@pytest.mark.parametrize(
    ("first_word", "promise"),
    [("BAG", "the highest score wins"), (None, "the game ends with no winner")],
)
def test_the_last_pool_promises_a_winner_only_if_someone_has_scored(first_word, promise):
    assert promise in shown(after_passes(4, first_word))


def test_a_win_by_default_is_explained():
    table = Table()
    table.lay("BAG")
    table.do(Leave, BEN)
    assert "the last player wins" in shown(table)


def test_a_win_by_the_even_rules_is_explained():
    table = Table(target=10, rules=Rules.EVEN)
    table.lay("PLAYGROUND")
    table.lay("UNDO")
    assert "the same number of turns" in shown(table)


@pytest.mark.parametrize(
    ("backs_word", "result"), [(True, "The players overruled me"), (False, "My ruling stands")]
)
def test_a_ballot_gives_its_result(backs_word, result):
    table = appealing()
    table.vote(*([ANN, BEN] if backs_word else [BEN]), backs_word=backs_word)
    assert result in shown(table)


def test_a_ballot_whose_player_left_says_so():
    table = appealing(3)
    table.do(Leave, ANN)
    assert "They have left the game, so there is no vote" in shown(table)


def test_a_ballot_that_the_game_did_not_outlast_says_so():
    table = appealing()
    table.do(Stop, ANN, moderator=True)
    assert "ended before this was settled" in shown(table)


def test_a_word_allowed_during_a_pause_is_promised():
    table = appealing()
    table.do(Pause, ANN, moderator=False)
    table.vote(ANN, BEN)
    assert "It is played when the game resumes" in shown(table)


def test_a_turn_says_when_an_interruption_has_moved_its_deadline():
    table, told = Table(), "this turn has more time"
    table.wait(30)
    before = shown(table)
    table.game = step(table.game, CameBack(table.now), load_referee())
    interrupted = shown(table)
    table.lay("BAG")
    assert [told in each for each in (before, interrupted, shown(table))] == [False, True, False]
