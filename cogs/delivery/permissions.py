"""What the bot needs in a channel, and how to name what it lacks."""

import discord

from bot.words.prose import listed

ATTACH_FILES = "Attach Files"
EMBED_LINKS = "Embed Links"
FOR_BALLOTS = ("Add Reactions", "Read Message History")

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
)


def lacking(granted: discord.Permissions, *, in_thread: bool) -> list[str]:
    """By the names in Discord's settings. One that hides the others is named alone."""
    if not granted.view_channel:
        return ["View Channel"]
    if in_thread and not granted.send_messages_in_threads:
        return ["Send Messages in Threads"]
    if not in_thread and not granted.send_messages:
        return ["Send Messages"]
    rest = {
        EMBED_LINKS: granted.embed_links,
        FOR_BALLOTS[0]: granted.add_reactions,
        FOR_BALLOTS[1]: granted.read_message_history,
        ATTACH_FILES: granted.attach_files,
    }
    return [name for name, has in rest.items() if not has]


def lacking_for(interaction: discord.Interaction) -> list[str]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    return lacking(interaction.app_permissions, in_thread=in_thread)


def lacking_in(client: discord.Client, guild_id: int, channel_id: int) -> list[str]:
    """As far as the cache knows. An archived thread, for one, is not in it."""
    guild = client.get_guild(guild_id)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if guild is None or channel is None or guild.me is None:
        return []
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return lacking(channel.permissions_for(guild.me), in_thread=in_thread)


def ask_for(names: list[str]) -> str:
    permissions = listed([f"**{name}**" for name in names])
    return f"I need {permissions} in this channel. Someone who manages it can grant that."
