"""Full Circle's disc: the pool in the middle, the ring round it, and the pegs' paths outside."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from bot.art import banner, icons, style
from bot.art.alt_text import NameOf, alt_text
from bot.art.canvas import Align, Canvas, shorten, text_width
from bot.art.encoding import png
from bot.art.fonts import Face
from bot.art.geometry import Point, placed, polar, sector
from bot.art.names import drawn_name
from bot.art.pieces import design_of, draw_piece, move_label
from bot.art.scenes import DiscScene, Picture, Piece
from bot.catalogue import number, plural, say

HEIGHT = 644
SLOTS = 30
SLOT_ANGLE = 360 / SLOTS
INNER, OUTER, PATH = 194, 246, 277  # radii
POOL_COLUMNS, POOL_PITCH = 6, 51
VOWELS = "AEIOU"
MOST_HOLES = 30  # a longer path shows only every fifth hole
WORD_WIDTH = 204
NAME_WIDTH = 176


class Side(NamedTuple):
    """A player's part of the board: their path's ends as angles, and the corner with their name."""

    start: float
    end: float
    right: bool
    low: bool


HALVES = (Side(188, 352, right=False, low=False), Side(172, 8, right=True, low=False))
QUARTERS = (
    Side(276, 353, right=False, low=False),
    Side(84, 7, right=True, low=False),
    Side(96, 173, right=True, low=True),
    Side(264, 187, right=False, low=True),
)


def draw_disc(scene: DiscScene) -> Picture:
    winners = [piece for piece in scene.pieces if piece.number in scene.winners]
    top = banner.HEIGHT if winners else 0
    centre = complex(style.WIDTH / 2, top + HEIGHT / 2)
    canvas = Canvas(style.WIDTH, top + HEIGHT, style.TABLE)
    if winners:
        banner.draw_banner(canvas, winners)
    canvas.circle(centre, OUTER + 6, style.INK)
    canvas.circle(centre, INNER - 6, style.FOREST)
    _draw_ring(canvas, centre, scene)
    _draw_middle(canvas, centre, scene)
    sides = HALVES if len(scene.pieces) <= len(HALVES) else QUARTERS
    for piece, side in zip(scene.pieces, sides, strict=False):
        _draw_path(canvas, centre, side, piece, scene.target)
        _draw_score(canvas, centre, side, piece, piece.number == scene.turn and not winners)
    filename = "winner.png" if winners else "disc.png"
    return Picture(png(canvas.finish()), filename, alt_text(partial(_describe, scene, winners)))


def _describe(scene: DiscScene, winners: list[Piece], name_of: NameOf) -> Iterator[str]:
    if winners:
        yield banner.describe(winners, name_of)
    yield plural(
        "The Full Circle disc, first to {count} point.",
        "The Full Circle disc, first to {count} points.",
        scene.target,
    )
    word, tiles = _current_word(scene), " ".join(_sorted_pool(scene))
    yield say("Last word: {word}.", word=word) if word else say("No word to build on.")
    yield say("Tiles: {tiles}.", tiles=tiles) if tiles else say("Tiles: none.")
    for piece in scene.pieces:
        name, points = name_of(piece), piece.position
        if piece.number == scene.turn and not winners:
            yield plural(
                "{name}: {count} point, to play.",
                "{name}: {count} points, to play.",
                points,
                name=name,
            )
        else:
            yield plural("{name}: {count} point.", "{name}: {count} points.", points, name=name)


def _current_word(scene: DiscScene) -> str:
    return scene.ring[-scene.word_length :] if scene.word_length else ""


def _sorted_pool(scene: DiscScene) -> list[str]:
    return sorted(scene.pool, key=lambda letter: (letter not in VOWELS, letter))


def _draw_ring(canvas: Canvas, centre: Point, scene: DiscScene) -> None:
    word_start = len(scene.ring) - len(_current_word(scene))
    for index in range(SLOTS):
        angle = (scene.first_slot + index) * SLOT_ANGLE
        outline = sector(centre, INNER, OUTER, angle + 0.45, angle + SLOT_ANGLE - 0.45)
        if index >= len(scene.ring):
            canvas.polygon(outline, style.PANEL)
            continue
        current = index >= word_start
        canvas.polygon(outline, style.CREAM if current else style.SLOT)
        at = centre + polar((INNER + OUTER) / 2, angle + SLOT_ANGLE / 2)
        canvas.text(at, scene.ring[index], 32, style.INK if current else style.MIST)
    if word_start < len(scene.ring):
        _draw_marker(canvas, centre, (scene.first_slot + word_start) * SLOT_ANGLE)


def _draw_marker(canvas: Canvas, centre: Point, angle: float) -> None:
    """A flag before the word's first tile, pointing in the direction of reading."""
    spoke = polar(1, angle)
    foot, head = centre + spoke * (OUTER + 5), centre + spoke * (INNER - 15)
    for colour, rim in ((style.INK, 2), (style.RED, 0)):
        flag = [-11 - 1.7 * rim, 11 + 1.7 * rim, (27 + 2.6 * rim) * 1j]
        canvas.polygon(placed(flag, centre + spoke * (INNER - 5), spoke), colour)
        canvas.line((foot, head), 8 + 2 * rim, colour)
        canvas.circle(head, 4 + rim, colour)
        canvas.circle(foot, 6.5 + rim, colour)


