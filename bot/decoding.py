"""Reads text in whichever encoding an editor, a spreadsheet or a shell saved it."""

from bs4 import UnicodeDammit


def decode(raw: bytes) -> str:
    # Only a Mac's old format ends its lines with a bare carriage return.
    legacy = "mac-roman" if b"\r" in raw and b"\n" not in raw else "cp1252"
    # It keeps to this order. Libraries that guess misread a short text, such as one word or path.
    text = UnicodeDammit(raw, user_encodings=["utf-8", legacy, "latin-1"]).unicode_markup
    return (text or "").replace("\ufeff", "")  # joining two files leaves a mark in the middle
