"""What is known about a posted message, and so whether it needs an edit."""

import asyncio
from dataclasses import dataclass
from enum import IntEnum

import discord

from bot.art import Scene
from cogs.delivery.cards import Card, Version
from cogs.kit.stamps import is_fresh


class Worth(IntEnum):
    NOTHING = 0
    COSMETIC = 1
    HELPFUL = 2
    ESSENTIAL = 3


@dataclass(slots=True)
class Post:
    """Only the message's id is saved. After a restart the rest is unknown, so it is edited once."""

    message: int
    version: Version | None = None
    scene: Scene | None = None
    has_reactions: bool = False
    uncounted: bool = False
    """A ballot that may hold votes which the game lacks."""
    gone: bool = False
    editing: asyncio.Task[None] | None = None
    edit_failed: bool = False
    """If so, no new message waits for this one's edits."""
    copy: int = 1
    """How many times its card has been posted."""
    press: discord.Interaction | None = None
    """An answered interaction whose token can edit this message."""
    unanswered_presses: int = 0

    def edit_worth(self, card: Card) -> Worth:
        if self.version is None:
            return Worth.ESSENTIAL if card.live or card.version.essential else Worth.HELPFUL
        if self.version.essential != card.version.essential:
            return Worth.ESSENTIAL
        if self.version.helpful != card.version.helpful:
            return Worth.HELPFUL
        return Worth.NOTHING if self.version == card.version else Worth.COSMETIC

    def lacks_result(self, card: Card) -> bool:
        """Whether its step is over, and it would mislead if left as it is."""
        is_over = not (card.live or self.gone)
        return is_over and self.edit_worth(card) is Worth.ESSENTIAL

    @property
    def may_be_edited(self) -> bool:
        """Not while a press that could carry the edit is being answered, nor twice at once."""
        return not (self.gone or self.unanswered_presses or self.editing)

    def usable_press(self, now: float) -> discord.Interaction | None:
        return self.press if is_fresh(self.press, now) else None
