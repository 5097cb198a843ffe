"""Speaking through interactions' tokens, and the place to play in which there is no other way."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord

from bot.art import Scene
from cogs.delivery import permissions
from cogs.delivery.pacer import Pacer
from cogs.delivery.painter import Painter
from cogs.delivery.place import CastVote, Place, Render
from cogs.kit.content import Content, attachment
from cogs.kit.failures import DISCORD_FAILURES, CannotEdit, NoToken, describe
from cogs.kit.stamps import is_fresh

log = logging.getLogger(__name__)

_TOKENS_KEPT = 8
_FOLLOW_UPS = 4  # Discord allows five, and a private answer may have taken one


class TokenSpeech(Place):
    """What any place can do with an interaction. None of it counts against the global limit."""

    def __init__(self, pacer: Pacer, painter: Painter) -> None:
        self._pacer = pacer
        self._painter = painter

    async def post_as_answer(
        self, interaction: discord.Interaction, render: Render, scene: Scene | None
    ) -> int:
        files = await self._files(scene)
        answer = await interaction.response.send_message(**render().arguments(), files=files)
        return answer.message_id or (await interaction.original_response()).id

    async def post_as_follow_up(
        self, interaction: discord.Interaction, render: Render, scene: Scene | None
    ) -> int:
        return (await self._follow_up(interaction, render, scene)).id

    async def _follow_up(
        self, interaction: discord.Interaction, render: Render, scene: Scene | None
    ) -> discord.WebhookMessage:
        files = await self._files(scene)
        message = await interaction.followup.send(**render().arguments(), files=files, wait=True)
        _follow_ups(interaction).add(message.id)
        return message

    async def _edit_through(
        self, token: discord.Interaction, message: int, render: Render, new_scene: Scene | None
    ) -> None:
        picture = await self._new_picture(new_scene)
        if message in _follow_ups(token):
            await token.followup.edit_message(message, **render().arguments(), **picture)
        else:
            await token.edit_original_response(**render().arguments(), **picture)

    async def _warn_privately(self, warning: str, interaction: discord.Interaction | None) -> None:
        """A follow-up needs no permission."""
        with suppress(*DISCORD_FAILURES):
            if interaction:
                await interaction.followup.send(**Content(warning).arguments(), ephemeral=True)

    async def _new_picture(self, scene: Scene | None) -> dict[str, Any]:
        return {"attachments": await self._files(scene)} if scene else {}

    async def _files(self, scene: Scene | None) -> list[discord.File]:
        is_scarce = self.is_paced and self._pacer.scarce
        if scene is None or is_scarce or permissions.ATTACH_FILES in self.lacking():
            return []
        picture = await self._painter.paint(scene)
        return [attachment(picture)] if picture else []


class Tokens(TokenSpeech):
    """A DM between people, a group DM, or a server that has not added the bot.

    Tokens are secrets, so they are held only in memory. With none, the game waits for a press.
    """

    is_paced = has_reactions = False

    def __init__(self, pacer: Pacer, painter: Painter, now: Callable[[], float]) -> None:
        super().__init__(pacer, painter)
        self._now = now
        self._unspent: deque[discord.Interaction] = deque(maxlen=_TOKENS_KEPT)
        self._posted_by: dict[int, discord.Interaction] = {}

    def lacking(self) -> list[str]:
        return []

    def heard(self, interaction: discord.Interaction) -> None:
        if not permissions.forces_private(interaction):
            self._unspent.append(interaction)

    async def post(self, name: str, render: Render, scene: Scene | None) -> int:
        """There is no nonce, so trying again after a lost answer can double a message."""
        while self._unspent:
            token = self._unspent[-1]
            if message := await self._post_through(token, render, scene):
                self._remember(message, token)
                return message
            if token in self._unspent:
                self._unspent.remove(token)
        raise NoToken

    async def post_as_answer(
        self, interaction: discord.Interaction, render: Render, scene: Scene | None
    ) -> int:
        message = await super().post_as_answer(interaction, render, scene)
        self._remember(message, interaction)
        return message

    async def edit(
        self,
        message: int,
        render: Render,
        new_scene: Scene | None,
        press: discord.Interaction | None,
    ) -> None:
        token = press or self._posted_by.get(message)
        if token is None or not is_fresh(token, self._now()):
            raise CannotEdit
        await self._edit_through(token, message, render, new_scene)

    async def offer_votes(self, message: int) -> None:
        """A ballot here has buttons, which are part of its card."""

    async def count_votes(self, message: int) -> list[CastVote]:
        return []

    async def find(self, content: Content, after: int) -> int | None:
        return None

    async def warn(
        self, warning: str, interaction: discord.Interaction | None, *, in_channel: bool
    ) -> None:
        await self._warn_privately(warning, interaction)

    async def _post_through(
        self, token: discord.Interaction, render: Render, scene: Scene | None
    ) -> int | None:
        """None if the token is of no more use."""
        if len(_follow_ups(token)) >= _FOLLOW_UPS or not is_fresh(token, self._now()):
            return None
        try:
            message = await self._follow_up(token, render, scene)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            log.info("A follow-up was refused: %s", describe(error))
            return None
        return None if message.flags.ephemeral else message.id

    def _remember(self, message: int, token: discord.Interaction) -> None:
        now = self._now()
        fresh = {posted: by for posted, by in self._posted_by.items() if is_fresh(by, now)}
        self._posted_by = {**fresh, message: token}


def _follow_ups(interaction: discord.Interaction) -> set[int]:
    """The messages that were posted through its token, apart from its answer."""
    posted: set[int] = interaction.extras.setdefault("follow-ups", set())
    return posted
