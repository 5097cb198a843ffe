"""Loads a language's referee when it is first wanted, without holding up the games in others."""

import asyncio
import threading

from bot.games.registry import DESCRIPTORS
from bot.words import Referee, load_referee

_ready: dict[str, Referee] = {}
_loading = threading.Lock()


async def referee_of(language: str) -> Referee:
    """Once this has returned, `load_referee` is instant for that language."""
    if language not in _ready:
        _ready[language] = await asyncio.to_thread(_load, language)
    return _ready[language]


def _load(language: str) -> Referee:
    with _loading:  # or two tables that opened together would each load a copy
        referee = load_referee(language)
        for descriptor in DESCRIPTORS.values():
            descriptor.prepare(referee)
        return referee
