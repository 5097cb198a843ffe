"""The real translations, as tests read them."""

from functools import cache

from babel.messages.pofile import read_po

from bot.catalogue import FOLDER
from bot.words import ENGLISH, LANGUAGES

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH.code]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


@cache
def sentences_in(file):
    """Each sentence's forms in English, and its forms there."""
    with (FOLDER / file).open("rb") as opened:
        return {forms(each.id): forms(each.string) for each in read_po(opened) if each.id}


@cache
def longest_translations():
    """By a sentence, its greatest length in any language."""
    lengths = {}
    for code in TRANSLATED:
        for english, translated in sentences_in(f"{code}.po").items():
            lengths[english[0]] = max(lengths.get(english[0], 0), *map(len, translated))
    return lengths
