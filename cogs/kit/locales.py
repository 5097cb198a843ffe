"""Discord's locales as the bot's languages, and the slash commands' words in each."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.catalogue import say, speak, speaking
from bot.words import ENGLISH, LANGUAGES

# A command's name is the same everywhere, so that a message can tell anyone what to type.
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


def language_of(locale: discord.Locale) -> str:
    code = locale.value.partition("-")[0]
    return code if code in LANGUAGES else ENGLISH.code


def described(sentence: str, /, **facts: object) -> app_commands.locale_str:
    """A command's `translatable` description or choice, where that has facts in it."""
    return app_commands.locale_str(sentence.format_map(facts), sentence=sentence, facts=facts)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in _NAMES or (language := language_of(locale)) == ENGLISH.code:
            return None
        with speaking():
            await speak(language)
            sentence = string.extras.get("sentence", string.message)
            return say(sentence, **string.extras.get("facts", {}))
