"""The games that there are. A new one is registered here."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from bot.games.actions import Action
from bot.games.fullcircle import rules as fullcircle
from bot.games.fullcircle.state import FullCircle
from bot.games.game import Game
from bot.games.wordspin import rules as wordspin
from bot.games.wordspin.state import Wordspin
from bot.words import Referee

G = TypeVar("G", bound=Game)

_RULES: dict[type[Game], Callable[[Any, Action, Referee], Game]] = {
    Wordspin: wordspin.step,
    FullCircle: fullcircle.step,
}

GAMES = {game.kind: game for game in _RULES}


def step(game: G, action: Action, referee: Referee) -> G:
    return cast(G, _RULES[type(game)](game, action, referee))
