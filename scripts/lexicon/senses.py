"""Turns WordNet's senses into categories, leaving out those too obscure to count."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from bot.words.rulings import Bar, Category, MoreCategory
from scripts.lexicon.curated import Listed, ListError
from scripts.lexicon.draft import (
    COMMON,
    EVERYDAY,
    KNOWN,
    UNCOMMON,
    UNLISTED,
    Draft,
    Prominence,
    Sense,
    Word,
    ends_in_a_common_noun,
)
from scripts.lexicon.scowl import Scowl
from scripts.lexicon.towns import with_article
from scripts.lexicon.wordnet import Synset, WordNet

# Few words are a food or a creature by accident, so every such sense counts.
_ALWAYS_ORDINARY = {Category.FOOD, Category.CREATURE}
_NAMED = {Category.NAME, Category.PLACE}
_USUAL_SHARE = 0.15  # of a word's uses in WordNet's sample of text
# WordNet's file numbers.
_MADE_THINGS = 6
_ANIMALS_AND_PLANTS = {5, 20}


class Kinds:
    """The branches of WordNet that a list such as data/words/kinds.txt names."""

    def __init__(self, wordnet: WordNet, listed: Iterable[Listed]) -> None:
        self._roots: dict[Synset, Listed] = {}
        self._found: dict[Synset, list[Listed]] = {}
        for kind in listed:
            try:
                self._roots[wordnet.noun(kind.text)] = kind
            except LookupError as error:
                raise ListError(f"{kind.where}: WordNet has no noun {kind.text!r}") from error

    def of(self, synset: Synset) -> list[Listed]:
        """The nearest listed ancestor along each line of descent, the nearest of all first."""
        if synset in self._roots:
            return [self._roots[synset]] if self._roots[synset].categories else []
        if synset not in self._found:
            inherited = {kind for parent in synset.parents for kind in self.of(parent)}
            by_nearness = map(self._roots.get, synset.lineage)
            self._found[synset] = [kind for kind in by_nearness if kind and kind in inherited]
        return self._found[synset]


class WordNetSenses:
    def __init__(self, wordnet: WordNet, maps: Sequence[Kinds], scowl: Scowl) -> None:
        self._wordnet = wordnet
        self._maps = maps  # each decides alone, so that a WRITER can be a name and a job
        self._attested = scowl.attested
        self._countries = {wordnet.noun("country.2"), wordnet.noun("american state")}

    def add_to(self, draft: Draft) -> None:
        for lemma, by_part_of_speech in self._wordnet.senses.items():
            usual = self._usual_parts_of_speech(lemma)
            for part_of_speech, synsets in by_part_of_speech.items():
                for rank, synset in enumerate(synsets):
                    text = max(each for each in synset.lemmas if each.lower() == lemma)
                    senses = [
                        sense
                        for kinds in self._maps
                        for sense in self._senses(kinds, text, draft.level(text), synset, rank)
                    ]
                    if not (word := self._admit(draft, text, synset, bool(senses))):
                        continue
                    word.senses += senses
                    if text.islower() or not word.ordinary:
                        word.parts_of_speech.add(part_of_speech)
                        word.usual_parts_of_speech.update(usual)
                        as_a_noun = part_of_speech == "noun" and usual[0] in ("noun", "verb")
                        word.modifier |= as_a_noun or synset.is_relational

    def _usual_parts_of_speech(self, lemma: str) -> list[str]:
        """The parts of speech that a word is really used as, the commonest first."""
        senses = self._wordnet.senses[lemma]
        weights = Counter({part: len(synsets) for part, synsets in senses.items()})
        used = Counter[str]()
        for (part, _), count in self._wordnet.uses[lemma].items():
            used[part] += count
        weights.update({part: 3 * count for part, count in used.items()})
        most = max(weights.values())
        return [part for part, weight in weights.most_common() if used[part] or weight == most]

    def _admit(self, draft: Draft, text: str, synset: Synset, in_a_category: bool) -> Word | None:
        """The draft's word for one of WordNet's, or None if it is better left out."""
        known = draft.find(text)
        if "." in text or text.isupper() or len(text) < 3:
            return known if text.isalpha() and text.islower() else None
        if not text.isalpha():
            # Joined up, "a lot" and "in fact" are misspellings, which must not get in.
            compound = synset.part_of_speech == "noun" or " " not in text
            if not in_a_category and (not compound or draft.looks_misspelt(text)):
                return None
        elif not known and _is_a_rare_variant(draft, text, synset):
            return None
        elif text.islower() and text in self._attested:
            word = draft.add(text)
            word.ordinary |= Bar.ABBREVIATION not in word.bars
            return word
        elif known and text.islower():
            return known if known.ordinary else None
        elif draft.looks_misspelt(text):
            return None
        if not text.islower() and not (known or in_a_category):
            return None
        word = draft.add(text)
        if not text.islower():
            word.bars.add(Bar.PROPER_NOUN)
        elif not text.isalpha():
            word.bars.add(Bar.PUNCTUATED)
        if ends_in_a_common_noun(text) and not synset.is_instance:
            word.bars.add(Bar.PUNCTUATED)
        return word

    def _senses(
        self, kinds: Kinds, text: str, level: int, synset: Synset, rank: int
    ) -> list[Sense]:
        if synset.part_of_speech != "noun":
            return []
        if synset.is_instance:
            return self._named(kinds.of(synset), text, level, synset)
        if not text.islower() and (level <= UNCOMMON or self._is_latin(text, synset)):
            return []
        lemma = text.lower()
        usual = self._share(lemma, rank) >= _USUAL_SHARE
        prominence = Prominence.USUAL if usual else Prominence.MINOR
        return [
            Sense(kind.categories, kind.description, prominence)
            for kind in kinds.of(synset)
            if Category.NAME not in kind.categories
            and (
                usual
                or kind.categories[0] in _ALWAYS_ORDINARY
                or (kind.categories[0] is MoreCategory.PLANT and level > COMMON)
                or self._is_ordinary(kinds, lemma, level, rank, synset)
            )
        ]

    def _share(self, lemma: str, rank: int) -> float:
        """Roughly how much of a word's use is this sense of the noun."""
        uses = self._wordnet.uses[lemma]
        prior = (rank == 0) / len(self._wordnet.senses[lemma])
        return (uses["noun", rank] + prior) / (uses.total() + 1)

    def _is_ordinary(self, kinds: Kinds, lemma: str, level: int, rank: int, synset: Synset) -> bool:
        """Whether a minor sense would come to mind; the commoner the word, the fewer do."""
        if level > KNOWN:
            return rank < 4
        if synset.file_number == _MADE_THINGS and rank < (4 if level == KNOWN else 2):
            return True
        concrete = [bool(kinds.of(each)) for each in self._wordnet.senses[lemma]["noun"]]
        if concrete[0] and level > EVERYDAY:
            return rank < 4
        return rank < 3 and sum(concrete) * 2 > len(concrete)

    def _is_latin(self, text: str, synset: Synset) -> bool:
        """Whether `text` is a species' scientific name, which nobody would write."""
        *genus, species = text.lower().split()
        living = synset.file_number in _ANIMALS_AND_PLANTS
        return living and bool(genus) and not {*genus, species} <= self._wordnet.senses.keys()

    def _named(self, kinds: list[Listed], text: str, level: int, synset: Synset) -> list[Sense]:
        kinds = [kind for kind in kinds if _NAMED.intersection(kind.categories)]
        if not kinds or text.islower():
            return []
        description = kinds[0].description
        category = Category.NAME if Category.NAME in kinds[0].categories else Category.PLACE
        if category is Category.PLACE:
            # DEATH is a character and CAPITAL a city, but only to WordNet.
            if level <= KNOWN and text.isalpha():
                return []
            description += self._whereabouts(synset)
        elif level <= KNOWN and text.isalpha() and synset.lemmas[0] != text:
            return []
        prominence = Prominence.FAINT if level <= UNCOMMON else Prominence.MINOR
        return [Sense((category,), description, prominence, proper=True)]

    def _whereabouts(self, synset: Synset) -> str:
        if self._countries.intersection(synset.lineage):
            return ""
        while len(synset.wholes) == 1:
            synset = synset.wholes[0]
            if self._countries.intersection(synset.lineage):
                return f" in {with_article(synset.lemmas[0])}"
        return ""


def _is_a_rare_variant(draft: Draft, text: str, synset: Synset) -> bool:
    """WordNet has CARIBOO beside CARIBOU, but any player would call it a misspelling."""
    usual = [each for each in synset.lemmas if draft.level(each) < UNLISTED]
    return draft.looks_misspelt(text) and bool(get_close_matches(text, usual, cutoff=0.8))
