"""What the sources say about each word, gathered before anything is decided."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property

from bot.words.letters import letters_of
from bot.words.lexicon import letters_of_spelling
from bot.words.rulings import Bar, Category, Familiarity, MoreCategory, RefereedCategory

# SCOWL's levels: the smaller the dictionary that a word is in, the commoner it is.
EVERYDAY, COMMON, KNOWN, UNCOMMON, UNLISTED = 10, 20, 35, 50, 100

_MARK = re.compile(r"([ '-])")
_SPELLING = re.compile(r"[A-Z]+(?:[ '-]{1,2}[A-Z]+)*'?")


class Prominence(IntEnum):
    """How soon a sense comes to mind, which orders a description."""

    CHIEF = 0
    USUAL = 1
    MINOR = 2
    FAINT = 3


@dataclass(frozen=True)
class Sense:
    categories: tuple[RefereedCategory, ...]  # the one that is described comes first
    description: str
    prominence: Prominence
    familiarity: Familiarity = Familiarity.RARE
    offered: bool = False
    proper: bool = False  # the name of one person or place, which has no plural
    listed: bool = False  # from a curated list

    @property
    def is_printed(self) -> bool:
        return not any(isinstance(each, MoreCategory) for each in self.categories[:1])

    @property
    def offered_in(self) -> list[RefereedCategory]:
        """The first of its printed categories, and the first of its others."""
        return [
            category
            for sort in (Category, MoreCategory)
            for category in [each for each in self.categories if isinstance(each, sort)][:1]
            if self.offered
        ]


@dataclass(eq=False)
class Word:
    spellings: list[str] = field(default_factory=list)
    senses: list[Sense] = field(default_factory=list)
    level: int = UNLISTED  # as an ordinary word
    capitalised_level: int = UNLISTED  # as a proper noun
    ordinary: bool = False  # a dictionary has it in lower case and in one piece
    bars: set[Bar] = field(default_factory=set)  # what else it is
    parts_of_speech: set[str] = field(default_factory=set)
    usual_parts_of_speech: set[str] = field(default_factory=set)
    classes: dict[MoreCategory, str] = field(default_factory=dict)  # verb or adjective, described
    offered_as: set[MoreCategory] = field(default_factory=set)  # of those two
    modifier: bool = False  # may say what kind of thing a phrase names
    bases: list["Word"] = field(default_factory=list)  # the words that it is a form of
    usual_bases: list["Word"] = field(default_factory=list)  # SHIRT is not one for SHIRTED
    singulars: list["Word"] = field(default_factory=list)  # the nouns that it is a plural of
    variant: bool = False  # not the spelling that the bot itself uses
    vouched: Familiarity = Familiarity.RARE  # what a curated list says of the ordinary word
    unfamiliar: bool = False  # whatever its level says
    rejected: bool = False  # not a word, whatever any source says


@cache
def spelling_of(text: str) -> str | None:
    """`text` as the lexicon spells it, or None if it has digits or letters of another script."""
    if any(map(str.isdigit, text)):
        return None
    parts = _MARK.split(" ".join(re.sub("[’‘]", "'", text).replace(".", "").split()))
    spelling = "".join(part if _MARK.fullmatch(part) else letters_of(part) for part in parts)
    return spelling if _SPELLING.fullmatch(spelling) else None


def ends_in_a_common_noun(text: str) -> bool:
    """T-shirt and French toast have a capital, but what bars them is the hyphen or the space."""
    return re.search(r"[ -][a-z]+$", text) is not None


class Draft:
    def __init__(self) -> None:
        self.words: dict[str, Word] = {}  # by letters

    def find(self, text: str) -> Word | None:
        return self.words.get(letters_of(text))

    def level(self, text: str) -> int:
        return word.level if (word := self.find(text)) else UNLISTED

    def add(self, text: str) -> Word:
        """The word for `text`, new if need be. What cannot be spelt gets a word that is dropped."""
        if (spelling := spelling_of(text)) is None:
            return Word()
        word = self.words.setdefault(letters_of_spelling(spelling), Word())
        if spelling not in word.spellings:
            word.spellings.append(spelling)
        return word

    def add_name(self, text: str, sense: Sense) -> None:
        word = self.add(text)
        word.bars.add(Bar.PROPER_NOUN)
        word.senses.append(sense)

    def looks_misspelt(self, text: str) -> bool:
        """Whether `text` is new and one slip from a known word: RABIT is seldom meant as a name."""
        letters = letters_of(text)
        return letters not in self.words and not self._near_known.isdisjoint(_shortenings(letters))

    @cached_property
    def _near_known(self) -> set[str]:
        return {
            shortened
            for letters, word in self.words.items()
            if word.level <= KNOWN or any(sense.offered for sense in word.senses)
            for shortened in _shortenings(letters)
        }


def _shortenings(letters: str) -> list[str]:
    """The word, whole and less each letter but its first. Words one slip apart share one."""
    return [letters[:cut] + letters[cut + 1 :] for cut in range(1, len(letters) + 1)]
