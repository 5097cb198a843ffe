"""A card is one message that a game's state calls for."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from bot.art import Scene
from cogs.kit.content import Content

BACKS_WORD = "✅"
AGAINST_WORD = "❌"


@dataclass(frozen=True, slots=True)
class Moment:
    """What a card needs to know beyond the game. It is taken just before the card is sent."""

    now: float
    bot_id: int
    busy: bool = False
    """Whether replies to DMs are being kept waiting."""


@dataclass(frozen=True, slots=True)
class Version:
    """The message is stale when any of these changes. Which one decides what an edit is worth."""

    essential: Hashable = None
    """Always edited."""
    helpful: Hashable = None
    """Edited unless requests are scarce."""
    cosmetic: Hashable = None
    """Edited only through a press on the message, which is outside the global rate limit."""


@dataclass(frozen=True, slots=True)
class Card:
    key: str
    render: Callable[[Moment], Content]
    """Its first embed's title, or else its first line, must tell it from other current cards."""
    version: Version = field(default_factory=Version)
    live: bool = True
    """A live card is posted if it is missing. Any other is only edited, if it is there."""
    urgent: bool = False
    """Its edits are made before any card after it is posted."""
    step: int | None = None
    """The step of the game's clock that starts when this is shown."""
    ballot: int | None = None
    """The number of the open ballot that this is."""
    scene: Scene | None = None


def ballot_key(number: int) -> str:
    return f"ballot:{number}"


def side_of(emoji: str) -> bool | None:
    """Whether a reaction backs the word; None if it is no vote. Some clients add U+FE0F."""
    return {BACKS_WORD: True, AGAINST_WORD: False}.get(emoji.removesuffix("\ufe0f"))
