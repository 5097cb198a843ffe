from bot.art.scenes import BoardScene, DiscScene, Picture, Piece, Scene, SpinnerScene

__all__ = ["BoardScene", "DiscScene", "Picture", "Piece", "Scene", "SpinnerScene"]
