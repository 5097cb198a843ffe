"""The built lexicon: its file format, and what it knows of each word.

The file is plain text, so that a rebuild gives the same bytes everywhere:

    !FRAGMENT,FRAGMENT                offensive inside any word that is not in the lexicon
    {"bar": "proper noun", ...}       the traits of the entries that follow
    a fish<TAB>a verb<TAB>CARP,PERCH  an entry: its descriptions for the printed categories and
                                      for the others, and the spellings that share them
    @TRO,TROMSO 812,TROUTLILY 95 5,   a shelf of rare words: the letters, the number of the entry,
                                      and for a phrase the lengths of all its words but the last
    =MIC,MICE MOUSE,MICS ,            a shelf of words whose answer key is not the regular one:
                                      the letters, and the key unless it is the same
    ~KAS,KASE KÄSE,                   a shelf of words that are shown with accents

Most of the lexicon is rare names and compounds, which are only ever looked up. They stay on their
shelves, as one string for each three first letters, which keeps loading fast and memory small.
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from importlib.resources import as_file
from typing import NamedTuple, Self

from bot.words.language import ENGLISH, Language
from bot.words.rulings import REFEREED_CATEGORIES, Bar, Familiarity, RefereedCategory, Ruling

_WITHOUT_MARKS = str.maketrans("", "", " -'")
_AS_SEPARATE_WORDS = str.maketrans("-", " ", "'")
_SHELF_LETTERS = 3


@dataclass(frozen=True, slots=True)
class Traits:
    """All that is known of a word, apart from its description."""

    spelt: bool = True
    categories: frozenset[RefereedCategory] = frozenset()
    bar: Bar | None = None
    offensive: bool = False
    obscene: bool = False  # offensive even as a piece of a clean word
    rude: bool = False  # offensive or not, it is no part of an invented compound
    ends_an_insult: bool = False  # after a rude word, as FACE does
    familiarity: Familiarity = Familiarity.RARE
    # MARIA is an everyday name but a rare dictionary word, so Full Circle has its own measure.
    dictionary_familiarity: Familiarity = Familiarity.RARE
    tasteful: bool = True  # the bot may say it unprompted
    offered: bool = False  # as an answer where there is no category
    offered_in: frozenset[RefereedCategory] = frozenset()
    noun: bool = False  # may end a phrase
    modifier: bool = False  # may say what kind of thing a phrase names, as BEDSIDE does
    kinds: frozenset[RefereedCategory] = frozenset()  # its categories as a common noun

    @property
    def presentable(self) -> bool:
        return self.spelt and self.tasteful and self.familiarity > Familiarity.RARE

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
        for name in stated.keys() & {"categories", "offered_in", "kinds"}:
            stated[name] = frozenset(REFEREED_CATEGORIES[each] for each in stated[name])
        for name in stated.keys() & {"familiarity", "dictionary_familiarity"}:
            stated[name] = Familiarity(stated[name])
        if "bar" in stated:
            stated["bar"] = Bar(stated["bar"])
        return cls(**stated)

    def ruling(self) -> Ruling:
        ruling = Ruling(self.spelt, frozenset(), self.bar is None, self.offensive)
        return ruling.placed_in(self.categories)


class Entry(NamedTuple):
    ruling: Ruling
    traits: Traits
    description: str
    more_description: str  # what it is in the further categories


class Group(NamedTuple):
    """An entry with its spellings. Where a word has several, the usual one comes first."""

    traits: Traits
    description: str
    spellings: list[str]
    more_description: str = ""
    seldom: bool = False  # shelved, even if Full Circle allows it


@dataclass(slots=True)
class Lexicon:
    language: Language = ENGLISH
    # Dictionary words, all others that anyone is likely to know, and the filter's, by letters.
    core: dict[str, Entry] = field(default_factory=dict)
    # The groups that the bot may draw on when it speaks unprompted.
    presentable: list[Group] = field(default_factory=list)
    offensive_fragments: list[str] = field(default_factory=list)
    _entries: list[Entry] = field(default_factory=list)
    _core_phrases: set[str] = field(default_factory=set)  # words joined by single spaces
    _shelves: dict[str, str] = field(default_factory=dict)
    _key_shelves: dict[str, str] = field(default_factory=dict)
    _accent_shelves: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, lines: Iterable[str], language: Language = ENGLISH) -> Self:
        lexicon = cls(language)
        traits = Traits()
        ruling = traits.ruling()
        for line in lines:
            if line.startswith("@"):
                lexicon._shelves[line[1 : line.index(",")]] = line
            elif line.startswith("="):
                lexicon._key_shelves[line[1 : line.index(",")]] = line
            elif line.startswith("~"):
                lexicon._accent_shelves[line[1 : line.index(",")]] = line
            elif line.startswith("!"):
                lexicon.offensive_fragments = line[1:].strip().split(",")
            elif line.startswith("{"):
                traits = Traits.from_json(line)
                ruling = traits.ruling()
            elif not line.startswith("#"):
                description, more, spellings = line.rstrip("\n").split("\t")
                lexicon._add(Entry(ruling, traits, description, more), spellings)
        return lexicon

    def find(self, letters: str) -> Entry | None:
        if entry := self.core.get(letters):
            return entry
        records = _shelved(self._shelves, letters)
        return self._entries[int(records[0][0])] if records else None

    def has_phrase(self, words: Sequence[str]) -> bool:
        """Whether several words are listed, parted just as they are."""
        if " ".join(words) in self._core_phrases:
            return True
        records = _shelved(self._shelves, "".join(words)) if len(words) > 1 else []
        return any(lengths == _lengths(words) for _, *lengths in records)

    def irregular_key(self, letters: str) -> str | None:
        """The word's answer key, if that is not the one that `forms.regular_key` gives."""
        records = _shelved(self._key_shelves, letters)
        return ("".join(records[0]) or letters) if records else None

    def accented(self, letters: str) -> str | None:
        """The word as the bot shows it, if that is with an accent."""
        records = _shelved(self._accent_shelves, letters) if self._accent_shelves else None
        return " ".join(records[0]) if records else None

    def _add(self, entry: Entry, spellings: str) -> None:
        self._entries.append(entry)
        if not spellings:
            return
        joined = letters_of_spelling(spellings)
        keys = joined.split(",")
        self.core.update(dict.fromkeys(keys, entry))
        marked = len(joined) < len(spellings)
        if marked:
            separated = spellings.translate(_AS_SEPARATE_WORDS).split(",")
            self._core_phrases.update([phrase for phrase in separated if " " in phrase])
        if entry.traits.presentable:
            shown = spellings.split(",") if marked else keys
            self.presentable.append(Group(entry.traits, entry.description, shown))


