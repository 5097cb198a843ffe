"""How a computer picks its move. It sees what the players see, and never looks in the bag."""

from dataclasses import dataclass
from random import Random

from bot.games.fullcircle.moves import Move
from bot.games.fullcircle.search import legal_moves
from bot.games.fullcircle.state import FullCircle
from bot.games.seats import Level
from bot.words import Familiarity, Referee


@dataclass(frozen=True, slots=True)
class _Skill:
    vocabulary: Familiarity
    reach: int
    """The most new tiles that it can see a word in."""
    ideas: tuple[int, ...]
    """How many moves come to mind: one of these is drawn for each turn. It plays the best."""


# Good turns and poor ones give the weaker of two levels a chance.
_SKILLS = {
    Level.EASY: _Skill(Familiarity.EVERYDAY, reach=6, ideas=(1, 3, 5)),
    Level.NORMAL: _Skill(Familiarity.COMMON, reach=7, ideas=(2, 4, 8)),
    Level.HARD: _Skill(Familiarity.KNOWN, reach=8, ideas=(2, 6, 24)),
}


def choose_move(level: Level, game: FullCircle, referee: Referee, dice: Random) -> Move | None:
    """None is a pass."""
    skill = _SKILLS[level]
    to_win = game.options.target - game.mover.position
    at_stake = game.exposed.position if game.exposed else 0
    overlaps = legal_moves(game.position, referee, skill.vocabulary)
    words = [word for word, overlap in overlaps.items() if len(word) - overlap <= skill.reach]
    if _someone_has_yet_to_play(game):
        words = [word for word in words if len(word) < to_win]
    words = dice.sample(words, min(dice.choice(skill.ideas), len(words)))

    def worth(word: str) -> tuple[bool, int]:
        return len(word) >= to_win, len(word) + min(overlaps[word], at_stake)

    return game.position.move(max(words, key=worth)) if words else None


def _someone_has_yet_to_play(game: FullCircle) -> bool:
    return any(not seat.tally.rounds for seat in game.people if seat != game.mover)
