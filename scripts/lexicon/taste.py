"""Which words the family filter masks, and which others the bot never says unprompted."""

from collections import defaultdict
from dataclasses import dataclass

from bot.words.letters import letters_of, words_of
from scripts.lexicon.curated import Listed
from scripts.lexicon.draft import Draft
from scripts.lexicon.inflections import regular_plural


@dataclass(frozen=True)
class Taste:
    offensive: set[str]
    tasteless: set[str]  # the offensive words too
    fragments: set[str]


def judge_taste(draft: Draft, listed: list[Listed]) -> Taste:
    by_label: dict[str, set[str]] = defaultdict(set)
    for entry in listed:
        label = entry.labels[0]
        plurals = [] if entry.mark or label == "fragment" else [regular_plural(entry.text.lower())]
        for text in (entry.text, *plurals):
            by_label[label].add(letters_of(text))
            if label == "offensive":
                # Even one that no dictionary has must be in the lexicon, to be recognised.
                draft.add(text)
    offensive, fragments = by_label["offensive"], by_label["fragment"]
    tasteless = offensive | by_label["tasteless"]
    bases = {draft.words[letters] for letters in tasteless & draft.words.keys()}
    oaths = set()
    for letters, word in draft.words.items():
        if any(sense.offered for sense in word.senses):
            continue
        parts = {part for each in word.spellings if not each.isalpha() for part in words_of(each)}
        # HONKY-TONK and MAINE COON name something; a phrase that does not is only an oath.
        if offensive.intersection(parts) and not word.senses:
            oaths.add(letters)
        related = bases.intersection(word.bases) or offensive.intersection(parts)
        if related or any(fragment in letters for fragment in fragments):
            tasteless.add(letters)
    return Taste(offensive | oaths, tasteless, fragments)
