"""What the bot needs in a channel, and what it lacks there. Each goes by discord.py's name."""

import discord

ATTACH_FILES = "attach_files"
EMBED_LINKS = "embed_links"
FOR_BALLOTS = ("add_reactions", "read_message_history")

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
    """One that makes the others useless is given alone."""
    for needed in ("view_channel", "send_messages_in_threads" if in_thread else "send_messages"):
        if not getattr(granted, needed):
            return [needed]
    return [
        each for each in (EMBED_LINKS, *FOR_BALLOTS, ATTACH_FILES) if not getattr(granted, each)
    ]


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
