"""What holds in every game, whatever the players do."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from bot.games.actions import CameBack, Kick, Leave, Pause, Resume
from bot.games.forgetting import forget
from bot.games.fullcircle.actions import Appeal, Pass, Play
from bot.games.fullcircle.moves import Position
from bot.games.fullcircle.search import has_legal_move, legal_moves
from bot.games.fullcircle.state import Phase, Rules
from bot.games.fullcircle.tiles import BOX
from bot.games.game import IDLE_SECONDS
from bot.games.refusals import Refusal
from bot.games.seats import Level
from bot.store.games import dump_game, load_game
from bot.words import Familiarity, load_referee
from cogs.delivery.cards import Moment
from cogs.fullcircle.presenter import FullCirclePresenter
from tests.fullcircle.table import ANN, Table

SEEDS = range(30)


def do_something(table, dice):
    game, anyone = table.game, dice.choice(table.game.people).player
    start = dice.choice(game.position.starts)
    nonsense = start + "".join(dice.sample(game.tiles.pool, dice.randint(1, 12)))

    def play_well():
        table.do(Play, table.mover, dice.choice(list(legal_moves(game.position, table.referee))))

    def vote():
        if game.ballots:
            table.vote(anyone, backs_word=dice.random() < 0.8)

    weights = {
        play_well: 30,
        vote: 60 if game.phase is Phase.APPEAL else 1,
        lambda: table.do(Play, anyone, nonsense): 4,
        lambda: table.do(Appeal, table.mover, nonsense): 6,
        lambda: table.do(Pass, table.mover): 10,
        lambda: table.wait(dice.choice([5, 45, 90])): 6,
        lambda: table.do(CameBack): 2,
        lambda: table.do(Pause, ANN, moderator=True): 2,
        lambda: table.do(Resume, ANN, moderator=True): 40 if game.paused else 1,
        lambda: table.do(Leave, anyone): 0.7,
        lambda: table.do(Kick, ANN, moderator=True, target=anyone): 0.3,
    }
    with suppress(Refusal):
        dice.choices(list(weights), list(weights.values()))[0]()


def play_at_random(seed):
    dice = Random(seed)
    people = dice.randint(1, 4)
    computers = dice.choices(list(Level), k=dice.randint(people == 1, 4 - people))
    options = {"target": dice.choice([20, 40, 60]), "rules": list(Rules)[seed % 2]}
    table = Table(people, computers=computers, seed=seed, **options)
    states = [table.game]
    while not table.game.ending:
        do_something(table, dice)
        states.append(table.game)
    return states


random_game = cache(play_at_random)


def every_state():
    return [game for seed in SEEDS for game in random_game(seed)]


def test_the_random_games_reach_the_corners():
    states = every_state()
    assert any(game.tiles.first_slot for game in states)
    assert any(game.fresh_pools for game in states)
    assert any(game.in_last_round for game in states)
    assert any(game.paused and game.phase is Phase.APPEAL for game in states)
    assert any(game.departed and not game.ending for game in states)
    assert {ballot.carried for game in states for ballot in game.ballots} == {True, False}


def test_bag_pool_and_ring_always_hold_exactly_the_box():
    for game in every_state():
        tiles = game.tiles
        assert sorted(tiles.bag + tiles.pool + tiles.ring) == list(BOX)
        assert len(tiles.pool) == 24
        assert len(tiles.ring) <= 30
        assert tiles.ring.endswith(game.position.last_word)


def test_the_news_accounts_for_every_pegs_move():
    for game in every_state():
        for seat in game.seats:
            gained = sum(e.move.points for e in game.news if e.move and e.player == seat.player)
            lost = sum(e.lost for e in game.news if e.loser == seat.player)
            assert seat.position == seat.previous + gained - lost
            assert 0 <= seat.position <= seat.total


def test_a_peg_moves_only_from_where_it_was():
    for seed in SEEDS:
        for before, after in pairwise(random_game(seed)):
            for seat in after.seats:
                earlier = before.seat_of(seat.player)
                news_began_again = seat.previous == earlier.position
                news_grew = after.news[: len(before.news)] == before.news
                assert news_began_again or (news_grew and seat.previous == earlier.previous)


def test_play_waits_only_for_a_person_who_has_a_legal_move():
    for game in every_state():
        if not game.ending and not game.paused:
            assert game.mover.is_person
            assert has_legal_move(game.position, load_referee())


def test_a_saved_game_loads_equal():
    for game in every_state():
        assert load_game(game.kind, dump_game(game)) == game


def test_a_forgotten_person_leaves_no_trace():
    for seed in SEEDS:
        saved = dump_game(forget(random_game(seed)[-1], ANN))
        assert not re.search(rf"\b{ANN}\b", saved)


def test_every_state_has_messages_that_fit_discord_and_one_that_starts_its_clock():
    presenter = FullCirclePresenter()
    for game in every_state():
        game = replace(game, seats=tuple(replace(seat, name="_" * 32) for seat in game.seats))
        cards = presenter.cards(game)
        assert len({card.key for card in cards}) == len(cards)
        steps = [card.step for card in cards if card.step is not None]
        assert steps == ([] if game.ending else [game.clock.step])
        for card in cards:
            [embed] = card.render(Moment(now=0, bot_id=1)).embeds
            assert 0 < len(embed.description) <= 4096
        assert len(presenter.status(game, 0)) <= 2000


def test_the_same_seed_and_actions_give_the_same_game():
    assert play_at_random(3) == random_game(3)


def test_no_phase_waits_forever():
    table = Table()
    for game in every_state()[::31]:
        table.game, table.now = game, game.active_at
        table.wait(IDLE_SECONDS if game.paused else 45 + 8 * game.options.seconds + 600)
        assert table.game.ending


def brute_force(position):
    """Each legal word and its overlap, straight from the rules' wording."""
    pool, last = Counter(position.pool), position.last_word
    tiles = set(position.pool + last)
    found = {}
    for word in filter(tiles.issuperset, load_referee().dictionary_words()):
        if len(word) < 2 or word in position.played:
            continue
        for overlap in range(1, min(len(last), len(word) - 1) + 1) if last else [0]:
            if last.endswith(word[:overlap]) and Counter(word[overlap:]) <= pool:
                found[word] = overlap
    return {
        word: overlap
        for word, overlap in found.items()
        if word[overlap:] != "S" or position.s_overlooked
    }


