"""The two bundled typefaces: what they can draw, and how wide it comes out.

Text is set from cached glyphs, as asking FreeType for each name would double a full board's cost.
"""

from enum import Enum
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont


class Face(Enum):
    DISPLAY = "FredokaOne-Regular.ttf"
    NAMES = "Lato-Black.ttf"
    """Plainer, but it has accented Latin, Greek and Cyrillic."""


class Glyph(NamedTuple):
    """A character's ink, and where its corner is from the pen on the baseline."""

    ink: Image.Image
    left: int
    top: int


@lru_cache(maxsize=1024)
def glyph(character: str, size: int, face: Face) -> Glyph:
    font = _font(face, size)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    ink = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(ink).text((-left, -top), character, 255, font, anchor="ls")
    return Glyph(ink, left, top)


def advances(text: str, size: int, face: Face) -> list[float]:
    """How far the pen moves after each character."""
    return [_advance(text[index : index + 2], size, face) for index in range(len(text))]


@lru_cache(maxsize=1024)
def can_draw(character: str) -> bool:
    """Whether the names' face has the character: it leaves ink, and is not the empty box."""
    ink, box = (bytes(_font(Face.NAMES, 16).getmask(each)) for each in (character, "\uffff"))
    return any(ink) and ink != box


@lru_cache(maxsize=8192)
def _advance(pair: str, size: int, face: Face) -> float:
    """The width of the pair's first character, kerned against the second."""
    font = _font(face, size)
    return font.getlength(pair) - font.getlength(pair[1:])


@lru_cache(maxsize=48)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the quicker one, and the same on every host.
    path = files("data") / "fonts" / face.value
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
