"""A surface with smooth edges. Pillow's shapes have none, so it draws large and shrinks."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw

from bot.art.fonts import Face, font
from bot.art.geometry import Point
from bot.art.style import Colour

SCALE = 2
CAPITAL_HEIGHT = 0.71  # of the font's size, in both faces
LONGEST_KEPT_LABEL = 3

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
        letter = _kept_lettering if len(text) <= LONGEST_KEPT_LABEL else _lettering
        mask, top = letter(text, size, face)
        x, baseline = _pixel(at + size * CAPITAL_HEIGHT / 2 * 1j)
        x -= {"left": 0, "centre": mask.width // 2, "right": mask.width}[align]
        self._draw.bitmap((x, baseline + top), mask, colour)

    def finish(self) -> Image.Image:
        return self._image.reduce(SCALE)


def text_width(text: str, size: int, face: Face = Face.DISPLAY) -> float:
    return font(face, size * SCALE).getlength(text) / SCALE


def shorten(text: str, size: int, width: float, face: Face) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    full_width = text_width(text, size, face)
    if full_width <= width:
        return text
    kept = text[: int(len(text) * width / full_width)]
    while kept and text_width(kept + "…", size, face) > width:
        kept = kept[:-1]
    return kept.rstrip() + "…"


def _pixel(point: Point) -> tuple[int, int]:
    return round(point.real * SCALE), round(point.imag * SCALE)


def _lettering(text: str, size: int, face: Face) -> tuple[Image.Image, int]:
    """The text's ink, and where its top is from the baseline."""
    typeface = font(face, size * SCALE)
    left, top, right, bottom = map(int, typeface.getbbox(text, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, typeface, anchor="ls")
    return mask, top


# Letters and numbers are most of the text, and recur in every picture.
_kept_lettering = lru_cache(maxsize=512)(_lettering)
