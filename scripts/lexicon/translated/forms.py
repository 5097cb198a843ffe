"""Plurals, joined compounds, spellings such as KAESE, and the key that an answer's forms share."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.words.forms import regular_key
from bot.words.rulings import Bar, Familiarity
from scripts.lexicon.translated.recipe import Recipe
from scripts.lexicon.translated.stock import Stock, Word

Pair = tuple[str, str]

_SHORTEST_PART = 3
_SHORTEST_SINGULAR = 4  # unless it is a known noun: MES is no plural of ME


def plurals_of(noun: str, stock: Stock, recipe: Recipe) -> list[str]:
    if noun in stock.plurals:
        return list(stock.plurals[noun])
    if recipe.links:
        for cut in range(2, len(noun) - 1):
            if noun[cut:] in stock.plurals:
                return [noun[:cut] + plural for plural in stock.plurals[noun[cut:]]]
    words = noun.replace("-", " ").split()
    if len(words) == 1 or not stock.language.grammar.head_first:
        return recipe.regular_plurals(noun)
    # OSOS POLARES, but POMMES DE TERRE and PECES ESPADA.
    head, second, *rest = words
    seconds = [second]
    if stock.language.unelided_words_of(second)[0] not in stock.language.grammar.joiners:
        seconds += plurals_of(second, stock, recipe)
    heads = plurals_of(head, stock, recipe)
    return [" ".join([one, other, *rest]) for one in heads for other in seconds]


def tie_plurals(stock: Stock, recipe: Recipe) -> None:
    """Ties each word to those of its plurals that the sources have."""
    for letters, word in stock.words.items():
        plain = word.bar is None and len(letters) >= _SHORTEST_SINGULAR and not recipe.links
        for noun in word.nouns or [word.shown.lower()] * plain:
            for text in plurals_of(noun, stock, recipe):
                if plural := stock.find(text):
                    _tie(plural, text, letters, stock)


def _tie(plural: Word, text: str, singular: str, stock: Stock) -> None:
    # PAÍS is not PAIS, nor is PARIS more than one PARI.
    another_word = plural.headword and plural.shown != text.upper() and text.isalpha()
    a_name = bool(plural.offered_in - plural.kinds)
    has_its_own = any(stock.plurals.get(noun) for noun in plural.nouns)
    if plural is not stock.words[singular] and not (another_word or a_name or has_its_own):
        plural.singular = plural.singular or singular


def add_plurals(stock: Stock, recipe: Recipe) -> None:
    """A plural is in its noun's categories."""
    nouns = [(letters, word, word.kinds) for letters, word in stock.words.items() if word.kinds]
    for letters, word, kinds in nouns:
        for noun in word.nouns:
            for text in plurals_of(noun, stock, recipe):
                plural = stock.add(text, word.bar)
                # BLEIBEN is a verb, far more often than it is more than one BLEIBE.
                if not (plural.headword and plural.as_a_word > word.as_a_word and recipe.links):
                    plural.kinds |= kinds
                    plural.categories |= kinds
                _tie(plural, text, letters, stock)


def add_joined_compounds(stock: Stock, recipe: Recipe, not_first: set[str]) -> None:
    """A compound that people write is a kind of its last part. One that nobody writes is not."""
    if not recipe.links:
        return
    nouns = {noun.casefold(): word for word in stock.words.values() for noun in word.nouns}

    def may_start(start: str) -> bool:
        letters = stock.language.letters_of(start)
        stems = [letters.removesuffix(link) for link in recipe.links]
        # SCHULBUS and SCHREIBTISCH drop an ending.
        return letters not in not_first and any(
            len(stem) >= _SHORTEST_PART and (first := stock.words.get(stem + end)) and first.spelt
            for stem in stems
            for end in ("", "E", "EN")
        )

    for noun in sorted(nouns, key=len):
        word = nouns[noun]
        is_a_name = word.bar is not None and word.categories != word.kinds
        if word.translated or word.kinds or is_a_name:
            continue
        for cut in range(_SHORTEST_PART, len(noun) - _SHORTEST_PART + 1):
            if (head := nouns.get(noun[cut:])) and head.bar is None and may_start(noun[:cut]):
                word.bar = None if word.bar is Bar.UNKNOWN else word.bar
                word.passes_on = head.passes_on
                word.add_kinds(word.nouns[0], head.passes_on)
                break


def add_digraph_spellings(stock: Stock) -> list[Pair]:
    """KAESE is KÄSE, though the bot never writes it so."""
    table = str.maketrans(dict(stock.language.digraphs))
    pairs = []
    for letters, word in list(stock.words.items()) if table else ():
        for shown in dict.fromkeys([word.shown, *map(str.upper, word.nouns)]):
            if shown.isascii() or (text := shown.translate(table)) == shown:
                continue
            spelt_out = stock.language.letters_of(text)
            if other := stock.words.get(spelt_out):
                other.categories |= word.categories
            else:
                spellings = stock.add(text, None).spellings
                stock.words[spelt_out] = replace(
                    word,
                    shown=text,
                    spellings=spellings,
                    singular="",
                    as_a_word=Familiarity.RARE,
                    sayable=False,
                )
            pairs.append((letters, spelt_out))
    return pairs


def irregular_keys(stock: Stock, pairs: Iterable[Pair], apart: set[str]) -> dict[str, str]:
    """The keys that the referee could not guess."""
    words, language = stock.words, stock.language
    plurals = dict(_plurals(stock, apart))
    leads_to: dict[str, str] = {}

    def key(letters: str) -> str:
        while letters in leads_to:
            letters = leads_to[letters]
        return letters

    for pair in (*plurals.items(), *pairs):
        first, *rest = sorted(set(map(key, pair)), key=lambda k: (k in plurals, len(k), k))
        leads_to |= dict.fromkeys(rest, first)
    return {
        letters: found
        for letters in words
        if (found := key(letters)) != regular_key(letters, words.get, language)
    }


def _plurals(stock: Stock, apart: set[str]) -> Iterator[Pair]:
    for letters, word in stock.words.items():
        if word.singular and letters not in apart:
            yield letters, word.singular
