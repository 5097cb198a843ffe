"""What the sources say about each word, gathered before anything is decided."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

from bot.words.letters import letters_of
from bot.words.lexicon import letters_of_spelling
from bot.words.likely import one_slip_from
from bot.words.rulings import Bar, Category, Familiarity

UNLISTED = 100  # the level of a word that SCOWL does not have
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
    categories: tuple[Category, ...]  # the one in which it may be offered comes first
    description: str
    prominence: Prominence = Prominence.USUAL
    familiarity: Familiarity = Familiarity.RARE
    plain: bool = False  # anyone would say that the word belongs in its first category
    proper: bool = False
    listed: bool = False  # in a curated list


@dataclass
class Word:
    spellings: list[str] = field(default_factory=list)
    level: int = UNLISTED  # SCOWL's, as an ordinary word: 10 is the commonest
    capitalised_level: int = UNLISTED  # and as a proper noun
    ordinary: bool = False  # a dictionary has it in lower case and in one piece
    bars: set[Bar] = field(default_factory=set)  # what else it is
    senses: list[Sense] = field(default_factory=list)
    parts_of_speech: set[str] = field(default_factory=set)
    relational: bool = False
    inflected: bool = False
    variant: bool = False  # not the spelling that the bot itself uses
    unfamiliar: bool = False  # whatever its level says
    familiarity: Familiarity = Familiarity.RARE  # where a curated list vouches for it


@cache
def spelling_of(text: str) -> str | None:
    """`text` as the lexicon spells it, or None if it has digits or letters of another script."""
    if any(map(str.isdigit, text)):
        return None
    parts = _MARK.split(" ".join(re.sub("[’‘]", "'", text).replace(".", "").split()))
    spelling = "".join(part if _MARK.fullmatch(part) else letters_of(part) for part in parts)
    return spelling if _SPELLING.fullmatch(spelling) else None


class Draft:
    def __init__(self) -> None:
        self.words: dict[str, Word] = {}  # by letters

    def find(self, text: str) -> Word | None:
        return self.words.get(letters_of(text))

    def level(self, text: str) -> int:
        return word.level if (word := self.find(text)) else UNLISTED

    def add(self, text: str) -> Word:
        """The word for `text`, new if need be. What cannot be spelt gets a word that is not kept."""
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
        """Whether `text` is new, and likelier a slip than a rare name: RABIT, for one."""
        letters = letters_of(text)
        if letters in self.words:
            return False
        near = self.words.keys() & one_slip_from(letters)
        return any(self.words[each].level <= 35 and each[0] == letters[0] for each in near)
