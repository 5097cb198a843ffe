"""The terms in which the referee speaks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import Self


class Category(StrEnum):
    """The five on the printed spinner."""

    NAME = "name"
    PLACE = "place"
    OBJECT = "object"
    FOOD = "food"
    CREATURE = "creature"


class MoreCategory(StrEnum):
    """The eight others that the referee knows."""

    JOB = "job"
    SPORT = "sport"
    CLOTHING = "clothing"
    PLANT = "plant"
    BODY = "body"
    BRAND = "brand"
    VERB = "verb"
    ADJECTIVE = "adjective"


RefereedCategory = Category | MoreCategory
# By value, the printed five first.
REFEREED_CATEGORIES: Mapping[str, RefereedCategory] = {
    **{each.value: each for each in Category},
    **{each.value: each for each in MoreCategory},
}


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
    more: frozenset[MoreCategory] = frozenset()

    def is_in(self, category: RefereedCategory) -> bool:
        return category in self.categories or category in self.more

    def placed_in(self, categories: Collection[RefereedCategory]) -> Self:
        """The same ruling, in these categories and no others."""
        return replace(
            self,
            categories=frozenset(each for each in categories if isinstance(each, Category)),
            more=frozenset(each for each in categories if isinstance(each, MoreCategory)),
        )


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
    category: RefereedCategory | None
    accepted: bool
    dictionary: bool = False  # it is about Full Circle's dictionary, and nothing else
