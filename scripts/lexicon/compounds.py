"""Compounds that people use. They are accepted, but too many and too minor to be offered."""

from collections.abc import Iterable

from bot.words.rulings import Bar, Category
from scripts.lexicon.curated import Listed
from scripts.lexicon.draft import Draft, Prominence, Sense, ends_in_a_common_noun

_NAMED = {Category.NAME, Category.PLACE}
# By a place's description: the word that may come with its name, and where.
_FULL_NAMES = {
    "a mountain range": ("{} MOUNTAINS",),
    "a mountain": ("MOUNT {}",),
    "a river": ("RIVER {}", "{} RIVER"),
    "a lake": ("LAKE {}",),
    "a desert": ("{} DESERT",),
}


def add_compounds(draft: Draft, compounds: Iterable[Listed]) -> None:
    for entry in compounds:
        word = draft.add(entry.text)
        named = not _NAMED.isdisjoint(entry.categories)
        proper = named and not ends_in_a_common_noun(entry.text)
        word.bars.add(Bar.PROPER_NOUN if proper else Bar.PUNCTUATED)
        word.senses.append(
            Sense(entry.categories, entry.description, Prominence.MINOR, proper=proper)
        )


def add_full_place_names(draft: Draft) -> None:
    """THAMES is also the RIVER THAMES, and ETNA is MOUNT ETNA."""
    named = [
        (spelling, sense.description)
        for word in draft.words.values()
        for sense in word.senses
        if sense.proper
        for spelling in word.spellings
        if spelling.isalpha()
    ]
    for name, description in named:
        kind = description.partition(" in ")[0]
        for pattern in _FULL_NAMES.get(kind, ()):
            sense = Sense((Category.PLACE,), description, Prominence.MINOR, proper=True)
            draft.add_name(pattern.format(name), sense)
