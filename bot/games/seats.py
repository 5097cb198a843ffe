"""Who sits at a table, and what they have done there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.words import RefereedCategory
from bot.words.own import AnyCategory

BEST_WORDS_KEPT = 3


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class ScoredWord:
    word: str
    points: int


@dataclass(frozen=True, slots=True)
class Tally:
    """What a player's game adds to their records. A round of Full Circle is one turn."""

    rounds: int = 0
    points: int = 0
    by_category: dict[RefereedCategory, int] = field(default_factory=dict)
    best: tuple[ScoredWord, ...] = ()

    def after_round(
        self, words: Sequence[ScoredWord], category: AnyCategory | None = None
    ) -> "Tally":
        points = sum(word.points for word in words)
        by_category = dict(self.by_category)
        if isinstance(category, RefereedCategory) and points:
            by_category[category] = by_category.get(category, 0) + points
        scoring = {each.word: each for each in (*self.best, *words) if each.points}
        best = sorted(scoring.values(), key=lambda each: (-each.points, -len(each.word)))
        return Tally(
            self.rounds + 1, self.points + points, by_category, tuple(best[:BEST_WORDS_KEPT])
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    player: int
    """A person's Discord id, or a small number for a computer."""
    name: str
    """Empty for a computer and for someone forgotten, whose names are worded when shown.

    A game that an earlier version saved holds their English names here.
    """
    order: int
    """Where they sit round the table. No number is given twice, so it outlasts people leaving."""
    piece: int
    team: int | None = None
    """From 1, in a game of teams. `position` and `previous` are then those of the team's piece."""
    level: Level | None = None
    """A computer's strength; None for a person."""
    computer_number: int = 1
    """Tells apart computers of one level: the second is "Easy Bot 2" in English."""
    position: int = 0
    """The piece's space, or the peg's points."""
    previous: int = 0
    """The position before its last move."""
    total: int = 0
    """Every point gained, which moving back does not lower."""
    watching: bool = False
    """Joined late and has yet to play, so the records leave them out. Each game clears it."""
    carried: bool = False
    """Play again kept the seat, and its player has done nothing since. They are `watching` too."""
    added_by: int | None = None
    """Who seated this computer."""
    latecomer: bool = False
    """Took the seat after the game had begun."""
    kicked: bool = False
    """Was kicked, then forgotten: the game's `kicked` holds their real id, not this seat's."""
    acted: bool = False
    """Whether they have done anything in this round."""
    absences: int = 0
    """Rounds or turns missed in a row."""
    inbox: int | None = None
    """Their DM channel, which a bot cannot list later."""
    tally: Tally = field(default_factory=Tally)

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def side(self) -> int:
        """The same for those who share a piece, and for nobody else who has sat at the table."""
        return -self.team if self.team else self.order

    def moved_to(self, position: int) -> "Seat":
        return replace(self, position=position, previous=self.position)


def in_turn_from(seats: Iterable[Seat], order: int) -> list[Seat]:
    """The seats in order round the table, from `order` or the next one that is taken."""
    return sorted(seats, key=lambda seat: (seat.order < order, seat.order))
