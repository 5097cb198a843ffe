"""The games' pictures: describe a scene, and `draw` it."""

from bot.art.board import draw_board
from bot.art.disc import draw_disc
from bot.art.scenes import BoardScene, DiscScene, Picture, Piece, Scene, SpinnerScene
from bot.art.spinner import draw_spinner

__all__ = ["BoardScene", "DiscScene", "Picture", "Piece", "Scene", "SpinnerScene", "draw"]


def draw(scene: Scene) -> Picture:
    """This is work for the CPU, so call it from a worker thread; several may draw at once."""
    match scene:
        case SpinnerScene():
            return draw_spinner(scene)
        case BoardScene():
            return draw_board(scene)
        case DiscScene():
            return draw_disc(scene)
