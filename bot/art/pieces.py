"""The pieces. Each has a number, and a pairing of colour and shape that no other has."""

import math
from typing import NamedTuple

from bot.art.canvas import Canvas
from bot.art.geometry import Point, arc, placed, polar, star
from bot.art.scenes import Piece
from bot.art.style import INK, LIME, ROSE, WHITE, Colour


class Design(NamedTuple):
    colour: Colour
    ink: Colour
    outline: list[Point]
    """Centred on the origin, where the number goes, with a radius of about 1."""


def _rounded(corners: list[Point]) -> list[Point]:
    for cut in (0.14, 0.25):
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        corners = [a + (b - a) * part for a, b in edges for part in (cut, 1 - cut)]
    return corners


def _regular(sides: int, radius: float, turn: float = 0) -> list[Point]:
    return _rounded([polar(radius, turn + 360 * i / sides) for i in range(sides)])


def _lobed(lobes: int, depth: float, turn: float = 0) -> list[Point]:
    return [
        polar(1.1 - depth + depth * abs(math.cos(math.radians(angle * lobes / 2))), angle + turn)
        for angle in range(0, 360, 5)
    ]


def _curve(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    return placed(arc(0, 20, start, end), centre, radius / 20)


_HEART = [*_curve(-0.48 - 0.36j, 0.62, -130, 50), *_curve(0.48 - 0.36j, 0.62, -50, 130), 1.15j]
_DROP = [-1.28j, *_curve(0.1j, 0.9, 50, 310)]
_SHIELD = [
    -0.9 - 0.85j,
    -1.05j,
    0.9 - 0.85j,
    0.9 + 0.2j,
    0.6 + 0.75j,
    1.15j,
    -0.6 + 0.75j,
    -0.9 + 0.2j,
]
_CROSS = [
    corner * 1j**turn for turn in range(4) for corner in (-0.58 - 1.04j, 0.58 - 1.04j, 0.58 - 0.58j)
]
_HOUSE = [-1.2j, 0.98 - 0.45j, 0.98 + 0.88j, -0.98 + 0.88j, -0.98 - 0.45j]
_CUP = [-1 - 0.86j, 1 - 0.86j, *_curve(0, 1, 90, 270)]

# The pointed shapes come first, since they have room for only one digit.
DESIGNS = (
    Design((226, 46, 52), WHITE, _curve(0, 1, 0, 360)),
    Design((30, 116, 236), WHITE, _regular(4, 1.28, 45)),
    Design((255, 200, 30), INK, _regular(4, 1.28)),
    Design((22, 146, 74), WHITE, placed(_regular(3, 1.52), 0.16j, 1)),
    Design((148, 70, 222), WHITE, _rounded(star(5, 1.32, 0.76))),
    Design((255, 138, 190), INK, _HEART),
    Design((56, 214, 230), INK, _DROP),
    Design((255, 140, 32), INK, _SHIELD),
    Design((172, 226, 60), INK, placed(_regular(3, 1.52, 180), -0.16j, 1)),
    Design((146, 88, 44), WHITE, _regular(6, 1.14, 30)),
    Design((204, 32, 148), WHITE, _lobed(6, 0.22)),
    Design((0, 128, 132), WHITE, _CROSS),
    Design((196, 176, 255), INK, _HOUSE),
    Design((66, 72, 88), WHITE, star(10, 1.16, 0.9)),
    Design((150, 240, 196), INK, _lobed(4, 0.26, 45)),
    Design((255, 200, 160), INK, _CUP),
)
_ROOMY = (0, 1, 7, 9, 10, 11, 12, 13, 14, 15)  # the designs whose shapes hold two digits
_SIZE_BY_DIGITS = {1: 1.25, 2: 1.12, 3: 0.84}


def design_of(number: int) -> Design:
    """After the first sixteen the colours come round again, each time on another shape."""
    lap, index = divmod(number, len(DESIGNS))
    if not lap:
        return DESIGNS[index]
    first = _ROOMY.index(index) if index in _ROOMY else index
    return DESIGNS[index]._replace(outline=DESIGNS[_ROOMY[(first + lap) % len(_ROOMY)]].outline)


def draw_piece(canvas: Canvas, number: int, at: Point, radius: int) -> None:
    """A white rim inside a dark one keeps any colour clear of any background."""
    colour, ink, outline = design_of(number)
    canvas.polygon(placed(outline, at + 1j, radius + 2), INK)
    canvas.polygon(placed(outline, at, radius), WHITE)
    canvas.polygon(placed(outline, at, radius * 0.87), colour)
    label = str(number + 1)
    canvas.text(at, label, round(radius * _SIZE_BY_DIGITS[len(label)]), ink)


def move_label(piece: Piece) -> tuple[str, Colour]:
    move = piece.position - piece.previous
    return (f"+{move}", LIME) if move > 0 else (f"−{-move}", ROSE)
