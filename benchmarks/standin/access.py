"""What the bot may do in a channel, and how Discord refuses the rest."""

from benchmarks.standin.wire import ApiError
from benchmarks.standin.world import Channel, ChannelKind, Json, Permission


def check_visible(channel: Channel) -> None:
    if not channel.is_visible:
        raise ApiError(403, 50001, "Missing Access")


def check_granted(channel: Channel, needed: Permission) -> None:
    if needed not in channel.permissions:
        raise ApiError(403, 50013, "Missing Permissions")


def check_may_send(channel: Channel, body: Json) -> None:
    if channel.recipient and not channel.recipient.knows_bot:
        raise ApiError(403, 50278, "Cannot send messages to this user: no mutual guilds")
    if channel.closed:
        raise ApiError(403, 50007, "Cannot send messages to this user")
    check_granted(channel, Permission.SEND_IN_THREADS if channel.parent else Permission.SEND)
    if body.get("attachments"):
        check_granted(channel, Permission.ATTACH_FILES)
    if channel.locked:
        raise ApiError(403, 160005, "Thread is locked")


def check_may_start_thread(channel: Channel) -> None:
    if channel.kind is not ChannelKind.TEXT:
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    check_granted(channel, Permission.CREATE_PUBLIC_THREADS)


def check_not_archived(channel: Channel) -> None:
    if channel.archived:
        raise ApiError(400, 50083, "Thread is archived")


def as_allowed(channel: Channel, body: Json) -> Json:
    """Without Embed Links, a message is taken and its embeds are silently dropped."""
    if "embeds" in body and Permission.EMBED_LINKS not in channel.permissions:
        return body | {"embeds": []}
    return body
