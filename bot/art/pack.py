"""The pack: in a crowd, everyone behind the leaders, counted by where they stand."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from bot.art import style
from bot.art.canvas import Canvas
from bot.catalogue import number, plural

HEIGHT = 190
MOST_BARS = 8
TALLEST_BAR = 66
MARGIN = 10


class Bar(NamedTuple):
    first: int
    last: int
    pieces: int


def bars(spaces: Sequence[int]) -> list[Bar]:
    """Equal stretches of track, from the back of the pack to its front."""
    back, front = min(spaces), max(spaces)
    stretch = math.ceil((front - back + 1) / MOST_BARS)
    counts = Counter((space - back) // stretch for space in spaces)
    return [
        Bar(first, min(first + stretch - 1, front), counts[index])
        for index, first in enumerate(range(back, front + 1, stretch))
    ]


def describe(spaces: Sequence[int]) -> str:
    back, front = min(spaces), max(spaces)
    if back == front:
        return plural(
            "{count} more is on space {space}.",
            "{count} more are on space {space}.",
            len(spaces),
            space=number(back),
        )
    return plural(
        "{count} more is on spaces {back} to {front}, around space {middle}.",
        "{count} more are on spaces {back} to {front}, around space {middle}.",
        len(spaces),
        back=number(back),
        front=number(front),
        middle=number(median_low(spaces)),
    )


def draw_pack(canvas: Canvas, spaces: Sequence[int], top: int) -> None:
    """A bar for each stretch, standing on a tile like those that give a space in the key."""
    middle = style.WIDTH / 2
    canvas.box(complex(middle, top + HEIGHT / 2), style.WIDTH, HEIGHT, 0, style.PANEL)
    # Translators: in a picture, above a chart of where the rest stand. About 45 letters.
    title = plural(
        "The pack: {count} more, by space", "The pack: {count} more, by space", len(spaces)
    )
    canvas.label(complex(middle, top + 18), title, 26, style.MIST, width=style.WIDTH - 2 * MARGIN)
    stretches = bars(spaces)
    most = max(bar.pieces for bar in stretches)
    pitch = (style.WIDTH - 2 * MARGIN) / MOST_BARS
    for index, bar in enumerate(stretches):
        foot = complex(middle + pitch * (index - (len(stretches) - 1) / 2), top + HEIGHT - 50)
        name = str(bar.first) if bar.first == bar.last else f"{bar.first}–{bar.last}"
        canvas.box(foot + 22j, pitch - 6, 33, 7, style.CREAM)
        canvas.label(foot + 22j, name, 24, style.INK, width=pitch - 12)
        if bar.pieces:
            height = max(6, TALLEST_BAR * bar.pieces / most)
            canvas.box(foot - height / 2 * 1j, pitch - 22, height, 2, style.MIST)
            canvas.text(foot - (height + 16) * 1j, str(bar.pieces), 26, style.WHITE)
