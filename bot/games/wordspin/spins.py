"""A spin, and what a word is worth under it."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.words import ENGLISH, LANGUAGES, MAX_LETTERS
from bot.words.own import AnyCategory

FEWEST_LETTERS = 4


class Flaw(Enum):
    """Facts about a word's letters, which no ballot can change."""

    TOO_SHORT = auto()
    TOO_LONG = auto()
    WRONG_FIRST = auto()
    LACKS_OTHER = auto()


@dataclass(frozen=True, slots=True)
class Spin:
    first: str
    other: str
    category: AnyCategory | None
    """None in free-for-all, and until the Host has answered Your Choice."""
    language: str = ENGLISH.code
    table_judges: bool = False
    """The referee does not know the category, so a word is in it until it is voted out."""

    def letters_of(self, word: str) -> str:
        return LANGUAGES[self.language].letters_of(word)

    def flaw(self, letters: str) -> Flaw | None:
        if len(letters) > MAX_LETTERS:
            return Flaw.TOO_LONG
        if not letters.startswith(self.first):
            return Flaw.WRONG_FIRST
        if len(letters) < FEWEST_LETTERS:
            return Flaw.TOO_SHORT
        return None if self.other in letters[1:] else Flaw.LACKS_OTHER

    def points(self, letters: str, *, in_category: bool) -> int:
        """For a flawless word that is spelt right."""
        ends_with_other = letters.endswith(self.other)
        if self.category is None:
            return 2 if ends_with_other else 1
        if not in_category:
            return 1
        return 3 if ends_with_other else 2
