"""Decides each word's traits and description from all that was gathered."""

from collections import defaultdict
from dataclasses import replace

from bot.words.lexicon import Group, Traits
from bot.words.rulings import Bar, Familiarity, MoreCategory, RefereedCategory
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
)
from scripts.lexicon.taste import Taste, unsaid

_LONGEST_DESCRIPTION = 60
# A sense is described only if fewer than this many come before it.
_ROOM_FOR = {Prominence.CHIEF: 3, Prominence.USUAL: 3, Prominence.MINOR: 2, Prominence.FAINT: 1}
_BARS_IN_ORDER = (Bar.AFFIX, Bar.PUNCTUATED, Bar.PROPER_NOUN, Bar.ABBREVIATION)


def groups_of(draft: Draft, taste: Taste) -> list[Group]:
    lines: dict[tuple[Traits, str, str], list[str]] = defaultdict(list)
    for letters, word in sorted(draft.words.items()):
        traits = _traits(word)
        if letters in taste.tasteless:
            traits = unsaid(traits, letters, taste)
        if letters in taste.insult_endings:
            traits = replace(traits, ends_an_insult=True)
        printed, more = ("", "") if traits.offensive else _descriptions(word)
        lines[traits, printed, more] += word.spellings
    return [
        Group(traits, printed, spellings, more)
        for (traits, printed, more), spellings in lines.items()
    ]


def _traits(word: Word) -> Traits:
    if word.rejected:
        return Traits(spelt=False, bar=Bar.UNKNOWN)
    bar = _bar(word)
    as_a_word = _familiarity_as_a_word(word)
    familiarity = max([as_a_word, *(sense.familiarity for sense in word.senses)])
    if word.capitalised_level <= UNCOMMON:
        familiarity = max(familiarity, Familiarity.UNCOMMON)
    if word.unfamiliar:
        familiarity = min(familiarity, Familiarity.UNCOMMON)
    offered = [sense for sense in word.senses if sense.offered and not word.unfamiliar]
    offered_in = {each for sense in offered for each in sense.offered_in}
    offered_in.update(() if word.unfamiliar else word.offered_as)
    headword = as_a_word >= Familiarity.KNOWN and not word.bases and not word.variant
    fragment = bar in (Bar.ABBREVIATION, Bar.AFFIX) and word.capitalised_level == UNLISTED
    return Traits(
        spelt=not fragment or bool(word.senses),
        categories=frozenset(word.classes).union(*(sense.categories for sense in word.senses)),
        bar=bar,
        familiarity=familiarity,
        dictionary_familiarity=Familiarity.RARE if bar else as_a_word,
        offered=any(sense.is_printed for sense in offered)
        or (headword and bool(word.parts_of_speech or word.level <= COMMON)),
        offered_in=frozenset(offered_in),
        noun="noun" in word.parts_of_speech or any(_is_a_noun(each) or bar for each in word.senses),
        modifier=_may_modify(word, bar),
        kinds=frozenset(
            category
            for sense in word.senses
            if _is_a_noun(sense) and not sense.proper and sense.prominence <= Prominence.USUAL
            for category in sense.categories
        ),
    )


def _is_a_noun(sense: Sense) -> bool:
    """NEXT is a shop, but no phrase ends in it."""
    return sense.categories != (MoreCategory.BRAND,)


def _may_modify(word: Word, bar: Bar | None) -> bool:
    if len(word.spellings[0]) < 3:
        # WordNet has the nouns A, IN and AS, but TV and OX are the useful ones.
        return any(sense.listed for sense in word.senses)
    probably_a_noun = word.level > KNOWN and not (word.parts_of_speech or word.bases or bar)
    return word.modifier or probably_a_noun or bar is Bar.PROPER_NOUN


def _bar(word: Word) -> Bar | None:
    names = [sense for sense in word.senses if sense.proper]
    if word.ordinary:
        # A large dictionary has a "benjamin" and a "berlin", but nobody who plays one means it.
        obscure = word.level > UNCOMMON and not word.vouched
        return Bar.PROPER_NOUN if obscure and any(sense.offered for sense in names) else None
    if Bar.ABBREVIATION in word.bars and all(each.prominence is Prominence.FAINT for each in names):
        return Bar.ABBREVIATION
    return next((bar for bar in _BARS_IN_ORDER if bar in word.bars), Bar.UNKNOWN)


def _familiarity_as_a_word(word: Word) -> Familiarity:
    if not word.ordinary:
        return Familiarity.RARE
    by_level = Familiarity(sum(word.level <= each for each in (EVERYDAY, COMMON, KNOWN, UNCOMMON)))
    if word.unfamiliar:
        return min(by_level, Familiarity.UNCOMMON)
    if by_level is Familiarity.KNOWN and not _is_confirmed(word):
        by_level = Familiarity.UNCOMMON
    return max(by_level, word.vouched)


def _is_confirmed(word: Word) -> bool:
    """SCOWL's middle level gives every word every ending, so it needs a second opinion."""
    if not word.bases:
        return bool(word.parts_of_speech)
    return any(
        not base.unfamiliar and (base.level <= KNOWN or base.vouched >= Familiarity.KNOWN)
        for base in word.usual_bases
    )


def _descriptions(word: Word) -> tuple[str, str]:
    """For a ballot in a printed category, and for one in any other."""
    printed = _description([sense for sense in word.senses if sense.is_printed])
    more = [
        replace(sense, categories=categories, prominence=min(sense.prominence, Prominence.USUAL))
        for sense in word.senses
        if (
            categories := tuple(each for each in sense.categories if isinstance(each, MoreCategory))
        )
    ]
    parts = [_description(more), *sorted(word.classes.values())]
    return printed, ", ".join(filter(None, parts))


def _description(senses: list[Sense]) -> str:
    """The most prominent sense in each category, as far as there is room."""
    parts: list[str] = []
    covered: set[RefereedCategory] = set()
    for sense in sorted(
        senses, key=lambda each: (each.prominence, not each.listed, -each.familiarity)
    ):
        if not sense.description or (parts and covered.issuperset(sense.categories[:1])):
            continue
        covered.update(sense.categories)
        fits = len(", ".join([*parts, sense.description])) <= _LONGEST_DESCRIPTION
        if fits and len(parts) < _ROOM_FOR[sense.prominence] and sense.description not in parts:
            parts.append(sense.description)
    return ", ".join(parts)
