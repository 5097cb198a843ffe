"""Reads text in whichever encoding an editor or a shell saved it."""

import codecs
from collections.abc import Iterator
from typing import BinaryIO

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)  # PowerShell's `>` writes UTF-16


def decode(raw: bytes) -> str:
    if raw.startswith(_UTF16_MARKS):
        text = raw.decode("utf-16", errors="replace")
    else:
        try:
            text = raw.decode("utf-8")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    return text.replace("\ufeff", "")


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as soon as it arrives, so that someone who is typing gets an answer to each."""
    for raw in stream:
        if raw.startswith(_UTF16_MARKS):  # its line breaks are two bytes, so it is read whole
            raw += stream.read()
        yield from decode(raw).splitlines()
