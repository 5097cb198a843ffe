"""Where pieces stand, so that none hides another however many share a space."""

import math
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from bot.art.geometry import Point
from bot.art.scenes import Piece
from bot.art.style import WIDTH
from bot.art.track import LABEL, Track

SPACING = 39  # between the centres of neighbouring pieces
MOST_IN_ONE_ROW = 5
_ONE_PIECE = complex(SPACING, SPACING)
_BUBBLE_PITCH = SPACING + 2
_BUBBLE_PADDING = 14 + 14j


def _nearest_first(reach: int, lengthwise_cost: float) -> list[Point]:
    """Offsets to try, on a grid whose step is half a piece, with the nearest first."""
    steps = range(-reach, reach + 1)
    grid = (complex(x, y) * SPACING / 2 for x in steps for y in steps)
    return sorted(grid, key=lambda offset: abs(complex(lengthwise_cost * offset.real, offset.imag)))


# A piece moved across the track stays beside its space, so moving along the track costs more.
_NUDGES = _nearest_first(8, 1.5)
_BUBBLE_OFFSETS = _nearest_first(22, 1)


class Area(NamedTuple):
    centre: Point
    size: complex

    def overlaps(self, other: "Area") -> bool:
        gap, reach = self.centre - other.centre, (self.size + other.size) / 2
        return abs(gap.real) < reach.real and abs(gap.imag) < reach.imag

    def nearest(self, target: Point) -> Point:
        """The point well inside the area that is closest to the target."""
        gap, reach = target - self.centre, self.size / 2 - (24 + 24j)
        x = max(-reach.real, min(gap.real, reach.real))
        y = max(-reach.imag, min(gap.imag, reach.imag))
        return self.centre + complex(x, y)


@dataclass
class Crowd:
    """The pieces on one space. Too many to fit stand in a bubble that points at it."""

    space: int
    pieces: list[Piece]
    centre: Point
    spots: list[Point] = field(default_factory=list)
    bubble: Area | None = None
    label: Point = 0j
    """Where the bubble repeats the space's number."""


def arrange(track: Track, pieces: Iterable[Piece]) -> list[Crowd]:
    by_space: dict[int, list[Piece]] = {}
    for piece in pieces:
        by_space.setdefault(track.space(piece.position), []).append(piece)
    crowds = [
        Crowd(space, here, track.point(track.distance(space)))
        for space, here in sorted(by_space.items(), key=lambda item: (len(item[1]), item[0]))
    ]
    overflowing = [
        crowd for crowd in crowds if len(crowd.pieces) > _capacity(track, crowd.space, by_space)
    ]
    taken = [crowd.centre for crowd in overflowing]
    for crowd in crowds:
        if crowd not in overflowing:
            for wanted, heading in _formation(track, crowd):
                crowd.spots.append(_free_spot(track, wanted, heading, taken))
                taken.append(crowd.spots[-1])

    obstacles = [Area(spot, _ONE_PIECE + 6 + 6j) for spot in taken]
    for crowd in reversed(overflowing):
        crowd.bubble = _free_bubble(track, crowd, obstacles)
        columns = int(crowd.bubble.size.real / _BUBBLE_PITCH)
        offsets = _grid(len(crowd.pieces) + 1, columns, _BUBBLE_PITCH)
        crowd.label, *crowd.spots = (crowd.bubble.centre + offset for offset in offsets)
        obstacles += [crowd.bubble, _pointer_area(crowd.bubble, crowd.centre)]
    return crowds


def _capacity(track: Track, space: int, occupied: Container[int]) -> int:
    """How many pieces fit on a space. They may spill onto its neighbours if both are empty."""
    spill = 0 if space - 1 in occupied or space + 1 in occupied else SPACING
    return max(3, 2 * int((track.step + spill) / (SPACING + 4)))


def _formation(track: Track, crowd: Crowd) -> Iterator[tuple[Point, Point]]:
    """Each piece's best spot, and the track's direction there."""
    count = len(crowd.pieces)
    abreast = 3 if count == 3 and track.step < 2 * SPACING else 2
    for offset in _grid(count, math.ceil(count / abreast), SPACING):
        distance = track.distance(crowd.space) + offset.real
        yield track.point(distance, offset.imag), track.locate(distance)[1]


def _grid(count: int, columns: int, pitch: float) -> Iterator[Point]:
    """Offsets for `count` things in centred rows."""
    rows = math.ceil(count / columns)
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        yield complex(column - (in_row - 1) / 2, row - (rows - 1) / 2) * pitch


def _free_spot(track: Track, wanted: Point, heading: Point, taken: list[Point]) -> Point:
    spots = (wanted + nudge * heading for nudge in _NUDGES)
    free = (
        spot
        for spot in spots
        if _in_view(track, Area(spot, _ONE_PIECE))
        and all(abs(spot - other) >= 0.87 * SPACING for other in taken)
    )
    return next(free, wanted)


def _free_bubble(track: Track, crowd: Crowd, obstacles: list[Area]) -> Area:
    """A nearby place that hides no piece, and if possible leaves Start and Finish clear.

    A place whose pointer would cross other pieces counts as further away.
    """
    count = len(crowd.pieces) + 1
    sizes = [
        complex(math.ceil(count / rows), rows) * _BUBBLE_PITCH + _BUBBLE_PADDING
        for rows in ((1, 2) if count <= MOST_IN_ONE_ROW else (2,))
    ]
    ends = (LABEL / 2, track.end - LABEL / 2)
    labels = [Area(track.point(distance), complex(LABEL, 24)) for distance in ends]
    others = [obstacle for obstacle in obstacles if obstacle.centre != crowd.centre]
    best, least = Area(crowd.centre, sizes[0]), math.inf
    for offset, size in product(_BUBBLE_OFFSETS, sizes):
        if abs(offset) >= least:
            break
        bubble = Area(crowd.centre + offset, size)
        if not _in_view(track, bubble) or any(map(bubble.overlaps, obstacles)):
            continue
        crossed = sum(map(_pointer_area(bubble, crowd.centre).overlaps, others))
        cost = abs(offset) + 80 * (crossed + sum(map(bubble.overlaps, labels)))
        if cost < least:
            best, least = bubble, cost
    return best


def _pointer_area(bubble: Area, target: Point) -> Area:
    root = bubble.nearest(target)
    return Area((root + target) / 2, complex(abs((root - target).real), abs((root - target).imag)))


def _in_view(track: Track, area: Area) -> bool:
    low, high = area.centre - area.size / 2, area.centre + area.size / 2
    return (
        low.real > 2 and high.real < WIDTH - 2 and track.top < low.imag < high.imag < track.bottom
    )
