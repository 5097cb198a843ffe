"""The race track's shape: rows joined by half circles, cut into equal spaces."""

import math

from bot.art.geometry import Point, polar
from bot.art.style import WIDTH

BREADTH = 60
PITCH = 92  # from one row to the next
MARGIN = 18
LABEL = 98  # the stretch at each end that holds the word Start or Finish
HEADROOM = 64  # from the edge of the track's area to the middle of the nearest row

_RADIUS = PITCH / 2
_BEND = math.pi * _RADIUS
_LEFT = MARGIN + BREADTH / 2 + _RADIUS
_STRAIGHT = WIDTH - 2 * _LEFT
_OVERHANG = _LEFT - MARGIN  # Start and Finish have no bend, so they reach the margin
_FACETS = 20  # the straight pieces that make up a bend
_MOST_SPACES_BY_ROWS = {2: 14, 3: 28, 4: 48, 5: 72}
_MOST_PIECES_ON_TWO_ROWS = 6


class Track:
    """A place on the track is given as a distance along its middle line, from the very start."""

    def __init__(self, length: int, top: int, pieces: int) -> None:
        rows = next((rows for rows, most in _MOST_SPACES_BY_ROWS.items() if length <= most), 6)
        if pieces > _MOST_PIECES_ON_TWO_ROWS:
            rows = max(rows, 3)
        self.length = length
        self.top = top
        self.bottom = top + 2 * HEADROOM + (rows - 1) * PITCH
        self.end = rows * _STRAIGHT + (rows - 1) * _BEND + 2 * _OVERHANG
        self.step = (self.end - 2 * LABEL) / (length + 1)
        self._rows = rows
        self._corners = [
            _OVERHANG + _STRAIGHT + row * (_STRAIGHT + _BEND) + _BEND * facet / _FACETS
            for row in range(rows - 1)
            for facet in range(_FACETS + 1)
        ]

    def space(self, position: int) -> int:
        """The space on which a piece is drawn: one that has passed Finish stays on it."""
        return max(0, min(position, self.length))

    def distance(self, space: float) -> float:
        """How far along the middle of a space is."""
        return LABEL + (space + 0.5) * self.step

    def point(self, distance: float, aside: float = 0) -> Point:
        centre, heading = self.locate(distance)
        return centre + heading * aside * 1j

    def locate(self, distance: float) -> tuple[Point, Point]:
        """The point at a distance, and the track's direction there."""
        distance -= _OVERHANG
        row = max(0, min(int(distance // (_STRAIGHT + _BEND)), self._rows - 1))
        along = distance - row * (_STRAIGHT + _BEND)
        y = self.top + HEADROOM + row * PITCH
        if along <= _STRAIGHT or row == self._rows - 1:
            point, heading = complex(_LEFT + along, y), 1 + 0j
        else:
            spoke = polar(1, 180 * (along - _STRAIGHT) / _BEND)
            point, heading = complex(_LEFT + _STRAIGHT, y + _RADIUS) + spoke * _RADIUS, spoke * 1j
        if row % 2:  # odd rows are mirror images
            return WIDTH - point.conjugate(), -heading.conjugate()
        return point, heading

    def ribbon(self, start: float, end: float, breadth: float, aside: float = 0) -> list[Point]:
        """The outline of a strip that follows the track."""
        start, end = sorted((start, end))
        corners = (corner for corner in self._corners if start < corner < end)
        stops = [self.locate(distance) for distance in (start, *corners, end)]
        near, far = (aside - breadth / 2) * 1j, (aside + breadth / 2) * 1j
        out = [point + heading * near for point, heading in stops]
        return out + [point + heading * far for point, heading in reversed(stops)]
