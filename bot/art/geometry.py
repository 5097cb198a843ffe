"""Points as complex numbers (x + yj, y downwards), which add, scale and rotate by themselves."""

import cmath
import math

Point = complex


def polar(radius: float, degrees: float) -> Point:
    """Angles run clockwise from twelve o'clock."""
    return cmath.rect(radius, math.radians(degrees - 90))


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points along an arc, close enough together to look round."""
    steps = max(1, math.ceil(abs(end - start) * math.sqrt(radius) / 40))
    return [centre + polar(radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def sector(centre: Point, inner: float, outer: float, start: float, end: float) -> list[Point]:
    """The outline of a slice of a ring."""
    return arc(centre, outer, start, end) + arc(centre, inner, end, start)


def star(points: int, outer: float, inner: float) -> list[Point]:
    return [polar(inner if i % 2 else outer, 180 * i / points) for i in range(2 * points)]


def placed(outline: list[Point], at: Point, scale: complex) -> list[Point]:
    """An outline drawn round the origin, moved to `at`. A complex scale also turns it."""
    return [at + point * scale for point in outline]
