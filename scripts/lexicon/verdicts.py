"""Decides each word's traits and description from all that was gathered."""

from collections import defaultdict
from dataclasses import replace

from bot.words.lexicon import Group, Traits
from bot.words.rulings import Bar, Category, Familiarity
from scripts.lexicon.draft import Draft, Prominence, Sense, Word
from scripts.lexicon.taste import Taste

_MOST_SENSES_DESCRIBED = 3
_LONGEST_DESCRIPTION = 60
_LENT = {Category.PLACE, Category.OBJECT, Category.FOOD, Category.CREATURE}
_BARS_IN_ORDER = (Bar.AFFIX, Bar.PROPER_NOUN, Bar.PUNCTUATED, Bar.ABBREVIATION)


def groups_of(draft: Draft, taste: Taste) -> list[Group]:
    lines: dict[tuple[Traits, str], list[str]] = defaultdict(list)
    for letters, word in sorted(draft.words.items()):
        traits = _traits(word)
        if letters in taste.tasteless:
            traits = _unsaid(traits, offensive=letters in taste.offensive)
        description = "" if traits.offensive else _description(word)
        lines[traits, description] += word.spellings
    return [Group(*key, spellings) for key, spellings in lines.items()]


def _traits(word: Word) -> Traits:
    as_a_word = max(_familiarity_at(word.level), word.familiarity)
    familiarity = max([as_a_word, *(sense.familiarity for sense in word.senses)])
    if word.capitalised_level <= 50:
        familiarity = max(familiarity, Familiarity.UNCOMMON)
    if word.unfamiliar:
        as_a_word = min(as_a_word, Familiarity.UNCOMMON)
        familiarity = min(familiarity, Familiarity.UNCOMMON)
    presentable = familiarity >= Familiarity.KNOWN and not word.variant
    offered_in = frozenset(
        category
        for sense in word.senses
        if presentable and sense.plain and (sense.listed or sense.proper or not word.inflected)
        for category in sense.categories[:1]
    )
    bar = (
        None if word.ordinary else next((b for b in _BARS_IN_ORDER if b in word.bars), Bar.UNKNOWN)
    )
    everyday_word = as_a_word >= Familiarity.KNOWN and not word.inflected
    noun = "noun" in word.parts_of_speech or bool(word.senses)
    return Traits(
        spelt=bar not in (Bar.ABBREVIATION, Bar.AFFIX) or bool(word.senses),
        categories=frozenset(each for sense in word.senses for each in sense.categories),
        bar=bar,
        familiarity=familiarity,
        dictionary_familiarity=as_a_word if word.ordinary else Familiarity.RARE,
        offered=bool(offered_in) or (presentable and everyday_word),
        offered_in=offered_in,
        noun=noun,
        modifier=noun or word.relational,
        lends=frozenset(
            each
            for sense in word.senses
            if not sense.proper and sense.prominence <= Prominence.USUAL
            for each in _LENT.intersection(sense.categories)
        ),
    )


def _unsaid(traits: Traits, offensive: bool) -> Traits:
    return replace(
        traits,
        offensive=offensive,
        tasteful=False,
        offered=False,
        offered_in=frozenset(),
        dictionary_familiarity=min(traits.dictionary_familiarity, Familiarity.UNCOMMON),
    )


def _familiarity_at(level: int) -> Familiarity:
    return Familiarity(sum(level <= largest for largest in (10, 20, 35, 50)))


def _description(word: Word) -> str:
    """The most prominent sense in each category, and then other prominent ones."""
    senses = sorted(word.senses, key=lambda sense: (sense.prominence, not sense.listed))
    chosen: list[Sense] = []
    for sense in senses:
        covered = {category for each in chosen for category in each.categories}
        if sense.description and (not chosen or not covered.issuperset(sense.categories[:1])):
            chosen.append(sense)
    parts = list(dict.fromkeys(sense.description for sense in chosen))[:_MOST_SENSES_DESCRIBED]
    while len(", ".join(parts)) > _LONGEST_DESCRIPTION:
        parts.pop()
    return ", ".join(parts)
