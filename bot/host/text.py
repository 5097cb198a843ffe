"""Reads lines from a pipe or a terminal."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from typing import BinaryIO

from bot.decoding import decode


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as soon as it arrives, so that someone who is typing gets an answer to each."""
    for raw in stream:
        if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # its lines do not end at a newline byte
            raw += stream.read()
        yield from decode(raw).splitlines()
