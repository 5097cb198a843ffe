"""Laying words: the tiles, the points and the refusals."""

import re
from collections import Counter

import pytest

from bot.catalogue import say
from bot.games.fullcircle.actions import Appeal, FullCircleReason, Pass, Play
from bot.games.fullcircle.moves import Position
from bot.games.fullcircle.search import legal_moves
from bot.games.fullcircle.tiles import BOX
from bot.games.game import EndReason
from bot.games.seats import ScoredWord
from bot.words import Bar, HouseRuling, load_referee
from cogs.fullcircle.refusals import REFUSALS
from cogs.fullcircle.wording import why_barred
from tests.fullcircle.table import ANN, BEN, Table


def test_the_box_holds_the_printed_tiles():
    assert len(BOX) == 72
    assert Counter(BOX) == {
        **dict.fromkeys("AEIOS", 5),
        **dict.fromkeys("BCDFGHLMNPRTU", 3),
        **dict.fromkeys("JKQVWXYZ", 1),
    }


@pytest.mark.parametrize(
    ("word", "gained", "lost", "ring"),
    [("GOOD", 4, 1, "BAGOOD"), ("AGAIN", 5, 2, "BAGAIN"), ("BAGEL", 5, 3, "BAGEL")],
)
def test_the_printed_examples(word, gained, lost, ring):
    table = Table()
    table.lay("BAG")
    assert table.points == [3, 0]
    table.lay(word)
    assert table.points == [3 - lost, gained]
    assert table.game.tiles.ring == ring
    assert table.game.last_word.word == word
    assert len(table.game.tiles.pool) == 24


@pytest.mark.parametrize(
    ("last_word", "word", "overlap"),
    [("BANANA", "ANALOG", 3), ("BANANA", "ANA", 1), ("TEST", "TEST", 1), ("", "TEST", 0)],
)
def test_the_longest_overlap_that_lays_a_tile_is_used(last_word, word, overlap):
    assert Position("", last_word).move(word).overlap == overlap


def test_a_peg_never_goes_below_zero():
    table = Table()
    table.lay("BAG")
    table.game = table.game.with_seat(ANN, position=1)
    table.lay("BAGEL")
    assert table.points == [0, 5]
    assert table.game.news[0].lost == 1


def test_only_the_last_words_player_loses_points():
    table = Table(3)
    table.lay("BAG")
    table.do(Pass, BEN)
    table.lay("AGAIN")
    assert table.points == [1, 0, 5]


def test_building_on_your_own_word_costs_nothing():
    table = Table()
    table.lay("BAG")
    table.do(Pass, BEN)
    table.lay("BAGEL")
    assert table.points == [8, 0]


def test_the_oldest_tiles_go_back_to_the_bag_when_the_ring_is_full():
    table = Table(target=60)
    for word in ("PLAYGROUND", "DISCOMFORT", "THIMBLE", "EXPANSE"):
        table.lay(word)
    tiles = table.game.tiles
    assert tiles.ring == "LAYGROUNDISCOMFORTHIMBLEXPANSE"
    assert tiles.first_slot == 1
    assert sorted(tiles.bag + tiles.pool + tiles.ring) == list(BOX)


@pytest.mark.parametrize("word", ["BRAINS", "RAINS", "INS"])
def test_a_lone_s_is_refused_at_any_overlap_if_none_was_left_before_the_refill(word):
    table = Table()
    table.lay("BRAIN", lacking="S")
    table.pool("S")
    refusal = table.why_not(word)
    assert (refusal.refused, refusal.facts("word")) == (FullCircleReason.LONE_S, [word])
    assert table.refusal(Appeal, BEN, word).reason is FullCircleReason.LONE_S
    assert word not in legal_moves(table.game.position, table.referee)


@pytest.mark.parametrize(("word", "points"), [("brains", [0, 6]), ("rains", [1, 5])])
def test_a_lone_s_is_allowed_if_it_was_overlooked(word, points):
    table = Table()
    table.pool("BRAINS")
    table.do(Play, ANN, "brain")
    table.do(Play, BEN, word)
    assert table.points == points


def test_no_word_is_played_twice_even_from_a_fresh_pool():
    table = Table()
    table.lay("TOT")
    table.pool("OT")
    refusal = table.why_not("Tot!")
    assert (refusal.refused, refusal.facts("word")) == (FullCircleReason.ALREADY_PLAYED, ["TOT"])
    table.do(Pass, BEN)
    table.do(Pass, ANN)
    table.pool("TO")
    for kind in (Play, Appeal):
        assert table.refusal(kind, BEN, "tot").reason is FullCircleReason.ALREADY_PLAYED


@pytest.mark.parametrize("word", ["GOOD", "GNRTL"])
def test_the_search_leaves_out_a_word_that_has_been_played(word):
    referee = load_referee().with_house_rulings([HouseRuling("GNRTL", None, True, dictionary=True)])
    assert word in legal_moves(Position("DLNOORT", "BAG"), referee)
    assert word not in legal_moves(Position("DLNOORT", "BAG", played=frozenset({word})), referee)


def test_an_s_that_the_word_itself_used_was_not_overlooked():
    table = Table()
    table.lay("SAG", lacking="S")
    table.pool("S")
    assert table.refusal(Play, BEN, "sags").reason is FullCircleReason.LONE_S


