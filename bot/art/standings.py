"""The key under the race board: whose each piece is, its last move and its space."""

import math

from bot.art import icons, style
from bot.art.canvas import Canvas, shorten, text_width
from bot.art.fonts import Face
from bot.art.geometry import Point
from bot.art.names import drawn_name
from bot.art.pieces import draw_piece
from bot.art.scenes import BoardScene, Piece

ROW = 42
PADDING = 8
MOST_IN_TWO_COLUMNS = 8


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
    indent = width / 2 if len(scene.pieces) == 1 else 0
    for index, piece in enumerate(ranked(scene)):
        column, row = divmod(index, rows)
        left = complex(PADDING + indent + column * width, top + PADDING + (row + 0.5) * ROW)
        _draw_entry(canvas, scene, piece, left, width - PADDING, 26 if columns == 2 else 21)


def _grid(scene: BoardScene) -> tuple[int, int]:
    columns = 2 if len(scene.pieces) <= MOST_IN_TWO_COLUMNS else 3
    return math.ceil(len(scene.pieces) / columns), columns


def _draw_entry(
    canvas: Canvas, scene: BoardScene, piece: Piece, left: Point, width: float, size: int
) -> None:
    draw_piece(canvas, piece.number, left + 19, 17)
    # The space's number is on a scrap of track, to tell it from the move.
    tile_width = 1.8 * size
    tile = left + width - tile_width / 2 - 2
    if piece.number in scene.winners:
        canvas.box(tile, tile_width, 32, 7, style.YELLOW)
        icons.crown(canvas, tile + 1j, 13, style.INK)
    else:
        canvas.box(tile, tile_width, 32, 7, style.CREAM)
        canvas.text(tile, str(min(piece.position, scene.length)), size, style.INK)
    right = tile - tile_width / 2 - 6
    if move := piece.position - piece.previous:
        label = f"{move:+}".replace("-", "−")
        canvas.text(right, label, size, style.LIME if move > 0 else style.ROSE, "right")
        right -= text_width(label, size) + 4
    name = shorten(drawn_name(piece), size, (right - left).real - 44, Face.NAMES)
    canvas.text(left + 44, name, size, style.WHITE, "left", Face.NAMES)
