"""The games' pictures: describe a scene, and `draw` it."""

from functools import singledispatch

from bot.art.board import draw_board
from bot.art.disc import draw_disc
from bot.art.race import draw_race
from bot.art.scenes import (
    BoardScene,
    DiscScene,
    Picture,
    Piece,
    RaceLine,
    RaceScene,
    Scene,
    SpinnerScene,
    TitledCategory,
)
from bot.art.spinner import draw_spinner

__all__ = [
    "BoardScene",
    "DiscScene",
    "Picture",
    "Piece",
    "RaceLine",
    "RaceScene",
    "Scene",
    "SpinnerScene",
    "TitledCategory",
    "draw",
    "draws",
]


def draw(scene: Scene) -> Picture:
    """This is work for the CPU, so call it from a worker thread; several may draw at once."""
    return _draw(scene)  # singledispatch by itself would refuse `draw(scene=...)`


@singledispatch
def _draw(scene: Scene) -> Picture:
    raise TypeError(f"No function marked @draws takes a {type(scene).__name__}")


draws = _draw.register
"""Marks the function that draws a kind of scene: the kind that its argument is annotated with."""

draws(draw_spinner)
draws(draw_board)
draws(draw_disc)
draws(draw_race)
