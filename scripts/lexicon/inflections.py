"""Ties each plural, tense and comparative to its base. A plural shares its noun's categories."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.words.rulings import Bar, Familiarity, MoreCategory
from scripts.lexicon.draft import UNLISTED, Draft, Prominence, Sense, Word
from scripts.lexicon.scowl import Scowl
from scripts.lexicon.wordnet import WordNet

_ENDINGS = {"verb": ("ed", "ing"), "adj": ("er", "est")}
_UNCOUNTABLE = ("ness", "ism", "ity", "ing", "ion", "ce", "cy", "gy", "hood", "ship", "sis")
_LAST_WORD = re.compile(r"(.*?)([^ -]+)")


def regular_plural(noun: str) -> str:
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return f"{noun}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"


class Inflections:
    def __init__(self, wordnet: WordNet, scowl: Scowl) -> None:
        self._attested = scowl.attested
        self._irregular = {part: wordnet.irregular_forms(part) for part in ("noun", *_ENDINGS)}

    def add_to(self, draft: Draft) -> None:
        # Taken first, so that a plural's borrowed senses are not lent on to its own plural.
        bases = [
            (word, spelling.lower(), [sense for sense in word.senses if _has_a_plural(word, sense)])
            for word in draft.words.values()
            for spelling in word.spellings
        ]
        for word, base, senses in bases:
            for part_of_speech, text in self._other_forms(word, base):
                if (form := draft.find(text)) and form.ordinary:
                    _tie(form, word, part_of_speech)
                    form.modifier |= text.endswith("ing")
            if senses or (word.ordinary and "noun" in word.parts_of_speech):
                for text in self._plurals(draft, base):
                    # The largest dictionary gives a plural to anything, even to KINDLINESS.
                    if senses or draft.find(text) or not base.endswith(_UNCOUNTABLE):
                        self._add_plural(draft.add(text), text, word, senses)

    def _add_plural(self, plural: Word, text: str, noun: Word, senses: list[Sense]) -> None:
        _tie(plural, noun, "noun")
        plural.parts_of_speech.add("noun")
        if plural is not noun:
            plural.singulars.append(noun)
        plural.ordinary |= noun.ordinary and text in self._attested
        if not noun.ordinary:
            plural.bars |= noun.bars
        elif not text.isalpha():
            plural.bars.add(Bar.PUNCTUATED)
        plural.senses += [
            replace(
                sense,
                offered=False,
                prominence=max(sense.prominence, Prominence.USUAL),
                familiarity=min(sense.familiarity, Familiarity.UNCOMMON),
            )
            for sense in senses
        ]

    def _plurals(self, draft: Draft, noun: str) -> list[str]:
        parts = _LAST_WORD.fullmatch(noun)
        if not parts or len(noun) < 3 or " of " in noun:
            return []
        start, last = parts.groups()
        guesses = [regular_plural(last), re.sub(r"man$", "men", last)]
        guesses += [f"{last}es"] * last.endswith("o") + [f"{last}s"] * last.endswith("ch")
        guesses += self._irregular["noun"].get(last, [])
        if draft.level(last) == UNLISTED and last not in self._attested:
            found = [] if last.endswith("s") else guesses[:1]
        else:
            # Only what a dictionary has, or TOMATOS and SHEEPS would get in.
            found = [each for each in guesses if each != last and draft.level(each) < UNLISTED]
            found = found or [each for each in guesses if each in self._attested]
        return [start + each for each in dict.fromkeys(found) if each != last]

    def _other_forms(self, word: Word, base: str) -> Iterator[tuple[str, str]]:
        for part, endings in _ENDINGS.items():
            if part in word.parts_of_speech:
                forms = [base.removesuffix("e") + ending for ending in endings]
                forms += self._irregular[part].get(base, [])
                if part == "verb":
                    forms += [f"{base}ing", regular_plural(base)]
                elif base.endswith("y"):
                    forms += [f"{base[:-1]}i{ending}" for ending in endings]
                yield from ((part, form) for form in forms)


def _has_a_plural(word: Word, sense: Sense) -> bool:
    if sense.categories == (MoreCategory.BRAND,):
        return not word.ordinary  # FERRARIS are cars, but APPLES are only fruit
    return bool(sense.categories) and not sense.proper


def _tie(form: Word, base: Word, part_of_speech: str) -> None:
    if form is not base:
        form.bases.append(base)
        if part_of_speech in base.usual_parts_of_speech:
            form.usual_bases.append(base)
