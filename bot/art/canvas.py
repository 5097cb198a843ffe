"""A surface with smooth edges. Pillow's shapes have none, so it draws large and shrinks."""

import textwrap
from collections.abc import Iterable
from itertools import accumulate
from typing import Literal

from PIL import Image, ImageDraw

from bot.art.fonts import Face, advances, glyph
from bot.art.geometry import Point
from bot.art.style import Colour

SCALE = 2
CAPITAL_HEIGHT = 0.71  # of the font's size, in both faces
SMALLEST_LABEL = 16
LEADING = 3  # between the lines of a paragraph

Align = Literal["left", "centre", "right"]


class Canvas:
    """Measured in the finished picture's pixels. With no background it is transparent."""

    def __init__(self, width: int, height: int, background: Colour | None = None) -> None:
        size = (width * SCALE, height * SCALE)
        self._image = Image.new("RGB", size, background) if background else Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, outline: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon([_pixel(point) for point in outline], colour)

    def line(self, points: Iterable[Point], width: float, colour: Colour) -> None:
        self._draw.line([_pixel(point) for point in points], colour, round(width * SCALE))

    def circle(self, centre: Point, radius: float, colour: Colour) -> None:
        reach = complex(radius, radius)
        self._draw.ellipse((_pixel(centre - reach), _pixel(centre + reach)), colour)

    def box(self, centre: Point, width: float, height: float, round_by: int, fill: Colour) -> None:
        reach = complex(width, height) / 2
        corners = (_pixel(centre - reach), _pixel(centre + reach))
        self._draw.rounded_rectangle(corners, round_by * SCALE, fill)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour,
        align: Align = "centre",
        face: Face = Face.DISPLAY,
    ) -> None:
        """One line of text, with the middle of its capitals level with `at`."""
        glyphs = [glyph(character, size * SCALE, face) for character in text]
        pens = accumulate(advances(text, size * SCALE, face), initial=0.0)
        lefts = [round(pen) + each.left for pen, each in zip(pens, glyphs, strict=False)]
        first, last = lefts[0], lefts[-1] + glyphs[-1].ink.width
        x, baseline = _pixel(at + size * CAPITAL_HEIGHT / 2 * 1j)
        x -= {"left": first, "centre": (first + last) // 2, "right": last}[align]
        for left, each in zip(lefts, glyphs, strict=True):
            self._draw.bitmap((x + left, baseline + each.top), each.ink, colour)

    def label(
        self,
        at: Point,
        text: str,
        size: int,
        colour: Colour,
        align: Align = "centre",
        face: Face = Face.DISPLAY,
        *,
        width: float,
    ) -> None:
        """For translated text: it shrinks to fit `width`, and failing that is cut."""
        size = size_to_fit(text, size, width, face)
        self.text(at, shorten(text, size, width, face), size, colour, align, face)

    def finish(self) -> Image.Image:
        return self._image.reduce(SCALE)


def text_width(text: str, size: int, face: Face = Face.DISPLAY) -> float:
    return sum(advances(text, size * SCALE, face)) / SCALE


def size_to_fit(text: str, size: int, width: float, face: Face = Face.DISPLAY) -> int:
    """The largest size, up to `size`, at which the text is no wider than `width`."""
    while size > SMALLEST_LABEL and (actual := text_width(text, size, face)) > width:
        size = max(SMALLEST_LABEL, int(size * width / actual))
    return size


def shorten(text: str, size: int, width: float, face: Face) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    if text_width(text, size, face) <= width:
        return text
    room = (width - text_width("…", size, face)) * SCALE
    kept = sum(end <= room for end in accumulate(advances(text, size * SCALE, face)))
    return text[:kept].rstrip(" (") + "…"


def fit_paragraph(text: str, size: int, width: float, height: int, face: Face) -> tuple[str, int]:
    """The text in lines, and the largest size up to `size` at which they fit; failing that, cut.

    A word is broken only if it is too wide even when small.
    """
    for trial in (*range(size, SMALLEST_LABEL, -3), SMALLEST_LABEL):
        lines = _wrap(text, trial, width, face, break_words=trial < 20)
        rows = height // (trial + LEADING)
        if 0 < len(lines) <= rows:
            return "\n".join(lines), trial
    last = shorten(" ".join(lines[rows - 1 :]), trial, width, face)
    return "\n".join([*lines[: rows - 1], last]), trial


def _wrap(text: str, size: int, width: float, face: Face, *, break_words: bool) -> list[str]:
    """The longest lines that all fit; none if a word is too wide."""
    widest = min(len(text), int(3 * width / size))
    for columns in range(widest, 0, -1):
        lines = textwrap.wrap(text, columns, break_long_words=break_words)
        if all(text_width(line, size, face) <= width for line in lines):
            return lines
    return []


def _pixel(point: Point) -> tuple[int, int]:
    return round(point.real * SCALE), round(point.imag * SCALE)
