"""Wordspin's race board, which with a banner is also the winner's picture."""

from bot.art import banner, icons, standings, style
from bot.art.canvas import Canvas
from bot.art.crowds import Crowd, arrange
from bot.art.encoding import png
from bot.art.names import spoken_name
from bot.art.pieces import LOOKS, draw_piece
from bot.art.scenes import BoardScene, Picture, Piece
from bot.art.track import BREADTH, LABEL, Track

PIECE_RADIUS = 18
LONE_PIECE_RADIUS = 22
LANES = (-19, 19, -12, 12, -5, 5)  # outermost first, to keep off the spaces' numbers
CHECK = BREADTH / 6


def draw_board(scene: BoardScene) -> Picture:
    winners = [piece for piece in scene.pieces if piece.number in scene.winners]
    track = Track(scene.length, top=banner.HEIGHT if winners else 0)
    canvas = Canvas(style.WIDTH, track.bottom + standings.height(scene), style.TABLE)
    if winners:
        banner.draw_banner(canvas, winners)
    _draw_track(canvas, track)
    _draw_moves(canvas, track, scene.pieces)
    _draw_crowds(canvas, track, arrange(track, scene.pieces))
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
    size = 26 if track.step > 60 else 20
    for space in range(1, track.length):
        ink = style.INK if space % 5 == 0 else style.BROWN
        canvas.text(track.point(track.distance(space)), str(space), size, ink)

    canvas.polygon(track.ribbon(0, track.distance(0.5), BREADTH), style.GREEN)
    canvas.text(track.point(LABEL / 2), "START", 23, style.WHITE)
    icons.arrowhead(canvas, track.point(track.distance(0)), 11, style.LIME)

    line = track.distance(track.length - 0.5)
    canvas.polygon(track.ribbon(line, track.end, BREADTH), style.RED)
    canvas.text(track.point(track.end - LABEL / 2), "FINISH", 23, style.WHITE)
    for column in range(3):
        for row in range(6):
            start = line + column * CHECK
            square = track.ribbon(start, start + CHECK, CHECK, (row - 2.5) * CHECK)
            canvas.polygon(square, style.INK if (row + column) % 2 else style.WHITE)


def _draw_moves(canvas: Canvas, track: Track, pieces: tuple[Piece, ...]) -> None:
    """An arrow in each piece's colour, from where it stood. Moves that overlap take lanes."""
    clear_after = dict.fromkeys(LANES, -1)
    for piece in sorted(pieces, key=lambda piece: min(piece.previous, piece.position)):
        origin, goal = track.space(piece.previous), track.space(piece.position)
        if origin == goal:
            continue
        free = (lane for lane in LANES if clear_after[lane] < min(origin, goal))
        lane = next(free, min(LANES, key=clear_after.__getitem__))
        clear_after[lane] = max(origin, goal, clear_after[lane])

        direction = 1 if goal > origin else -1
        start = track.distance(origin)
        end = track.distance(goal) - direction * min(28, track.step * 0.7)
        tip, heading = track.locate(end)
        for colour, rim in ((style.INK, 1.5), (LOOKS[piece.number].colour, 0)):
            canvas.polygon(track.ribbon(start, end, 5 + 2 * rim, lane), colour)
            canvas.circle(track.point(start, lane), 5.5 + rim, colour)
            head = heading * direction * (8 + 1.8 * rim)
            icons.arrowhead(canvas, tip + heading * lane * 1j, head, colour)


def _draw_crowds(canvas: Canvas, track: Track, crowds: list[Crowd]) -> None:
    for crowd in reversed(crowds):
        if crowd.spots != [crowd.centre]:
            _draw_tray(canvas, crowd)
    roomy = track.step >= 2 * LONE_PIECE_RADIUS + 4
    for crowd in crowds:
        if crowd.tagged:
            canvas.circle(crowd.centre, 17, style.CREAM)
            canvas.text(crowd.centre, str(crowd.space), 20, style.INK)
        radius = LONE_PIECE_RADIUS if roomy and len(crowd.pieces) == 1 else PIECE_RADIUS
        for piece, spot in zip(crowd.pieces, crowd.spots, strict=True):
            draw_piece(canvas, piece.number, spot, radius)


def _draw_tray(canvas: Canvas, crowd: Crowd) -> None:
    """One shape under all the pieces of a space, which ties the outlying ones to it."""
    for colour, radius in ((style.WHITE, 23), (style.INK, 21)):
        for spot in crowd.spots:
            canvas.line((crowd.centre, spot), 2 * radius, colour)
            canvas.circle(spot, radius, colour)
        canvas.circle(crowd.centre, radius, colour)
