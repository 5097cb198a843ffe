"""DMs: each goes to the first reader that wants it, and the rest get a pointer."""

import logging
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Protocol

import discord

from cogs.kit.cog import Cog
from cogs.kit.content import Content
from cogs.kit.stamps import stamp_of

if TYPE_CHECKING:
    from cogs.hub import Hub

_MOST_DMS_REREAD = 500
log = logging.getLogger(__name__)

_APOLOGY = Content("Sorry, I hit a bug, and that may not have counted. Try `/wordspin write`.")
_POINTER = Content(
    "Hello! I take words here while a Wordspin minute is running, and you are not in one. "
    "In a server, use `/wordspin start` or `/wordspin join`, or `/wordspin daily` to play alone. "
    "Full Circle is played in its channel, with the **Play** button."
)


@dataclass(frozen=True, slots=True)
class DirectMessage:
    person: int
    channel: int
    message: int
    text: str
    at: float
    """When it was sent or, if it has been edited, last edited."""
    edited: bool

    @classmethod
    def of(cls, message: discord.Message) -> "DirectMessage":
        at = stamp_of(message.id)
        if message.edited_at:
            at = max(message.edited_at.timestamp(), at + 0.001)  # always later than the original
        edited = message.edited_at is not None
        return cls(message.author.id, message.channel.id, message.id, message.content, at, edited)


class DmReader(Protocol):
    """Each method returns whether the DM was this reader's to deal with."""

    async def read(self, dm: DirectMessage) -> bool: ...

    async def withdraw(self, channel: int, message: int) -> bool: ...


class Inbox(Cog):
    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if _is_from_a_person(message):
            self.hub.time_of(message.id)
            if not await self._hand_out(DirectMessage.of(message)):
                await self.hub.replies.point(message.channel.id, _POINTER)

    @Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview arriving is an update too, but not an edit.
        if event.guild_id is None and _is_from_a_person(event.message) and event.message.edited_at:
            await self._hand_out(DirectMessage.of(event.message))

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for reader in self.hub.dm_readers if event.guild_id is None else ():
            if await reader.withdraw(event.channel_id, event.message_id):
                return

    async def _hand_out(self, dm: DirectMessage) -> bool:
        try:
            for reader in self.hub.dm_readers:
                if await reader.read(dm):
                    return True
        except Exception:
            log.exception("A bug while reading DM %s", dm.message)
            await self.hub.replies.send(dm.channel, lambda notes: _APOLOGY)
            return True
        return False


async def dms_since(
    hub: "Hub", person: int, inbox: int | None, since: float
) -> list[DirectMessage]:
    """What someone has sent, oldest first. `inbox` is their DM channel, if it is known."""
    if inbox is None:
        async with hub.pacer.turn():
            inbox = (await hub.bot.create_dm(discord.Object(person))).id
    channel = hub.bot.get_partial_messageable(inbox, type=discord.ChannelType.private)
    history = channel.history(limit=_MOST_DMS_REREAD, after=datetime.fromtimestamp(since, UTC))
    async with hub.pacer.turn():
        messages = [each async for each in history if each.author.id == person]
    return sorted(map(DirectMessage.of, messages), key=lambda dm: dm.message)


def _is_from_a_person(message: discord.Message) -> bool:
    is_private = message.channel.type is discord.ChannelType.private
    return is_private and not message.author.bot and not message.is_system()
