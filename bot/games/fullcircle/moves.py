"""Whether a word fits the tiles. The dictionary is another matter."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.games.fullcircle.tiles import RING_SLOTS, without

FEWEST_LETTERS = 2


class Misfit(Enum):
    """Facts about a word's letters, which no ballot can change."""

    TOO_SHORT = auto()
    TOO_LONG = auto()
    WRONG_START = auto()
    NO_NEW_TILE = auto()
    ALREADY_PLAYED = auto()
    MISSING_TILES = auto()
    LONE_S = auto()


@dataclass(frozen=True, slots=True)
class Move:
    word: str
    overlap: int
    """How many of its first letters are already on the ring."""

    @property
    def points(self) -> int:
        return len(self.word)

    @property
    def reused(self) -> str:
        return self.word[: self.overlap]

    @property
    def new_tiles(self) -> str:
        return self.word[self.overlap :]


@dataclass(frozen=True, slots=True)
class Position:
    """All that decides which words fit."""

    pool: str
    last_word: str = ""
    """Empty when there is nothing to build on."""
    s_overlooked: bool = False
    played: frozenset[str] = frozenset()

    @property
    def starts(self) -> list[str]:
        """What the next word may begin with, the longest first."""
        return [self.last_word[cut:] for cut in range(len(self.last_word))] or [""]

    @property
    def lone_s_words(self) -> list[str]:
        """The words that would be bad form, as their only new tile is an S."""
        if not self.last_word or self.s_overlooked:
            return []
        return [start + "S" for start in self.starts]

    def move(self, letters: str) -> Move:
        """With the longest overlap that leaves a tile to lay."""
        overlaps = (len(start) for start in self.starts if letters[:-1].startswith(start))
        return Move(letters, next(overlaps, 0))

    def missing_tiles(self, letters: str) -> str:
        return without(self.move(letters).new_tiles, self.pool)

    def misfit(self, letters: str) -> Misfit | None:
        if len(letters) < FEWEST_LETTERS:
            return Misfit.TOO_SHORT
        if len(letters) > RING_SLOTS:
            return Misfit.TOO_LONG
        if self.last_word and not self.move(letters).overlap:
            return Misfit.NO_NEW_TILE if letters in self.starts else Misfit.WRONG_START
        if letters in self.played:
            return Misfit.ALREADY_PLAYED
        if self.missing_tiles(letters):
            return Misfit.MISSING_TILES
        return Misfit.LONE_S if letters in self.lone_s_words else None
