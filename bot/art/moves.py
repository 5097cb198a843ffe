"""The arrows that show each piece's last move, in lanes clear of the spaces' numbers."""

from bot.art import icons, style
from bot.art.canvas import Canvas
from bot.art.pieces import design_of
from bot.art.scenes import Piece
from bot.art.track import Track

LANES = (-19, 19, -28, 28, -37, 37)  # distances from the middle line of the track


def draw_moves(canvas: Canvas, track: Track, lanes: dict[Piece, int]) -> None:
    for piece, lane in lanes.items():
        origin, goal = track.space(piece.previous), track.space(piece.position)
        direction = 1 if goal > origin else -1
        start = track.distance(origin)
        end = track.distance(goal) - direction * min(30, track.step * 0.7)
        tip, heading = track.locate(end)
        for colour, rim in ((style.INK, 1.5), (design_of(piece.number).colour, 0)):
            canvas.polygon(track.ribbon(start, end, 5 + 2 * rim, lane), colour)
            canvas.circle(track.point(start, lane), 5.5 + rim, colour)
            head = heading * direction * (9 + 2.4 * rim)
            icons.arrowhead(canvas, tip + heading * lane * 1j, head, colour)


def assign_lanes(track: Track, pieces: tuple[Piece, ...]) -> dict[Piece, int]:
    """A lane for each piece that moved, so that no arrows overlap.

    Empty if the lanes run out: no arrows are drawn then, and the standings still give each move.
    """
    spans = {
        piece: sorted((track.space(piece.previous), track.space(piece.position)))
        for piece in pieces
    }
    busy_until = dict.fromkeys(LANES, -1)
    lanes = {}
    for piece, (low, high) in sorted(spans.items(), key=lambda item: item[1]):
        if low == high:
            continue
        lane = next((lane for lane in LANES if busy_until[lane] < low), None)
        if lane is None:
            return {}
        lanes[piece], busy_until[lane] = lane, high
    return lanes
