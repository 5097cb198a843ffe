"""One key for all the forms of an answer: its plural, its other spellings and its short forms."""

from collections.abc import Callable

from bot.words.language import ENGLISH, Language
from bot.words.letters import MAX_LETTERS
from bot.words.lexicon import Lexicon

_SHORTEST_PART = 3
_MOST_STEPS = 2 * MAX_LETTERS


def regular_key(
    letters: str, is_listed: Callable[[str], object], language: Language = ENGLISH
) -> str:
    """The key of most listed words. The lexicon holds a key only where this one is wrong."""
    if not letters.endswith("SS"):
        for plural, singular in language.grammar.plural_endings:
            if letters.endswith(plural) and is_listed(base := letters[: -len(plural)] + singular):
                return base
    return letters


def key_of(letters: str, lexicon: Lexicon) -> str:
    if len(letters) > MAX_LETTERS:
        return letters
    # Until nothing changes, so that the key of a key is itself.
    for _ in range(_MOST_STEPS):
        if key := _listed_key(letters, lexicon):
            return key
        if (simpler := _simplified(letters, lexicon)) == letters:
            break
        letters = simpler
    return letters


def _listed_key(letters: str, lexicon: Lexicon) -> str | None:
    if key := lexicon.irregular_key(letters):
        return key
    return regular_key(letters, lexicon.find, lexicon.language) if lexicon.find(letters) else None


def _simplified(letters: str, lexicon: Lexicon) -> str:
    """An unlisted answer, which a table may yet vote in, goes by its last word and its first."""
    for accented, digraph in lexicon.language.digraphs.items():
        if digraph in letters:
            return letters.replace(digraph, lexicon.language.letters_of(accented))
    if (plural := lexicon.find(f"{letters}S")) and plural.traits.kinds and plural.traits.bar:
        return f"{letters}S"  # listed only so, as PRINGLES is
    cuts = range(1, len(letters) - _SHORTEST_PART + 1)
    for cut in cuts:
        if (last := letters[cut:]) in lexicon.core:
            if (key := _listed_key(last, lexicon)) and key != last:
                return letters[:cut] + key
            break
    if letters.endswith("S") and not letters.endswith("SS"):
        return letters[:-1]
    for cut in reversed(cuts):
        first = letters[:cut]
        if cut > _SHORTEST_PART and first in lexicon.core and not first.endswith("S"):
            return (lexicon.irregular_key(first) or first) + letters[cut:]
    return letters
