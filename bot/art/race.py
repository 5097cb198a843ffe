"""The race round by round: a line for each piece, climbing towards Finish."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise

from bot.art import banner, icons, style
from bot.art.alt_text import alt_text
from bot.art.canvas import Canvas, shorten, text_width
from bot.art.encoding import png
from bot.art.fonts import Face
from bot.art.geometry import Point, placed
from bot.art.names import drawn_name
from bot.art.pieces import design_of, draw_piece
from bot.art.race_story import Race, Runner, describe
from bot.art.scenes import Picture, RaceScene
from bot.catalogue import plural, say

HEIGHT = 490
LEFT, RIGHT = 58, 418  # the plot's edges
HEADROOM, FOOTROOM = 48, 78
KEY_LEFT, KEY_RIGHT = 452, 692
ROW = 45
MOST_TICKS = 7
MOST_MARKERS = 6
SQUARE = 8  # a square of the chequered finishing line

# Lengths of a dash and of a gap, for the lines that did not win, in finishing order.
DASHES = ((11, 9), (34, 7), (18, 7), (6, 6))


class Plot:
    """Where a position after a round is in the picture."""

    def __init__(self, race: Race, top: int) -> None:
        positions = [at for runner in race.runners for at in runner.path.values()]
        self.lowest, self.highest = min([0, *positions]), max([1, race.goal, *positions])
        self.rounds = max(1, race.rounds)
        self.top, self.bottom = top + HEADROOM, top + HEIGHT - FOOTROOM

    def point(self, after: int, position: int) -> Point:
        climbed = (position - self.lowest) / (self.highest - self.lowest)
        x = LEFT + (RIGHT - LEFT) * after / self.rounds
        return complex(x, self.bottom - (self.bottom - self.top) * climbed)

    def stretches(self, runner: Runner) -> list[list[Point]]:
        """The runner's line, broken wherever it was out of the game."""
        runs = groupby(range(self.rounds + 1), runner.path.__contains__)
        return [
            [self.point(after, runner.path[after]) for after in run] for here, run in runs if here
        ]

    def end(self, runner: Runner) -> Point:
        return self.point(max(runner.path), runner.piece.position)


def draw_race(scene: RaceScene) -> Picture:
    race = Race(scene)
    top = banner.HEIGHT if race.winners else 0
    canvas, plot = Canvas(style.WIDTH, top + HEIGHT, style.PANEL), Plot(race, top)
    if race.winners:
        banner.draw_banner(canvas, race.winners)
    _draw_axes(canvas, plot, race)
    for runner in race.pack:
        for stretch in plot.stretches(runner):
            canvas.line(stretch, 2, style.SLOT)
    _draw_finish(canvas, plot, race)
    _draw_key(canvas, plot, race)
    for place, runner in reversed(list(enumerate(race.named))):
        _draw_line(canvas, plot, runner, place)
    filename = "winner.png" if race.winners else "race.png"
    return Picture(png(canvas.finish()), filename, alt_text(partial(describe, race)))


def spread(wanted: Sequence[float], low: float, high: float) -> list[float]:
    """Rising heights, moved so that they are a row apart and between the bounds."""
    heights: list[float] = []
    for height in wanted:
        heights.append(max(height, heights[-1] + ROW if heights else low))
    return [min(at, high - ROW * (len(heights) - 1 - row)) for row, at in enumerate(heights)]


