"""Turns WordNet's senses into categories, leaving out those too obscure to count."""

from collections.abc import Iterable

from bot.words.rulings import Bar, Category, Familiarity
from scripts.lexicon.curated import Listed, ListError
from scripts.lexicon.draft import Draft, Prominence, Sense, Word
from scripts.lexicon.scowl import Scowl
from scripts.lexicon.wordnet import Synset, WordNet

_ALWAYS_ORDINARY = {Category.FOOD, Category.CREATURE}


class Kinds:
    """The branches of WordNet that data/words/kinds.txt names."""

    def __init__(self, wordnet: WordNet, listed: Iterable[Listed]) -> None:
        self._kinds: dict[Synset, list[Listed]] = {}
        for kind in listed:
            try:
                self._kinds[wordnet.noun(kind.text)] = [kind]
            except LookupError as error:
                raise ListError(f"{kind.where}: WordNet has no noun {kind.text!r}") from error
        self.roots = set(self._kinds)

    def of(self, synset: Synset) -> list[Listed]:
        """The nearest listed ancestor along each line of descent, the nearest of all first."""
        if synset not in self._kinds:
            inherited = [kind for parent in synset.parents for kind in self.of(parent)]
            nearest = [self._kinds[each][0] for each in synset.lineage if each in self.roots]
            self._kinds[synset] = [kind for kind in nearest if kind in inherited]
        return self._kinds[synset]


class WordNetSenses:
    def __init__(self, wordnet: WordNet, kinds: Kinds, scowl: Scowl) -> None:
        self._wordnet = wordnet
        self._kinds = kinds
        self._attested = scowl.attested
        self._trade_names = {wordnet.noun("trade name"), wordnet.noun("trademark.2")}
        self._countries = {wordnet.noun("country.2"), wordnet.noun("american state")}

    def add_to(self, draft: Draft) -> None:
        for lemma, by_part_of_speech in self._wordnet.senses.items():
            for part_of_speech, synsets in by_part_of_speech.items():
                for rank, synset in enumerate(synsets):
                    text = max(each for each in synset.lemmas if each.lower() == lemma)
                    senses = self._senses(draft, text, synset, rank)
                    if word := self._admit(draft, text, bool(senses)):
                        word.senses += senses
                        word.parts_of_speech.add(part_of_speech)
                        word.relational |= synset.is_relational

    def _admit(self, draft: Draft, text: str, in_a_category: bool) -> Word | None:
        known = draft.find(text)
        if not text.replace(".", "").isalpha():
            # Joined up, "a lot" and "all right" are misspellings, which must not get in.
            if not in_a_category and (known or min(map(len, text.split())) < 4):
                return None
            word = draft.add(text)
            word.bars.add(Bar.PUNCTUATED if text.islower() else Bar.PROPER_NOUN)
        elif text.isupper() or "." in text or len(text) < 3:
            return known if known and text.islower() else None
        elif not text.islower():
            if not known and (not in_a_category or draft.looks_misspelt(text)):
                return None
            word = draft.add(text)
            word.bars.add(Bar.PROPER_NOUN)
        elif known and (known.ordinary or text not in self._attested):
            word = known
        elif draft.looks_misspelt(text) and text not in self._attested:
            return None
        else:
            word = draft.add(text)
            word.ordinary = text in self._attested and not word.bars & {Bar.ABBREVIATION}
        return word

    def _senses(self, draft: Draft, text: str, synset: Synset, rank: int) -> list[Sense]:
        if synset.part_of_speech != "noun":
            return []
        kinds = [kind for kind in self._kinds.of(synset) if kind.categories]
        if synset.is_instance:
            return self._named(draft, text, synset, kinds)
        kinds = [kind for kind in kinds if Category.NAME not in kind.categories]
        level = draft.level(text)
        if not text.islower() and (level <= 50 or self._is_latin(text, synset)):
            return []
        uses = self._wordnet.uses[text.lower()]
        share = (uses["noun", rank] + (rank == 0)) / (uses.total() + 1)
        if not uses and len(self._wordnet.senses[text.lower()]) > 1:
            share /= 2
        chief = rank == 0 and share > 0.6
        usual = rank == 0 or share > 0.15
        return [
            Sense(
                kind.categories,
                kind.description,
                Prominence.CHIEF if chief else Prominence.USUAL if usual else Prominence.MINOR,
                Familiarity.RARE,
                plain=chief and level <= 35 and kind is kinds[0] and not kind.mark,
            )
            for kind in kinds
            if self._is_ordinary(text.lower(), level, rank, share, kind)
        ]

    def _is_ordinary(self, lemma: str, level: int, rank: int, share: float, kind: Listed) -> bool:
        """Whether a sense would come to a player's mind; the commoner the word, the fewer do."""
        if kind.categories[0] in _ALWAYS_ORDINARY or share >= 0.2:
            return True
        synsets = self._wordnet.senses[lemma]["noun"]
        concrete = [any(each.categories for each in self._kinds.of(one)) for one in synsets]
        if level > 35:
            return rank < 3
        return (concrete[0] and rank < 4 and level > 10) or (
            rank < 3 and sum(concrete) * 2 > len(concrete)
        )

    def _is_latin(self, text: str, synset: Synset) -> bool:
        """Whether `text` is a species' scientific name, which nobody would write."""
        living = synset.file_number in (5, 20)
        parts = text.lower().split()
        return living and len(parts) > 1 and parts[-1] not in self._wordnet.senses

    def _named(self, draft: Draft, text: str, synset: Synset, kinds: list[Listed]) -> list[Sense]:
        named = [kind for kind in kinds if kind.categories[0] in (Category.NAME, Category.PLACE)]
        if not named or text.islower():
            return []
        kind = named[0]
        description = kind.description
        if kind.categories[0] is Category.PLACE and description != "a country":
            description += self._whereabouts(synset)
        prominence = Prominence.MINOR if draft.level(text) <= 50 else Prominence.USUAL
        return [Sense(kind.categories[:1], description, prominence, proper=True)]

    def _whereabouts(self, synset: Synset) -> str:
        while len(synset.wholes) == 1:
            synset = synset.wholes[0]
            if self._countries.intersection(synset.lineage):
                return f" in {with_article(synset.lemmas[0])}"
        return ""


def with_article(country: str) -> str:
    plural = country.endswith(("lands", "States", "pines", "mas", "Emirates", "Republic"))
    return f"the {country}" if plural or country == "United Kingdom" else country
