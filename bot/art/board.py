"""Wordspin's race board, which with a banner is also the winner's picture."""

import cmath
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.art import banner, icons, pack, standings, style
from bot.art.alt_text import NameOf, alt_text
from bot.art.canvas import Canvas
from bot.art.crowds import Area, Crowd, arrange
from bot.art.encoding import png
from bot.art.geometry import Point
from bot.art.moves import assign_lanes, draw_moves
from bot.art.pieces import draw_piece
from bot.art.scenes import BoardScene, Picture, Piece
from bot.art.track import BREADTH, LABEL, Track
from bot.catalogue import number, plural, say, translatable

MOST_SHOWN = 16
LEADERS = 8  # the pieces shown when there are too many to show all
PIECE_RADIUS = 18
LONE_PIECE_RADIUS = 24
SQUARE = BREADTH / 6  # a square of the chequered finishing line
END_WORD_WIDTH = LABEL - 6

# Alt text for a piece that stayed, went forward or went back.
_AT_START = (
    translatable("{name}: Start."),
    translatable("{name}: Start, forward {spaces}."),
    translatable("{name}: Start, back {spaces}."),
)
_ON_A_SPACE = (
    translatable("{name}: space {space}."),
    translatable("{name}: space {space}, forward {spaces}."),
    translatable("{name}: space {space}, back {spaces}."),
)
_AT_FINISH = (
    translatable("{name}: Finish."),
    translatable("{name}: Finish, forward {spaces}."),
    translatable("{name}: Finish, back {spaces}."),
)


def draw_board(scene: BoardScene) -> Picture:
    winners = [piece for piece in scene.pieces if piece.number in scene.winners]
    scene, pack_spaces = _split(scene)
    track = Track(scene.length, top=banner.HEIGHT if winners else 0, pieces=len(scene.pieces))
    key_bottom = track.bottom + standings.height(scene)
    canvas = Canvas(style.WIDTH, key_bottom + (pack.HEIGHT if pack_spaces else 0), style.TABLE)
    if winners:
        banner.draw_banner(canvas, winners)
    _draw_track(canvas, track)
    lanes = assign_lanes(track, scene.pieces)
    draw_moves(canvas, track, lanes)
    # Pieces that share a space stand in the order of their lanes, each facing its own arrow.
    in_lane_order = sorted(scene.pieces, key=lambda piece: lanes.get(piece, 0))
    _draw_crowds(canvas, track, arrange(track, in_lane_order))
    standings.draw_standings(canvas, scene, track.bottom)
    if pack_spaces:
        pack.draw_pack(canvas, pack_spaces, key_bottom)
    filename = "winner.png" if winners else "board.png"
    alt = alt_text(partial(_describe, scene, winners, pack_spaces))
    return Picture(png(canvas.finish()), filename, alt)


def _split(scene: BoardScene) -> tuple[BoardScene, list[int]]:
    """The scene with only the pieces that are drawn, and the space of each of the others."""
    if len(scene.pieces) <= MOST_SHOWN:
        return scene, []
    order = standings.ranked(scene)
    spaces = [max(0, min(piece.position, scene.length)) for piece in order[LEADERS:]]
    return replace(scene, pieces=tuple(order[:LEADERS])), spaces


def _describe(
    scene: BoardScene, winners: list[Piece], pack_spaces: list[int], name_of: NameOf
) -> Iterator[str]:
    if winners:
        yield banner.describe(winners, name_of)
    yield plural(
        "The race board, {count} space long.", "The race board, {count} spaces long.", scene.length
    )
    for piece in standings.ranked(scene):
        yield _describe_piece(piece, name_of(piece), scene.length)
    if pack_spaces:
        yield pack.describe(pack_spaces)


def _describe_piece(piece: Piece, name: str, length: int) -> str:
    if piece.position >= length:
        stayed, forward, back = _AT_FINISH
    else:
        stayed, forward, back = _ON_A_SPACE if piece.position > 0 else _AT_START
    move = piece.position - piece.previous
    sentence = forward if move > 0 else back if move < 0 else stayed
    return say(sentence, name=name, space=number(piece.position), spaces=number(abs(move)))


