"""The categories in the middle of the spinner's wheel: a wedge for each that there is room for."""

from typing import NamedTuple

from bot.art import icons, style
from bot.art.canvas import Canvas
from bot.art.categories import CATEGORIES
from bot.art.fonts import Face
from bot.art.geometry import Point, arc, polar
from bot.art.names import drawn_title
from bot.art.scenes import TitledCategory
from bot.art.style import Colour

MOST_WEDGES = 14
NEIGHBOURS = 4  # shown on each side of the result, when the ring has too many to show
MOST_WITH_LARGE_ICONS = 9

Wedge = str | TitledCategory | int
"""A category, or the number of those that are not shown."""


class Ring(NamedTuple):
    wedges: tuple[Wedge, ...]
    landed: int

    @property
    def angle(self) -> float:
        return 360 * self.landed / len(self.wedges)


def ring_of(categories: tuple[str | TitledCategory, ...], result: str | TitledCategory) -> Ring:
    if result not in categories:
        categories = (*categories, result)
    index, count = categories.index(result), len(categories)
    if count <= MOST_WEDGES:
        return Ring(categories, index)
    near = [categories[(index + step) % count] for step in range(-NEIGHBOURS, NEIGHBOURS + 1)]
    wedges: list[Wedge] = [*near, count - len(near)]
    # The wedges are turned, so that the needle does not stop in the same place every time.
    landed = index % len(wedges)
    turn = NEIGHBOURS - landed
    return Ring((*wedges[turn:], *wedges[:turn]), landed)


def draw_wedges(canvas: Canvas, hub: Point, radius: int, wedges: tuple[Wedge, ...]) -> None:
    for index in range(len(wedges)):
        # In an odd ring the last wedge meets the first, so it needs a third shade.
        last = index == len(wedges) - 1
        fill = style.FOREST if index % 2 else style.MOSS if last else style.GREEN
        _draw_wedge(canvas, hub, radius, Ring(wedges, index), fill, style.CREAM)


def draw_landed(canvas: Canvas, hub: Point, radius: int, ring: Ring) -> None:
    _draw_wedge(canvas, hub, radius, ring, style.LIME, style.INK)


def _draw_wedge(
    canvas: Canvas, hub: Point, radius: int, ring: Ring, fill: Colour, ink: Colour
) -> None:
    half = 180 / len(ring.wedges)
    canvas.polygon([hub, *arc(hub, radius, ring.angle - half, ring.angle + half)], fill)
    reach, size = (95, 23) if len(ring.wedges) <= MOST_WITH_LARGE_ICONS else (102, 17)
    at, wedge = hub + polar(reach, ring.angle), ring.wedges[ring.landed]
    if isinstance(wedge, int):
        canvas.label(at, f"+{wedge}", 24, ink, width=46)
    elif isinstance(wedge, str):
        CATEGORIES[wedge].icon(canvas, at, size, ink)
    elif initial := next(filter(str.isalnum, drawn_title(wedge.title)), None):
        # Its initial tells it from its neighbours, and the tile from the letters round the rim.
        canvas.box(at, 1.7 * size, 1.7 * size, 7, ink)
        canvas.text(at, initial, round(1.3 * size), fill, face=Face.NAMES)
    else:
        icons.pencil(canvas, at, size, ink)
