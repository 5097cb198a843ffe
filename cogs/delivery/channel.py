"""The requests that a game makes in its channel, each in its turn under the rate limit."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.art import Scene
from bot.games.ballots import Mark
from bot.games.game import Game
from cogs.delivery import permissions
from cogs.delivery.cards import AGAINST_WORD, BACKS_WORD, side_of
from cogs.delivery.failures import DISCORD_FAILURES, UNKNOWN_MESSAGE, CannotEmbed, may_pass
from cogs.delivery.pacer import Pacer
from cogs.delivery.painter import Painter
from cogs.kit.content import Content, attachment
from cogs.kit.text import lines

Render = Callable[[], Content]

_SEARCH_DEPTH = 50


class GameChannel:
    def __init__(self, client: discord.Client, pacer: Pacer, painter: Painter, game: Game) -> None:
        self._client = client
        self._pacer = pacer
        self._painter = painter
        self._game = game.id
        self._guild = game.guild
        self._channel = client.get_partial_messageable(game.channel, guild_id=game.guild)

    def lacking(self) -> list[str]:
        return permissions.lacking_in(self._client, self._guild, self._channel.id)

    async def post(self, name: str, render: Render, scene: Scene | None) -> int:
        """Posting the same `name` again within a few minutes returns the first message."""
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
        arguments = self._arguments(render)
        answer = await interaction.response.send_message(**arguments, files=files)
        return answer.message_id or (await interaction.original_response()).id

    async def edit(
        self,
        message: int,
        render: Render,
        new_scene: Scene | None,
        press: discord.Interaction | None,
    ) -> None:
        """Through `press`, an interaction on that message, the edit is outside the global limit."""
        picture: dict[str, Any] = {"attachments": await self._files(new_scene)} if new_scene else {}
        if press:
            await press.edit_original_response(**self._arguments(render), **picture)
            return
        self._check_may_embed()
        async with self._pacer.turn():
            target = self._channel.get_partial_message(message)
            await target.edit(**self._arguments(render), **picture)

    async def add_ballot_reactions(self, message: int) -> None:
        if not set(self.lacking()) & set(permissions.FOR_BALLOTS):
            for emoji in (BACKS_WORD, AGAINST_WORD):
                async with self._pacer.turn():
                    await self._channel.get_partial_message(message).add_reaction(emoji)

    async def marks_on(self, message: int) -> frozenset[Mark]:
        async with self._pacer.turn():
            reactions = (await self._channel.fetch_message(message)).reactions
        marks: set[Mark] = set()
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
                    marks.update(Mark(voter, backs_word, burst) for voter in voters)
        return frozenset(marks)

    async def find(self, content: Content, after: int) -> int | None:
        """Our own message like this one, which may have been posted just before a crash."""
        heading = _heading(content.text, content.embeds)
        async with self._pacer.turn():
            newest = [message async for message in self._channel.history(limit=_SEARCH_DEPTH)]
        ours = (each for each in newest if each.author == self._client.user and each.id > after)
        return next((m.id for m in ours if _heading(m.content, m.embeds) == heading), None)

    async def warn(
        self, warning: str, interaction: discord.Interaction | None, *, in_channel: bool
    ) -> None:
        """Says why nothing can be posted. A follow-up to an interaction needs no permission."""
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
            message = await self._channel.send(**self._arguments(render), files=files, nonce=nonce)
        return message.id

    def _arguments(self, render: Render) -> dict[str, Any]:
        content = render()
        if lacking := self.lacking():
            content = replace(
                content, text=lines(content.text, f"-# {permissions.ask_for(lacking)}")
            )
        return content.arguments()

    async def _files(self, scene: Scene | None) -> list[discord.File]:
        if scene is None or self._pacer.scarce or permissions.ATTACH_FILES in self.lacking():
            return []
        picture = await self._painter.paint(scene)
        return [attachment(picture)] if picture else []


def _heading(text: str, embeds: Sequence[discord.Embed]) -> str | None:
    return embeds[0].title if embeds else text.partition("\n")[0]
