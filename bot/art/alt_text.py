"""What a screen reader says in a picture's place, kept within Discord's limit."""

from collections.abc import Callable, Iterable
from functools import partial

from bot.art.names import LONGEST_SPOKEN, cut, spoken_name
from bot.art.scenes import Piece

LONGEST_ALT_TEXT = 1024

NameOf = Callable[[Piece], str]


def alt_text(describe: Callable[[NameOf], Iterable[str]]) -> str:
    """Joins the sentences. If they are too long, names are cut first, so that no fact is lost."""
    for longest in (LONGEST_SPOKEN, 24, 16, 8):
        text = " ".join(describe(partial(spoken_name, longest=longest)))
        if cut(text, LONGEST_ALT_TEXT) == text:
            return text
    return cut(text, LONGEST_ALT_TEXT)
