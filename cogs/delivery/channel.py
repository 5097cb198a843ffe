"""A server's channel or thread as a place to play. Each request waits its turn at the pacer."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord

from bot.art import Scene
from cogs.delivery import permissions
from cogs.delivery.cards import AGAINST_WORD, BACKS_WORD, side_of
from cogs.delivery.pacer import Pacer, Priority
from cogs.delivery.painter import Painter
from cogs.delivery.place import CastVote, Place, Render
from cogs.kit.content import Content, attachment
from cogs.kit.failures import DISCORD_FAILURES, UNKNOWN_MESSAGE, CannotEmbed, may_pass

_SEARCH_DEPTH = 50


class Channel(Place):
    def __init__(
        self,
        client: discord.Client,
        pacer: Pacer,
        painter: Painter,
        *,
        game: int,
        guild: int,
        channel: int,
    ) -> None:
        self._client = client
        self._pacer = pacer
        self._painter = painter
        self._game = game
        self._guild = guild
        self._channel = client.get_partial_messageable(channel, guild_id=guild)

    def lacking(self) -> list[str]:
        return permissions.lacking_in(self._client, self._guild, self._channel.id)

    async def post(self, name: str, render: Render, scene: Scene | None) -> int:
        """`name` makes the nonce, which Discord remembers for a few minutes."""
        self._check_may_embed()
        files = await self._files(scene)
        try:
            return await self._send(name, render, files)
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MESSAGE:  # that name's message has been deleted
                return await self._send(f"{name} again", render, [])
            # A picture is never worth a game.
            if files and not may_pass(error) and not self.lacking():
                return await self._send(name, render, [])
            raise

    async def post_as_answer(
        self, interaction: discord.Interaction, render: Render, scene: Scene | None
    ) -> int:
        files = await self._files(scene)
        answer = await interaction.response.send_message(**render().arguments(), files=files)
        return answer.message_id or (await interaction.original_response()).id

    async def post_as_follow_up(
        self, interaction: discord.Interaction, render: Render, scene: Scene | None
    ) -> int:
        files = await self._files(scene)
        message = await interaction.followup.send(**render().arguments(), files=files, wait=True)
        follow_ups(interaction).add(message.id)
        return message.id

    async def edit(
        self,
        message: int,
        render: Render,
        new_scene: Scene | None,
        press: discord.Interaction | None,
    ) -> None:
        """An edit through `press` is outside the global rate limit."""
        picture: dict[str, Any] = {"attachments": await self._files(new_scene)} if new_scene else {}
        if press and message in follow_ups(press):
            await press.followup.edit_message(message, **render().arguments(), **picture)
            return
        if press:
            await press.edit_original_response(**render().arguments(), **picture)
            return
        self._check_may_embed()
        async with self._pacer.turn():
            target = self._channel.get_partial_message(message)
            await target.edit(**render().arguments(), **picture)

    async def offer_votes(self, message: int) -> None:
        if not set(self.lacking()) & set(permissions.FOR_BALLOTS):
            for emoji in (BACKS_WORD, AGAINST_WORD):
                async with self._pacer.turn():
                    await self._channel.get_partial_message(message).add_reaction(emoji)

    async def count_votes(self, message: int) -> list[CastVote]:
        async with self._pacer.turn():
            reactions = (await self._channel.fetch_message(message)).reactions
        votes: list[CastVote] = []
        for reaction in reactions:
            if (backs_word := side_of(str(reaction.emoji))) is None:
                continue
            # Discord leaves super reactions out of the list unless asked for them.
            for kind in discord.ReactionType:
                burst = kind is discord.ReactionType.burst
                plain_count = reaction.count - reaction.burst_count - reaction.me
                if reaction.burst_count if burst else plain_count:
                    async with self._pacer.turn():
                        voters = [voter.id async for voter in reaction.users(type=kind)]
                    votes.extend(CastVote(voter, backs_word, burst) for voter in voters)
        return votes

    async def find(self, content: Content, after: int) -> int | None:
        heading = _heading(content.text, content.embeds)
        async with self._pacer.turn(Priority.REPLY):
            newest = [message async for message in self._channel.history(limit=_SEARCH_DEPTH)]
        ours = (each for each in newest if each.author == self._client.user and each.id > after)
        return next((m.id for m in ours if _heading(m.content, m.embeds) == heading), None)

    async def warn(
        self, warning: str, interaction: discord.Interaction | None, *, in_channel: bool
    ) -> None:
        """A follow-up to an interaction needs no permission."""
        silent = discord.AllowedMentions.none()
        with suppress(*DISCORD_FAILURES):
            if interaction:
                await interaction.followup.send(warning, allowed_mentions=silent, ephemeral=True)
        with suppress(*DISCORD_FAILURES):
            if in_channel and permissions.EMBED_LINKS in self.lacking():
                async with self._pacer.turn():
                    await self._channel.send(warning, allowed_mentions=silent)

    def _check_may_embed(self) -> None:
        if permissions.EMBED_LINKS in self.lacking():
            raise CannotEmbed

    async def _send(self, name: str, render: Render, files: list[discord.File]) -> int:
        nonce = hashlib.blake2s(f"{self._game}:{name}".encode(), digest_size=12).hexdigest()
        async with self._pacer.turn():
            message = await self._channel.send(**render().arguments(), files=files, nonce=nonce)
        return message.id

    async def _files(self, scene: Scene | None) -> list[discord.File]:
        if scene is None or self._pacer.scarce or permissions.ATTACH_FILES in self.lacking():
            return []
        picture = await self._painter.paint(scene)
        return [attachment(picture)] if picture else []


def follow_ups(interaction: discord.Interaction) -> set[int]:
    """The messages that were posted through its token, apart from its answer."""
    posted: set[int] = interaction.extras.setdefault("follow-ups", set())
    return posted


def _heading(text: str, embeds: Sequence[discord.Embed]) -> str | None:
    return embeds[0].title if embeds else text.partition("\n")[0]
