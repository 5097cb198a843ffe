"""What a person has sent the bot, read straight from Discord's JSON, for speed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Any

import discord

from cogs.kit.stamps import stamp_of

Json = Mapping[str, Any]

_TYPED = (discord.MessageType.default.value, discord.MessageType.reply.value)
_VOICE = discord.MessageFlags.voice.flag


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


def direct_message(message: Json) -> DirectMessage | None:
    """None for one in a server, a bot's, or Discord's own, such as the notice of a call."""
    if message.get("guild_id") or message["author"].get("bot") or message["type"] not in _TYPED:
        return None
    at = stamp_of(int(message["id"]))
    if edited := message.get("edited_timestamp"):
        # Always later than the original.
        at = max(datetime.fromisoformat(edited).timestamp(), at + 0.001)
    parts = [message, *(each["message"] for each in message.get("message_snapshots") or ())]
    return DirectMessage(
        person=int(message["author"]["id"]),
        channel=int(message["channel_id"]),
        message=int(message["id"]),
        text="\n".join(filter(None, _text_of(parts))),
        at=at,
        edited=bool(edited),
        enclosure=_enclosure_of(parts),
    )


def _text_of(parts: list[Json]) -> Iterator[str | None]:
    """What they typed or forwarded. A link's preview is not their words."""
    for part in parts:
        yield part.get("content")
        for embed in part.get("embeds", ()):
            if embed.get("type") == "rich":
                yield from (embed.get("title"), embed.get("description"))
                yield from (field["value"] for field in embed.get("fields", ()))
        if poll := part.get("poll"):
            yield poll["question"].get("text")
            yield from (answer["poll_media"].get("text") for answer in poll["answers"])


def _enclosure_of(parts: list[Json]) -> Enclosure | None:
    for part in parts:
        if part.get("flags", 0) & _VOICE:
            return Enclosure.VOICE
        if part.get("sticker_items"):
            return Enclosure.STICKER
        if part.get("attachments"):
            return Enclosure.FILE
    return None
