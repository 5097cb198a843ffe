"""A slow game's own thread, which keeps its channel free for days."""

import logging

import discord
from discord import ChannelType

from bot.catalogue import say
from bot.games.game import Game
from cogs.delivery import permissions
from cogs.delivery.pacer import Pacer, Priority
from cogs.kit.content import Content, link
from cogs.kit.failures import DISCORD_FAILURES, describe
from cogs.kit.text import link_to
from cogs.table.names import name_of, plain_name

log = logging.getLogger(__name__)

_THREAD_TYPES = {
    ChannelType.text: ChannelType.public_thread,
    ChannelType.news: ChannelType.news_thread,
}


def wants_thread(interaction: discord.Interaction, game: Game) -> bool:
    """A game that speaks through tokens can have none, and its lobby says so."""
    return game.is_slow and not (game.by_token or isinstance(interaction.channel, discord.Thread))


async def open_thread(interaction: discord.Interaction, game: Game, pacer: Pacer) -> int | None:
    """None if the bot cannot."""
    channel = interaction.channel
    if not (isinstance(channel, discord.TextChannel) and permissions.may_open_thread(interaction)):
        return None
    # Translators: the name of a thread.
    name = say("{title} with {name}", title=game.title, name=plain_name(game.people[0]))
    try:
        async with pacer.turn(Priority.GAME):
            thread = await channel.create_thread(
                name=name, type=_THREAD_TYPES[channel.type], auto_archive_duration=10080
            )
    except DISCORD_FAILURES as error:
        log.warning("No thread was opened in channel %s: %s", channel.id, describe(error))
        return None
    return thread.id


def pointer(game: Game) -> Content:
    text = say(
        "🐢 **{name}** has a slow game of {title} in <#{thread}>. Go there to join it.",
        name=name_of(game.people[0]),
        title=game.title,
        thread=game.channel,
    )
    return Content(text, rows=[[link(say("Go to the game"), link_to(game.guild, game.channel))]])


def why_no_thread(interaction: discord.Interaction) -> str:
    has_threads = isinstance(interaction.channel, discord.TextChannel)
    if has_threads and not permissions.may_open_thread(interaction):
        return say(
            "This slow game stays in <#{channel}>, so no other can start here until it ends. "
            "With **Create Public Threads** and **Send Messages in Threads**, I would give it "
            "a thread.",
            channel=interaction.channel_id,
        )
    return say(
        "I could not open a thread, so this slow game stays in <#{channel}>. No other can start "
        "here until it ends.",
        channel=interaction.channel_id,
    )
