"""The first thing that the bot says: to a server that has just added it, or to a stranger's DM."""

import logging
from dataclasses import dataclass, field
from datetime import datetime

import discord
from discord.ext import commands

from bot.catalogue import listed, say, speak, spoken
from bot.tables import DiscordClock
from bot.words import ENGLISH, LANGUAGES
from cogs.delivery import permissions
from cogs.delivery.pacer import Pacer, Priority
from cogs.kit.content import YELLOW, Content, Row, button, control_id
from cogs.kit.failures import DISCORD_FAILURES, describe, persistently
from cogs.kit.locales import language_of
from cogs.kit.text import lines, paragraphs
from cogs.table.cog import MAIN_COMMAND
from cogs.table.wording import privacy_button

log = logging.getLogger(__name__)

_JUST_JOINED_SECONDS = 5 * 60


@dataclass(eq=False)
class Welcome(commands.Cog):
    clock: DiscordClock
    pacer: Pacer
    _welcomed: dict[int, datetime] = field(default_factory=dict)
    """When the bot joined each server that this process has welcomed."""

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """A server that comes back from an outage can look like a new one, but for the date."""
        joined_at = guild.me.joined_at if guild.me else None
        if joined_at is None or self.clock.now() > joined_at.timestamp() + _JUST_JOINED_SECONDS:
            return
        if self._welcomed.get(guild.id) == joined_at or not (channel := _first_channel(guild)):
            return
        self._welcomed[guild.id] = joined_at
        await speak(language_of(guild.preferred_locale))

        async def send() -> None:
            async with self.pacer.turn(Priority.CATCH_UP):
                await channel.send(**_welcome().arguments(), nonce=f"hi{guild.id}")

        try:
            await persistently(send, tries=3)
        except DISCORD_FAILURES as error:
            log.info("Server %s was not welcomed: %s", guild.id, describe(error))


def greeting() -> Content:
    """For a DM from someone who is not playing."""
    text = lines(
        say("Hello! Press **Play now** for a short game of Wordspin against a computer."),
        say(
            "I take words here only while a minute is running, and you are not in one. With "
            "friends, `/wordspin start` opens a game, and `/wordspin daily` is the same spin for "
            "everyone. Full Circle is played with its **Play** button."
        ),
    )
    return Content(text, rows=[_first_buttons()])


def _welcome() -> Content:
    description = paragraphs(
        say(
            "Spin two letters and a category, think of three words in a minute, and race to "
            "Finish. Press **Play now** for a short game against a computer. Anyone can join in."
        ),
        say(
            "`/wordspin start` opens a game for friends.\n"
            "`/fullcircle start` opens the other game, where words overlap round a ring.\n"
            "`/wordspin daily` is one spin a day, the same for everyone."
        ),
    )
    embed = discord.Embed(title=say("🎡 Wordspin is here!"), description=description, colour=YELLOW)
    if (language := spoken()) == ENGLISH.code:
        others = listed([each.name for each in LANGUAGES.values() if each is not ENGLISH])
        embed.set_footer(text=say("I also play in {languages}.", languages=others))
        return Content(embeds=[embed], rows=[[*_first_buttons(), privacy_button()]])
    embed.set_footer(text=say("Other games are in English until a manager chooses the language."))
    # Translators: a button. {language} is your language's name for itself, as in "Deutsch".
    label = say("Server language: {language}", language=LANGUAGES[language].name)
    offer = button(
        label, control_id(MAIN_COMMAND, "set-language", language), discord.ButtonStyle.primary
    )
    return Content(
        embeds=[embed], rows=[[*_first_buttons("", language), privacy_button()], [offer]]
    )


def _first_buttons(*details: str) -> Row:
    play_now = control_id(MAIN_COMMAND, "play-now", *details)
    return [
        button(say("Play now"), play_now, discord.ButtonStyle.success),
        button(say("Rules"), control_id(MAIN_COMMAND, "rules")),
    ]


def _first_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Where the bot can post an embed. One where it can also run a game comes first."""
    channels = [each for each in (guild.system_channel, *guild.text_channels) if each]
    lacking = {each: permissions.lacking(each.permissions_for(guild.me), each) for each in channels}
    for spared in (
        {permissions.ATTACH_FILES},
        {permissions.ATTACH_FILES, *permissions.FOR_BALLOTS},
    ):
        if found := next((each for each in channels if spared.issuperset(lacking[each])), None):
            return found
    return None
