"""A person's name, made fit to show."""

import re
import unicodedata

import discord

from bot.words import ENGLISH, load_referee
from cogs.kit.text import masked, visible

# Unicode calls these letters or symbols, but they draw nothing: Hangul fillers, the blank Braille
# cell, the null notehead and the object replacement character.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159\ufffc]")
# Nicknames run words together, and part them with capitals, digits or signs. McCoon is one word.
_PARTS = re.compile(r"[A-Z]+(?![a-z])|(?:Ma?c)?[A-Z]?[a-z]+")


def shown_name(user: discord.abc.User, language: str = ENGLISH.code, *, family_filter: bool) -> str:
    """Their nickname or, if nothing in it can be seen, their username."""
    name = visible(_BLANKS.sub(" ", user.display_name))
    if all(unicodedata.category(each)[0] in "CMZ" for each in name):
        name = user.name
    return masked(name) if family_filter and is_obscene(name, language) else name


def is_obscene(name: str, language: str = ENGLISH.code) -> bool:
    plain = unicodedata.normalize("NFKC", name)
    readings = {plain, " ".join(_PARTS.findall(plain))}
    return any(load_referee(language).rule(each).offensive for each in readings)
