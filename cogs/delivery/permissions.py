"""What the bot needs in a channel, and what it lacks there. Each goes by discord.py's name."""

import discord

ATTACH_FILES = "attach_files"
EMBED_LINKS = "embed_links"
FOR_BALLOTS = ("add_reactions", "read_message_history")

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def user_install_link(application_id: int) -> str:
    """Adds the app to one's own account. discord.py has no argument for that."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def may_open_thread(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    return granted.create_public_threads and granted.send_messages_in_threads


def lacking(granted: discord.Permissions, channel: object) -> list[str]:
    """One that makes the others useless is given alone."""
    to_post = ["view_channel", "send_messages"]
    if isinstance(channel, discord.Thread):
        to_post = ["view_channel", "send_messages_in_threads"]
    elif isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        to_post = ["view_channel", "connect", "send_messages"]
    if missing := [each for each in to_post if not getattr(granted, each)]:
        return missing[:1]
    wanted = (EMBED_LINKS, *FOR_BALLOTS, ATTACH_FILES)
    return [each for each in wanted if not getattr(granted, each)]


def lacking_for(interaction: discord.Interaction) -> list[str]:
    if interaction.guild_id is None or needs_tokens(interaction):
        return []
    return lacking(interaction.app_permissions, interaction.channel)


def lacking_in(client: discord.Client, guild_id: int, channel_id: int) -> list[str]:
    """As far as the cache knows. An archived thread, for one, is not in it."""
    guild = client.get_guild(guild_id)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if guild is None or channel is None or guild.me is None:
        return []
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return lacking(channel.permissions_for(guild.me), channel)


def is_shut_out_of_thread(interaction: discord.Interaction) -> bool:
    """Discord tells a bot of a private thread only if it is a member, or can manage threads."""
    thread = interaction.channel
    is_private = isinstance(thread, discord.Thread) and thread.is_private()
    return is_private and interaction.client.get_channel(interaction.channel_id or 0) is None


def needs_tokens(interaction: discord.Interaction) -> bool:
    """Whether it comes from a place that the bot is not in, by someone's own install of the app."""
    if interaction.guild_id is None:
        return interaction.context.private_channel
    # `is_user_integration` is no help: it is false for a press by anyone but the installer.
    has_bot = interaction.client.get_guild(interaction.guild_id) is not None
    return not (has_bot or interaction.is_guild_integration())


def forces_private(interaction: discord.Interaction) -> bool:
    """Whether Discord will show the bot's answers to nobody but this member."""
    in_server = interaction.guild_id is not None
    return in_server and needs_tokens(interaction) and not interaction.permissions.use_external_apps
