"""Wordspin's race board, which with a banner is also the winner's picture."""

import cmath

from bot.art import banner, icons, standings, style
from bot.art.canvas import Canvas
from bot.art.crowds import Area, Crowd, arrange
from bot.art.encoding import png
from bot.art.geometry import Point
from bot.art.moves import assign_lanes, draw_moves
from bot.art.names import spoken_name
from bot.art.pieces import draw_piece
from bot.art.scenes import BoardScene, Picture, Piece
from bot.art.track import BREADTH, LABEL, Track

PIECE_RADIUS = 18
LONE_PIECE_RADIUS = 24
CHECK = BREADTH / 6


def draw_board(scene: BoardScene) -> Picture:
    winners = [piece for piece in scene.pieces if piece.number in scene.winners]
    track = Track(scene.length, top=banner.HEIGHT if winners else 0, pieces=len(scene.pieces))
    canvas = Canvas(style.WIDTH, track.bottom + standings.height(scene), style.TABLE)
    if winners:
        banner.draw_banner(canvas, winners)
    _draw_track(canvas, track)
    lanes = assign_lanes(track, scene.pieces)
    draw_moves(canvas, track, lanes)
    # Pieces that share a space stand in the order of their lanes, each facing its own arrow.
    in_lane_order = sorted(scene.pieces, key=lambda piece: lanes.get(piece, 0))
    _draw_crowds(canvas, track, arrange(track, in_lane_order))
    standings.draw_standings(canvas, scene, track.bottom)
    filename = "winner.png" if winners else "board.png"
    return Picture(png(canvas.finish()), filename, _describe(scene, winners))


def _describe(scene: BoardScene, winners: list[Piece]) -> str:
    sentences = [banner.announce(winners)] if winners else []
    sentences.append(f"The race board, {scene.length} spaces long.")
    for piece in standings.ranked(scene):
        place = f"space {piece.position}" if piece.position > 0 else "Start"
        if piece.position >= scene.length:
            place = "Finish"
        if move := piece.position - piece.previous:
            place += f", {'forward' if move > 0 else 'back'} {abs(move)}"
        sentences.append(f"{spoken_name(piece)}: {place}.")
    return " ".join(sentences)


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
    canvas.text(track.point(LABEL / 2), "START", 23, style.WHITE)
    icons.arrowhead(canvas, track.point(track.distance(0)), 11, style.LIME)

    line = track.distance(track.length - 0.5)
    canvas.polygon(track.ribbon(line, track.end, BREADTH), style.RED)
    canvas.text(track.point(track.end - LABEL / 2), "FINISH", 23, style.WHITE)
    for column in range(2):
        for row in range(6):
            start = line + column * CHECK
            square = track.ribbon(start, start + CHECK, CHECK, (row - 2.5) * CHECK)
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
    """One shape under all the pieces of a space, which ties the outlying ones to it."""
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
    """A wedge from the nearest part of the bubble."""
    root = bubble.nearest(target)
    aside = cmath.rect(1, cmath.phase(target - root)) * 1j
    for colour, rim in ((style.WHITE, 3), (style.INK, 0)):
        wide, narrow = (13 + rim) * aside, (2 + rim) * aside
        canvas.polygon([root + wide, target + narrow, target - narrow, root - wide], colour)
        canvas.circle(target, 12 + rim, colour)
