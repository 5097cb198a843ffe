"""The ways in which people dress up a rude word to get it past a filter."""

import re
from itertools import groupby

_SIGNS = str.maketrans("013457@$!", "OIEASTASI")
_EXCLAMATION = re.compile(r"(?<!!)!++(?![\w!@$])")
_DRAWN_OUT = re.compile(r"(.)\1\1+")
_STAND_INS = {"U": "[UV]", "G": "[GQ]", "F": "(?:F|PH)"}

# Cyrillic, Greek, Armenian and phonetic letters, in upper case as `letters_of` gives them.
_LIKE_CAPITALS = {
    "A": "АΑᴀⱭ", "B": "ВЬΒʙ", "C": "СϹΣᴄ", "D": "Ԁᴅ", "E": "ЕЄΕᴇ", "F": "ϜҒꜰ", "G": "ԌɢꞬ",
    "H": "НҺΗʜ", "I": "ІӀΙɪꞮƖ", "J": "ЈͿᴊ", "K": "КΚᴋ", "L": "Լʟ", "M": "МΜᴍ", "N": "ИПΝՈɴ",
    "O": "ОΟՕᴏ", "P": "РΡᴘ", "Q": "Ԛ", "R": "ГЯʀƦ", "S": "ЅՏꜱ", "T": "ТΤᴛ", "U": "ЦՍᴜ",
    "V": "Ѵᴠ", "W": "ԜШΩᴡ", "X": "ХΧ", "Y": "УҮΥʏ", "Z": "Ζᴢ",
}  # fmt: skip
# These pass for another letter when they are typed in lower case.
_LIKE_SMALL_LETTERS = {"U": "ИУΥΜ", "N": "Η", "V": "Ν", "G": "Ց", "H": "Հ"}


def _table(look_alikes: dict[str, str]) -> dict[int, str]:
    return {ord(each): latin for latin, others in look_alikes.items() for each in others}


_AS_CAPITALS = _table(_LIKE_CAPITALS)
_AS_SMALL_LETTERS = _AS_CAPITALS | _table(_LIKE_SMALL_LETTERS)


def latin_readings(letters: str) -> set[str]:
    """What upper-case `letters` look like, where some are borrowed from another script."""
    if letters.isascii():
        return {letters}
    return {letters.translate(_AS_CAPITALS), letters.translate(_AS_SMALL_LETTERS)}


def with_signs_as_letters(text: str) -> str:
    """SH1T and SH!T have an I in them, but SPA! does not."""
    return _EXCLAMATION.sub("", text).translate(_SIGNS)


def not_drawn_out(letters: str) -> tuple[str, ...]:
    """What a word such as NOOOO or GOOOOD may be; nothing if no letter comes three times over."""
    if not _DRAWN_OUT.search(letters):
        return ()
    return _DRAWN_OUT.sub(r"\1", letters), _DRAWN_OUT.sub(r"\1\1", letters)


def pattern_of(fragment: str) -> str:
    """A pattern for `fragment` with any letter drawn out, or swapped for its usual stand-in."""
    runs = [(_STAND_INS.get(letter, letter), len(list(run))) for letter, run in groupby(fragment)]
    # Drawing out the first letter adds no match, and would make a search of a long run quadratic.
    return "".join(
        f"{letter}{{{length}{',' if position else ''}}}"
        for position, (letter, length) in enumerate(runs)
    )
