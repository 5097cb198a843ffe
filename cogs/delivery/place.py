"""A place to play: what a game needs from wherever its messages go."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import discord

from bot.art import Scene
from cogs.kit.content import Content

Render = Callable[[], Content]
"""Called just before the message is sent, so that a wait cannot make its countdown stale."""


class CastVote(NamedTuple):
    voter: int
    backs_word: bool
    burst: bool


class Place(Protocol):
    is_paced: bool
    """Whether its messages count against the global rate limit."""
    has_reactions: bool
    """Whether votes are reactions, which Discord keeps while the bot is away. If not, buttons."""

    def heard(self, interaction: discord.Interaction) -> None:
        """An interaction there has been answered, so its token can be used."""

    def lacking(self) -> list[str]:
        """What the bot cannot do here, as the names of Discord's permissions."""

    async def post(self, name: str, render: Render, scene: Scene | None) -> int:
        """Returns the message's id. Posting the same `name` again should not double it."""

    async def post_as_answer(
        self, interaction: discord.Interaction, render: Render, scene: Scene | None
    ) -> int: ...

    async def post_as_follow_up(
        self, interaction: discord.Interaction, render: Render, scene: Scene | None
    ) -> int: ...

    async def edit(
        self,
        message: int,
        render: Render,
        new_scene: Scene | None,
        press: discord.Interaction | None,
    ) -> None:
        """`press` is an answered interaction that pressed or posted it, whose token can edit it."""

    async def offer_votes(self, message: int) -> None:
        """Gives a ballot's message the means to vote on it."""

    async def count_votes(self, message: int) -> list[CastVote]: ...

    async def find(self, content: Content, after: int) -> int | None:
        """The bot's own message like this one, which it may have posted just before a crash."""

    async def warn(
        self, warning: str, interaction: discord.Interaction | None, *, in_channel: bool
    ) -> None:
        """Says why nothing can be posted, by whatever means is left."""
