"""The built lexicon: its file format, and what it knows of each word.

The file is plain text, so that a rebuild gives the same bytes everywhere. Words that share all
their facts share a line, which is what keeps loading fast and memory small:

    !FRAGMENT,FRAGMENT                offensive inside any word that is not in the lexicon
    {"bar": "proper noun", ...}       the traits of the lines that follow
    a city in Norway<TAB>BERGEN,OSLO  a description, and the spellings that it describes
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from importlib import resources
from typing import NamedTuple, Self

from bot.words.rulings import Bar, Category, Familiarity, Ruling

_WITHOUT_MARKS = str.maketrans("", "", " -'")
_AS_SEPARATE_WORDS = str.maketrans("-", " ", "'")


@dataclass(frozen=True, slots=True)
class Traits:
    """All that is known of a word, apart from its description."""

    spelt: bool = True
    categories: frozenset[Category] = frozenset()
    bar: Bar | None = None
    offensive: bool = False
    familiarity: Familiarity = Familiarity.RARE
    # MARIA is an everyday name but a rare dictionary word, so Full Circle has its own measure.
    dictionary_familiarity: Familiarity = Familiarity.RARE
    tasteful: bool = True  # the bot may say it unprompted
    offered: bool = False  # as an answer where there is no category
    offered_in: frozenset[Category] = frozenset()
    noun: bool = False  # may end a phrase
    modifier: bool = False  # may say what kind of thing a phrase names, as BEDSIDE does
    lends: frozenset[Category] = frozenset()  # to a phrase that ends with it

    def to_json(self) -> str:
        stated = {
            trait.name: value
            for trait in fields(self)
            if (value := getattr(self, trait.name)) != trait.default
        }
        return json.dumps(stated, default=sorted)

    @classmethod
    def from_json(cls, text: str) -> Self:
        stated = json.loads(text)
        for name in stated.keys() & {"categories", "offered_in", "lends"}:
            stated[name] = frozenset(map(Category, stated[name]))
        for name in stated.keys() & {"familiarity", "dictionary_familiarity"}:
            stated[name] = Familiarity(stated[name])
        if "bar" in stated:
            stated["bar"] = Bar(stated["bar"])
        return cls(**stated)

    def ruling(self) -> Ruling:
        return Ruling(self.spelt, self.categories, self.bar is None, self.offensive)


class Entry(NamedTuple):
    ruling: Ruling
    traits: Traits
    description: str


class Group(NamedTuple):
    """One line of the file. Where a word has several spellings, the usual one comes first."""

    traits: Traits
    description: str
    spellings: list[str]


@dataclass(slots=True)
class Lexicon:
    entries: dict[str, Entry] = field(default_factory=dict)  # by letters
    phrases: set[str] = field(default_factory=set)  # words joined by single spaces
    # The groups that the bot may draw on when it speaks unprompted.
    presentable: list[Group] = field(default_factory=list)
    offensive_fragments: list[str] = field(default_factory=list)


def letters_of_spelling(spelling: str) -> str:
    """A quicker `letters_of`, for the lexicon's own spellings."""
    return spelling.translate(_WITHOUT_MARKS)


def load_lexicon() -> Lexicon:
    with (resources.files("data") / "words" / "lexicon.txt").open(encoding="utf-8") as lines:
        return read_lexicon(lines)


def read_lexicon(lines: Iterable[str]) -> Lexicon:
    lexicon = Lexicon()
    traits = Traits()
    ruling = traits.ruling()
    for line in lines:
        if line.startswith("#"):
            continue
        if line.startswith("!"):
            lexicon.offensive_fragments = line[1:].strip().split(",")
        elif line.startswith("{"):
            traits = Traits.from_json(line)
            ruling = traits.ruling()
        else:
            description, _, spellings = line.rstrip("\n").partition("\t")
            _add_line(lexicon, Entry(ruling, traits, description), spellings)
    return lexicon


def _add_line(lexicon: Lexicon, entry: Entry, spellings: str) -> None:
    joined = letters_of_spelling(spellings)
    keys = joined.split(",")
    lexicon.entries.update(dict.fromkeys(keys, entry))
    marked = len(joined) < len(spellings)
    if marked:
        separated = spellings.translate(_AS_SEPARATE_WORDS).split(",")
        lexicon.phrases.update([phrase for phrase in separated if " " in phrase])
    traits = entry.traits
    if traits.spelt and traits.tasteful and traits.familiarity > Familiarity.RARE:
        shown = spellings.split(",") if marked else keys
        lexicon.presentable.append(Group(traits, entry.description, shown))


def write_lexicon(groups: Iterable[Group], offensive_fragments: Iterable[str]) -> Iterator[str]:
    """The lines of a lexicon file, in an order that does not depend on that of `groups`."""
    yield "# Built by scripts/build-lexicon: do not edit. Sources and licences: data/NOTICES.md\n"
    yield f"!{','.join(sorted(offensive_fragments))}\n"
    heading = None
    for traits, description, spellings in sorted(
        (group.traits.to_json(), group.description, group.spellings) for group in groups
    ):
        if traits != heading:
            heading = traits
            yield f"{heading}\n"
        yield f"{description}\t{','.join(spellings)}\n"
