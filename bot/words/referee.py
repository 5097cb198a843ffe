"""The referee: every question about a word is put to it."""

import copy
import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Self

from bot.words.descriptions import description
from bot.words.forms import key_of
from bot.words.language import LANGUAGES, Language
from bot.words.letters import MAX_LETTERS
from bot.words.lexicon import Lexicon, load_lexicon
from bot.words.likely import LikelyWords
from bot.words.offence import OffenceFinder
from bot.words.offers import Offers
from bot.words.own import AnyCategory, OwnCategory, WordList
from bot.words.rulings import (
    REFEREED_CATEGORIES,
    Answer,
    Bar,
    Familiarity,
    HouseRuling,
    RefereedCategory,
    Ruling,
)
from bot.words.spelling import EnchantMissing, Speller, install_hint
from bot.words.unlisted import MISSPELT, Unlisted

log = logging.getLogger(__name__)

# Far longer than any answer. What lies beyond is not read, so any text is ruled on quickly.
_MAX_CHARACTERS = 200
_INNER_APOSTROPHE = re.compile(r"\w['’ʼ`]\w")


class Referee:
    """Rules from the lexicon first, and asks Enchant about words that it does not list."""

    def __init__(self, lexicon: Lexicon, speller: Speller | None) -> None:
        self.language = lexicon.language
        self._lexicon = lexicon
        self._offence = OffenceFinder(lexicon)
        self._offers = Offers(lexicon)
        self._likely = LikelyWords(lexicon)
        self._unlisted = Unlisted(lexicon, speller, self._likely, self._offence)
        self._house: dict[str, dict[RefereedCategory | None, bool]] = {}
        self._house_dictionary: dict[str, bool] = {}
        self._lists: Mapping[int, WordList] = {}

    @property
    def has_enchant(self) -> bool:
        return self._unlisted.speller is not None

    @property
    def spelling_source(self) -> str:
        if self._unlisted.speller is None:
            return "the built-in word list alone"
        return f"the built-in word list and Enchant ({self._unlisted.speller.source})"

    def with_umlauts(self, word: str) -> str:
        """KAESE is KÄSE, so that it has the same letters however it was typed. MAUER stays."""
        for spelling in self.language.accented_spellings(word[:_MAX_CHARACTERS]):
            is_listed = self._lexicon.find(self.language.letters_of(spelling))
            if is_listed and self.answer_key(spelling) == self.answer_key(word):
                return spelling
        return word

    def rule(self, text: str) -> Ruling:
        """The ruling on a word or a phrase, however it is typed."""
        text = text[:_MAX_CHARACTERS]
        if text.isalpha():
            letters = typed = self.language.letters_of(text)
            ruling = self._rule_word(letters, text)
        else:
            answer = self._answer_in(text)
            letters, typed = self.language.letters_of(answer), self.language.letters_of(text)
            ruling = self._rule_text(answer, letters)
            if ruling.dictionary and letters != typed:
                ruling = replace(ruling, dictionary=False)  # Full Circle drops no article
        if self._lists and self._is_on(self._lists.values(), text):
            ruling = replace(ruling, spelt=True, guessed=False)
        if typed in self._house_dictionary:
            ruling = replace(ruling, dictionary=self._house_dictionary[typed])
        if letters in self._house:
            return _amended(ruling, self._house[letters])
        return ruling

    def knows(self, category: AnyCategory) -> bool:
        """Whether it can tell what is in the category. If not, the table is the judge."""
        if isinstance(category, OwnCategory):
            return category.id in self._lists
        return category in self.language.categories

    def is_in(self, text: str, category: AnyCategory | None) -> bool:
        if isinstance(category, OwnCategory) and self.knows(category):
            return self._is_on([self._lists[category.id]], text)
        return isinstance(category, RefereedCategory) and self.rule(text).is_in(category)

    def answer_key(self, text: str) -> str:
        """Letters that all the forms of one answer share: plurals, spellings and short forms."""
        return key_of(
            self.language.letters_of(self._with_and(text[:_MAX_CHARACTERS])), self._lexicon
        )

    def without_article(self, text: str) -> str:
        """`text` less a leading article, unless that is part of a name such as THE HAGUE."""
        if not (article := self.language.article_in(text)):
            return text
        if self._lists_phrase(self.language.words_of(text)):
            return text
        rest = text[len(article) :]
        if not (listed := self._lexicon.find(self.language.letters_of(text))):
            return rest
        # A LBANIA is only ALBANIA with a stray space.
        stray = listed.ruling.spelt and not self._lexicon.find(self.language.letters_of(rest))
        is_a_name = self._lexicon.has_phrase(self.language.unelided_words_of(text))
        return text if stray or is_a_name else rest

    def describe(self, text: str, category: RefereedCategory | None = None) -> str:
        """What the word is, such as "a fish, a musical instrument"; empty if nothing is known.

        Its senses in the further categories are given only when one of those is in question.
        """
        if not self.language.described:
            return ""
        letters = self.language.letters_of(self._answer_in(text))
        return description(self._lexicon.find(letters), category, self._house.get(letters, {}))

    def house_rulings_on(self, text: str) -> tuple[HouseRuling, ...]:
        """What the server has ruled on the word's spelling and categories."""
        letters = self.language.letters_of(self._answer_in(text))
        verdicts = self._house.get(letters, {})
        return tuple(HouseRuling(letters, *verdict) for verdict in verdicts.items())

    def likely_word(self, text: str) -> str | None:
        """What a misspelling probably stands for; None if it is spelt right or nothing is close."""
        ruling = self.rule(text)
        text = self._answer_in(text)
        letters = self.language.letters_of(text)
        if ruling.spelt or ruling.offensive or len(letters) > MAX_LETTERS:
            return None
        words = self.language.words_of(text)
        wrong = [word for word in words if self._unlisted.traits_in_phrase(word) is None]
        if self.bar(text) in (Bar.ABBREVIATION, Bar.AFFIX):
            return None
        nearest = self._likely.nearest(letters)
        if not wrong:
            # BUENOS ARIES is a slip, but BIG NOSE is not a try at BYGONES.
            return (
                nearest if nearest and len(self.language.words_of(nearest)) == len(words) else None
            )
        return nearest or self._mend_phrase(words, wrong)

    def knows_phrase(self, text: str) -> bool:
        """Whether several words are a listed name or compound parted just so, or a house's own."""
        words = self.language.words_of(self._with_and(text[:_MAX_CHARACTERS]))
        letters = "".join(words)
        return (
            self._lexicon.has_phrase(words)
            or any(self._house.get(letters, {}).values())
            or any(each.find(letters) for each in self._lists.values())
        )

    def has_house_ruling(self, text: str, category: AnyCategory | None) -> bool:
        """Whether the server has ruled on the word's spelling, or on its being in `category`."""
        verdicts = self._house.get(self.language.letters_of(self._answer_in(text)), {})
        return not verdicts.keys().isdisjoint({category, None})

    def familiarity(self, text: str) -> Familiarity:
        entry = self._lexicon.find(self.language.letters_of(self._answer_in(text)))
        return entry.traits.familiarity if entry else Familiarity.RARE

    def answers(self, first: str, other: str, category: AnyCategory | None) -> tuple[Answer, ...]:
        """What the bot may itself offer for a spin, the most familiar first."""
        first, other = first.upper(), other.upper()
        if isinstance(category, OwnCategory) and self.knows(category):
            answers, category = self._lists[category.id].answers(first, other), None
        elif category is None or isinstance(category, RefereedCategory):
            answers = self._offers.for_spin(first, other, category)
        else:
            return ()
        if not self._house:
            return answers
        return tuple(each for each in answers if not self._ruled_out(each.letters, category))

    def bar(self, text: str) -> Bar | None:
        """Why Full Circle's dictionary refuses `text`, or None if it is allowed."""
        if (accepted := self._house_dictionary.get(self.language.letters_of(text))) is not None:
            return None if accepted else Bar.HOUSE_RULING
        answer = self._answer_in(text)
        entry = self._lexicon.find(letters := self.language.letters_of(answer))
        if entry and entry.traits.bar:
            return entry.traits.bar
        if entry:
            whole = letters == self.language.letters_of(text) and not _INNER_APOSTROPHE.search(text)
            return None if whole else Bar.PUNCTUATED
        is_phrase = (
            len(words := self.language.words_of(answer)) > 1
            and self._unlisted.rule_phrase(words).spelt
        )
        return Bar.PUNCTUATED if is_phrase else Bar.UNKNOWN

    def dictionary_words(self) -> Mapping[str, Familiarity]:
        """Every inoffensive word that Full Circle allows; outside English, less rare long ones."""
        return self._offers.dictionary_words

    def house_dictionary(self) -> Mapping[str, bool]:
        """The words that this server has added to Full Circle's dictionary, or taken from it."""
        return self._house_dictionary

    def with_house_rulings(self, rulings: Iterable[HouseRuling]) -> Self:
        """This referee as one server has taught it. Of two rulings that clash, the later stands."""
        taught = copy.copy(self)
        taught._house = {letters: dict(verdicts) for letters, verdicts in self._house.items()}
        taught._house_dictionary = dict(self._house_dictionary)
        for ruling in rulings:
            if not (letters := self.language.letters_of(ruling.letters)):
                continue
            if ruling.dictionary:
                taught._house_dictionary[letters] = ruling.accepted
            else:
                taught._house.setdefault(letters, {})[ruling.category] = ruling.accepted
        return taught

    def with_lists(self, lists: Mapping[int, WordList]) -> Self:
        """This referee with the lists of a game's categories, by their ids."""
        taught = copy.copy(self)
        code = self.language.code
        taught._lists = {
            n: each if each.language == code else replace(each, language=code)
            for n, each in lists.items()
        }
        return taught

    def without_enchant(self) -> Self:
        """For another thread, since sharing Enchant between threads can crash the process."""
        plain = copy.copy(self)
        plain._unlisted = replace(self._unlisted, speller=None)
        return plain

    def _is_on(self, lists: Iterable[WordList], text: str) -> bool:
        """A listed word's plural counts, and so does its singular if that is a word."""
        letters = self.language.letters_of(self._answer_in(text))
        key, kin = self.answer_key(letters), {letters.removesuffix("S")}
        if self._lexicon.find(letters):
            kin |= {key, f"{key}S", f"{key}ES"}
        forms = {letters, *(each for each in kin if self.answer_key(each) == key)}
        return any(words.find(form) for words in lists for form in forms)

    def _lists_phrase(self, words: list[str]) -> bool:
        found = (each.find("".join(words)) for each in self._lists.values())
        return any(word and self.language.words_of(word) == words for word in found)

    def _answer_in(self, text: str) -> str:
        return self.without_article(self._with_and(text[:_MAX_CHARACTERS]))

    def _with_and(self, text: str) -> str:
        """An ampersand is read as AND, except in a name that is listed without, as M&MS is."""
        if "&" not in text:
            return text
        spelt_out = text.replace("&", f" {self.language.and_word} ")
        bare = self._lexicon.find(self.language.letters_of(text))
        return (
            text
            if bare and not self._lexicon.find(self.language.letters_of(spelt_out))
            else spelt_out
        )

    def _rule_word(self, letters: str, typed: str) -> Ruling:
        if entry := self._lexicon.find(letters):
            return entry.ruling
        ruling = self._unlisted.rule_word(letters, typed)
        return replace(ruling, offensive=True) if self._offence.in_word(letters) else ruling

    def _rule_text(self, text: str, letters: str) -> Ruling:
        words = self.language.words_of(text)
        if entry := self._lexicon.find(letters):
            ruling = entry.ruling
            if self._lexicon.has_phrase(words):
                return ruling
            # CANT is in the dictionary, but whoever types "can't" means another word.
            if ruling.dictionary and _INNER_APOSTROPHE.search(text):
                ruling = replace(ruling, dictionary=False)
        else:
            parts = self.language.unelided_words_of(text)
            ruling = self._unlisted.rule_phrase(parts) if len(parts) > 1 else MISSPELT
            if not ruling.spelt and len(words) <= 2:
                ruling = self._unlisted.rule_word(letters, text)
        return replace(ruling, offensive=True) if self._offence.in_text(text) else ruling

    def _mend_phrase(self, words: list[str], wrong: list[str]) -> str | None:
        if len(words) < 2 or len(wrong) != 1 or not (meant := self._likely.nearest(wrong[0])):
            return None
        mended = " ".join(meant if word in wrong else word for word in words)
        ruling = self.rule(mended)
        return mended if ruling.spelt and not ruling.offensive else None

    def _ruled_out(self, letters: str, category: RefereedCategory | None) -> bool:
        verdicts = self._house.get(letters)
        return verdicts is not None and not (
            verdicts.get(category, True) and verdicts.get(None, True)
        )


def _amended(ruling: Ruling, verdicts: Mapping[RefereedCategory | None, bool]) -> Ruling:
    if verdicts.get(None) is False:
        return replace(ruling, spelt=False).placed_in(())
    categories = [
        each for each in REFEREED_CATEGORIES.values() if verdicts.get(each, ruling.is_in(each))
    ]
    spelt = ruling.spelt or any(verdicts.values())
    return replace(ruling, spelt=spelt, guessed=False).placed_in(categories)


def load_referee(language: str | Language = "en") -> Referee:
    """The process's one referee for a language or its code. The first call blocks as it loads."""
    return _load(LANGUAGES[language] if isinstance(language, str) else language)


@cache
def _load(language: Language) -> Referee:
    try:
        speller = Speller(language=language)
    except EnchantMissing as missing:
        log.warning(
            "%s, so spelling is checked against the built-in word list alone. To add it: %s",
            missing,
            install_hint(language),
        )
        speller = None
    return Referee(load_lexicon(language), speller)