def _draw_track(canvas: Canvas, track: Track) -> None:
    edge = track.ribbon(-3, track.end + 3, BREADTH + 6)
    canvas.polygon([point + 5j for point in edge], style.PANEL)
    canvas.polygon(edge, style.INK)
    for space in range(1, track.length):
        fill = style.YELLOW if space % 5 == 0 else style.CREAM if space % 2 else style.SAND
        ends = track.distance(space - 0.5), track.distance(space + 0.5)
        canvas.polygon(track.ribbon(*ends, BREADTH), fill)
    size = 26 if track.step > 70 else 23 if track.step > 48 else 20
    for space in range(1, track.length):
        ink = style.INK if space % 5 == 0 else style.BROWN
        canvas.text(track.point(track.distance(space)), str(space), size, ink)

    canvas.polygon(track.ribbon(0, track.distance(0.5), BREADTH), style.GREEN)
    # Translators: on the first space of the race track. About 9 letters.
    word = say("START")
    canvas.label(track.point(LABEL / 2), word, 23, style.WHITE, width=END_WORD_WIDTH)
    icons.arrowhead(canvas, track.point(track.distance(0)), 11, style.LIME)

    line = track.distance(track.length - 0.5)
    canvas.polygon(track.ribbon(line, track.end, BREADTH), style.RED)
    # Translators: on the last space of the race track. About 9 letters.
    word = say("FINISH")
    canvas.label(track.point(track.end - LABEL / 2), word, 23, style.WHITE, width=END_WORD_WIDTH)
    for column in range(2):
        for row in range(6):
            start = line + column * SQUARE
            square = track.ribbon(start, start + SQUARE, SQUARE, (row - 2.5) * SQUARE)
            canvas.polygon(square, style.INK if (row + column) % 2 else style.WHITE)


def _draw_crowds(canvas: Canvas, track: Track, crowds: list[Crowd]) -> None:
    for crowd in crowds:
        if crowd.bubble:
            _draw_pointer(canvas, crowd.bubble, crowd.centre)
        elif crowd.spots != [crowd.centre]:
            _draw_tray(canvas, crowd)
    for crowd in crowds:
        if crowd.bubble:
            _draw_bubble(canvas, crowd.bubble, crowd.label, crowd.space)
    spots = [spot for crowd in crowds for spot in crowd.spots]
    for crowd in crowds:
        nearby = sum(abs(spot - crowd.centre) < 2 * LONE_PIECE_RADIUS + 2 for spot in spots)
        alone = track.step > 2 * LONE_PIECE_RADIUS and len(crowd.pieces) == nearby == 1
        for piece, spot in zip(crowd.pieces, crowd.spots, strict=True):
            draw_piece(canvas, piece.number, spot, LONE_PIECE_RADIUS if alone else PIECE_RADIUS)


def _draw_tray(canvas: Canvas, crowd: Crowd) -> None:
    """A dark shape under the pieces that share a space, to show which space they are on."""
    for spot in crowd.spots:
        canvas.line((crowd.centre, spot), 22, style.INK)
    canvas.circle(crowd.centre, 16, style.INK)


def _draw_bubble(canvas: Canvas, bubble: Area, label: Point, space: int) -> None:
    width, height = bubble.size.real, bubble.size.imag
    canvas.box(bubble.centre, width, height, 18, style.WHITE)
    canvas.box(bubble.centre, width - 6, height - 6, 15, style.INK)
    canvas.box(label, 38, 33, 7, style.CREAM)
    canvas.text(label, str(space), 22 if space < 100 else 20, style.INK)


def _draw_pointer(canvas: Canvas, bubble: Area, target: Point) -> None:
    """A wedge from the bubble to the space that its pieces are on."""
    root = bubble.nearest(target)
    aside = cmath.rect(1, cmath.phase(target - root)) * 1j
    for colour, rim in ((style.WHITE, 3), (style.INK, 0)):
        wide, narrow = (13 + rim) * aside, (2 + rim) * aside
        canvas.polygon([root + wide, target + narrow, target - narrow, root - wide], colour)
        canvas.circle(target, 12 + rim, colour)
