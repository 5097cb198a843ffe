"""A yes-or-no vote on a word, by reaction."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from bot.words import Bar, HouseRuling

BALLOT_SECONDS = 45
LAST_CALL_SECONDS = 15
ALWAYS_ENOUGH_VOTES = 10


class Motion(StrEnum):
    DISQUALIFY = "challenge-disqualify"
    NOT_IN_CATEGORY = "challenge-category"
    IN_CATEGORY = "appeal-category"
    SPELT_RIGHT = "appeal-spelling"
    IN_DICTIONARY = "appeal-dictionary"

    @property
    def backs_word(self) -> bool:
        return self not in (Motion.DISQUALIFY, Motion.NOT_IN_CATEGORY)


class Outcome(StrEnum):
    WAITING = "waiting"  # for another ballot on the same word
    OPEN = "open"
    CARRIED = "carried"
    FAILED = "failed"
    WITHDRAWN = "withdrawn"


@dataclass(frozen=True, slots=True)
class Mark:
    """One reaction. Discord counts a super reaction apart from a plain one."""

    voter: int
    backs_word: bool
    burst: bool = False


@dataclass(frozen=True, slots=True)
class Grounds:
    """What the referee's ruling rests on, besides the lexicon."""

    house_rulings: tuple[HouseRuling, ...] = ()
    bar: Bar | None = None
    """Why Full Circle's dictionary refuses the word."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ballot:
    number: int
    word: str
    letters: str
    motion: Motion
    mover: int
    voters: frozenset[int]
    grounds: Grounds = Grounds()
    evidence: str = ""
    """The grounds in words, filled in for showing. Only earlier versions saved it."""
    outcome: Outcome = Outcome.OPEN
    deadline: float | None = None
    warned: bool = False
    marks: frozenset[Mark] = frozenset()
    earlier_marks: frozenset[Mark] = frozenset()
    """From a copy of the message that was deleted. They stand until their voter reacts again."""

    @property
    def is_open(self) -> bool:
        return self.outcome is Outcome.OPEN

    @property
    def is_settled(self) -> bool:
        return self.outcome not in (Outcome.WAITING, Outcome.OPEN)

    @property
    def carried(self) -> bool:
        return self.outcome is Outcome.CARRIED

    @property
    def due(self) -> float | None:
        if self.deadline is None or not self.is_open:
            return None
        return self.deadline if self.warned else self.deadline - LAST_CALL_SECONDS

    @property
    def fewest_votes(self) -> int:
        """A third of the voters, so that two friends cannot rule a large table."""
        if len(self.voters) == 1:
            return 1
        return min(max(2, ceil(len(self.voters) / 3)), ALWAYS_ENOUGH_VOTES)

    def votes(self, *, backing_word: bool) -> int:
        """Reacting both ways is abstaining."""
        reacted = {mark.voter for mark in self.marks}
        marks = [*self.marks, *(mark for mark in self.earlier_marks if mark.voter not in reacted)]
        this_way = {mark.voter for mark in marks if mark.backs_word == backing_word}
        other_way = {mark.voter for mark in marks if mark.backs_word != backing_word}
        return len((this_way - other_way) & self.voters)

    def among(self, seated: Collection[int]) -> "Ballot":
        """Without the voters who have left."""
        return self if self.is_settled else replace(self, voters=self.voters.intersection(seated))

    def counted(self, *, time_is_up: bool) -> "Ballot":
        """Closed, if the votes still to come cannot change it."""
        if not self.is_open:
            return self
        ayes = self.votes(backing_word=self.motion.backs_word)
        noes = self.votes(backing_word=not self.motion.backs_word)
        to_come = 0 if time_is_up else len(self.voters) - ayes - noes
        if self._carries(ayes, noes + to_come):
            return replace(self, outcome=Outcome.CARRIED)
        if not self._carries(ayes + to_come, noes):
            return replace(self, outcome=Outcome.FAILED)
        return self

    def _carries(self, ayes: int, noes: int) -> bool:
        return ayes > noes and ayes >= self.fewest_votes
