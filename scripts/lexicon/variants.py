"""Other ways of writing one answer: spellings, short forms, and names with an article."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, permutations, product

from bot.words.letters import letters_of
from bot.words.lexicon import letters_of_spelling
from bot.words.rulings import Category, Familiarity, RefereedCategory
from scripts.lexicon.curated import Listed
from scripts.lexicon.draft import UNLISTED, Draft, Word

LABELS = ("spelling", "short", "apart", "article")
Pair = tuple[str, str]  # the letters of two forms of one answer

# What turns a British or lesser spelling into the usual American one.
_RESPELLINGS = [
    (re.compile(pattern), usual)
    for pattern, usual in [
        (r"(?<=..)OUR", "OR"),
        (r"(?<=[BTGV])RE(?=S?$|[^DS]..)", "ER"),
        (r"(?<=[TB])RED$", "ERED"),
        (r"(?<=..[IY])S(?=E|ING|A[TB])", "Z"),
        (r"[AO]E(?=..)", "E"),
        (r"(?<=..)LL(?=ED|ING|[EO]R|IST|OUS|EN)", "L"),
        (r"(?<=..)L(?=S?$|MENT|FUL)", "LL"),
        (r"OGUE", "OG"),
        (r"ENCE", "ENSE"),
        (r"MME(?=S?$)", "M"),
        (r"(?<=..)E(?=ABLE|MENT)", ""),
        (r"SULPH", "SULF"),
        (r"GREY", "GRAY"),
        (r"MOUL", "MOL"),
        (r"PLOUGH", "PLOW"),
        (r"DRAUGHT", "DRAFT"),
        (r"CHEQUE", "CHECK"),
        (r"SCEPT", "SKEPT"),
    ]
]
_WORD = re.compile(r"([ -])")
_ARTICLE = "THE "


def add_variants(draft: Draft, listed: Sequence[Listed]) -> list[Pair]:
    """Adds each phrase in its other spellings and short forms, and says which go together."""
    apart = kept_apart(listed)
    spellings = [pair for pair in _regular_pairs(draft) if apart.isdisjoint(pair)]
    spellings += _listed_pairs(listed, "spelling")
    short = list(_listed_pairs(listed, "short"))
    anywhere, before_a_word = _swaps(spellings), _swaps(spellings + short)
    pairs = spellings + short
    for letters, word in list(draft.words.items()):
        if not any(sense.categories for sense in word.senses):
            continue
        for spelling in [each for each in word.spellings if _WORD.search(each)]:
            *parts, last = _WORD.split(spelling)
            choices = [[part, *before_a_word.get(part, ())] for part in parts]
            for variant in map("".join, product(*choices, [last, *anywhere.get(last, ())])):
                if variant != spelling and _add_variant(draft, variant, word):
                    pairs.append((letters, letters_of_spelling(variant)))
    return pairs


def settle_articles(draft: Draft, listed: Sequence[Listed]) -> list[Pair]:
    """Leaves THE before a name only where it is part of it, so that it supplies no letter."""
    kept = {letters_of(entry.text): entry.text for entry in listed if "article" in entry.labels}
    for letters, word in list(draft.words.items()):
        if letters in kept or not all(each.startswith(_ARTICLE) for each in word.spellings):
            continue
        bare = draft.words.get(letters.removeprefix(_ARTICLE.strip()), Word())
        if _named_in(word) <= _named_in(bare):
            del draft.words[letters]
    pairs = []
    for letters, text in kept.items():
        bare = draft.find(text[len(_ARTICLE) :]) or Word()
        if Category.PLACE in _named_in(draft.find(text) or bare):
            _add_variant(draft, text.upper(), bare)
            pairs.append((letters, letters_of(text[len(_ARTICLE) :])))
    return pairs


def kept_apart(listed: Sequence[Listed]) -> set[str]:
    return {letters_of(entry.text) for entry in listed if "apart" in entry.labels}


def _named_in(word: Word) -> set[RefereedCategory]:
    return {category for sense in word.senses if sense.proper for category in sense.categories}


def _add_variant(draft: Draft, spelling: str, original: Word) -> bool:
    # ST EVE is not STEVE.
    if (known := draft.find(spelling)) and any(map(str.isalpha, known.spellings)):
        return " " in spelling and spelling in known.spellings
    word = draft.add(spelling)
    word.bars |= original.bars
    held = {category for sense in word.senses for category in sense.categories}
    word.senses += [
        replace(sense, offered=False, familiarity=Familiarity.RARE)
        for sense in original.senses
        if not held.issuperset(sense.categories)
    ]
    return True


def _regular_pairs(draft: Draft) -> Iterator[Pair]:
    for letters, word in draft.words.items():
        if word.variant:
            usual = letters
            for pattern, replacement in _RESPELLINGS:
                # Each change alone, and all together for a word such as COLOURISE.
                usual = pattern.sub(replacement, usual)
                for other in {pattern.sub(replacement, letters), usual} - {letters}:
                    if draft.level(other) < UNLISTED:
                        yield letters, other


def _listed_pairs(listed: Sequence[Listed], label: str) -> Iterator[Pair]:
    entries = (entry for entry in listed if label in entry.labels)
    for _, line in groupby(entries, key=lambda entry: entry.where):
        yield from permutations([letters_of(entry.text) for entry in line], 2)


def _swaps(pairs: Sequence[Pair]) -> dict[str, list[str]]:
    others = defaultdict(set)
    for one, other in pairs:
        others[one].add(other)
        others[other].add(one)
    return {word: sorted(rest) for word, rest in others.items()}
