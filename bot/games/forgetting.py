"""Taking a person out of a game's data, and leaving the game whole."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from bot.games.game import Game
from bot.games.nights import Night
from bot.games.seats import Seat, Tally
from bot.games.wordspin.sheets import Sheet

G = TypeVar("G", bound=Game)


def is_forgotten(player: int) -> bool:
    """Whether this number stands in for someone who asked to be forgotten."""
    return player < 0


def forget(game: G, player: int) -> G:
    """The game with a stand-in wherever the person was. They must first leave a live game.

    Discord gives no two things the same id, so every field is searched, and a new game or a new
    field needs no code here. A kick keeps their id, or being forgotten would lift it.
    """
    stand_in = min([0, *(seat.player for seat in (*game.seats, *game.departed))]) - 1
    departed = (replace(seat, kicked=game.was_kicked(seat)) for seat in game.departed)
    game = replace(game, departed=tuple(departed))
    forgotten: G = _swapped(game, player, stand_in)
    return replace(forgotten, kicked=game.kicked, expelled=game.expelled)


def _swapped(value: Any, player: int, stand_in: int) -> Any:
    def swap(part: Any) -> Any:
        return _swapped(part, player, stand_in)

    if is_dataclass(value) and not isinstance(value, type):
        value = _without_traces(value, player)
        return replace(value, **{f.name: swap(getattr(value, f.name)) for f in fields(value)})
    if isinstance(value, dict):
        return {swap(key): swap(part) for key, part in value.items()}
    if isinstance(value, tuple | list | frozenset):
        return type(value)(map(swap, value))
    return stand_in if type(value) is int and value == player else value


def _without_traces(value: Any, player: int) -> Any:
    """Drops what identifies a person other than their id: their name, and their DMs' ids."""
    if isinstance(value, Seat) and value.player == player:
        return replace(value, name="", inbox=None, tally=Tally())
    if isinstance(value, Night):
        return value.without(player)
    if isinstance(value, Sheet) and value.player == player:
        entries = tuple(replace(entry, source=None) for entry in value.entries)
        return replace(value, entries=entries, read={}, struck=())
    return value
