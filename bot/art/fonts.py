"""The two bundled typefaces: what they can draw, and how wide it comes out."""

from enum import Enum
from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont


class Face(Enum):
    DISPLAY = "FredokaOne-Regular.ttf"
    NAMES = "Lato-Black.ttf"
    """Plainer, but it has accented Latin, Greek and Cyrillic."""


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the quicker one, and the same on every host.
    path = files("data") / "fonts" / face.value
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def can_draw(character: str) -> bool:
    """Whether the names' face has the character: it leaves ink, and is not the empty box."""
    ink = _ink(character)
    return any(ink) and ink != _ink("\uffff")


def _ink(character: str) -> bytes:
    return bytes(font(Face.NAMES, 16).getmask(character))
