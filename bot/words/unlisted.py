"""Whether a word or phrase that the lexicon does not list is spelt right all the same."""

from dataclasses import dataclass, replace

from bot.words.letters import MAX_LETTERS
from bot.words.lexicon import Lexicon, Traits
from bot.words.likely import LikelyWords
from bot.words.offence import OffenceFinder
from bot.words.phrases import MAX_WORDS, could_be_a_compound, could_be_joined_words
from bot.words.rulings import Bar, Ruling
from bot.words.spelling import Speller

# Enchant takes longer the longer the text, and has next to no longer word that the lexicon lacks.
_LONGEST_FOR_ENCHANT = 20

MISSPELT = Ruling(spelt=False, categories=frozenset(), dictionary=False, offensive=False)
_SPELT = replace(MISSPELT, spelt=True)
_INVENTED = replace(_SPELT, guessed=True)
_UNLISTED = Traits(bar=Bar.UNKNOWN, noun=True)


@dataclass(frozen=True, slots=True)
class Unlisted:
    lexicon: Lexicon
    speller: Speller | None
    likely: LikelyWords
    offence: OffenceFinder

    def rule_word(self, letters: str, typed: str) -> Ruling:
        if len(letters) > MAX_LETTERS:
            return MISSPELT
        # Spaces do not count, so BLUEPEN is ruled as BLUE PEN is, unless it looks like a slip.
        joined = could_be_joined_words(letters, self.lexicon)
        if joined and not self.likely.is_near_any_word(letters):
            return _INVENTED
        return _SPELT if self._enchant_accepts(letters, typed) else MISSPELT

    def rule_phrase(self, words: list[str]) -> Ruling:
        if len(words) > MAX_WORDS or sum(map(len, words)) > MAX_LETTERS:
            return MISSPELT
        words = self.offence.with_clean_terms_joined(words)
        known = []
        for word in words:
            if (traits := self.traits_in_phrase(word)) is None:
                return MISSPELT
            known.append((word, traits))
        grammar = self.lexicon.language.grammar
        has_a_noun = len(known) > 1 and (grammar.head_first or known[-1][1].noun)
        shaped = has_a_noun and could_be_a_compound(known, grammar)
        return _INVENTED if shaped else MISSPELT

    def traits_in_phrase(self, word: str) -> Traits | None:
        if entry := self.lexicon.find(word):
            in_order = entry.traits.spelt or self.lexicon.language.grammar.is_a_particle(word)
            return entry.traits if in_order else None
        is_a_joiner = word in self.lexicon.language.grammar.joiners
        return _UNLISTED if is_a_joiner or self._enchant_accepts(word) else None

    def _enchant_accepts(self, letters: str, typed: str = "") -> bool:
        if self.speller is None or len(letters) > _LONGEST_FOR_ENCHANT:
            return False
        # In capitals Enchant passes rare names too, and one that is near a word is likelier a slip.
        return self.speller.accepts(letters, typed.upper()) and (
            self.speller.accepts(letters.lower(), typed.lower())
            or not self.likely.is_near_a_known_word(letters)
        )
