"""What a word is, in a few words of English, for a ballot or `wordspin check`."""

from collections.abc import Mapping

from bot.words.lexicon import Entry
from bot.words.rulings import Category, MoreCategory, RefereedCategory

MAX_DESCRIPTION = 80

_KINDS: Mapping[RefereedCategory, str] = {
    Category.NAME: "a name",
    Category.PLACE: "a place",
    Category.OBJECT: "an object",
    Category.FOOD: "food or drink",
    Category.CREATURE: "a creature",
    MoreCategory.JOB: "a job or role",
    MoreCategory.SPORT: "a sport or game",
    MoreCategory.CLOTHING: "something to wear",
    MoreCategory.PLANT: "a plant",
    MoreCategory.BODY: "part of the body",
    MoreCategory.BRAND: "a brand",
    MoreCategory.VERB: "a verb",
    MoreCategory.ADJECTIVE: "an adjective",
}


def description(
    entry: Entry | None,
    category: RefereedCategory | None,
    house: Mapping[RefereedCategory | None, bool],
) -> str:
    """`house` has the server's rulings on the word, by category, with its spelling under None."""
    known = _senses(entry, category) if entry else ""
    verdicts = [
        kind if house[each] else f"not {kind}" for each, kind in _KINDS.items() if each in house
    ]
    if verdicts:
        ruled = f"{', '.join(verdicts)} by house ruling"
    elif house.get(None) and not known:
        ruled = "a word by house ruling"
    else:
        return known
    both = f"{known}; {ruled}"
    return both if known and len(both) <= MAX_DESCRIPTION else ruled


def _senses(entry: Entry, category: RefereedCategory | None) -> str:
    if not isinstance(category, MoreCategory):
        return entry.description
    senses = f"{entry.more_description}, {entry.description}".split(", ")
    kept = list(dict.fromkeys(filter(None, senses)))
    while len(", ".join(kept)) > MAX_DESCRIPTION:
        kept.pop()
    return ", ".join(kept)
