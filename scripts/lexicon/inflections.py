"""Plurals, which share their noun's categories, and the other forms that the bot does not offer."""

import re
from dataclasses import replace

from bot.words.rulings import Bar, Category, Familiarity
from scripts.lexicon.draft import UNLISTED, Draft, Prominence, Word
from scripts.lexicon.scowl import Scowl
from scripts.lexicon.wordnet import WordNet


def regular_plural(noun: str) -> str:
    if re.search(r"(s|x|z|ch|sh)$", noun):
        return f"{noun}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"


class Inflections:
    def __init__(self, wordnet: WordNet, scowl: Scowl) -> None:
        self._attested = scowl.attested
        self._irregular = {part: wordnet.irregular_forms(part) for part in ("noun", "verb", "adj")}

    def add_to(self, draft: Draft) -> None:
        bases = [(word, list(word.senses)) for word in draft.words.values()]
        for word, senses in bases:
            common = [sense for sense in senses if not sense.proper]
            for spelling in list(word.spellings):
                base = spelling.lower()
                self._mark_forms(draft, word, base)
                if not common and not (word.ordinary and "noun" in word.parts_of_speech):
                    continue
                for text in self._plurals(draft, base):
                    plural = self._add_plural(draft, word, text)
                    plural.senses += [
                        replace(
                            sense,
                            plain=False,
                            prominence=max(sense.prominence, Prominence.USUAL),
                            familiarity=min(sense.familiarity, Familiarity.KNOWN),
                        )
                        for sense in common
                        if sense.categories != (Category.NAME,)
                    ]

    def _add_plural(self, draft: Draft, singular: Word, text: str) -> Word:
        plural = draft.add(text)
        plural.inflected = True
        plural.parts_of_speech.add("noun")
        plural.ordinary |= singular.ordinary and text in self._attested
        plural.bars |= singular.bars & {Bar.PUNCTUATED} if singular.ordinary else singular.bars
        return plural

    def _plurals(self, draft: Draft, noun: str) -> list[str]:
        start, last = re.split(r"(?<![^ -])(?=[^ -]+$)", noun, maxsplit=1)
        if len(noun) < 3 or " of " in noun:
            return []
        guesses = [regular_plural(last), re.sub(r"man$", "men", last)]
        guesses += [f"{last}es"] * last.endswith("o") + [f"{last}s"] * last.endswith("ch")
        guesses += self._irregular["noun"].get(last, [])
        level = draft.level(last)
        if level == UNLISTED and last not in self._attested:
            found = [] if last.endswith("s") else guesses[:1]
        else:
            found = [each for each in guesses if draft.level(each) < UNLISTED]
            found = found or [each for each in guesses if each in self._attested]
        return [start + each for each in dict.fromkeys(found) if each != last]

    def _mark_forms(self, draft: Draft, word: Word, base: str) -> None:
        stem = base.removesuffix("e")
        endings = {"verb": ("ed", "ing"), "adj": ("er", "est")}
        for part in sorted(word.parts_of_speech & endings.keys()):
            forms = [stem + ending for ending in endings[part]] + [base + "ing"] * (part == "verb")
            forms += self._irregular[part].get(base, []) + [regular_plural(base)] * (part == "verb")
            for text in forms:
                form = draft.find(text)
                if form and form is not word and form.level > word.level - 15:
                    form.inflected |= not any(sense.plain for sense in form.senses)
