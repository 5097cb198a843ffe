"""Applies a language's curated lists."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from bot.words.rulings import Bar, Category, Familiarity
from scripts.lexicon import taste
from scripts.lexicon.curated import Listed, read_list
from scripts.lexicon.edits import BARS, FAMILIARITY, read_folder
from scripts.lexicon.translated.forms import Pair
from scripts.lexicon.translated.recipe import Recipe
from scripts.lexicon.translated.stock import NONE, Stock

_NAMED = {Category.NAME, Category.PLACE}


@dataclass(frozen=True)
class Lists:
    additions: list[Listed]
    compounds: list[Listed]
    variants: list[Listed]
    removals: list[Listed]
    offences: list[Listed]

    @classmethod
    def read(cls, folder: Path) -> "Lists":
        removals = [*Category, "word", "unfamiliar", "head", "first", *BARS]
        return cls(
            read_folder(folder / "add", [*Category, "word", "common"]),
            read_folder(folder / "compounds", [*Category, "common"]),
            read_list(folder / "spellings.txt", ["spelling", "short", "apart"]),
            read_list(folder / "remove.txt", removals),
            read_list(folder / "offensive.txt", [*taste.LABELS, "stem"]),
        )


def labelled(entries: list[Listed], label: str, stock: Stock) -> set[str]:
    return {stock.language.letters_of(each.text) for each in entries if label in each.labels}


def add_listed(stock: Stock, recipe: Recipe, entries: list[Listed], *, offer: bool) -> None:
    for entry in entries:
        text, proper = entry.text, _is_proper(entry, recipe)
        familiarity = FAMILIARITY[entry.mark] if offer else Familiarity.RARE
        if entry.mark == "?" and " " in text:
            familiarity = Familiarity.RARE  # there are thousands, and rare words take little memory
        word = stock.add(text, Bar.PROPER_NOUN if proper else None)
        word.familiarity = max(word.familiarity, familiarity)
        word.categories = word.categories.union(entry.categories)
        if familiarity >= Familiarity.KNOWN:
            word.shown = " ".join(text.replace(".", " ").upper().split())
            word.offered_in = word.offered_in.union(entry.categories[:1])
        if not proper and word.bar is None:
            word.as_a_word = max(word.as_a_word, familiarity)
        if entry.categories and not (proper and _NAMED.intersection(entry.categories)):
            word.add_kinds(text.lower(), entry.categories)
            word.passes_on = word.passes_on.union(() if proper else entry.categories)


def _is_proper(entry: Listed, recipe: Recipe) -> bool:
    """Where every noun has a capital, the heading decides."""
    if entry.text.islower() or "common" in entry.labels:
        return False
    if not recipe.capitalised_nouns:
        return True
    return entry.text.isupper() or (bool(entry.categories) and set(entry.categories) <= _NAMED)


def remove_listed(stock: Stock, removals: list[Listed]) -> None:
    for entry in removals:
        if "word" in entry.labels:
            # Kept as a word that is not spelt, so that Enchant is not asked about it.
            word = stock.add(entry.text, Bar.UNKNOWN)
            word.spelt, word.bar, word.nouns = False, Bar.UNKNOWN, ()
            word.categories = word.kinds = word.offered_in = NONE
        for label in sorted(BARS.keys() & entry.labels):
            stock.add(entry.text, BARS[label]).bar = BARS[label]
        if not (found := stock.find(entry.text)):
            continue
        gone = frozenset(entry.categories)
        found.categories -= gone
        found.kinds -= gone
        found.offered_in -= gone
        found.passes_on = NONE if "head" in entry.labels else found.passes_on - gone
        found.translated |= bool(gone) or "head" in entry.labels  # so that nothing is guessed
        if "unfamiliar" in entry.labels:
            found.offered_in = NONE
            found.as_a_word = min(found.as_a_word, Familiarity.UNCOMMON)
            found.familiarity = min(found.familiarity, Familiarity.UNCOMMON)


def join_spellings(stock: Stock, variants: list[Listed]) -> list[Pair]:
    """The words on one line are one answer, and each is in all the others' categories."""
    lines = defaultdict(list)
    for entry in variants:
        if "apart" not in entry.labels:
            lines[entry.where].append(entry)
    pairs = []
    for entries in lines.values():
        first, *others = entries
        usual = stock.find(first.text) or stock.add(first.text, None)
        words = [usual] + [
            stock.add(each.text, Bar.ABBREVIATION if "short" in each.labels else usual.bar)
            for each in others
        ]
        categories = NONE.union(*(word.categories for word in words))
        kinds = NONE.union(*(word.kinds for word in words))
        for entry, word in zip(entries, words, strict=True):
            word.categories = categories
            if kinds:
                word.add_kinds(entry.text.lower(), kinds)
        letters = [stock.language.letters_of(each.text) for each in entries]
        pairs += [(letters[0], each) for each in letters[1:]]
    return pairs
