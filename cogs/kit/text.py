"""Small pieces of message text."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from bot.catalogue import spoken
from bot.words import MAX_LETTERS, letters_of, load_referee

LONGEST_NAME = 32

_MARKUP = re.compile(r"[\\*_~|`<>\[\]:/#]|^[-+]")
_JOINER = "\u200d"  # holds an emoji together
_LEFT_TO_RIGHT = "\u200e"
_MOST_ACCENTS = 3
_LONGEST_WORD = MAX_LETTERS + 8


def visible(text: str) -> str:
    """One line, without direction marks, controls or towers of accents."""
    kept: list[str] = []
    accents = 0
    for character in " ".join(text.split()):
        category = unicodedata.category(character)
        accents = accents + 1 if category in ("Mn", "Me") else 0
        if character == _JOINER or (
            category not in ("Cc", "Cf", "Cs") and accents <= _MOST_ACCENTS
        ):
            kept.append(character)
    return "".join(kept).strip()


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    """A player's text, such that Discord finds no markdown, link or mention in it."""
    text = _MARKUP.sub(r"\\\g<0>", visible(text)).replace("@", "@\u200b")
    # Otherwise a name in Arabic or Hebrew would pull the numbers after it to its left.
    right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    return text + _LEFT_TO_RIGHT if right_to_left else text


def size(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord may count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def how_many_fit(parts: Iterable[str], room: int) -> int:
    """From the first, with two characters between each and the next."""
    return sum(used <= room for used in accumulate(size(part) + 2 for part in parts))


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def masked(word: str) -> str:
    return word[0] + "•" * min(len(word) - 1, 8)


def fitted(word: str) -> str:
    """Drops the punctuation from a word that has too much of it to show."""
    return word if len(word) <= _LONGEST_WORD else clipped(letters_of(word), _LONGEST_WORD)


def filtered(word: str, language: str | None = None, *, family_filter: bool) -> str:
    """A player's word, as the bot may repeat it. With no `language`, it is in the spoken one."""
    is_hidden = family_filter and _is_offensive(word, language or spoken())
    return masked(word) if is_hidden else fitted(word)


@lru_cache(maxsize=4096)
def _is_offensive(word: str, language: str) -> bool:
    """A word is shown again with each change to its sheet, and to its reveal."""
    return load_referee(language).rule(word).offensive


def countdown(at: float) -> str:
    """Reads "in 42 seconds", and each client counts it down by itself."""
    return f"<t:{round(at)}:R>"


def lines(*parts: str | None) -> str:
    """Leaves out what is None or empty."""
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def link_to(guild: int, channel: int, message: int | None = None) -> str:
    """A chat that is in no server has a negative `guild`."""
    where = guild if guild > 0 else "@me"
    return f"https://discord.com/channels/{where}/{channel}" + (f"/{message}" if message else "")
