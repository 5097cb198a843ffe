"""The computer players of both games."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.computers import CONTESTS, LEAST_WIN_RATE, PAIRINGS, play_match
from bot.games.fullcircle.computer import choose_move
from bot.games.fullcircle.search import legal_moves
from bot.games.seats import Level
from bot.games.wordspin.computer import fill_sheet
from bot.games.wordspin.spinner import fair_spin, wild_spin
from bot.games.wordspin.spins import Spin
from bot.words import Category, Familiarity, HouseRuling, load_referee
from tests.fullcircle.table import Table


@pytest.fixture
def referee():
    return load_referee()


def sheets(level, referee, *, wild=False):
    for seed in range(60):
        dice = Random(seed)
        spin, _ = wild_spin(dice, classic=True) if wild else fair_spin(dice, referee, classic=True)
        yield spin, fill_sheet(level, spin, (), referee, dice)


@pytest.mark.parametrize("title", CONTESTS)
@pytest.mark.parametrize(("stronger", "weaker"), PAIRINGS)
def test_each_level_beats_the_one_below(title, stronger, weaker, referee):
    assert play_match(CONTESTS[title], stronger, weaker, 16, referee).win_rate >= LEAST_WIN_RATE


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("wild", [False, True])
def test_a_sheet_holds_only_familiar_inoffensive_words_that_fit_the_spin(level, wild, referee):
    for spin, entries in sheets(level, referee, wild=wild):
        assert (not wild) <= len({entry.letters for entry in entries}) == len(entries) <= 3
        for entry in entries:
            ruling = referee.rule(entry.word)
            assert spin.flaw(entry.letters) is None
            assert (ruling.spelt, ruling.offensive) == (True, False)
            assert referee.familiarity(entry.word) >= Familiarity.KNOWN


@pytest.mark.parametrize(("level", "least", "most"), [(Level.EASY, 0.1, 0.5), (Level.HARD, 0, 0)])
def test_easy_sometimes_misses_the_category_and_hard_never_does(level, least, most, referee):
    misses = [
        spin.category not in referee.rule(entry.word).categories
        for spin, entries in sheets(level, referee)
        for entry in entries
        if spin.category
    ]
    assert least <= sum(misses) / len(misses) <= most


@pytest.mark.parametrize("level", Level)
def test_a_used_word_is_never_written(level, referee):
    spin = Spin("B", "N", Category.PLACE)
    spare, *used = (answer.letters for answer in referee.answers("B", "N", None))
    assert [entry.letters for entry in fill_sheet(level, spin, used, referee, Random(1))] == [spare]


@pytest.mark.parametrize("level", Level)
def test_a_move_is_legal_familiar_and_inoffensive(level, referee):
    for seed in range(4):
        table = Table(seed=seed, target=60)
        while not table.game.ending:
            move = table.play_as(level)
            if move:
                assert referee.dictionary_words()[move.word] >= Familiarity.KNOWN
                assert not referee.rule(move.word).offensive
        assert max(table.points) > 0


@pytest.mark.parametrize("level", Level)
def test_a_move_does_not_depend_on_the_bag_or_the_seed(level, referee):
    table = Table()
    table.lay("BAG")
    blind = replace(table.game, seed=0, tiles=replace(table.game.tiles, bag=""))
    moves = [choose_move(level, game, referee, Random(1)) for game in (table.game, blind)]
    assert moves[0] == moves[1] is not None


def test_hard_takes_a_win_when_there_is_one(referee):
    for seed in range(10):
        table = Table(seed=seed)
        table.lay("PLAYGROUND")
        lengths = map(len, legal_moves(table.game.position, referee, Familiarity.KNOWN))
        longest = max(length for length in lengths if length <= 10)
        table.game = table.game.with_seat(table.mover, position=20 - longest)
        table.play_as(Level.HARD)
        assert table.game.winners


def test_hard_cannot_win_the_shortest_game_before_anyone_else_has_moved():
    for seed in range(10):
        table = Table(seed=seed, target=10)
        table.play_as(Level.HARD)
        assert not table.game.ending


def test_a_word_that_the_server_has_barred_is_not_played(referee):
    game = Table().game
    favourite = choose_move(Level.HARD, game, referee, Random(1))
    taught = referee.with_house_rulings([HouseRuling(favourite.word, None, False, dictionary=True)])
    assert choose_move(Level.HARD, game, taught, Random(1)).word != favourite.word