def test_the_first_to_the_target_wins():
    table = Table(target=10)
    table.lay("BAG")
    table.lay("GOOD")
    table.lay("DOLPHIN")
    assert table.points == [9, 3]
    assert not table.game.ending
    table.do(Pass, BEN)
    table.lay("NO")
    assert table.game.ending.reason is EndReason.WON
    assert table.game.winners == (ANN,)


def test_each_turn_adds_to_the_tally():
    table = Table()
    table.lay("BAG")
    table.do(Pass, BEN)
    table.lay("AGAIN")
    ann, ben = (seat.tally for seat in table.game.seats)
    assert (ann.rounds, ann.points, ann.best[0]) == (2, 8, ScoredWord("AGAIN", 5))
    assert (ben.rounds, ben.points) == (1, 0)


@pytest.mark.parametrize(
    "typed", ["again", " Again. ", "**AGAIN**", "||again||", "“agaín”!", "1. again 🎉", "ag-ain"]
)
def test_a_word_is_read_generously(typed):
    table = Table()
    table.lay("BAG")
    table.pool("AIN")
    table.do(Play, BEN, typed)
    assert table.game.last_word.word == "AGAIN"


@pytest.fixture
def after_bag():
    table = Table()
    table.lay("BAG")
    table.pool("ODERMANYTLS", lacking="OZ")
    return table


@pytest.mark.parametrize(
    ("typed", "reason", "facts"),
    [
        ("dog", "WRONG_START", {"word": "DOG", "last_word": "BAG", "starts": "G, AG or BAG"}),
        ("bag", "NO_NEW_TILE", {"word": "BAG"}),
        ("g", "TOO_SHORT", {"fewest": "2"}),
        ("g" * 31, "TOO_LONG", {"most": "30"}),
        ("gaze", "MISSING_TILES", {"word": "GAZE", "tiles": "Z"}),
        ("good", "MISSING_TILES", {"word": "GOOD", "count": "2", "tile": "O", "left": "1"}),
        ("gooz", "MISSING_TILES", {"count": "2", "tile": "O", "left": "1", "tiles": "Z"}),
        ("gж", "MISSING_TILES", {"tiles": "Ж"}),
        ("gal's", "PLAIN_FORM_ONLY", {"word": "GAL'S", "plain": "GALS"}),
        ("g00d", "NOT_A_WORD", {}),
        ("🎉", "NOT_A_WORD", {}),
    ],
)
def test_a_refusal_is_exact(after_bag, typed, reason, facts):
    refusal = after_bag.why_not(typed)
    assert refusal.refused is FullCircleReason[reason]
    assert {name: " ".join(refusal.facts(name)) for name in facts} == facts


@pytest.mark.parametrize(
    ("word", "bar"),
    [
        ("GERMANY", Bar.PROPER_NOUN),
        ("GMT", Bar.ABBREVIATION),
        ("GNRTL", Bar.UNKNOWN),
    ],
)
def test_a_refusal_says_why_the_dictionary_bars_a_word(after_bag, word, bar):
    assert why_barred(word, bar) in after_bag.why_not(word.lower())


def test_a_long_words_starts_are_not_all_listed():
    table = Table()
    table.lay("PLAYGROUND")
    [starts] = table.why_not("cat").facts("starts")
    assert re.findall(r"\b[A-Z]+\b", starts) == ["D", "ND", "UND"]


@pytest.mark.parametrize("typed", ["shit", "s h i t", "fuck"])
def test_the_family_filter_refuses_a_word_without_repeating_it(typed):
    table = Table()
    table.pool("SHIT", lacking="K")
    assert table.why_not(typed) == say(REFUSALS[FullCircleReason.FILTERED])


def test_without_the_family_filter_any_dictionary_word_is_played():
    table = Table()
    table.change(family_filter=False)
    table.lay("SHIT")
    assert table.points == [4, 0]


def test_house_rulings_amend_the_dictionary():
    rulings = [
        HouseRuling("GNRTL", None, True, dictionary=True),
        HouseRuling("GOOD", None, False, dictionary=True),
        HouseRuling("GRTL", None, True),
    ]
    table = Table(referee=load_referee().with_house_rulings(rulings))
    table.pool("GOODNRTL")
    assert why_barred("GOOD", Bar.HOUSE_RULING) in table.why_not("good")
    assert why_barred("GRTL", Bar.UNKNOWN) in table.why_not("grtl")
    table.do(Play, ANN, "gnrtl")
    assert table.points == [5, 0]


def test_the_best_word_missed_is_kept():
    table = Table(target=60)
    table.pool("PLAYGROUND")
    position = table.game.position
    table.do(Play, ANN, "play")
    missed = table.game.missed
    assert (missed.player, missed.after) == (ANN, "")
    assert missed.move.points >= len("PLAYGROUND")
    assert position.misfit(missed.move.word) is None

    table.pool("", lacking="AEIOUY")
    table.do(Pass, BEN)
    assert table.game.missed == missed


def test_playing_the_best_word_misses_nothing():
    table = Table()
    table.pool("PLAYGROUND")
    before = table.game
    table.do(Pass, ANN)
    best, table.game = table.game.missed.move.word, before
    table.do(Play, ANN, best)
    assert table.game.missed is None
