"""The two stages of a build: the sources, which is slow and is cached, and then the lists."""

import gc
import gzip
import hashlib
import pickle
from pathlib import Path

from bot.words.language import Language
from bot.words.lexicon import write_lexicon
from bot.words.rulings import REFEREED_CATEGORIES
from scripts.lexicon.curated import read_list
from scripts.lexicon.packages import CLDR, WORDNET
from scripts.lexicon.senses import Kinds
from scripts.lexicon.translated import edits, forms
from scripts.lexicon.translated.meanings import add_meanings
from scripts.lexicon.translated.names import Names
from scripts.lexicon.translated.recipe import ROOT, Recipe, folder_of
from scripts.lexicon.translated.stock import Stock
from scripts.lexicon.translated.verdicts import groups_of, judge_taste
from scripts.lexicon.translated.vocabulary import Usage, add_forms, add_written_words
from scripts.lexicon.wordnet import WordNet

_KINDS = ROOT / "data" / "words" / "kinds.txt"
_CACHE = ROOT / ".cache"
_SOURCE_STAGE = ("recipe", "stock", "vocabulary", "meanings", "names", "forms")


def build(language: Language, share: Path) -> bytes:
    gc.disable()  # it would search a million live objects again and again
    recipe, lists = Recipe.of(language), edits.Lists.read(folder_of(language))
    stock = _cached_sources(recipe, share)
    edits.add_listed(stock, recipe, lists.additions, offer=True)
    edits.add_listed(stock, recipe, lists.compounds, offer=False)
    pairs = edits.join_spellings(stock, lists.variants)
    # Before, so that a plural loses what its noun does; after, so that a plural can be listed.
    edits.remove_listed(stock, lists.removals)
    forms.add_joined_compounds(stock, recipe, edits.labelled(lists.removals, "first", stock))
    forms.add_plurals(stock, recipe)
    edits.remove_listed(stock, lists.removals)
    pairs += forms.add_digraph_spellings(stock)
    taste = judge_taste(stock, recipe, lists.offences)
    keys = forms.irregular_keys(stock, pairs, edits.labelled(lists.variants, "apart", stock))
    accented = {
        letters: word.shown
        for letters, word in stock.words.items()
        if word.familiarity and word.spellings != (word.shown,)
    }
    text = "".join(write_lexicon(groups_of(stock, taste), taste.fragments, keys, accented))
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def _cached_sources(recipe: Recipe, share: Path) -> Stock:
    here, language = Path(__file__).parent, recipe.language
    inputs = [here / f"{name}.py" for name in _SOURCE_STAGE]
    inputs += [_KINDS, here.parent / "requirements.txt", folder_of(language) / "sources.toml"]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs))
    settings = (language.alphabet, language.vowels, language.and_word, language.dictionaries)
    digest.update(repr((settings, sorted(language.articles | language.grammar.joiners))).encode())
    path = _CACHE / "sources" / f"{language.code}-{digest.hexdigest()[:16]}.pickle"
    if path.exists():
        stock: Stock = pickle.loads(path.read_bytes())
        return stock
    print("Reading the sources. This takes a minute or two, once.", flush=True)
    stock = _read_sources(recipe, share)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".tmp").write_bytes(pickle.dumps(stock))
    path.with_suffix(".tmp").replace(path)
    return stock


def _read_sources(recipe: Recipe, share: Path) -> Stock:
    stock, usage = Stock(recipe.language.code), Usage(recipe)
    cldr, wordnet = CLDR.locate(share), WordNet(WORDNET.locate(share))
    kinds = Kinds(wordnet, read_list(_KINDS, [*REFEREED_CATEGORIES, "none"], numbered=True))
    add_forms(stock, recipe, usage)
    add_written_words(stock, recipe, usage)
    add_meanings(stock, recipe, usage, wordnet, kinds, _CACHE / "wordnets")
    names = Names(stock, recipe, usage)
    names.add_places(cldr)
    names.add_people()
    forms.tie_plurals(stock, recipe)
    return stock