def letters_of_spelling(spelling: str) -> str:
    """A quicker `letters_of`, for the lexicon's own spellings."""
    return spelling.translate(_WITHOUT_MARKS)


def load_lexicon(language: Language = ENGLISH) -> Lexicon:
    opener = gzip.open if language.lexicon.name.endswith(".gz") else open
    with as_file(language.lexicon) as path, opener(path, "rt", encoding="utf-8") as lines:
        return Lexicon.read(lines, language)


def write_lexicon(
    groups: Iterable[Group],
    offensive_fragments: Iterable[str],
    keys: Mapping[str, str],
    accented: Mapping[str, str] | None = None,
) -> Iterator[str]:
    """The lines of a lexicon file, in an order that does not depend on that of `groups`."""
    yield "# Built by scripts/build-lexicon: do not edit. Sources and licences: data/NOTICES.md\n"
    yield f"!{','.join(sorted(offensive_fragments))}\n"
    shelves = defaultdict(set)
    heading = None
    in_order = sorted(
        groups,
        key=lambda group: (group.traits.to_json(), group.description, group.more_description),
    )
    for number, (traits, description, spellings, more, seldom) in enumerate(in_order):
        if traits != heading:
            heading = traits
            yield f"{traits.to_json()}\n"
        for_the_filter = traits.rude or traits.ends_an_insult
        in_use = traits.bar is None or traits.familiarity > Familiarity.RARE
        if (in_use and not seldom) or for_the_filter:
            yield f"{description}\t{more}\t{','.join(spellings)}\n"
            continue
        yield f"{description}\t{more}\t\n"
        for spelling in spellings:
            words = spelling.translate(_AS_SEPARATE_WORDS).split()
            record = ["".join(words), str(number), *_lengths(words)]
            shelves[record[0][:_SHELF_LETTERS]].add(" ".join(record))
    yield from _shelf_lines("@", shelves)
    key_shelves = defaultdict(set)
    for letters, key in keys.items():
        key_shelves[letters[:_SHELF_LETTERS]].add(f"{letters} {key if key != letters else ''}")
    yield from _shelf_lines("=", key_shelves)
    accent_shelves = defaultdict(set)
    for letters, shown in (accented or {}).items():
        accent_shelves[letters[:_SHELF_LETTERS]].add(f"{letters} {shown}")
    yield from _shelf_lines("~", accent_shelves)


def _shelf_lines(mark: str, shelves: Mapping[str, set[str]]) -> Iterator[str]:
    for start, records in sorted(shelves.items()):
        yield f"{mark}{start},{','.join(sorted(records))},\n"


def _shelved(shelves: Mapping[str, str], letters: str) -> list[list[str]]:
    """What follows each record of a word on its shelf."""
    shelf, key = shelves.get(letters[:_SHELF_LETTERS], ""), f",{letters} "
    records = []
    start = shelf.find(key)
    while start >= 0 and shelf.startswith(key, start):
        end = shelf.index(",", start + 1)
        records.append(shelf[start + len(key) : end].split())
        start = end
    return records


def _lengths(words: Sequence[str]) -> list[str]:
    return [str(len(word)) for word in words[:-1]]
