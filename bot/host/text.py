"""Reads text in whichever encoding an editor or a shell saved it."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from typing import BinaryIO

from bs4 import UnicodeDammit


def decode(raw: bytes) -> str:
    # It keeps to this order. Libraries that guess misread a short text, such as one word or path.
    text = UnicodeDammit(raw, user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup
    return (text or "").replace("\ufeff", "")  # joining two files leaves a mark in the middle


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as soon as it arrives, so that someone who is typing gets an answer to each."""
    for raw in stream:
        if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # its lines do not end at a newline byte
            raw += stream.read()
        yield from decode(raw).splitlines()
