"""A channel, a thread or the bot's own DM as a place to play. Each request waits for the pacer."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.art import Scene
from cogs.delivery import permissions
from cogs.delivery.cards import AGAINST_WORD, BACKS_WORD, side_of
from cogs.delivery.pacer import Pacer, Priority
from cogs.delivery.painter import Painter
from cogs.delivery.place import CastVote, Render
from cogs.delivery.tokens import TokenSpeech
from cogs.kit.content import Content
from cogs.kit.failures import DISCORD_FAILURES, UNKNOWN_MESSAGE, CannotEmbed, may_pass

_SEARCH_DEPTH = 50


class Channel(TokenSpeech):
    is_paced = True

    def __init__(
        self,
        client: discord.Client,
        pacer: Pacer,
        painter: Painter,
        *,
        game: int,
        guild: int | None,
        channel: int,
    ) -> None:
        """With no `guild`, it is someone's DM with the bot."""
        super().__init__(pacer, painter)
        self.has_reactions = guild is not None
        self._client = client
        self._game = game
        self._guild = guild
        self._channel = client.get_partial_messageable(channel, guild_id=guild)

    def lacking(self) -> list[str]:
        if self._guild is None:
            return []
        return permissions.lacking_in(self._client, self._guild, self._channel.id)

    def heard(self, interaction: discord.Interaction) -> None:
        """The bot can post here without one."""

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

    async def edit(
        self,
        message: int,
        render: Render,
        new_scene: Scene | None,
        press: discord.Interaction | None,
    ) -> None:
        """An edit through `press` is outside the global rate limit."""
        if press:
            await self._edit_through(press, message, render, new_scene)
            return
        picture = await self._new_picture(new_scene)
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
        await self._warn_privately(warning, interaction)
        with suppress(*DISCORD_FAILURES):
            if in_channel and permissions.EMBED_LINKS in self.lacking():
                async with self._pacer.turn():
                    await self._channel.send(**Content(warning).arguments())

    def _check_may_embed(self) -> None:
        if permissions.EMBED_LINKS in self.lacking():
            raise CannotEmbed

    async def _send(self, name: str, render: Render, files: list[discord.File]) -> int:
        nonce = hashlib.blake2s(f"{self._game}:{name}".encode(), digest_size=12).hexdigest()
        async with self._pacer.turn():
            message = await self._channel.send(**render().arguments(), files=files, nonce=nonce)
        return message.id


def _heading(text: str, embeds: Sequence[discord.Embed]) -> str | None:
    return embeds[0].title if embeds else text.partition("\n")[0]