def _draw_middle(canvas: Canvas, centre: Point, scene: DiscScene) -> None:
    for index, letter in enumerate(_sorted_pool(scene)):
        row, column = divmod(index, POOL_COLUMNS)
        at = centre + complex(column - 2.5, row - 1.5) * POOL_PITCH
        canvas.box(at + 3j, 46, 45, 8, style.INK)
        canvas.box(at, 46, 45, 8, style.YELLOW if letter in VOWELS else style.CREAM)
        canvas.text(at, letter, 34, style.INK)
    # Translators: in the disc's picture, the points that win. About 22 letters.
    goal = say("First to {points}", points=number(scene.target))
    canvas.label(centre + 136j, goal, 24, style.LIME, width=220)
    if word := _current_word(scene):
        _draw_last_word(canvas, centre - 124j, word)
    elif not scene.winners:
        # Translators: in the disc's picture, when there is no word to build on. About 22 letters.
        canvas.label(centre - 130j, say("Play any word"), 26, style.WHITE, width=230)


def _draw_last_word(canvas: Canvas, at: Point, word: str) -> None:
    """On the lower half of the ring a word reads backwards, so it is repeated in the middle."""
    size = next((size for size in (34, 26) if text_width(word, size) <= WORD_WIDTH), 22)
    while text_width(word, size) > WORD_WIDTH:
        word = "…" + word.removeprefix("…")[1:]  # keep the end, which the next word builds on
    # Translators: in the disc's picture, above the word last played. About 16 letters.
    canvas.label(at - 29j, say("Last word"), 20, style.LIME, width=150)
    canvas.text(at, word, size, style.WHITE)


def _draw_path(canvas: Canvas, centre: Point, side: Side, piece: Piece, target: int) -> None:
    def angle(points: int) -> float:
        return side.start + (side.end - side.start) * max(0, min(points, target)) / target

    def hole(points: int) -> Point:
        return centre + polar(PATH, angle(points))

    def paint(start: int, end: int, half: float, colour: style.Colour) -> None:
        canvas.polygon(sector(centre, PATH - half, PATH + half, angle(start), angle(end)), colour)
        canvas.circle(hole(start), half, colour)
        canvas.circle(hole(end), half, colour)

    paint(0, target, 14, style.INK)
    paint(0, piece.position, 11, design_of(piece.number).colour)
    for points in range(target):
        if points % 5 == 0:
            canvas.circle(hole(points), 4.5, style.CREAM)
        elif target <= MOST_HOLES:
            canvas.circle(hole(points), 2.5, style.MIST)
    if piece.previous != piece.position:
        canvas.circle(hole(piece.previous), 9, style.WHITE)
        canvas.circle(hole(piece.previous), 5.5, style.INK)
    canvas.circle(hole(target), 18, style.INK)
    icons.five_pointed_star(canvas, hole(target), 13, style.YELLOW)
    draw_piece(canvas, piece.number, hole(piece.position), 19)


def _draw_score(canvas: Canvas, centre: Point, side: Side, piece: Piece, to_play: bool) -> None:
    """The name runs along the picture's edge, where the corner is widest."""
    inwards, towards_middle = -1 if side.right else 1, -1j if side.low else 1j
    align: Align = "right" if side.right else "left"
    corner = centre - inwards * (style.WIDTH / 2 - 10) - towards_middle * (HEIGHT / 2 - 30)

    name = drawn_name(piece)
    size = 24 if text_width(name, 24, Face.NAMES) <= NAME_WIDTH else 20
    name = shorten(name, size, NAME_WIDTH, Face.NAMES)
    width = text_width(name, size, Face.NAMES) + 58
    plate = style.YELLOW if to_play else style.PANEL
    canvas.box(corner + inwards * width / 2, width, 42, 20, plate)
    draw_piece(canvas, piece.number, corner + inwards * 22, 17)
    ink = style.INK if to_play else style.WHITE
    canvas.text(corner + inwards * 46, name, size, ink, align, Face.NAMES)

    at = corner + inwards * 6 + towards_middle * 48
    canvas.text(at, str(piece.position), 46, style.WHITE, align)
    if piece.position != piece.previous:
        label, colour = move_label(piece)
        width = text_width(label, 22) + 14
        chip = at + inwards * (text_width(str(piece.position), 46) + 8 + width / 2)
        canvas.box(chip - 4 * towards_middle, width, 28, 13, colour)
        canvas.text(chip - 4 * towards_middle, label, 22, style.INK)
    if to_play:
        # Translators: in the disc's picture, by the player whose turn it is. About 12 letters.
        canvas.label(at + towards_middle * 36, say("to play"), 22, style.YELLOW, align, width=105)
