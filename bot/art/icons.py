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
