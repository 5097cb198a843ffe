"""Decides what the family filter masks, and then each word's traits."""

from collections import defaultdict
from functools import cache

from bot.words.lexicon import Group, Traits
from bot.words.rulings import Bar, Familiarity
from scripts.lexicon.curated import Listed
from scripts.lexicon.taste import Taste, unsaid
from scripts.lexicon.translated.forms import plurals_of
from scripts.lexicon.translated.recipe import Recipe
from scripts.lexicon.translated.stock import NONE, Stock, Word

# A little-known word that is longer is allowed in Full Circle, but no computer searches for it.
_LONGEST_SEARCHED = 8

_traits = cache(Traits)  # most words share theirs


def judge_taste(stock: Stock, recipe: Recipe, listed: list[Listed]) -> Taste:
    language = stock.language
    spelt_out = str.maketrans(dict(language.digraphs))
    by_label: dict[str, set[str]] = defaultdict(set)
    for entry in listed:
        label = entry.labels[0]
        forms = [entry.text]
        if not entry.mark and label not in ("fragment", "stem"):
            forms += plurals_of(entry.text.lower(), stock, recipe)
        for text in (each for form in forms for each in (form, form.upper().translate(spelt_out))):
            by_label[label].add(language.letters_of(text))
            # Even one that no dictionary has must be in the lexicon, to be recognised.
            if label in ("offensive", "slur"):
                stock.add(text, Bar.UNKNOWN)
            elif label in ("disguise", "rude", "insult") and not stock.find(text):
                stock.add(text, Bar.UNKNOWN).spelt = False
    fragments, stems = by_label["fragment"], tuple(by_label["stem"])
    obscene = by_label["offensive"] | by_label["disguise"]
    obscene |= {
        letters
        for letters, word in stock.words.items()
        if letters.startswith(stems) and word.categories == word.kinds and not word.offered_in
    }
    offensive = obscene | by_label["slur"]
    rude = offensive | by_label["rude"]
    tasteless = rude | by_label["tasteless"]
    tasteless |= {
        letters
        for letters, word in stock.words.items()
        if word.familiarity
        and not word.offered_in
        and (word.singular in tasteless or any(each in letters for each in fragments))
    }
    return Taste(obscene, offensive, rude, tasteless, by_label["insult"], fragments)


def groups_of(stock: Stock, taste: Taste) -> list[Group]:
    lines: dict[tuple[Traits, bool], list[str]] = defaultdict(list)
    head_first = stock.language.grammar.head_first
    for letters in sorted(stock.words):
        word = stock.words[letters]
        traits = _traits_of(word, head_first, letters in taste.insult_endings)
        if letters in taste.tasteless:
            traits = unsaid(traits, letters, taste)
        seldom = len(letters) > _LONGEST_SEARCHED and (
            traits.familiarity < Familiarity.KNOWN or not traits.tasteful
        )
        seldom |= not word.sayable and _spells_out_an_accent(letters, stock)
        lines[traits, seldom] += word.spellings
    return [Group(traits, "", each, "", seldom) for (traits, seldom), each in lines.items()]


def _spells_out_an_accent(letters: str, stock: Stock) -> bool:
    """A player's KAESE is laid as KASE, so no computer may lay the longer one."""
    spellings = stock.language.accented_spellings(letters)
    return any(stock.language.letters_of(each) in stock.words for each in spellings)


def _traits_of(word: Word, head_first: bool, ends_an_insult: bool) -> Traits:
    if not word.spelt:
        return _traits(spelt=False, bar=word.bar, ends_an_insult=ends_an_insult)
    offered_in = word.offered_in if word.sayable else NONE
    known = word.as_a_word >= Familiarity.KNOWN and not word.bar
    noun = bool(word.nouns or word.categories or word.singular)
    return _traits(
        categories=word.categories,
        bar=word.bar,
        ends_an_insult=ends_an_insult,
        familiarity=word.familiarity,
        dictionary_familiarity=Familiarity.RARE if word.bar else word.as_a_word,
        tasteful=word.sayable,
        offered=bool(offered_in) or (known and word.headword and not word.singular),
        offered_in=offered_in,
        noun=noun,
        modifier=len(word.shown) > 2 and (head_first or noun or word.headword),
        kinds=word.kinds,
    )
