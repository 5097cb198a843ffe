"""Listing, adding and removing a server's house rulings, and deciding on its suggestions."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.catalogue import say, speak, translatable
from bot.games.refusals import Refusal
from bot.store import Store
from bot.store.referees import referee_of
from bot.store.rulings import contradicts
from bot.words import LANGUAGES, MAX_LETTERS, HouseRuling
from bot.words.own import name_key
from bot.words.typed import is_a_list, read_word, words_with_digits
from cogs.kit.answers import filled_in, picked, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import control_id
from cogs.kit.text import lines
from cogs.settings.access import SettingsReason, managed_guild
from cogs.settings.effect import check_has_effect
from cogs.settings.refusals import REFUSALS
from cogs.settings.ruling_pages import (
    PAGE_SIZE,
    VERDICTS,
    Rulebook,
    ruling_form,
    ruling_from,
    ruling_picked,
    rulings_page,
    suggestions_page,
)
from cogs.table.categories import MENU_OPTIONS
from cogs.table.cog import FeatureCog
from cogs.table.options import LANGUAGE_CHOICES

MOST_RULINGS = 1000
_MOST_WORDS_SPACED = 8  # so that a ruling fits in the 100 characters of a menu's option
_REMOVE = "remove"

# Translators: {ruling} is a sentence, such as "BATH is a place".
_ADDED = translatable("✅ Added: {ruling}.")
_REMOVED = translatable("🗑️ Removed: {ruling}.")
_DISMISSED = translatable("🗑️ Dismissed: {ruling}.")


@dataclass(eq=False)
class HouseRulings(FeatureCog):
    refusals = REFUSALS

    store: Store

    async def verdicts(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        """There are more than the 25 that an option may have as choices."""
        await speak(self.language_for(interaction))
        sought = name_key(typed)
        found = [
            app_commands.Choice(name=name, value=value)
            for value, name in _verdict_names().items()
            if sought in name_key(name) or sought in value
        ]
        return found[:MENU_OPTIONS]

    @slash(translatable("Rule on a word here, or remove its rulings (needs Manage Server)"))
    @app_commands.describe(
        word=translatable("The word or name"),
        ruling=translatable("What I should say about it. Type to find more"),
        language=translatable("The language that the word is in (usually the server's)"),
    )
    @app_commands.choices(language=LANGUAGE_CHOICES)
    @app_commands.autocomplete(ruling=verdicts)
    async def house_ruling(
        self,
        interaction: discord.Interaction,
        word: app_commands.Range[str, 1, 100],
        ruling: str,
        language: str | None = None,
    ) -> None:
        book = await self._book(interaction, language)
        ruling = _verdict_in(ruling)
        if ruling == _REMOVE:
            news = await self._clear(book, book.letters_of(_word_in(word, book)))
            await self._show(interaction, book, news=news)
        else:
            await self._add_typed(interaction, book, word, ruling)

    @control("rulings")
    async def turned(self, interaction: discord.Interaction, page: str, language: str = "") -> None:
        await self._show(interaction, await self._book(interaction, language), int(page))

    @control("rulings-in")
    async def language_picked(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, await self._book(interaction, picked(interaction)[0]))

    @control("new-ruling")
    async def add_pressed(self, interaction: discord.Interaction, language: str = "") -> None:
        managed_guild(interaction)
        # A phone fills a form from its cache if it has seen the id before.
        fresh_id = control_id(self.family, "add-ruling", interaction.id, language)
        await interaction.response.send_modal(ruling_form(fresh_id))

    @control("add-ruling")
    async def form_sent(
        self, interaction: discord.Interaction, opened: str = "", language: str = ""
    ) -> None:
        book, boxes = await self._book(interaction, language), filled_in(interaction)
        verdicts = [boxes[each] for each in ("ruling", "further") if boxes.get(each)]
        if len(verdicts) != 1:
            raise Refusal(SettingsReason.NO_SUCH_RULING)
        await self._add_typed(interaction, book, boxes["word"], verdicts[0])

    @control("remove-ruling")
    async def remove_picked(
        self, interaction: discord.Interaction, page: str, language: str = ""
    ) -> None:
        book, ruling = await self._book(interaction, language), ruling_picked(interaction)
        listed = await self.store.rulings.listed(book.guild, book.language)
        news = say("That ruling has already gone.")
        if found := next((each for each in listed if each.ruling == ruling), None):
            await self.store.rulings.remove(book.guild, ruling, book.language)
            news = say(_REMOVED, ruling=book.sentence(ruling, found.word))
        await self._show(interaction, book, int(page), news)

    @control("suggestions")
    async def suggestions_pressed(
        self, interaction: discord.Interaction, language: str = ""
    ) -> None:
        book = await self._book(interaction, language)
        for other in () if language else (book.language, *LANGUAGES):
            if await self.store.rulings.suggestions(book.guild, other):
                book = await self._book(interaction, other)
                break
        await self._show_suggestions(interaction, book)

    @control("accept-suggestion")
    async def accept_picked(self, interaction: discord.Interaction, language: str = "") -> None:
        book, ruling = await self._book(interaction, language), ruling_picked(interaction)
        news = say("That suggestion has already been decided.")
        if ruling in await self.store.rulings.suggestions(book.guild, book.language):
            news = await self._add(book, ruling, ruling.letters)
        await self._show_suggestions(interaction, book, news)

    @control("dismiss-suggestion")
    async def dismiss_picked(self, interaction: discord.Interaction, language: str = "") -> None:
        book, ruling = await self._book(interaction, language), ruling_picked(interaction)
        news = say("That suggestion has already been decided.")
        if ruling in await self.store.rulings.suggestions(book.guild, book.language):
            await self.store.rulings.dismiss(book.guild, ruling, book.language)
            news = say(_DISMISSED, ruling=book.sentence(ruling))
        await self._show_suggestions(interaction, book, news)

    async def _book(self, interaction: discord.Interaction, code: str | None) -> Rulebook:
        """In the language that they named, or else the server's."""
        guild = managed_guild(interaction)
        settings = await self.store.servers.settings(guild)
        language = code or settings.language
        await referee_of(language)
        return Rulebook(guild, language, settings.family_filter)

    async def _add_typed(
        self, interaction: discord.Interaction, book: Rulebook, typed: str, verdict: str
    ) -> None:
        word = _word_in(typed, book)
        ruling = ruling_from(book.letters_of(word), verdict)
        news = await self._add(book, ruling, word)
        rulings = await self.store.rulings.of(book.guild, book.language)
        earlier = sum(each.letters < ruling.letters for each in rulings)
        await self._show(interaction, book, earlier // PAGE_SIZE + 1, news)

    async def _add(self, book: Rulebook, ruling: HouseRuling, word: str) -> str:
        """Returns what changed, in words."""
        rulings = self.store.rulings
        standing = await rulings.of(book.guild, book.language)
        referee = await rulings.referee_for(book.guild, book.language)
        check_has_effect(ruling, word, standing, referee, family_filter=book.family_filter)
        replaced = [each for each in standing if contradicts(ruling, each)]
        if len(standing) >= MOST_RULINGS and not replaced:
            raise Refusal(SettingsReason.TOO_MANY_RULINGS, most=MOST_RULINGS)
        await rulings.add(book.guild, ruling, word, book.language)
        return lines(
            say(_ADDED, ruling=book.sentence(ruling, word)),
            *(say(_REMOVED, ruling=book.sentence(each, word)) for each in replaced),
        )

    async def _clear(self, book: Rulebook, letters: str) -> str:
        """Drops a word's rulings and suggestions, and returns what changed, in words."""
        rulings, news = self.store.rulings, []
        for suggestion in await rulings.suggestions(book.guild, book.language):
            if suggestion.letters == letters:
                await rulings.dismiss(book.guild, suggestion, book.language)
                news.append(say(_DISMISSED, ruling=book.sentence(suggestion)))
        for each in await rulings.listed(book.guild, book.language):
            if each.ruling.letters == letters:
                await rulings.remove(book.guild, each.ruling, book.language)
                news.append(say(_REMOVED, ruling=book.sentence(each.ruling, each.word)))
        return lines(*news) or say("That word had no ruling.")

    async def _show(
        self, interaction: discord.Interaction, book: Rulebook, page: int = 1, news: str = ""
    ) -> None:
        rulings = await self.store.rulings.listed(book.guild, book.language)
        suggestions = len(await self.store.rulings.suggestions(book.guild, book.language))
        await tell_in_place(interaction, rulings_page(book, rulings, page, suggestions, news))

    async def _show_suggestions(
        self, interaction: discord.Interaction, book: Rulebook, news: str = ""
    ) -> None:
        waiting = await self.store.rulings.suggestions(book.guild, book.language)
        await tell_in_place(interaction, suggestions_page(book, waiting, news))


def _verdict_names() -> dict[str, str]:
    return {
        # Translators: the choice that removes a word's rulings. The dots stand for the word.
        _REMOVE: say("… has no house ruling or suggestion"),
        **{verdict: say(sentence, word="…") for verdict, sentence in VERDICTS.items()},
    }


def _verdict_in(typed: str) -> str:
    """Discord sends a suggestion's name in place of its value, if the box was touched again."""
    for value, name in _verdict_names().items():
        if name_key(typed) in (value, name_key(name)):
            return value
    raise Refusal(SettingsReason.NO_SUCH_RULING)


def _word_in(typed: str, book: Rulebook) -> str:
    """Its letters and its spaces, and nothing else."""
    language = LANGUAGES[book.language]
    words = language.words_of(read_word(typed, language))
    length = sum(map(len, words))
    if words_with_digits(typed) or is_a_list(typed) or not 2 <= length <= MAX_LETTERS:
        raise Refusal(SettingsReason.NOT_A_WORD, most=MAX_LETTERS)
    return (" " if len(words) <= _MOST_WORDS_SPACED else "").join(words)