def assert_search_agrees(position):
    referee, expected = load_referee(), brute_force(position)
    assert legal_moves(position, referee) == expected
    assert has_legal_move(position, referee) == bool(expected)
    assert all(position.misfit(word) is None for word in list(expected)[:200])
    assert all(position.move(word).overlap == overlap for word, overlap in expected.items())
    known = {word for word in expected if referee.dictionary_words()[word] >= Familiarity.KNOWN}
    assert legal_moves(position, referee, Familiarity.KNOWN).keys() == known


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_the_search_agrees_with_brute_force_in_random_games(seed):
    assert_search_agrees(Random(seed).choice(random_game(seed)).position)


@pytest.mark.parametrize(
    "position",
    [
        Position("AABCDEEGHIILMNOOPRSSTUVY"),
        Position("AABCDEEGHIILMNOOPRSSTUVY", "BANANA"),
        Position("AABCDEEGHIILMNOOPRSSTUVY", "BAG", s_overlooked=False),
        Position("AABCDEEGHIILMNOOPRSSTUVY", "BAG", s_overlooked=True),
        Position("AABCDEEGHIILMNOOPRSSTUVY", "BRAIN", played=frozenset({"BRAIN", "RAINY"})),
        Position("AABCDEEGHIILMNOOPRSSTUVY", "BUZZ"),
        Position("BBBCCCDDDFFFGGGHHHJKVWXZ", "IRAQ"),
    ],
    ids=lambda position: position.last_word,
)
def test_the_search_agrees_with_brute_force_in_awkward_positions(position):
    assert_search_agrees(position)
