"""Categories, from wordnets that give the language's words for Princeton WordNet's senses."""

import hashlib
from collections import Counter, defaultdict
from pathlib import Path

from bot.words.rulings import Category, Familiarity, RefereedCategory
from scripts.lexicon.packages import SourceError
from scripts.lexicon.senses import Kinds
from scripts.lexicon.translated.recipe import Recipe
from scripts.lexicon.translated.stock import Stock, familiarity_at
from scripts.lexicon.translated.vocabulary import Usage, add_word
from scripts.lexicon.wordnet import Synset, WordNet

# How much of a word's meaning must lie in a category. Few words are a creature by accident.
_LEAST_SHARE: dict[RefereedCategory, float] = {
    Category.CREATURE: 0.08,
    Category.FOOD: 0.08,
    Category.OBJECT: 0.26,
    Category.PLACE: 0.3,
}
_PLAIN_SHARE = 0.5
_OFFERED_SHARE = 0.66
_WEIGHT_IN_THE_BEST_WORDNET = 2
_LEAST_FREQUENCY_TO_OFFER = 2.8
# WordNet's file numbers.
_ANIMALS, _FOODS, _PLANTS = 5, 13, 20

Senses = Counter[str]  # by offset and part of speech, as in 02084071-n


def add_meanings(
    stock: Stock, recipe: Recipe, usage: Usage, wordnet: WordNet, kinds: Kinds, folder: Path
) -> None:
    for lemma, senses in sorted(_read(recipe, folder).items()):
        nouns = {key: synset for key in senses if (synset := wordnet.by_offset(key))}
        trusted = max(senses.values()) >= _WEIGHT_IN_THE_BEST_WORDNET
        if not (trusted or all(map(usage.accepts, lemma.replace("-", " ").split()))):
            continue
        if lemma[0].isupper():
            _add_named(stock, lemma, [each for each in nouns.values() if each.is_instance], kinds)
        common = {key: synset for key, synset in nouns.items() if not synset.is_instance}
        if lemma[0].isupper() != recipe.capitalised_nouns or not common:
            if lemma.islower() and (word := stock.find(lemma)) and not word.bar:
                word.headword = True
            continue
        shares: dict[RefereedCategory, float] = defaultdict(float)
        chiefly: dict[RefereedCategory, float] = defaultdict(float)
        for key, synset in common.items():
            found = [kind.categories for kind in kinds.of(synset)]
            kin = _kin(synset, wordnet, kinds)
            for category in kin.union(*found):
                shares[category] += senses[key] / senses.total()
            for categories in found[:1]:
                is_a_crop = synset.file_number == _PLANTS and Category.FOOD in kin
                chiefly[Category.FOOD if is_a_crop else categories[0]] += (
                    senses[key] / senses.total()
                )
        _add_noun(stock, recipe, usage, lemma, shares, chiefly if trusted else {})


def _kin(synset: Synset, wordnet: WordNet, kinds: Kinds) -> set[RefereedCategory]:
    """The wordnets often translate only one of the carrot that grows and the one that is eaten."""
    if synset.file_number not in (_ANIMALS, _FOODS, _PLANTS):
        return set()
    name, is_food = synset.lemmas[0], synset.file_number == _FOODS
    wanted, file_number = (Category.CREATURE, _ANIMALS) if is_food else (Category.FOOD, _FOODS)
    return {
        wanted
        for other in wordnet.senses[name.lower()].get("noun", [])
        if other.file_number == file_number and other.lemmas[0] == name
        for kind in kinds.of(other)
        if wanted in kind.categories
    }


def _add_noun(
    stock: Stock,
    recipe: Recipe,
    usage: Usage,
    noun: str,
    shares: dict[RefereedCategory, float],
    chiefly: dict[RefereedCategory, float],
) -> None:
    categories = {each for each, least in _LEAST_SHARE.items() if shares.get(each, 0) >= least}
    too_short = len(noun) < 3 and noun.lower() not in stock.plurals
    if too_short or noun.isupper() or stock.language.article_in(noun):
        return
    if not (categories or (noun.isalpha() and usage.accepts(noun))):
        return
    add_word(stock, usage, noun, headword=True)
    word = stock.add(noun, None)
    word.translated = True
    word.add_kinds(noun.lower(), categories)
    word.passes_on |= {each for each in categories if shares[each] >= _PLAIN_SHARE}
    familiar = usage.frequency(noun) >= _LEAST_FREQUENCY_TO_OFFER and word.shown == noun.upper()
    offered = {each for each in categories if chiefly.get(each, 0) >= _OFFERED_SHARE}
    if recipe.offer_from_sources and familiar and offered:
        word.offered_in |= offered
        word.familiarity = max(Familiarity.KNOWN, familiarity_at(usage.frequency(noun)))


def _add_named(stock: Stock, name: str, synsets: list[Synset], kinds: Kinds) -> None:
    word = stock.find(name)
    if len(name) < 3 or name.isupper() or (word and word.as_a_word >= Familiarity.COMMON):
        return
    found = {each for synset in synsets for kind in kinds.of(synset) for each in kind.categories}
    for category in (Category.NAME, Category.PLACE):
        if category in found:
            stock.add_name(name, category)


def _read(recipe: Recipe, folder: Path) -> dict[str, Senses]:
    lemmas: dict[str, Senses] = defaultdict(Counter)
    for number, (name, digest) in enumerate(recipe.wordnets.items()):
        path = folder / name
        if not path.exists() or hashlib.sha256(path.read_bytes()).hexdigest() != digest:
            raise SourceError(f"{path} is missing, or is not the one in nltk_data 2022.05.27")
        code = path.stem.rpartition("-")[2]
        for line in path.read_text(encoding="utf-8").splitlines():
            key, kind, lemma, *_ = [*line.split("\t"), "", ""]
            if kind in ("lemma", f"{code}:lemma") and (lemma := lemma.replace("_", " ").strip()):
                lemmas[lemma][key] += 1 if number else _WEIGHT_IN_THE_BEST_WORDNET
    return lemmas
