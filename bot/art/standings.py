"""The key under the race board: whose each piece is, its last move and its space."""

import math

from bot.art import icons, style
from bot.art.canvas import Canvas, shorten, text_width
from bot.art.fonts import Face
from bot.art.geometry import Point
from bot.art.names import drawn_name
from bot.art.pieces import draw_piece, move_label
from bot.art.scenes import BoardScene, Piece

ROW = 46
PADDING = 10
MOST_PIECES_BY_COLUMNS = {1: 4, 2: 10}
SIZE_BY_COLUMNS = {1: 28, 2: 24, 3: 20}


def ranked(scene: BoardScene) -> list[Piece]:
    return sorted(
        scene.pieces,
        key=lambda piece: (piece.number not in scene.winners, -piece.position, piece.number),
    )


def height(scene: BoardScene) -> int:
    rows, _ = _grid(scene)
    return rows * ROW + 2 * PADDING if rows else 0


def draw_standings(canvas: Canvas, scene: BoardScene, top: int) -> None:
    rows, columns = _grid(scene)
    middle = complex(style.WIDTH / 2, top + height(scene) / 2)
    canvas.box(middle, style.WIDTH, height(scene), 0, style.PANEL)
    width = (style.WIDTH - PADDING) / columns
    for index, piece in enumerate(ranked(scene)):
        column, row = divmod(index, rows)
        left = complex(PADDING + column * width, top + PADDING + (row + 0.5) * ROW)
        _draw_entry(canvas, scene, piece, left, width - PADDING, SIZE_BY_COLUMNS[columns])


def _grid(scene: BoardScene) -> tuple[int, int]:
    count = len(scene.pieces)
    columns = next(
        (columns for columns, most in MOST_PIECES_BY_COLUMNS.items() if count <= most), 3
    )
    return math.ceil(count / columns), columns


def _draw_entry(
    canvas: Canvas, scene: BoardScene, piece: Piece, left: Point, width: float, size: int
) -> None:
    canvas.box(left + width / 2, width, ROW - 5, 10, style.TABLE)
    draw_piece(canvas, piece.number, left + 21, 17)
    # The space's number is on a tile in the track's colour, so it is not mistaken for the move.
    tile_width = 1.85 * size
    tile = left + width - tile_width / 2 - 4
    if piece.number in scene.winners:
        canvas.box(tile, tile_width, 33, 7, style.YELLOW)
        icons.crown(canvas, tile + 1j, 13, style.INK)
    else:
        canvas.box(tile, tile_width, 33, 7, style.CREAM)
        canvas.text(tile, str(min(piece.position, scene.length)), size, style.INK)
    gap = size - 16
    right = tile - tile_width / 2 - gap
    if piece.position != piece.previous:
        label, colour = move_label(piece)
        canvas.text(right, label, size, colour, "right")
        right -= text_width(label, size) + gap
    start = left + 41 + gap
    name = shorten(drawn_name(piece), size, (right - start).real, Face.NAMES)
    canvas.text(start, name, size, style.WHITE, "left", Face.NAMES)
