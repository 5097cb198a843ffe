"""A saved game holds facts, which are worded in whichever language shows them."""

import json
import re

import pytest

from bot.catalogue import speaking
from bot.games import seating
from bot.games.forgetting import forget
from bot.games.game import Happening
from bot.games.registry import GAMES
from bot.games.seats import Level
from bot.store.games import dump_game, load_game
from cogs.table.names import name_of
from cogs.table.wording import pieces
from tests.language.pseudo import english_left, pseudo_language

ADA, BEN = 10**17, 10**17 + 1


@pytest.fixture(params=GAMES)
def game(request):
    """Ada, Ben, who has been forgotten, and two easy computers."""
    game = GAMES[request.param](id=1, guild=2, channel=3, starter=ADA, seed=4, active_at=0)
    game = seating.seat(seating.seat(game, ADA, "Ada"), BEN, "Ben")
    game = seating.seat_computer(seating.seat_computer(game, Level.EASY), Level.EASY)
    return forget(game, BEN)


def names_shown(game):
    """They must be the same in text and in pictures."""
    names = [name_of(seat) for seat in game.seats]
    assert names == [piece.name for piece in pieces(game.seats)]
    return names


def saved_by_the_release(game, names):
    state = json.loads(dump_game(game))
    for seat, name in zip(state["seats"], names, strict=True):
        seat["name"] = name
        del seat["computer_number"]
    return load_game(game.kind, json.dumps(state))


def test_the_only_text_saved_is_a_persons_own_name(game):
    """Every other string is a key or an enum's value, in lower case, or else a run of tiles."""
    strings = re.findall(r'"([^"]*)"', dump_game(game))
    assert [each for each in strings if not re.fullmatch("[a-z_-]*|[A-Z]*", each)] == ["Ada"]


def test_names_are_worded_when_shown(game):
    loaded = load_game(game.kind, dump_game(game))
    assert len(set(names_shown(loaded))) == 4
    with speaking(pseudo_language()):
        names = names_shown(loaded)
    assert len(set(names)) == 4
    assert english_left(" ".join(names)) == ["Ada"]


@pytest.mark.wording
def test_their_english_names(game):
    assert names_shown(game) == ["Ada", "Former player", "Easy Bot", "Easy Bot 2"]


def test_a_computer_takes_the_lowest_number_free_at_its_level(game):
    game = seating.unseat(game, seating.computers(game)[0].player, Happening.LEFT)
    for level, number in ((Level.EASY, 1), (Level.HARD, 1)):
        assert seating.seat_computer(game, level).seats[-1].computer_number == number


@pytest.mark.wording
def test_a_game_saved_by_the_release_still_shows_its_names(game):
    names = ["Ada", "Former player", "Easy Bot", "Easy Bot 2"]
    old = saved_by_the_release(game, names)
    assert names_shown(old) == names
    old = seating.unseat(old, ADA, Happening.LEFT)
    assert names_shown(seating.seat_computer(old, Level.EASY))[-1] == "Easy Bot 3"
