"""Which words are verbs and adjectives, in an ordinary sense and in every form."""

import re
from collections.abc import Iterator

from bot.words.rulings import Bar, MoreCategory
from scripts.lexicon.draft import COMMON, KNOWN, Draft, Word
from scripts.lexicon.inflections import regular_plural
from scripts.lexicon.wordnet import WordNet

VERB, ADJECTIVE = MoreCategory.VERB, MoreCategory.ADJECTIVE
_PARTICLES = {"up", "down", "in", "out", "on", "off", "over", "away", "back", "around"}
_LIKE_AN_ADJECTIVE = re.compile(
    r".{3,}([ai]ble|less|ful|ous|ish|like|ive|ic|ical|[io]nal|[aeiu]al|proof|some|esque|worthy)"
    r"|(un|non).{3,}(ed|ing)"
)
_ADJECTIVE_PREFIXES = ("un", "non", "anti", "over", "under", "semi", "super", "ultra", "hyper")


class WordClasses:
    def __init__(self, wordnet: WordNet, draft: Draft) -> None:
        self._wordnet = wordnet
        self._draft = draft
        self._irregular = {part: wordnet.irregular_forms(part) for part in ("verb", "adj")}

    def mark(self) -> None:
        words = [
            (word, spelling.lower())
            for word in self._draft.words.values()
            for spelling in word.spellings
            if not word.rejected
        ]
        verbs = [(word, text) for word, text in words if self._is_a_verb(word, text)]
        adjectives = [(word, text) for word, text in words if self._is_an_adjective(word, text)]
        for word, text in verbs:
            word.classes[VERB] = "a verb"
            for form in self._found(self._tenses(text)):
                form.classes.setdefault(VERB, "a form of a verb")
        for word, text in adjectives:
            word.classes[ADJECTIVE] = "an adjective"
            for form in self._degrees(text):
                form.classes.setdefault(ADJECTIVE, "a form of an adjective")
        for verb, particle in self._phrasal_verbs():
            for tense in filter(self._is_a_word, (verb, *self._tenses(verb))):
                self._add_phrasal_verb(f"{tense} {particle}")

    def _is_a_verb(self, word: Word, text: str) -> bool:
        if VERB in word.classes:
            return True
        if not (senses := self._senses(text, "verb")):
            # WordNet lacks REHIRE, but a dictionary has REHIRED and REHIRING.
            forms = [self._found(_suffixed(text, ending)) for ending in ("ed", "ing")]
            return word.ordinary and not (word.parts_of_speech or word.bases) and all(forms)
        if "verb" in word.usual_parts_of_speech or word.level > COMMON:
            return True
        # To WordNet nearly any common noun is a verb too, even CAT and WEEKEND.
        doing = self._found(_suffixed(text, "ing"))
        return any(form.level <= (KNOWN if senses > 1 else COMMON) for form in doing)

    def _is_an_adjective(self, word: Word, text: str) -> bool:
        if ADJECTIVE in word.classes:
            return True
        if senses := self._senses(text, "adj"):
            used = any(part == "adj" for part, _ in self._wordnet.uses[text])
            ordinary = (
                used or "adj" in word.usual_parts_of_speech or word.level > COMMON or senses > 1
            )
            return ordinary or text.endswith(("ed", "ing")) or self._looks_like_an_adjective(text)
        unknown = word.ordinary and not word.parts_of_speech
        return unknown and self._looks_like_an_adjective(text)

    def _looks_like_an_adjective(self, text: str) -> bool:
        stems = [text.removeprefix(each) for each in _ADJECTIVE_PREFIXES if text.startswith(each)]
        return bool(
            _LIKE_AN_ADJECTIVE.fullmatch(text)
            or any(self._senses(stem, "adj") for stem in stems)
            or (text.endswith("y") and self._degrees(text))
        )

    def _senses(self, text: str, part_of_speech: str) -> int:
        return len(self._wordnet.senses.get(text, {}).get(part_of_speech, ()))

    def _tenses(self, verb: str) -> list[str]:
        irregular = self._irregular["verb"].get(verb, [])
        forms = [regular_plural(verb), *[f"{verb}es"] * verb.endswith("o"), *irregular]
        for ending in ("ed", "ing"):
            # STAR has STARRED, so STARED is not its own. Nor is SEED a form of SEE.
            if not any(each.endswith(ending) for each in irregular):
                guesses = filter(self._is_a_word, _suffixed(verb, ending))
                forms += [each for each in guesses if not self._is_another_noun(each)][:1]
        return forms + [f"{verb}{ending}" for ending in ("ed", "ing") if verb.endswith("l")]

    def _is_another_noun(self, form: str) -> bool:
        return form.endswith("ed") and self._senses(form, "noun") > self._senses(form, "adj") + 1

    def _degrees(self, adjective: str) -> list[Word]:
        """There is no OWNEST, so OWNER is not a comparative."""
        more, most = (self._found(_suffixed(adjective, ending)) for ending in ("er", "est"))
        regular = [more[0], most[0]] if more and most else []
        return regular + self._found(self._irregular["adj"].get(adjective, []))

    def _phrasal_verbs(self) -> Iterator[tuple[str, str]]:
        for lemma, by_part_of_speech in self._wordnet.senses.items():
            verb, _, particle = lemma.partition(" ")
            if "verb" not in by_part_of_speech or particle not in _PARTICLES:
                continue
            if self._wordnet.uses[lemma] or len(by_part_of_speech["verb"]) > 1:
                yield verb, particle

    def _add_phrasal_verb(self, text: str) -> None:
        known = self._draft.find(text)
        # CUT IN is not CUTIN, nor is BE IN a slip for BEING.
        if (known and text.endswith((" in", " on"))) or self._draft.looks_misspelt(text):
            return
        word = self._draft.add(text)
        if not known:
            word.bars.add(Bar.PUNCTUATED)
        word.classes.setdefault(VERB, "a verb")

    def _is_a_word(self, text: str) -> bool:
        return bool(self._found([text]))

    def _found(self, texts: list[str]) -> list[Word]:
        words = map(self._draft.find, texts)
        return [word for word in words if word and word.ordinary]


def _suffixed(base: str, ending: str) -> list[str]:
    """The ways in which an ending might be put on, the likeliest first."""
    forms = [base.removesuffix("e") + ending, base + ending]
    if re.search(r"[^aeiou][aeiou][^aeiouwxy]$", base):
        forms.insert(0, base + base[-1] + ending)
    if re.search(r"[^aeiou]y$", base) and ending != "ing":
        forms.insert(0, f"{base[:-1]}i{ending}")
    return forms
