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
    ideas: int | None
    """How many moves come to mind, or None for all of them. It plays the best."""


_SKILLS = {
    Level.EASY: _Skill(Familiarity.EVERYDAY, reach=4, ideas=1),
    Level.NORMAL: _Skill(Familiarity.COMMON, reach=6, ideas=8),
    # With no limit it opens with 14 letters, and wins a short game before anyone has moved.
    Level.HARD: _Skill(Familiarity.KNOWN, reach=9, ideas=None),
}


def choose_move(level: Level, game: FullCircle, referee: Referee, dice: Random) -> Move | None:
    """None is a pass."""
    skill = _SKILLS[level]
    overlaps = legal_moves(game.position, referee, skill.vocabulary)
    words = [word for word, overlap in overlaps.items() if len(word) - overlap <= skill.reach]
    if skill.ideas is not None:
        words = dice.sample(words, min(skill.ideas, len(words)))
    to_win = game.options.target - game.mover.position
    at_stake = game.exposed.position if game.exposed else 0

    def worth(word: str) -> tuple[bool, int]:
        return len(word) >= to_win, len(word) + min(overlaps[word], at_stake)

    return game.position.move(max(words, key=worth)) if words else None
