"""Which words the family filter masks, and which others the bot never says unprompted."""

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
    by_label: dict[str, set[str]] = {"offensive": set(), "tasteless": set(), "fragment": set()}
    for entry in listed:
        label = entry.labels[0]
        by_label[label].add(letters_of(entry.text))
        if label == "offensive":
            draft.add(entry.text)
        plural = regular_plural(entry.text.lower())
        if label != "fragment" and not entry.mark:
            by_label[label].add(letters_of(plural))
            if label == "offensive":
                draft.add(plural)
    offensive = by_label["offensive"]
    tasteless = offensive | by_label["tasteless"]
    tasteless |= {
        letters
        for letters, word in draft.words.items()
        if any(
            offensive.intersection(words_of(each)) for each in word.spellings if not each.isalpha()
        )
    }
    return Taste(offensive, tasteless, by_label["fragment"])
