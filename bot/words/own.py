"""The categories that the lexicon does not hold: a server's own, and the prompts."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from bot.words.language import ENGLISH, LANGUAGES
from bot.words.rulings import Answer, Familiarity, RefereedCategory

_ACCENTS = re.compile("[\u0300-\u036f]")


class Prompt(StrEnum):
    """A category with no list that comes with the bot, and so has a title in every language."""

    FILM = "prompt-film"
    SONG = "prompt-song"
    BOOK = "prompt-book"
    SHOW = "prompt-show"
    BAND = "prompt-band"
    VIDEO_GAME = "prompt-video-game"
    CARTOON = "prompt-cartoon"
    VILLAIN = "prompt-villain"
    HISTORY = "prompt-history"
    TEAM = "prompt-team"
    KITCHEN = "prompt-kitchen"
    BEACH = "prompt-beach"
    SCHOOL = "prompt-school"
    SUITCASE = "prompt-suitcase"
    PARTY = "prompt-party"
    SPACE = "prompt-space"
    GARDEN = "prompt-garden"
    HOSPITAL = "prompt-hospital"
    ROUND = "prompt-round"
    COLD = "prompt-cold"
    LOUD = "prompt-loud"
    STICKY = "prompt-sticky"
    FLYING = "prompt-flying"
    SMELLY = "prompt-smelly"
    FEAR = "prompt-fear"
    HOBBY = "prompt-hobby"
    GIFT = "prompt-gift"
    PIZZA = "prompt-pizza"
    EXCUSE = "prompt-excuse"
    PET_NAME = "prompt-pet-name"
    BAND_NAME = "prompt-band-name"
    SUPERPOWER = "prompt-superpower"
    ISLAND = "prompt-island"
    SOFA = "prompt-sofa"
    SHOUT = "prompt-shout"
    HAPPY = "prompt-happy"


@dataclass(frozen=True, slots=True)
class OwnCategory:
    """One version of a server's own category. A change makes a new one, with a new id."""

    id: int
    name: str
    size: int = 0
    """How many words its list has, if it has one."""
    fair_spins: int = 0

    @property
    def value(self) -> str:
        """Stands for it in a control, as the other categories' values do."""
        return f"own-{self.id}"


ServerCategory = OwnCategory | Prompt
AnyCategory = RefereedCategory | ServerCategory


def is_too_small(category: AnyCategory | None) -> bool:
    """Whether it has a list on which no spin is fair."""
    return isinstance(category, OwnCategory) and category.size > 0 and not category.fair_spins


def name_key(name: str) -> str:
    """What the ways of typing one name share: "Pokémon" is "pokemon"."""
    return " ".join(_ACCENTS.sub("", unicodedata.normalize("NFKD", name)).casefold().split())


@dataclass(frozen=True, eq=False)
class WordList:
    words: tuple[str, ...] = ()
    """In display form."""
    offensive: frozenset[str] = frozenset()
    """Those of them that the bot never offers."""
    language: str = ENGLISH.code
    """The game's, which says what a letter and an article are."""

    def find(self, letters: str) -> str | None:
        """The word as it is listed. THE HOBBIT is found by HOBBIT too."""
        return self._by_letters.get(letters)

    def answers(self, first: str, other: str) -> tuple[Answer, ...]:
        return tuple(each for each in self._by_initial.get(first, ()) if other in each.letters[1:])

    def indexed(self, language: str) -> "WordList":
        """Ready for a game in that language. A long list takes a while, so use a thread."""
        ready = replace(self, language=language)
        _ = ready._by_letters, ready._by_initial
        return ready

    @cached_property
    def _by_letters(self) -> dict[str, str]:
        language = LANGUAGES[self.language]
        bare = {
            w.removeprefix(article): w for w in self.words if (article := language.article_in(w))
        }
        forms = bare | {word: word for word in self.words}
        return {language.letters_of(form): word for form, word in forms.items()}

    @cached_property
    def _by_initial(self) -> dict[str, list[Answer]]:
        index: dict[str, list[Answer]] = {}
        for word in self.words:
            if word not in self.offensive:
                answer = Answer(
                    word, LANGUAGES[self.language].letters_of(word), Familiarity.EVERYDAY
                )
                index.setdefault(answer.letters[0], []).append(answer)
        return index
