"""Gives all the forms of an answer one key, and keeps the keys that the referee could not guess."""

from collections.abc import Iterable, Iterator, Sequence

from bot.words.forms import regular_key
from bot.words.lexicon import letters_of_spelling
from scripts.lexicon.curated import Listed
from scripts.lexicon.draft import KNOWN, UNCOMMON, UNLISTED, Draft, Prominence, Word
from scripts.lexicon.variants import Pair, kept_apart

_SHORTEST_UNTIED = 4  # letters; GAS is no plural


def irregular_keys(draft: Draft, pairs: Iterable[Pair], listed: Sequence[Listed]) -> dict[str, str]:
    apart = kept_apart(listed)
    plurals = {plural: noun for plural, noun in _plurals(draft) if plural not in apart}
    leads_to: dict[str, str] = {}

    def key(letters: str) -> str:
        while letters in leads_to:
            letters = leads_to[letters]
        return letters

    for pair in (*plurals.items(), *pairs):
        first, *rest = sorted(set(map(key, pair)), key=lambda k: (k in plurals, len(k), k))
        leads_to |= dict.fromkeys(rest, first)
    return {
        letters: key(letters)
        for letters in {*draft.words, *leads_to, *leads_to.values()}
        if letters not in draft.words or key(letters) != regular_key(letters, draft.words.get)
    }


def _plurals(draft: Draft) -> Iterator[Pair]:
    for letters, word in draft.words.items():
        nouns = word.singulars
        base = draft.words[regular_key(letters, draft.words.get)]
        if not nouns and base is not word and _is_an_untied_plural(word, base):
            nouns = [base]
        if nouns := [noun for noun in nouns if not _only_looks_plural(draft, word, noun)]:
            # LEAVES is the plural of LEAF before it is that of LEAVE.
            noun = min(
                nouns, key=lambda each: (bool(each.singulars), not _is_plain(each), each.level)
            )
            yield letters, letters_of_spelling(noun.spellings[0])


def _is_an_untied_plural(word: Word, base: Word) -> bool:
    """WordNet has no noun SELFIE, GOGGLE or BOSTONS, so no inflection ties them."""
    if len(base.spellings[0]) < _SHORTEST_UNTIED or base.singulars:
        return False
    if word.ordinary:
        return base.ordinary and bool(word.senses or not (word.parts_of_speech or word.bases))
    return not word.senses


def _is_plain(word: Word) -> bool:
    return any(sense.listed and sense.categories and not sense.proper for sense in word.senses)


def _only_looks_plural(draft: Draft, word: Word, noun: Word) -> bool:
    """Nobody who writes WALES means more than one WALE, nor by COLA more than one COLON."""
    obscure = noun.level > KNOWN and noun.spellings[0].isalpha() and not _is_plain(noun)
    names = [sense.prominence for sense in word.senses if sense.proper]
    if obscure and names and (min(names) < Prominence.FAINT or noun.level > UNCOMMON):
        return True
    spelling = word.spellings[0]
    if spelling.endswith(("S", "MEN")):
        return False
    return draft.level(f"{spelling}S") < UNLISTED or (obscure and _is_offered(word))


def _is_offered(word: Word) -> bool:
    return any(sense.offered for sense in word.senses)
