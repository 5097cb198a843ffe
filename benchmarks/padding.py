"""Invented phrases, of the sorts with which a player pads a word to fit a spin."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.words import REFEREED_CATEGORIES, Category, MoreCategory, Referee, RefereedCategory

_COLOURS = ("BLACK", "BLUE", "BROWN", "GREEN", "GREY", "ORANGE", "PINK", "PURPLE", "RED", "WHITE")
_QUALITIES = (
    "BABY", "ELECTRIC", "FRESH", "FRIED", "FROZEN", "GIANT", "HOT", "KITCHEN", "MINI", "PLASTIC",
    "ROAST", "SEA", "SMOKED", "SPOTTED", "SWEET", "TOY", "TROPICAL", "WATER", "WILD", "WOODEN",
)  # fmt: skip
_TITLES = ("CAPTAIN", "DOCTOR", "KING", "LADY", "LORD", "MISS", "MR", "QUEEN", "SAINT", "SIR")
_FEATURES = ("CAPE", "FORT", "LAKE", "LOCH", "MOUNT", "PORT", "RIVER")
_QUARTERS = ("CENTRAL", "EAST", "GREATER", "NORTH", "SOUTH", "WEST")
_THINGS = (Category.OBJECT, Category.FOOD, Category.CREATURE, Category.PLACE)


class Invention(NamedTuple):
    sort: str
    text: str
    category: RefereedCategory  # the one that it is meant to pass for


def familiar_words(referee: Referee, category: RefereedCategory) -> list[str]:
    """The single words that the bot itself would offer in a category."""
    spins = ((first, other) for first in referee.language.alphabet for other in "AEIOUY")
    words = {answer.word for spin in spins for answer in referee.answers(*spin, category)}
    return sorted(filter(str.isalpha, words))


def inventions(
    referee: Referee, of_each_sort: int, seed: int = 0, *, more: bool = False
) -> Iterator[Invention]:
    """They are drawn blindly, so now and then one is real, as BLACK BEAR is.

    With `more`, the sorts that pad a thing are aimed at the further categories instead.
    """
    things = tuple(MoreCategory) if more else _THINGS
    pick = random.Random(seed).choice
    words = {
        category: familiar_words(referee, category) for category in REFEREED_CATEGORIES.values()
    }
    names, objects = words[Category.NAME], words[Category.OBJECT]
    sorts: dict[str, tuple[tuple[RefereedCategory, ...], Callable[[RefereedCategory], str]]] = {
        "a colour and a noun": (things, lambda _: pick(_COLOURS)),
        "a modifier and a noun": (things, lambda _: pick(_QUALITIES)),
        "two modifiers and a noun": (things, lambda _: f"{pick(_COLOURS)} {pick(_QUALITIES)}"),
        "a first name and a noun": (things, lambda _: pick(names)),
        "two nouns": (things, lambda category: pick(words[category])),
        "X and Y": (things, lambda category: f"{pick(words[category])} AND"),
        "X of Y": (things, lambda _: f"{pick(objects)} OF"),
        "two names": ((Category.NAME,), lambda _: pick(names)),
        "a title and a name": ((Category.NAME,), lambda _: pick(_TITLES)),
        "LOCH or the like and a place": ((Category.PLACE,), lambda _: pick(_FEATURES)),
        "NORTH or the like and a place": ((Category.PLACE,), lambda _: pick(_QUARTERS)),
    }
    for sort, (categories, padding) in sorts.items():
        if more and categories is not things:
            continue
        for _ in range(of_each_sort):
            category = pick(categories)
            yield Invention(sort, f"{padding(category)} {pick(words[category])}", category)
