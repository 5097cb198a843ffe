"""Applies the curated lists of what to add and what to take away."""

from dataclasses import dataclass, replace
from pathlib import Path

from bot.words.letters import letters_of
from bot.words.rulings import REFEREED_CATEGORIES, Bar, Category, Familiarity, MoreCategory
from scripts.lexicon import taste, variants
from scripts.lexicon.curated import Listed, read_list
from scripts.lexicon.draft import (
    COMMON,
    Draft,
    Prominence,
    Sense,
    Word,
    ends_in_a_common_noun,
    spelling_of,
)

_CATEGORIES = list(REFEREED_CATEGORIES)
BARS = {
    "abbreviation": Bar.ABBREVIATION,
    "affix": Bar.AFFIX,
    "proper": Bar.PROPER_NOUN,
    "punctuated": Bar.PUNCTUATED,
}
FAMILIARITY = {"*": Familiarity.EVERYDAY, "": Familiarity.KNOWN, "?": Familiarity.UNCOMMON}
_WORD_CLASSES = {MoreCategory.VERB, MoreCategory.ADJECTIVE}
_NAMED = {Category.NAME, Category.PLACE}


@dataclass(frozen=True)
class Lists:
    kinds: list[Listed]
    more_kinds: list[Listed]
    additions: list[Listed]
    first_names: list[Listed]
    more: list[Listed]
    compounds: list[Listed]
    variants: list[Listed]
    removals: list[Listed]
    offences: list[Listed]


def read_lists(folder: Path) -> Lists:
    return Lists(
        read_list(folder / "kinds.txt", [*_CATEGORIES, "none"], numbered=True),
        read_list(folder / "more-kinds.txt", [*MoreCategory, "none"], numbered=True),
        read_folder(folder / "add", [*_CATEGORIES, "word", "modifier"]),
        read_list(folder / "first-names.txt", [Category.NAME]),
        read_folder(folder / "more", [*MoreCategory]),
        read_folder(folder / "compounds", _CATEGORIES),
        read_list(folder / "spellings.txt", variants.LABELS),
        read_list(folder / "remove.txt", [*_CATEGORIES, "word", "unfamiliar", *BARS]),
        read_list(folder / "offensive.txt", taste.LABELS),
    )


def read_folder(folder: Path, labels: list[str]) -> list[Listed]:
    return [entry for path in sorted(folder.glob("*.txt")) for entry in read_list(path, labels)]


def add_listed(draft: Draft, additions: list[Listed]) -> None:
    for entry in additions:
        word = draft.add(entry.text)
        if "modifier" in entry.labels:
            word.modifier = True
        elif classes := _WORD_CLASSES.intersection(entry.categories):
            _add_to_classes(word, entry, classes)
        else:
            _add_entry(word, entry)


def _add_to_classes(word: Word, entry: Listed, classes: set[MoreCategory]) -> None:
    word.classes |= dict.fromkeys(classes, "")
    if entry.text.isalpha():
        word.ordinary = True
    else:
        word.bars.add(Bar.PUNCTUATED)
    if entry.mark != "?":
        word.offered_as |= classes
        word.vouched = max(word.vouched, FAMILIARITY[entry.mark])


def _add_entry(word: Word, entry: Listed) -> None:
    text, familiarity = entry.text, FAMILIARITY[entry.mark]
    if entry.mark == "?" and " " in text:
        familiarity = Familiarity.RARE  # there are thousands, and rare words take little memory
    capitalised, offered = text != text.lower(), familiarity >= Familiarity.KNOWN
    if capitalised:
        word.bars.add(Bar.ABBREVIATION if text.isupper() else Bar.PROPER_NOUN)
    elif text.isalpha():
        word.ordinary = True
        word.vouched = max(word.vouched, familiarity)
    else:
        word.bars.add(Bar.PUNCTUATED)
    only_a_brand = entry.categories == (MoreCategory.BRAND,)
    if offered and not (only_a_brand and word.ordinary):
        # The bot shows a word as the list spells it.
        word.spellings.sort(key=lambda spelling: spelling != spelling_of(text))
        word.variant = False
    proper = capitalised and not _NAMED.isdisjoint(entry.categories)
    if not proper and ends_in_a_common_noun(text):
        word.bars.add(Bar.PUNCTUATED)
    if entry.categories and not (proper or only_a_brand):
        word.parts_of_speech.add("noun")
        word.usual_parts_of_speech.add("noun")
    # NICE is a city and FLAT a home, but that is not how they start a phrase.
    word.modifier |= bool(entry.categories) and (
        (offered and not only_a_brand) or word.level > COMMON
    )
    prominence = Prominence.CHIEF if offered else Prominence.USUAL
    word.senses.append(
        Sense(entry.categories, entry.description, prominence, familiarity, offered, proper, True)
    )


def remove_listed(draft: Draft, removals: list[Listed]) -> None:
    for entry in removals:
        if "word" in entry.labels:
            # Kept as a word that is not spelt, so that Enchant is not asked about it.
            draft.words.pop(letters_of(entry.text), None)
            draft.add(entry.text).rejected = True
        for label in sorted(BARS.keys() & entry.labels):
            barred = draft.add(entry.text)
            barred.ordinary, barred.bars = False, {BARS[label]}
        if word := draft.find(entry.text):
            word.unfamiliar |= "unfamiliar" in entry.labels
            word.classes = {k: v for k, v in word.classes.items() if k not in entry.categories}
            word.senses = [kept for sense in word.senses if (kept := _without(sense, entry))]


def _without(sense: Sense, entry: Listed) -> Sense | None:
    kept = tuple(each for each in sense.categories if each not in entry.categories)
    # A description is of the first category, so the sense goes when that does.
    return replace(sense, categories=kept) if kept[:1] == sense.categories[:1] else None
