"""Players' names and categories' titles, made fit to draw and to read aloud."""

import unicodedata
from itertools import groupby

from bot.art.fonts import can_draw
from bot.art.scenes import Piece
from bot.catalogue import number, say

LONGEST_EXAMINED = 200
LONGEST_DRAWN = 32
LONGEST_SPOKEN = 32
LONGEST_TITLE = 120  # in UTF-16 units, so 60 characters of any script
MOST_STACKED_MARKS = 2  # real scripts stack two; more is decoration
BLANK_LETTERS = "\u115f\u1160\u2800"  # Hangul fillers and blank Braille, used for invisible names


def drawn_name(piece: Piece) -> str:
    """As much of the name as the font has, or "Player 3" if that would not be recognised."""
    name = _tidy(piece.name)
    drawn = " ".join("".join(map(_drawable, name)).split())
    kept = _count_letters(drawn)
    has_whole_word = any(
        _count_letters(word) >= 3 and word in drawn.split() for word in name.split()
    )
    if kept and (has_whole_word or 2 * kept >= _count_letters(name)):
        return drawn[:LONGEST_DRAWN]
    return numbered_name(piece)


def spoken_name(piece: Piece, longest: int = LONGEST_SPOKEN) -> str:
    """For alt text, which can hold any script."""
    return cut(_tidy(piece.name), longest) or numbered_name(piece)


def numbered_name(piece: Piece) -> str:
    # Translators: replaces a name that cannot be shown. The number is on the player's piece.
    return say("Player {number}", number=number(piece.number + 1))


def drawn_title(title: str) -> str:
    """Empty if the font lacks any of its letters, since part of a title could mislead."""
    tidied = spoken_title(title)
    drawn = " ".join("".join(map(_drawable, tidied)).split())
    return drawn if 0 < _count_letters(drawn) == _count_letters(tidied) else ""


def spoken_title(title: str) -> str:
    return cut(_tidy(title), LONGEST_TITLE)


def cut(text: str, longest: int) -> str:
    """Counts UTF-16 units, the strictest measure of length: an emoji is two."""
    encoded = text.encode("utf-16-le")
    if len(encoded) <= 2 * longest:
        return text
    return encoded[: 2 * longest - 2].decode("utf-16-le", "ignore").rstrip() + "…"


def _tidy(name: str) -> str:
    """Fancy letters become plain ones; invisible characters and piles of accents go."""
    apart = unicodedata.normalize("NFKD", name[:LONGEST_EXAMINED])
    visible = "".join(character for character in apart if not _is_invisible(character))
    piles = (len(list(run)) for is_mark, run in groupby(visible, _is_mark) if is_mark)
    if max(piles, default=0) > MOST_STACKED_MARKS:
        visible = "".join(character for character in visible if not _is_mark(character))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _drawable(character: str) -> str:
    if character == " ":
        return character
    for candidate in (character, unicodedata.normalize("NFD", character)[0]):
        if not unicodedata.category(candidate).startswith("M") and can_draw(candidate):
            return candidate
    return ""


def _is_invisible(character: str) -> bool:
    is_control = unicodedata.category(character).startswith("C") and not character.isspace()
    return is_control or character in BLANK_LETTERS


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")


def _count_letters(text: str) -> int:
    return sum(character.isalnum() for character in text)
