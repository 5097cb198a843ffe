"""The strip that crowns a winner, at the top of either game's picture."""

from random import Random

from bot.art import icons, style
from bot.art.alt_text import NameOf
from bot.art.canvas import Canvas, shorten, text_width
from bot.art.fonts import Face
from bot.art.geometry import placed, polar
from bot.art.names import drawn_name
from bot.art.pieces import DESIGNS, draw_piece
from bot.art.scenes import Piece
from bot.catalogue import listed, plural, say

HEIGHT = 150
MOST_NAMED = 2
MOST_DRAWN = 16
TEXT_WIDTH = 440
HEADLINE_WIDTH = 640


def describe(winners: list[Piece], name_of: NameOf) -> str:
    """The banner's part of the alt text."""
    if len(winners) == 1:
        return say("{name} wins.", name=name_of(winners[0]))
    if len(winners) > MOST_NAMED:
        return plural("{count} joint winner.", "{count} joint winners.", len(winners))
    return say("{names} share the win.", names=listed([name_of(piece) for piece in winners]))


def draw_banner(canvas: Canvas, winners: list[Piece]) -> None:
    _draw_background(canvas)
    if len(winners) == 1:
        _draw_sole_winner(canvas, winners[0])
        return
    middle = style.WIDTH / 2
    drawn = winners[:MOST_DRAWN]
    pitch = min(84, (style.WIDTH - 40) / len(drawn))
    radius = round(pitch * 0.36) if pitch > 50 else 18
    for index, piece in enumerate(drawn):
        at = complex(middle + pitch * (index - (len(drawn) - 1) / 2), 62)
        icons.crown(canvas, at - 1.4j * radius, 0.6 * radius, style.INK)
        draw_piece(canvas, piece.number, at, radius)
    at = complex(middle, 118)
    canvas.label(at, _headline(winners), 34, style.INK, face=Face.NAMES, width=HEADLINE_WIDTH)


def _headline(winners: list[Piece]) -> str:
    if len(winners) > MOST_NAMED:
        return plural("{count} joint winner!", "{count} joint winners!", len(winners))
    names = [drawn_name(piece) for piece in winners]
    shorter = min(text_width(name, 34, Face.NAMES) for name in names)
    room = max(TEXT_WIDTH / 2, TEXT_WIDTH - shorter)
    names = [shorten(name, 34, room, Face.NAMES) for name in names]
    # Translators: one line of a picture, for two winners. About 10 letters besides the names.
    return say("{names} win!", names=listed(names))


def _draw_sole_winner(canvas: Canvas, winner: Piece) -> None:
    name = drawn_name(winner)
    size = next((size for size in (60, 46) if text_width(name, size, Face.NAMES) <= TEXT_WIDTH), 34)
    name = shorten(name, size, TEXT_WIDTH, Face.NAMES)
    # Translators: in a picture, above the winner's name. About 20 letters.
    title = say("WINNER")
    width = max(text_width(name, size, Face.NAMES), min(text_width(title, 32), TEXT_WIDTH))
    left = (style.WIDTH - width - 116) / 2
    icons.crown(canvas, complex(left + 44, 32), 27, style.INK)
    draw_piece(canvas, winner.number, complex(left + 44, 94), 40)
    canvas.label(complex(left + 116, 42), title, 32, style.RED, "left", width=TEXT_WIDTH)
    canvas.text(complex(left + 116, 94), name, size, style.INK, "left", Face.NAMES)


def _draw_background(canvas: Canvas) -> None:
    """Sunbeams, with confetti at the edges where it is clear of the words."""
    width = style.WIDTH
    foot = complex(width / 2, HEIGHT)
    canvas.box(foot - HEIGHT / 2 * 1j, width, HEIGHT, 0, style.YELLOW)
    for angle in range(-90, 90, 24):
        canvas.polygon(
            [foot, foot + polar(width, angle), foot + polar(width, angle + 12)], style.GLOW
        )
    random = Random(5)
    for index in range(32):
        inset = 6 + 70 * random.random() ** 2
        at = complex(inset if index % 2 else width - inset, 8 + index * 4.2)
        confetti = placed(
            [-5 - 2.5j, 5 - 2.5j, 5 + 2.5j, -5 + 2.5j], at, polar(1, random.random() * 180)
        )
        canvas.polygon(confetti, DESIGNS[random.choice((0, 1, 3, 4, 10))].colour)
    canvas.box(foot, width, 4, 0, style.INK)
