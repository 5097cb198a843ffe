"""Small emblems, drawn from shapes so that no emoji font is needed."""

from collections.abc import Callable

from bot.art.canvas import Canvas
from bot.art.geometry import Point, arc, placed, star
from bot.art.style import Colour

Icon = Callable[[Canvas, Point, float, Colour], None]
"""Draws itself at a point, within a radius, in one colour."""


def person(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    canvas.circle(at - 0.48j * radius, 0.44 * radius, colour)
    canvas.polygon(arc(at + 0.9j * radius, 0.84 * radius, -90, 90), colour)


def pin(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    head, tip = at - 0.28j * radius, at + 1.05j * radius
    rim = [tip, *arc(head, 0.72 * radius, -125, 125), tip]
    canvas.polygon(rim + arc(head, 0.28 * radius, 180, -180), colour)


def cube(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    top = [-0.08j, -0.8 - 0.54j, -1j, 0.8 - 0.54j]
    for turn in (1, -0.5 + 0.866j, -0.5 - 0.866j):
        canvas.polygon(placed(top, at, radius * turn), colour)


def apple(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    for side in (-1, 1):
        canvas.circle(at + complex(0.3 * side, 0.1) * radius, 0.58 * radius, colour)
        canvas.circle(at + complex(0.23 * side, 0.47) * radius, 0.5 * radius, colour)
    leaf = [-0.5j, 0.04 - 0.8j, 0.22 - 1j, 0.52 - 1.06j, 0.48 - 0.78j, 0.3 - 0.58j]
    canvas.polygon(placed(leaf, at, radius), colour)


def paw(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    for toe in (-0.8 - 0.1j, -0.32 - 0.62j, 0.32 - 0.62j, 0.8 - 0.1j):
        canvas.circle(at + toe * radius, 0.26 * radius, colour)
    for pad in (0.2j, -0.28 + 0.54j, 0.28 + 0.54j):
        canvas.circle(at + pad * radius, 0.36 * radius, colour)


def five_pointed_star(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    canvas.polygon(placed(star(5, 1.1, 0.52), at + 0.08j * radius, radius), colour)


def speech_bubble(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    canvas.box(at - 0.16j * radius, 1.9 * radius, 1.35 * radius, round(0.45 * radius), colour)
    canvas.polygon(placed([-0.5 + 0.4j, -0.6 + 1j, 0.2 + 0.4j], at, radius), colour)


def briefcase(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    _stroke(
        canvas, [-0.35 - 0.45j, -0.35 - 0.8j, 0.35 - 0.8j, 0.35 - 0.45j], at, radius, 0.16, colour
    )
    canvas.box(at - 0.24j * radius, 1.9 * radius, 0.56 * radius, round(0.14 * radius), colour)
    canvas.box(at + 0.5j * radius, 1.9 * radius, 0.64 * radius, round(0.14 * radius), colour)
    canvas.box(at + 0.1j * radius, 0.36 * radius, 0.4 * radius, 0, colour)


def trophy(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    half = [
        0.6 - 0.9j,
        0.56 - 0.2j,
        0.4 + 0.14j,
        0.13 + 0.32j,
        0.13 + 0.62j,
        0.5 + 0.7j,
        0.5 + 0.95j,
    ]
    canvas.polygon(placed(_mirrored(half), at, radius), colour)
    for side in (-1, 1):
        handle = [0.55 * side - 0.66j, 0.95 * side - 0.66j, 0.88 * side - 0.25j, 0.45 * side]
        _stroke(canvas, handle, at, radius, 0.15, colour)


def shirt(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    neck = [-0.58j, 0.2 - 0.64j, 0.32 - 0.85j]
    side = [0.6 - 0.78j, 1.08 - 0.3j, 0.76 + 0.04j, 0.55 - 0.14j, 0.55 + 0.88j]
    canvas.polygon(placed(_mirrored(neck + side), at, radius), colour)


def seedling(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    leaf = [0, 0.2 - 0.24j, 0.5 - 0.32j, 0.8 - 0.22j, 1.1, 0.8 + 0.22j, 0.5 + 0.32j, 0.2 + 0.24j]
    canvas.polygon(placed(leaf, at - 0.1j * radius, radius * (0.85 - 0.7j)), colour)
    canvas.polygon(placed(leaf, at + 0.2j * radius, radius * (-0.85 - 0.55j)), colour)
    _stroke(canvas, [-0.1j, 0.88j], at, radius, 0.18, colour)
    _stroke(canvas, [-0.45 + 0.88j, 0.45 + 0.88j], at, radius, 0.18, colour)


def hand(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    canvas.circle(at + (0.12 + 0.42j) * radius, 0.58 * radius, colour)
    for root, tip in (
        (-0.3, -0.42 - 0.68j),
        (-0.02, -0.02 - 0.88j),
        (0.27, 0.38 - 0.76j),
        (0.54, 0.76 - 0.44j),
    ):
        _stroke(canvas, [root + 0.3j, tip], at, radius, 0.26, colour)
    _stroke(canvas, [-0.2 + 0.7j, -0.82 + 0.1j], at, radius, 0.28, colour)


def price_tag(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    outline = [-0.9 - 0.9j, -0.9j, 1 + 0.1j, 0.1 + 1j, -0.9, -0.9 - 0.9j]
    hole = arc(at - (0.44 + 0.44j) * radius, 0.2 * radius, 315, -45)
    canvas.polygon(placed(outline, at, radius) + hole, colour)


def runner(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    canvas.circle(at + (0.4 - 0.76j) * radius, 0.25 * radius, colour)
    arms = [-0.64 - 0.14j, -0.34 - 0.44j, 0.18 - 0.36j, 0.46 - 0.04j, 0.84 - 0.16j]
    body = [0.18 - 0.36j, -0.12 + 0.2j, 0.32 + 0.46j, 0.2 + 0.94j]
    back_leg = [-0.12 + 0.2j, -0.36 + 0.58j, -0.84 + 0.62j]
    for limb in (arms, body, back_leg):
        _stroke(canvas, limb, at, radius, 0.25, colour)


def sparkles(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    for centre, size in ((-0.25 + 0.15j, 0.9), (0.62 - 0.58j, 0.48), (0.68 + 0.66j, 0.36)):
        canvas.polygon(placed(star(4, size, 0.38 * size), at + centre * radius, radius), colour)


def pencil(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    tip = [-1.25, -0.7 - 0.3j, -0.7 + 0.3j]
    shaft = [-0.58 - 0.3j, 0.66 - 0.3j, 0.66 + 0.3j, -0.58 + 0.3j]
    eraser = [0.78 - 0.3j, 1.1 - 0.3j, 1.1 + 0.3j, 0.78 + 0.3j]
    for part in (tip, shaft, eraser):
        canvas.polygon(placed(part, at, radius * (0.707 - 0.707j)), colour)


def crown(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    tips = [-1 - 0.45j, -0.7j, 1 - 0.45j]
    outline = [-0.78 + 0.65j, tips[0], -0.42 + 0.02j, tips[1], 0.42 + 0.02j, tips[2], 0.78 + 0.65j]
    canvas.polygon(placed(outline, at, radius), colour)
    for tip in tips:
        canvas.circle(at + tip * radius, 0.16 * radius, colour)


def cross(canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
    for arm in (0.7 + 0.7j, 0.7 - 0.7j):
        canvas.line((at - arm * radius, at + arm * radius), 0.4 * radius, colour)


def arrowhead(canvas: Canvas, at: Point, heading: Point, colour: Colour) -> None:
    """Its tip is at `at + heading`."""
    canvas.polygon(placed([1, -0.8 + 0.85j, -0.4, -0.8 - 0.85j], at, heading), colour)


def _mirrored(right_half: list[Point]) -> list[Point]:
    return right_half + [-point.conjugate() for point in reversed(right_half)]


def _stroke(
    canvas: Canvas, path: list[Point], at: Point, radius: float, width: float, colour: Colour
) -> None:
    """A line with round ends and corners. Its width, like its path, is a share of the radius."""
    points = placed(path, at, radius)
    canvas.line(points, width * radius, colour)
    for point in points:
        canvas.circle(point, width * radius / 2 - 0.25, colour)
