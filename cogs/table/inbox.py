"""DMs: each goes to the first reader that wants it, and the rest get a pointer."""

import asyncio
import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, auto
from typing import Protocol

import discord
from discord.ext import commands

from bot.catalogue import say, translatable
from bot.tables import DiscordClock
from cogs.delivery.pacer import Pacer, Priority
from cogs.delivery.replies import Replies
from cogs.kit.content import Content
from cogs.kit.stamps import stamp_of
from cogs.table.welcome import greeting

log = logging.getLogger(__name__)

_MOST_DMS_REREAD = 500
_OPEN_A_DM_EVERY_SECONDS = 0.2

_APOLOGY = translatable("Sorry, I hit a bug, and that may not have counted. Try `/wordspin write`.")


class Enclosure(Enum):
    """What a DM may hold that the bot cannot read."""

    STICKER = auto()
    VOICE = auto()
    FILE = auto()


@dataclass(frozen=True, slots=True)
class DirectMessage:
    person: int
    channel: int
    message: int
    text: str
    at: float
    """When it was sent or, if it has been edited, last edited."""
    edited: bool
    enclosure: Enclosure | None

    @classmethod
    def of(cls, message: discord.Message) -> "DirectMessage":
        at = stamp_of(message.id)
        if message.edited_at:
            at = max(message.edited_at.timestamp(), at + 0.001)  # always later than the original
        return cls(
            person=message.author.id,
            channel=message.channel.id,
            message=message.id,
            text="\n".join(filter(None, _text_of(message))),
            at=at,
            edited=message.edited_at is not None,
            enclosure=_enclosure_of(message),
        )


class DmReader(Protocol):
    """Each method returns whether the DM was this reader's to deal with."""

    async def read(self, dm: DirectMessage) -> bool: ...

    async def withdraw(self, channel: int, message: int) -> bool: ...


class Inbox(commands.Cog):
    def __init__(
        self, client: discord.Client, clock: DiscordClock, pacer: Pacer, replies: Replies
    ) -> None:
        self.readers: list[DmReader] = []
        self._client = client
        self._clock = clock
        self._pacer = pacer
        self._replies = replies
        self._opening = asyncio.Lock()
        self._opened_at = float("-inf")

    async def channel_of(self, person: int) -> int:
        """Their DM channel. Opening many at once gets a bot quarantined, so keep the id."""
        async with self._opening:
            wait = self._opened_at + _OPEN_A_DM_EVERY_SECONDS - time.monotonic()
            await asyncio.sleep(max(wait, 0))
            async with self._pacer.turn(Priority.REPLY):
                self._opened_at = time.monotonic()
                return (await self._client.create_dm(discord.Object(person))).id

    async def history(self, inbox: int, since: float) -> list[DirectMessage]:
        """What someone has sent in their DM channel, oldest first."""
        channel = self._client.get_partial_messageable(inbox, type=discord.ChannelType.private)
        history = channel.history(limit=_MOST_DMS_REREAD, after=datetime.fromtimestamp(since, UTC))
        async with self._pacer.turn(Priority.CATCH_UP):
            messages = [each async for each in history if _is_from_a_person(each)]
        return sorted(map(DirectMessage.of, messages), key=lambda dm: dm.message)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if _is_from_a_person(message):
            self._clock.time_of(message.id)
            if not await self._hand_out(DirectMessage.of(message)):
                await self._replies.point(message.channel.id, greeting())

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview arriving is an update too, but not an edit.
        if event.guild_id is None and _is_from_a_person(event.message) and event.message.edited_at:
            await self._hand_out(DirectMessage.of(event.message))

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for reader in self.readers if event.guild_id is None else ():
            if await reader.withdraw(event.channel_id, event.message_id):
                return

    async def _hand_out(self, dm: DirectMessage) -> bool:
        try:
            for reader in self.readers:
                if await reader.read(dm):
                    return True
        except Exception:
            log.exception("A bug while reading DM %s", dm.message)
            await self._replies.send(dm.channel, lambda notes: Content(say(_APOLOGY)))
            return True
        return False


def _text_of(message: discord.Message) -> Iterator[str | None]:
    """What they typed or forwarded. A link's preview is not their words."""
    for part in _parts_of(message):
        yield part.content
        for embed in (each for each in part.embeds if each.type == "rich"):
            yield from (embed.title, embed.description, *(field.value for field in embed.fields))
    if poll := message.poll:
        yield from (poll.question, *(answer.text for answer in poll.answers))


def _enclosure_of(message: discord.Message) -> Enclosure | None:
    for part in _parts_of(message):
        if part.flags.voice:
            return Enclosure.VOICE
        if part.stickers:
            return Enclosure.STICKER
        if part.attachments:
            return Enclosure.FILE
    return None


def _parts_of(message: discord.Message) -> list[discord.Message | discord.MessageSnapshot]:
    return [message, *message.message_snapshots]


def _is_from_a_person(message: discord.Message) -> bool:
    is_private = message.channel.type is discord.ChannelType.private
    return is_private and not message.author.bot and not message.is_system()
