"""Where pieces stand, so that none hides another however many share a space."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.art.geometry import Point
from bot.art.scenes import Piece
from bot.art.style import WIDTH
from bot.art.track import LABEL, Track

ELBOW_ROOM = 39
MOST_ON_ANY_SPACE = 3
LONGEST_SINGLE_FILE = 5
_ONE_PIECE = complex(ELBOW_ROOM, ELBOW_ROOM)
_BUBBLE_PADDING = 14 + 14j


def _nearest_first(reach: int, sideways_cost: float) -> list[Point]:
    """Offsets on a grid of half a piece."""
    steps = range(-reach, reach + 1)
    grid = (complex(x, y) * ELBOW_ROOM / 2 for x in steps for y in steps)
    return sorted(grid, key=lambda offset: abs(complex(sideways_cost * offset.real, offset.imag)))


_NUDGES = _nearest_first(8, 1.5)  # across the track is better, as it stays level with the space
_BUBBLE_OFFSETS = _nearest_first(22, 1)


class Area(NamedTuple):
    centre: Point
    size: complex

    def overlaps(self, other: "Area") -> bool:
        gap, reach = self.centre - other.centre, (self.size + other.size) / 2
        return abs(gap.real) < reach.real and abs(gap.imag) < reach.imag


@dataclass
class Crowd:
    """The pieces on one space. Too many to fit stand in a bubble that points at it."""

    space: int
    pieces: list[Piece]
    centre: Point
    spots: list[Point] = field(default_factory=list)
    bubble: Area | None = None


def arrange(track: Track, pieces: tuple[Piece, ...]) -> list[Crowd]:
    by_space: dict[int, list[Piece]] = {}
    for piece in pieces:
        by_space.setdefault(track.space(piece.position), []).append(piece)
    crowds = [
        Crowd(space, here, track.point(track.distance(space)))
        for space, here in sorted(by_space.items(), key=lambda item: (len(item[1]), item[0]))
    ]
    capacity = max(MOST_ON_ANY_SPACE, 2 * int(track.step / (ELBOW_ROOM + 8)))
    overflowing = [crowd for crowd in crowds if len(crowd.pieces) > capacity]
    taken = [crowd.centre for crowd in overflowing]
    for crowd in crowds:
        if len(crowd.pieces) <= capacity:
            for wanted, heading in _formation(track, crowd):
                crowd.spots.append(_free_spot(track, wanted, heading, taken))
                taken.append(crowd.spots[-1])

    obstacles = [Area(spot, _ONE_PIECE + 12 + 12j) for spot in taken]
    for crowd in reversed(overflowing):
        obstacles.append(_stand_in_bubble(track, crowd, obstacles))
    return crowds


def _formation(track: Track, crowd: Crowd) -> Iterator[tuple[Point, Point]]:
    """Each piece's best spot, and the track's direction there."""
    count = len(crowd.pieces)
    roomy = track.step >= 2 * ELBOW_ROOM
    abreast = min(count, 2) if roomy else count
    for offset in _grid(count, math.ceil(count / abreast), ELBOW_ROOM):
        distance = track.distance(crowd.space) + offset.real
        yield track.point(distance, offset.imag), track.locate(distance)[1]


def _grid(count: int, columns: int, pitch: float) -> Iterator[Point]:
    """Rows round the origin, each centred."""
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
        and all(abs(spot - other) >= 0.87 * ELBOW_ROOM for other in taken)
    )
    return next(free, wanted)


def _stand_in_bubble(track: Track, crowd: Crowd, obstacles: list[Area]) -> Area:
    count = len(crowd.pieces)
    rows = 1 if count <= LONGEST_SINGLE_FILE else 2
    columns = math.ceil(count / rows)
    pitch = ELBOW_ROOM + 2
    size = complex(columns, rows) * pitch + _BUBBLE_PADDING
    crowd.bubble = _free_area(track, crowd.centre, size, obstacles)
    crowd.spots = [crowd.bubble.centre + offset for offset in _grid(count, columns, pitch)]
    return crowd.bubble


def _free_area(track: Track, near: Point, size: complex, obstacles: list[Area]) -> Area:
    """The nearest that hides least: pieces matter most, then the words Start and Finish."""
    ends = (LABEL / 2, track.end - LABEL / 2)
    labels = [Area(track.point(distance), complex(LABEL, 24)) for distance in ends]
    areas = (Area(near + offset, size) for offset in _BUBBLE_OFFSETS)
    best, least = Area(near, size), math.inf
    for area in areas:
        if not _in_view(track, area):
            continue
        cost = abs(area.centre - near)
        if cost >= least:
            break
        cost += WIDTH * sum(map(area.overlaps, obstacles)) + 80 * sum(map(area.overlaps, labels))
        if cost < least:
            best, least = area, cost
    return best


def _in_view(track: Track, area: Area) -> bool:
    low, high = area.centre - area.size / 2, area.centre + area.size / 2
    return (
        low.real > 2 and high.real < WIDTH - 2 and track.top < low.imag < high.imag < track.bottom
    )
