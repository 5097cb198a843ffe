"""Users, channels and messages, and how each looks on the wire."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from benchmarks.standin.clock import time_of, timestamp

Json = dict[str, Any]

EPHEMERAL, LOADING = 1 << 6, 1 << 7
# View Channel, Send Messages (in threads too), Embed Links, Attach Files, Add Reactions, History.
PERMISSIONS = str(sum(1 << bit for bit in (10, 11, 38, 14, 15, 6, 16)))
SHOWN_FIELDS = ("content", "embeds", "components", "attachments", "flags")


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    bot: bool = False

    def as_json(self) -> Json:
        names = {"username": self.name, "discriminator": "0", "avatar": None}
        return {"id": str(self.id), "bot": self.bot, **names}

    def as_member(self) -> Json:
        return {
            "user": self.as_json(),
            "roles": [],
            "joined_at": timestamp(time_of(self.id)),
            "flags": 0,
            "permissions": PERMISSIONS,
        }


@dataclass(eq=False, slots=True)
class Channel:
    """The one text channel of a server, or someone's DMs with the bot."""

    id: int
    guild: int | None = None
    recipient: User | None = None
    messages: dict[int, "Message"] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def from_bot(self, after: int = 0) -> list["Message"]:
        newer = takewhile(lambda message: message.id > after, reversed(self.messages.values()))
        return [message for message in newer if message.author.bot][::-1]

    async def watch_for(self, wanted: Callable[["Message"], object], after: int = 0) -> "Message":
        """The bot's first such message, once it has been posted, or edited to be so."""
        while (found := next(filter(wanted, self.from_bot(after)), None)) is None:
            self.changed.clear()
            await self.changed.wait()
        return found

    @property
    def place(self) -> Json:
        in_guild = {"guild_id": str(self.guild)} if self.guild else {}
        return {"channel_id": str(self.id), **in_guild}

    def as_json(self) -> Json:
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.as_json()]}
        return {
            "id": str(self.id),
            "guild_id": str(self.guild),
            "type": 0,
            "name": "games",
            "position": 0,
            "permission_overwrites": [],
        }

    def guild_as_json(self, bot: User) -> Json:
        return {
            "id": str(self.guild),
            "name": "A server",
            "unavailable": False,
            "owner_id": "1",
            "member_count": 20,
            "roles": [{"id": str(self.guild), "name": "@everyone", "permissions": PERMISSIONS}],
            "members": [bot.as_member()],
            "channels": [self.as_json()],
        }


@dataclass(eq=False, slots=True)
class Message:
    id: int
    channel: Channel
    author: User
    shown: Json = field(default_factory=dict)
    title: str = ""
    """The first that it had, whatever edits have done since."""
    edited_at: float | None = None
    reactions: dict[tuple[str, bool], list[User]] = field(default_factory=dict)
    """By emoji, and by whether it is a super reaction."""

    @property
    def at(self) -> float:
        return time_of(self.id)

    @property
    def is_private(self) -> bool:
        return bool(self.shown.get("flags", 0) & EPHEMERAL)

    @property
    def text(self) -> str:
        """Everything that it says, in its content, its embeds and its text components."""
        wordy = ("content", "title", "description", "name", "value", "text")
        parts = nested([self.shown.get("embeds"), self.shown.get("components")])
        lines = (part.get(key) for part in (self.shown, *parts) for key in wordy)
        return "\n".join(line for line in lines if line)

    def button(self, label: str) -> Json | None:
        """The button that can be pressed and has this label, with or without a count after it."""
        for part in nested(self.shown.get("components")):
            pressable = "custom_id" in part and not part.get("disabled")
            if pressable and part.get("label", "").partition(" (")[0] == label:
                return part
        return None

    def show(self, body: Json) -> None:
        self.shown |= {key: body[key] for key in SHOWN_FIELDS if key in body}
        if not self.title and body.get("embeds"):
            self.title = body["embeds"][0].get("title", "")

    def as_json(self) -> Json:
        return {
            "id": str(self.id),
            **self.channel.place,
            "author": self.author.as_json(),
            "type": 0,
            "timestamp": timestamp(self.at),
            "edited_timestamp": timestamp(self.edited_at) if self.edited_at else None,
            "content": self.shown.get("content") or "",
            "embeds": self.shown.get("embeds") or [],
            "components": self.shown.get("components") or [],
            "attachments": [self._attachment(each) for each in self.shown.get("attachments") or ()],
            "flags": self.shown.get("flags", 0),
            "reactions": [self._count(emoji) for emoji in {key[0] for key in self.reactions}],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }

    def _attachment(self, declared: Json) -> Json:
        name = declared.get("filename", "file")
        url = f"attachment://{name}"
        return {"id": str(self.id), "filename": name, "size": 0, "url": url, "proxy_url": url}

    def _count(self, emoji: str) -> Json:
        plain, burst = (self.reactions.get((emoji, each), []) for each in (False, True))
        return {
            "emoji": {"id": None, "name": emoji},
            "count": len(plain) + len(burst),
            "count_details": {"normal": len(plain), "burst": len(burst)},
            "me": any(user.bot for user in plain),
        }


def nested(value: object) -> Iterator[Json]:
    """Every JSON object inside a value, in reading order."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from nested(each)
