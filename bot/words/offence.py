"""Slurs and obscenities in text that is not itself a listed word."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.words.disguises import latin_readings, not_drawn_out, pattern_of, with_signs_as_letters
from bot.words.letters import MAX_LETTERS
from bot.words.lexicon import Lexicon
from bot.words.likely import one_slip_from
from bot.words.rulings import Familiarity

_NOTHING = "(?!)"
_SHORTEST_PART = 3
_LONGEST_TERM = 4  # words


class OffenceFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        patterns = map(pattern_of, filter(None, lexicon.offensive_fragments))
        self._fragments = re.compile("|".join(patterns) or _NOTHING)

    def in_word(self, letters: str) -> bool:
        return any(map(self._in_latin_word, latin_readings(letters)))

    def in_text(self, text: str) -> bool:
        """Whether `text` offends, also with digits and signs read as letters."""
        return any(
            self._in_words(reading.split())
            for signs in {text, with_signs_as_letters(text)}
            for reading in latin_readings(" ".join(self._lexicon.language.words_of(signs)))
        )

    def with_clean_terms_joined(self, words: Sequence[str]) -> list[str]:
        """MAINE COON KITTEN is MAINECOON and KITTEN, in which there is no rude word."""
        joined: list[str] = []
        start = 0
        while start < len(words):
            runs = (words[start:end] for end in range(start + _LONGEST_TERM, start + 1, -1))
            run = next(filter(self._is_a_clean_term, runs), words[start : start + 1])
            joined.append("".join(run))
            start += len(run)
        return joined

    def _in_words(self, words: list[str]) -> bool:
        letters = "".join(words)
        whole = self._lexicon.find(letters)
        if whole and whole.ruling.offensive:
            return True
        if whole and whole.ruling.spelt:
            # COON HOUND is a coonhound, but nobody who types S CUNT HORPE means the town.
            return not self._lexicon.has_phrase(words) and any(map(self._is_obscene, words))
        if any(map(self._is_rude, words)):
            words = self.with_clean_terms_joined(words)
        return (
            any(map(self._in_latin_word, words))
            or any(self._is_an_offensive_pair(*pair) for pair in pairwise(words))
            or any(self._is_an_insult(*halves) for halves in self._halves(letters))
        )

    def _in_latin_word(self, letters: str) -> bool:
        """Only unlisted words are taken apart, which is why SCUNTHORPE is safe."""
        if entry := self._lexicon.find(letters):
            return entry.ruling.offensive
        if self._fragments.search(letters):
            # SHITTAKE is a try at SHIITAKE, but SHITT is none at SHIFT.
            return not any(map(self._fragments.search, self._words_one_slip_from(letters)))
        for word in (letters, *not_drawn_out(letters)):
            if (entry := self._lexicon.core.get(word)) and entry.ruling.offensive:
                return True
            for halves in self._halves(word):
                if self._is_an_insult(*halves):
                    return True
                # ARSENICK is only a slip.
                if self._is_built_on_an_obscenity(*halves) and not self._words_one_slip_from(word):
                    return True
        return False

    def _halves(self, letters: str) -> Iterator[tuple[str, str]]:
        """The ways in which `letters` are two listed words."""
        core = self._lexicon.core
        if len(letters) <= MAX_LETTERS:
            for cut in range(_SHORTEST_PART, len(letters) - _SHORTEST_PART + 1):
                if letters[:cut] in core and letters[cut:] in core:
                    yield letters[:cut], letters[cut:]

    def _words_one_slip_from(self, letters: str) -> list[str]:
        core, alphabet = self._lexicon.core, self._lexicon.language.alphabet
        slips = (
            core.keys() & one_slip_from(letters, alphabet) if len(letters) <= MAX_LETTERS else ()
        )
        return [word for word in slips if core[word].traits.presentable]

    def _is_rude(self, word: str) -> bool:
        entry = self._lexicon.core.get(word)
        return entry is not None and entry.traits.rude

    def _is_obscene(self, word: str) -> bool:
        if entry := self._lexicon.find(word):
            return entry.traits.obscene
        return self._in_latin_word(word)

    def _is_an_insult(self, first: str, last: str) -> bool:
        ending = self._lexicon.core.get(last)
        return ending is not None and ending.traits.ends_an_insult and self._is_rude(first)

    def _is_built_on_an_obscenity(self, first: str, last: str) -> bool:
        one, other = self._lexicon.core[first].traits, self._lexicon.core[last].traits
        return any(
            part.obscene and (rest.rude or rest.dictionary_familiarity >= Familiarity.KNOWN)
            for part, rest in ((one, other), (other, one))
        )

    def _is_an_offensive_pair(self, first: str, last: str) -> bool:
        entry = self._lexicon.core.get(first + last)
        if entry and entry.ruling.offensive and self._lexicon.has_phrase([first, last]):
            return True
        return self._is_an_insult(first, last)

    def _is_a_clean_term(self, words: Sequence[str]) -> bool:
        """Whether `words` are a listed term that gives a rude word among them a clean sense."""
        if len(words) < 2 or not any(map(self._is_rude, words)):
            return False
        entry = self._lexicon.find("".join(words))
        if not entry or entry.traits.rude or not entry.ruling.spelt:
            return False
        names_a_thing = bool(entry.traits.kinds) and not any(map(self._is_obscene, words))
        return names_a_thing or self._lexicon.has_phrase(words)
