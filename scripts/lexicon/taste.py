"""Which words the family filter masks, and which others the bot never says unprompted."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.words.letters import letters_of, words_of
from bot.words.lexicon import Traits
from bot.words.rulings import Familiarity
from scripts.lexicon.curated import Listed
from scripts.lexicon.draft import Draft
from scripts.lexicon.inflections import regular_plural

LABELS = ("offensive", "disguise", "slur", "fragment", "rude", "insult", "tasteless")


@dataclass(frozen=True)
class Taste:
    # Each of these four holds the one before it.
    obscene: set[str]
    offensive: set[str]
    rude: set[str]
    tasteless: set[str]
    insult_endings: set[str]
    fragments: set[str]


def judge_taste(draft: Draft, listed: list[Listed]) -> Taste:
    by_label = _by_label(draft, listed)
    fragments = by_label["fragment"]
    obscene = by_label["offensive"] | by_label["disguise"]
    obscene |= {slur for slur in by_label["slur"] if any(each in slur for each in fragments)}
    offensive = obscene | by_label["slur"]
    rude = offensive | by_label["rude"]
    tasteless = rude | by_label["tasteless"]
    bases = {draft.words[letters] for letters in tasteless & draft.words.keys()}
    oaths = set()
    for letters, word in draft.words.items():
        if any(sense.offered for sense in word.senses):
            continue
        parts = {part for each in word.spellings if not each.isalpha() for part in words_of(each)}
        # HONKY-TONK and MAINE COON name something; a phrase that does not is only an oath.
        if offensive.intersection(parts) and not word.senses:
            oaths.add(letters)
        related = bases.intersection(word.bases) or rude.intersection(parts)
        if related or any(fragment in letters for fragment in fragments):
            tasteless.add(letters)
    return Taste(obscene, offensive | oaths, rude | oaths, tasteless, by_label["insult"], fragments)


def unsaid(traits: Traits, letters: str, taste: Taste) -> Traits:
    return replace(
        traits,
        offensive=letters in taste.offensive,
        obscene=letters in taste.obscene,
        rude=letters in taste.rude,
        tasteful=False,
        offered=False,
        offered_in=frozenset(),
        dictionary_familiarity=min(traits.dictionary_familiarity, Familiarity.UNCOMMON),
    )


def _by_label(draft: Draft, listed: list[Listed]) -> dict[str, set[str]]:
    by_label: dict[str, set[str]] = defaultdict(set)
    for entry in listed:
        label = entry.labels[0]
        plurals = [] if entry.mark or label == "fragment" else [regular_plural(entry.text.lower())]
        for text in (entry.text, *plurals):
            by_label[label].add(letters_of(text))
            # Even one that no dictionary has must be in the lexicon, to be recognised.
            if label in ("offensive", "slur"):
                draft.add(text)
            elif label in ("disguise", "rude", "insult") and not draft.find(text):
                draft.add(text).rejected = True
    return by_label
