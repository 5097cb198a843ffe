"""Reads text in whichever encoding an editor, a spreadsheet or a shell saved it."""

from bs4 import UnicodeDammit


def decode(raw: bytes, legacy: str = "cp1252") -> str:
    # It keeps to this order. Libraries that guess misread a short text, such as one word or path.
    text = UnicodeDammit(raw, user_encodings=["utf-8", legacy, "latin-1"]).unicode_markup
    return (text or "").replace("\ufeff", "")  # joining two files leaves a mark in the middle
