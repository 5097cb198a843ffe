"""Users, servers, channels and messages, and how each looks on the wire."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from itertools import takewhile
from typing import Any

from benchmarks.standin.clock import time_of, timestamp

Json = dict[str, Any]

EPHEMERAL, LOADING = 1 << 6, 1 << 7
SHOWN_FIELDS = ("content", "embeds", "components", "attachments", "flags")


class Permission(IntFlag):
    NONE = 0
    MANAGE_SERVER = 1 << 5
    ADD_REACTIONS = 1 << 6
    VIEW = 1 << 10
    SEND = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_HISTORY = 1 << 16
    MENTION_EVERYONE = 1 << 17
    CONNECT = 1 << 20
    CREATE_PUBLIC_THREADS = 1 << 35
    SEND_IN_THREADS = 1 << 38
    USE_EXTERNAL_APPS = 1 << 50


MANAGING = Permission.MANAGE_SERVER | Permission.MANAGE_MESSAGES
# Not `~MANAGING`, which would also set every bit with no name here, Administrator among them.
EVERYONE = Permission(sum(each for each in Permission if each not in MANAGING))


class ChannelKind(IntEnum):
    TEXT = 0
    DM = 1
    VOICE = 2
    GROUP_DM = 3
    THREAD = 11
    PRIVATE_THREAD = 12


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    bot: bool = False
    manager: bool = False
    has_app: bool = True
    """They have added it to their own account."""
    shares_server: bool = True
    """They are in some server that has the bot."""

    @property
    def knows_bot(self) -> bool:
        return self.has_app or self.shares_server

    @property
    def permissions(self) -> Permission:
        return EVERYONE | MANAGING if self.manager else EVERYONE

    def as_json(self) -> Json:
        names = {"username": self.name, "discriminator": "0", "avatar": None}
        return {"id": str(self.id), "bot": self.bot, **names}

    def as_member(self, denied: Permission = Permission.NONE) -> Json:
        return {
            "user": self.as_json(),
            "roles": [],
            "joined_at": timestamp(time_of(self.id)),
            "flags": 0,
            "permissions": str(self.permissions & ~denied),
        }


@dataclass(eq=False, slots=True)
class Server:
    id: int
    bot: User | None
    """None if the bot is not in it, so that its commands come only from people's own installs."""
    channels: list["Channel"] = field(default_factory=list)

    def as_json(self) -> Json:
        threads = [each for each in self.channels if each.parent and not each.archived]
        return {
            "id": str(self.id),
            "name": "A server",
            "unavailable": False,
            "owner_id": "1",
            "member_count": 20,
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}],
            "members": [self.bot.as_member()] if self.bot else [],
            "channels": [each.as_json() for each in self.channels if not each.parent],
            "threads": [each.as_json() for each in threads if each.is_visible],
        }


@dataclass(eq=False, slots=True)
class Channel:
    """A server's channel or thread, someone's DMs with the bot, or a chat between people."""

    id: int
    kind: ChannelKind
    server: Server | None = None
    recipient: User | None = None
    """Whose DMs with the bot these are."""
    people: tuple[User, ...] = ()
    """Who is in it, if it is a DM between two people or a group DM."""
    name: str = "games"
    closed: bool = False
    """Its recipient has turned DMs off."""
    denied: Permission = Permission.NONE
    """To the bot. A thread goes by its parent's."""
    denied_to_people: Permission = Permission.NONE
    parent: "Channel | None" = None
    owner: int = 1
    bot_is_member: bool = False
    archived: bool = False
    locked: bool = False
    messages: dict[int, "Message"] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def guild(self) -> int | None:
        return self.server.id if self.server else None

    @property
    def has_bot(self) -> bool:
        return bool(self.server.bot if self.server else self.recipient)

    def admits(self, user: User) -> bool:
        return bool(self.server) or user in self.people or user == self.recipient

    @property
    def permissions(self) -> Permission:
        """The bot's. They say nothing of whether it is in the server, or in a private thread."""
        return EVERYONE & ~(self.parent or self).denied

    @property
    def is_visible(self) -> bool:
        needed = Permission.VIEW
        if self.kind is ChannelKind.VOICE:
            needed |= Permission.CONNECT
        shut_out = self.kind is ChannelKind.PRIVATE_THREAD and not self.bot_is_member
        return self.has_bot and needed in self.permissions and not shut_out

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
        if self.kind is ChannelKind.DM:
            return {"id": str(self.id), "type": self.kind}
        if self.kind is ChannelKind.GROUP_DM:
            group = {"name": self.name, "icon": None, "owner_id": str(self.people[0].id)}
            return {"id": str(self.id), "type": self.kind, **group}
        named = {
            "id": str(self.id),
            "guild_id": str(self.guild),
            "type": self.kind,
            "name": self.name,
        }
        if self.parent:
            return named | self._thread_fields(self.parent)
        overwrites = []
        if self.denied and self.server and (bot := self.server.bot):
            overwrites = [{"id": str(bot.id), "type": 1, "allow": "0", "deny": str(self.denied)}]
        voice = {"bitrate": 64_000, "user_limit": 0} if self.kind is ChannelKind.VOICE else {}
        return named | voice | {"position": 0, "permission_overwrites": overwrites}

    def _thread_fields(self, parent: "Channel") -> Json:
        made = timestamp(time_of(self.id))
        return {
            "parent_id": str(parent.id),
            "owner_id": str(self.owner),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": made,
            },
            **({"member": {"join_timestamp": made, "flags": 0}} if self.bot_is_member else {}),
        }


@dataclass(eq=False, slots=True)
class Message:
    id: int
    channel: Channel
    author: User
    shown: Json = field(default_factory=dict)
    asker: User | None = None
    """Whose interaction posted it. If it is private, nobody else sees it."""
    installer: User | None = None
    """Whose own install of the app that interaction came through."""
    title: str = ""
    """The first that it had, whatever edits have done since."""
    offered: dict[str, list[str]] = field(default_factory=dict)
    """Every control that it has ever had. An id `game:verb:7:2` is kept as `verb: ["7", "2"]`."""
    pinged: list[int | str] = field(default_factory=list)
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

    def control(self, name: str) -> Json | None:
        """The first button or menu that can be used now, and has this verb in its id.

        Details may follow the verb, so `vote:no` finds `game:vote:7:2:no`.
        """
        verb, *details = name.split(":")
        for control in self._controls():
            _, its_verb, *its_details = control["custom_id"].split(":")
            if (
                its_verb == verb
                and set(details) <= set(its_details)
                and not control.get("disabled")
            ):
                return control
        return None

    def show(self, body: Json) -> None:
        self.shown |= {key: body[key] for key in SHOWN_FIELDS if key in body}
        self.pinged = body.get("allowed_mentions", {}).get("users") or []
        if not self.title and body.get("embeds"):
            self.title = body["embeds"][0].get("title", "")
        for control in self._controls():
            _, verb, *details = control["custom_id"].split(":")
            self.offered.setdefault(verb, details)

    def _controls(self) -> Iterator[Json]:
        return (part for part in nested(self.shown.get("components")) if "custom_id" in part)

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
