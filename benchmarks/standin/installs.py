"""Where an interaction comes from, whose install of the app it uses, and what that allows."""

from enum import IntEnum

from benchmarks.standin.world import Channel, Json, Permission, User

IN_ANY_DM = Permission.ATTACH_FILES | Permission.EMBED_LINKS | Permission.MENTION_EVERYONE


class Context(IntEnum):
    SERVER = 0
    BOT_DM = 1
    OTHER_DM = 2


class Install(IntEnum):
    SERVER = 0
    USER = 1


def context_of(channel: Channel) -> Context:
    if channel.server:
        return Context.SERVER
    return Context.BOT_DM if channel.recipient else Context.OTHER_DM


def has_server_install(channel: Channel) -> bool:
    """In the bot's own DM, any server that the two share will do."""
    return channel.recipient.shares_server if channel.recipient else channel.has_bot


def forces_private(channel: Channel) -> bool:
    return not channel.has_bot and Permission.USE_EXTERNAL_APPS in channel.denied_to_people


def origin(user: User, channel: Channel, installer: User | None) -> Json:
    """The fields of an interaction that differ from place to place."""
    owners = {str(Install.SERVER): str(channel.guild or 0)} if has_server_install(channel) else {}
    if installer:
        owners[str(Install.USER)] = str(installer.id)
    fields = {
        **channel.place,
        "channel": channel.as_json(),
        "context": context_of(channel),
        "authorizing_integration_owners": owners,
    }
    if not channel.server:
        return fields | {"user": user.as_json(), "app_permissions": str(IN_ANY_DM)}
    member = user.as_member(channel.denied_to_people)
    return fields | {
        "member": member,
        "app_permissions": str(channel.permissions) if channel.has_bot else member["permissions"],
        "guild": {"id": str(channel.guild), "locale": "en-US", "features": []},
        "guild_locale": "en-US",
    }
