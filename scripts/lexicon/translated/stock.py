"""What is known of each word. Words that differ only by accents share one record."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.words.language import LANGUAGES, Language
from bot.words.lexicon import letters_of_spelling
from bot.words.rulings import Bar, Category, Familiarity, RefereedCategory

Categories = frozenset[RefereedCategory]
NONE: Categories = frozenset()

# The least Zipf frequency that makes a word uncommon, known, common and everyday.
_FREQUENCIES = (2.3, 3.1, 3.9, 4.6)
_MARK = re.compile(r"([ '-])")
_SHAPE = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


@dataclass(slots=True)
class Word:
    shown: str  # in upper case, with its accents
    spellings: tuple[str, ...] = ()  # without them
    bar: Bar | None = Bar.UNKNOWN
    spelt: bool = True
    as_a_word: Familiarity = Familiarity.RARE
    familiarity: Familiarity = Familiarity.RARE  # as a word or as a name
    headword: bool = False  # no inflection
    translated: bool = False  # a wordnet has it
    nouns: tuple[str, ...] = ()  # in lower case, with their accents
    singular: str = ""  # the letters of the word that it is a plural of
    categories: Categories = NONE
    kinds: Categories = NONE  # its categories as a common noun
    passes_on: Categories = NONE  # to the compounds that end in it
    offered_in: Categories = NONE
    sayable: bool = True  # by the bot, unprompted

    def add_kinds(self, noun: str, kinds: Iterable[RefereedCategory]) -> None:
        self.kinds = self.kinds.union(kinds)
        self.categories |= self.kinds
        if noun not in self.nouns:
            self.nouns += (noun,)


@dataclass
class Stock:
    code: str
    words: dict[str, Word] = field(default_factory=dict)  # by letters
    plurals: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by noun, where attested

    @property
    def language(self) -> Language:
        return LANGUAGES[self.code]

    def find(self, text: str) -> Word | None:
        return self.words.get(self.language.letters_of(text))

    def add(self, text: str, bar: Bar | None) -> Word:
        """The word for `text`, new if need be. What cannot be spelt gets a word that is dropped."""
        language = self.language
        text = " ".join(text.replace("’", "'").replace(".", " ").split())
        if text.isalpha():
            spelling = letters = language.letters_of(text)
        else:
            parts = _MARK.split(text)
            spelling = "".join(p if _MARK.match(p) else language.letters_of(p) for p in parts)
            letters, bar = letters_of_spelling(spelling), bar or Bar.PUNCTUATED
        if letters.strip(language.alphabet) or not letters or not _SHAPE.fullmatch(text):
            return Word("")
        if not (word := self.words.get(letters)):
            word = self.words[letters] = Word(text.upper())
        if word.bar is not None and (bar is None or word.bar is Bar.UNKNOWN or not word.spelt):
            word.bar, word.spelt, word.shown = bar, True, text.upper()
        # The second keeps the article in L'AQUILA, which is then a listed phrase.
        for each in (spelling, spelling.replace("'", " ")):
            if each not in word.spellings:
                word.spellings += (each,)
        return word

    def add_name(
        self, text: str, category: Category, familiarity: Familiarity = Familiarity.RARE
    ) -> Word:
        word = self.add(text, Bar.PROPER_NOUN)
        word.categories |= {category}
        word.familiarity = max(word.familiarity, familiarity)
        return word


def familiarity_at(frequency: float) -> Familiarity:
    return Familiarity(sum(frequency >= least for least in _FREQUENCIES))
