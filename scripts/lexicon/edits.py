"""Applies the curated lists: what to add, what to take away, and what offends."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from bot.words.letters import letters_of
from bot.words.rulings import Bar, Category, Familiarity
from scripts.lexicon.curated import Listed, read_list
from scripts.lexicon.draft import Draft, Prominence, Sense, spelling_of

_CATEGORIES = [category.value for category in Category]
_BARS = {"abbreviation": Bar.ABBREVIATION, "affix": Bar.AFFIX, "proper": Bar.PROPER_NOUN}
_FAMILIARITY = {
    "*": Familiarity.EVERYDAY,
    "": Familiarity.KNOWN,
    "~": Familiarity.UNCOMMON,
    "?": Familiarity.UNCOMMON,
}


@dataclass
class Lists:
    kinds: list[Listed] = field(default_factory=list)
    additions: list[Listed] = field(default_factory=list)
    removals: list[Listed] = field(default_factory=list)
    offences: list[Listed] = field(default_factory=list)


def read_lists(folder: Path) -> Lists:
    return Lists(
        read_list(folder / "kinds.txt", [*_CATEGORIES, "none"], numbered=True),
        [
            entry
            for path in sorted((folder / "add").glob("*.txt"))
            for entry in read_list(path, [*_CATEGORIES, "word"])
        ],
        read_list(folder / "remove.txt", [*_CATEGORIES, "word", "unfamiliar", *_BARS]),
        read_list(folder / "offensive.txt", ["offensive", "fragment", "tasteless"]),
    )


def add_listed(draft: Draft, additions: list[Listed]) -> None:
    for entry in additions:
        text, categories = entry.text, entry.categories
        word = draft.add(text)
        capitalised = text != text.lower()
        if capitalised:
            word.bars.add(Bar.ABBREVIATION if text.isupper() else Bar.PROPER_NOUN)
        elif text.isalpha():
            word.ordinary = True
        else:
            word.bars.add(Bar.PUNCTUATED)
        if not entry.mark or entry.mark == "*":
            # The bot shows a word as the list spells it.
            word.spellings.sort(key=lambda spelling: spelling != spelling_of(text))  # noqa: B023
            word.variant = False
        familiarity = _FAMILIARITY[entry.mark]
        if not capitalised and text.isalpha():
            word.familiarity = max(word.familiarity, familiarity)
        word.parts_of_speech.add("noun" if categories else "listed")
        plain = familiarity >= Familiarity.KNOWN
        word.senses.append(
            Sense(
                categories,
                entry.description,
                Prominence.CHIEF if plain else Prominence.USUAL,
                familiarity,
                plain,
                proper=capitalised and not {Category.NAME, Category.PLACE}.isdisjoint(categories),
                listed=True,
            )
        )


def remove_listed(draft: Draft, removals: list[Listed]) -> None:
    for entry in removals:
        if (word := draft.find(entry.text)) is None:
            continue
        if "word" in entry.labels:
            del draft.words[letters_of(entry.text)]
        if "unfamiliar" in entry.labels:
            word.unfamiliar = True
        for label in _BARS.keys() & entry.labels:
            word.ordinary, word.bars = False, {_BARS[label]}
        word.senses = [kept for sense in word.senses if (kept := _without(sense, entry))]


def _without(sense: Sense, entry: Listed) -> Sense | None:
    if not set(sense.categories) & set(entry.categories):
        return sense
    if entry.mark:
        return replace(sense, plain=sense.plain and sense.categories[0] not in entry.categories)
    kept = tuple(each for each in sense.categories if each not in entry.categories)
    return replace(sense, categories=kept) if kept[:1] == sense.categories[:1] else None
