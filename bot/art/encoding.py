"""Encodes pictures as PNG and GIF files."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image


def to_palette(image: Image.Image) -> Image.Image:
    """Flat colours lose nothing visible in a palette, and compress several times faster."""
    return image.quantize(255, Image.Quantize.FASTOCTREE)


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    to_palette(image).save(file, "PNG", compress_level=2)
    return file.getvalue()


def gif(frames: Sequence[Image.Image], milliseconds: Sequence[int]) -> bytes:
    """Frames played once: a GIF loops only if it is told to."""
    file = BytesIO()
    frames[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=iter(frames[1:]),  # a list would leave the frames in a reference cycle
        duration=list(milliseconds),
        optimize=True,  # pixels that stay the same become transparent, which halves the file
    )
    return file.getvalue()
