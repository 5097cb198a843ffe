"""The computer players of both games."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.computers import CONTESTS, PAIRINGS, play_match
from benchmarks.padder import JOINERS, MODIFIERS, play_padder
from benchmarks.seats import shares_of_wins
from bot.games.fullcircle.actions import Begin
from bot.games.fullcircle.computer import choose_move
from bot.games.fullcircle.search import legal_moves
from bot.games.fullcircle.state import Options, Rules
from bot.games.seats import Level
from bot.games.wordspin.computer import fill_sheet
from bot.games.wordspin.spinner import fair_spin, wild_spin
from bot.games.wordspin.spins import Spin
from bot.words import Category, Familiarity, HouseRuling, load_referee
from tests.fullcircle.table import ANN, Table


@pytest.fixture
def referee():
    return load_referee()


def sheets(level, referee, *, wild=False, count=60):
    for seed in range(count):
        dice = Random(seed)
        spin, _ = wild_spin(dice, classic=True) if wild else fair_spin(dice, referee, classic=True)
        yield spin, fill_sheet(level, spin, (), referee, dice)


@pytest.mark.parametrize("title", CONTESTS)
@pytest.mark.parametrize(("stronger", "weaker"), PAIRINGS)
def test_each_level_outscores_the_one_below_but_not_by_far(title, stronger, weaker, referee):
    match = play_match(CONTESTS[title], stronger, weaker, 20, referee)
    more, fewer = match.points_a_round
    assert fewer < more < 1.4 * fewer
    assert match.win_rate > 0.5


def test_the_even_rules_take_away_the_first_seats_lead(referee):
    def first_seats_share(rules):
        return shares_of_wins(Level.NORMAL, 4, Options(rules=rules), 50, referee)[0]

    assert first_seats_share(Rules.PRINTED) > first_seats_share(Rules.EVEN) + 10


@pytest.mark.parametrize("typed", JOINERS)
def test_a_padder_loses_to_the_normal_computer(typed, referee):
    outcome = play_padder(JOINERS[typed], 8, referee)
    assert len(set(MODIFIERS)) == 50
    assert outcome.loss_rate == 1
    assert 0 < outcome.points_a_round < 3.5


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("wild", [False, True])
def test_a_sheet_holds_inoffensive_words_that_fit_the_spin_and_is_led_by_a_familiar_one(
    level, wild, referee
):
    for spin, entries in sheets(level, referee, wild=wild):
        answers = {referee.answer_key(entry.word) for entry in entries}
        assert (not wild) <= len(answers) == len(entries) <= 3
        for entry in entries:
            ruling = referee.rule(entry.word)
            assert spin.flaw(entry.letters) is None
            assert not ruling.offensive
            if ruling.spelt or entry is entries[0]:
                assert referee.familiarity(entry.word) >= Familiarity.KNOWN


@pytest.mark.parametrize(
    ("level", "least", "most"),
    [(Level.EASY, 0.02, 0.2), (Level.NORMAL, 0.01, 0.12), (Level.HARD, 0, 0.06)],
)
def test_few_words_miss_the_category(level, least, most, referee):
    misses = [
        spin.category not in referee.rule(entry.word).categories
        for spin, entries in sheets(level, referee, count=300)
        for entry in entries
        if spin.category
    ]
    assert least <= sum(misses) / len(misses) <= most


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("letters", ["FY", "BN", "DI", "XQ"])
def test_a_miss_for_a_creature_is_a_meat_or_a_dropped_letter(level, letters, referee):
    spin = Spin(*letters, Category.CREATURE)
    near = {answer.word for answer in referee.answers(*letters, Category.CREATURE)} | {
        answer.word
        for answer in referee.answers(*letters, Category.FOOD)
        if referee.describe(answer.word).startswith(("a meat", "seafood"))
    }
    for seed in range(60):
        for entry in fill_sheet(level, spin, (), referee, Random(seed)):
            word = entry.word
            assert word in near or any(word[: n + 1] + word[n:] in near for n in range(len(word)))


@pytest.mark.parametrize("category", Category)
def test_every_category_has_near_misses(category, referee):
    written = [
        referee.rule(entry.word)
        for letters in ("BN", "MN", "CE", "SE", "PT", "HR")
        for seed in range(20)
        for entry in fill_sheet(Level.EASY, Spin(*letters, category), (), referee, Random(seed))
    ]
    assert any(ruling.spelt and category not in ruling.categories for ruling in written)


def test_easy_now_and_then_drops_one_of_a_pair_of_letters(referee):
    spin = Spin("B", "Y", Category.CREATURE)
    filled = [fill_sheet(Level.EASY, spin, (), referee, Random(seed)) for seed in range(200)]
    written = [entry.word for entries in filled for entry in entries]
    assert 0 < written.count("BUTERFLY") < written.count("BUTTERFLY") / 3


@pytest.mark.parametrize("level", Level)
def test_a_used_word_is_never_written(level, referee):
    spin = Spin("B", "N", Category.PLACE)
    spare = next(each.letters for each in referee.answers("B", "N", Category.PLACE))
    used = {each.letters for kind in Category for each in referee.answers("B", "N", kind)} - {spare}
    assert [entry.letters for entry in fill_sheet(level, spin, used, referee, Random(1))] == [spare]


@pytest.mark.parametrize("level", Level)
def test_a_move_is_legal_familiar_and_inoffensive(level, referee):
    for seed in range(4):
        table = Table(seed=seed, target=60)
        played = set()
        while not table.game.ending:
            move = table.play_as(level)
            if move:
                assert move.word not in played
                played.add(move.word)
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


def test_a_computer_prefers_a_win_to_taking_more_points(referee):
    table = Table(target=10)
    table.lay("BAGEL")
    table.change(tiles=replace(table.game.tiles, pool="AEFKU"))
    moves = {"ELF": 2, "LEAF": 1}
    assert moves.items() <= legal_moves(table.game.position, referee, Familiarity.KNOWN).items()
    others = legal_moves(table.game.position, referee).keys() - moves.keys()
    table.change(played=frozenset(others))
    table.game = table.game.with_seat(table.mover, position=6)
    assert choose_move(Level.HARD, table.game, referee, Random(1)).word == "LEAF"


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("computers", [1, 2, 3])
def test_no_computer_wins_before_every_person_has_had_a_turn(computers, rules):
    for seed in range(8):
        table = Table(
            1, computers=[Level.HARD] * computers, begin=False, seed=seed, target=5, rules=rules
        )
        table.change(due_first=(0,))
        table.do(Begin, ANN)
        assert (table.game.ending, table.mover, table.game.turn) == (None, ANN, computers + 1)
        assert 0 < max(table.points) < 5


def test_a_word_that_the_server_has_barred_is_not_played(referee):
    game = Table().game
    favourite = choose_move(Level.HARD, game, referee, Random(1))
    taught = referee.with_house_rulings([HouseRuling(favourite.word, None, False, dictionary=True)])
    assert choose_move(Level.HARD, game, taught, Random(1)).word != favourite.word