def _ticks(highest: int) -> range:
    steps = (step * 10**power for power in range(len(str(highest))) for step in (1, 2, 5, 10))
    step = next(step for step in steps if highest // step <= MOST_TICKS)
    return range(step, highest + 1, step)


def _draw_axes(canvas: Canvas, plot: Plot, race: Race) -> None:
    for position in (0, *_ticks(plot.highest)):
        left = plot.point(0, position)
        canvas.line((left, plot.point(plot.rounds, position)), 2, style.TABLE)
        canvas.text(left - 14, str(position), 22, style.MIST, "right")
    for after in _ticks(plot.rounds):
        foot = plot.point(after, plot.lowest)
        canvas.line((foot, plot.point(after, plot.highest)), 2, style.TABLE)
        canvas.text(foot + 26j, str(after), 22, style.MIST)
    # Translators: under a chart, in a picture. About 35 letters.
    caption = say("Points after each turn") if race.in_points else say("Space after each round")
    at = complex((LEFT + RIGHT) / 2, plot.bottom + 57)
    canvas.label(at, caption, 24, style.MIST, width=RIGHT - LEFT + 40)


def _draw_finish(canvas: Canvas, plot: Plot, race: Race) -> None:
    left = plot.point(0, race.goal)
    for column in range((RIGHT - LEFT) // SQUARE):
        for row in range(2):
            at = left + complex(column + 0.5, row - 0.5) * SQUARE
            canvas.box(at, SQUARE, SQUARE, 0, style.INK if (row + column) % 2 else style.WHITE)
    # Translators: above the line that a chart's winner reaches. About 15 letters.
    word = say("TARGET") if race.in_points else say("FINISH")
    canvas.label(left - 25j, word, 24, style.WHITE, "left", width=200)


def _draw_line(canvas: Canvas, plot: Plot, runner: Runner, place: int) -> None:
    colour, _, outline = design_of(runner.piece.number)
    stretches = plot.stretches(runner)
    for stretch in stretches:
        if runner.won:
            for width, paint in ((15, style.INK), (11, style.WHITE), (7, colour)):
                canvas.line(stretch, width, paint)
                for point in stretch:
                    canvas.circle(point, width / 2 - 0.5, paint)
        else:
            for dash in _dashes(stretch, *DASHES[place % len(DASHES)]):
                canvas.line(dash, 6, style.MIST)  # a rim, for the dark colours
                canvas.line(dash, 4, colour)
    # Each line's markers fall on other rounds, so that lines which run together all show.
    every = math.ceil(plot.rounds / MOST_MARKERS)
    marked = [after for after in runner.path if after and (after + place) % every == 0]
    ends = [stretch[0] for stretch in stretches if stretch[0].real > LEFT] + [plot.end(runner)]
    radius = 11 if runner.won else 8
    for at in (*(plot.point(after, runner.path[after]) for after in marked), *ends):
        canvas.polygon(placed(outline, at, radius + 2), style.WHITE)
        canvas.polygon(placed(outline, at, radius), colour)
    if runner.left:
        _draw_exit(canvas, plot.end(runner))


def _draw_exit(canvas: Canvas, at: Point) -> None:
    canvas.circle(at, 12, style.WHITE)
    icons.cross(canvas, at, 8, style.INK)


def _dashes(points: list[Point], dash: int, gap: int) -> Iterator[tuple[Point, Point]]:
    """The pattern carries on round corners, so that it shows however short the steps are."""
    begun = 0.0  # where the latest dash began, measured from the start of this step
    for start, end in pairwise(points):
        length = abs(end - start)
        heading = (end - start) / length
        while begun < length:
            if begun + dash > 0:
                yield start + heading * max(begun, 0), start + heading * min(begun + dash, length)
            begun += dash + gap
        begun -= length + dash + gap


def _draw_key(canvas: Canvas, plot: Plot, race: Race) -> None:
    """Each name stands as near as it can to the end of its line."""
    rows = sorted(race.named, key=lambda runner: (not runner.won, plot.end(runner).imag))
    wanted = [plot.end(runner).imag for runner in rows] + [plot.bottom] * bool(race.pack)
    heights = spread(wanted, plot.top - 16, plot.bottom + 16)
    for runner, height in zip(rows, heights, strict=False):
        left = complex(KEY_LEFT, height)
        if not runner.left:
            canvas.line((plot.end(runner), left + 4), 2, style.MIST)
        _draw_entry(canvas, race, runner, left)
    if race.pack:
        left = complex(KEY_LEFT, heights[-1])
        for offset in (-8j, 0, 8j):
            canvas.line((left + 6 + offset + 5j, left + 36 + offset - 5j), 3, style.SLOT)
        # Translators: in a chart's key, for the lines that have no name. About 15 letters.
        label = plural("{count} other", "{count} others", len(race.pack))
        canvas.label(left + 46, label, 24, style.MIST, "left", width=KEY_RIGHT - KEY_LEFT - 46)


def _draw_entry(canvas: Canvas, race: Race, runner: Runner, left: Point) -> None:
    width = KEY_RIGHT - KEY_LEFT
    canvas.box(left + width / 2, width, ROW - 4, 10, style.YELLOW if runner.won else style.TABLE)
    draw_piece(canvas, runner.piece.number, left + 21, 17)
    ink = style.INK if runner.won else style.MIST if runner.left else style.WHITE
    score, right = str(race.score(runner)), left + width - 8
    canvas.text(right, score, 24, ink, "right")
    right -= text_width(score, 24) + 6
    if runner.won:
        icons.crown(canvas, right - 11, 10, ink)
        right -= 26
    elif runner.left:
        _draw_exit(canvas, right - 13)
        right -= 30
    name = shorten(drawn_name(runner.piece), 23, (right - left).real - 46, Face.NAMES)
    canvas.text(left + 46, name, 23, ink, "left", Face.NAMES)
