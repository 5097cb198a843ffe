"""The terms in which the referee speaks."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Category(StrEnum):
    NAME = "name"
    PLACE = "place"
    OBJECT = "object"
    FOOD = "food"
    CREATURE = "creature"


class Familiarity(IntEnum):
    RARE = 0
    UNCOMMON = 1
    KNOWN = 2  # an ordinary adult knows it
    COMMON = 3
    EVERYDAY = 4


class Bar(StrEnum):
    """Why Full Circle's dictionary refuses a word."""

    PROPER_NOUN = "proper noun"
    ABBREVIATION = "abbreviation"
    AFFIX = "affix"
    PUNCTUATED = "punctuated"  # needs a hyphen, an apostrophe or a space
    UNKNOWN = "unknown"
    HOUSE_RULING = "house ruling"


@dataclass(frozen=True, slots=True)
class Ruling:
    spelt: bool
    categories: frozenset[Category]
    dictionary: bool  # allowed in Full Circle
    offensive: bool
    guessed: bool = False  # real words, but no compound that is known: spelt, in no category


@dataclass(frozen=True, slots=True)
class Answer:
    """A word that the bot may itself offer."""

    word: str  # for display: upper case, with its spaces
    letters: str
    familiarity: Familiarity


@dataclass(frozen=True, slots=True)
class HouseRuling:
    """One server's own ruling: on a word's category or, with none, on its spelling."""

    letters: str
    category: Category | None
    accepted: bool
    dictionary: bool = False  # it is about Full Circle's dictionary, and nothing else
