"""Listing, adding and removing a server's house rulings, and deciding on its suggestions."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.catalogue import say, translatable
from bot.games.refusals import Refusal
from bot.store import Store
from bot.store.rulings import contradicts
from bot.words import MAX_LETTERS, HouseRuling, letters_of
from bot.words.letters import words_of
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
    ruling_form,
    ruling_from,
    ruling_picked,
    rulings_page,
    suggestions_page,
)
from cogs.table.cog import FeatureCog
from cogs.table.lessons import ruling_sentence

MOST_RULINGS = 1000
_MOST_WORDS_SPACED = 8  # so that a ruling fits in the 100 characters of a menu's option
_REMOVE = "remove"
_CHOICES = [
    *(
        app_commands.Choice(name=sentence.format(word="…"), value=verdict)
        for verdict, sentence in VERDICTS.items()
    ),
    # Translators: the choice that removes a word's rulings. The dots stand for the word.
    app_commands.Choice(name=translatable("… has no house ruling or suggestion"), value=_REMOVE),
]

# Translators: {ruling} is a sentence, such as "BATH is a place".
_ADDED = translatable("✅ Added: {ruling}.")
_REMOVED = translatable("🗑️ Removed: {ruling}.")
_DISMISSED = translatable("🗑️ Dismissed: {ruling}.")


@dataclass(eq=False)
class HouseRulings(FeatureCog):
    refusals = REFUSALS

    store: Store

    @slash(translatable("Rule on a word here, or remove its rulings (needs Manage Server)"))
    @app_commands.describe(
        word=translatable("The word or name"), ruling=translatable("What I should say about it")
    )
    @app_commands.choices(ruling=_CHOICES)
    async def house_ruling(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, 100], ruling: str
    ) -> None:
        guild = managed_guild(interaction)
        if ruling == _REMOVE:
            news = await self._clear(guild, letters_of(_word_in(word)))
            await self._show(interaction, news=news)
        else:
            await self._add_typed(interaction, word, ruling)

    @control("rulings")
    async def turned(self, interaction: discord.Interaction, page: str) -> None:
        await self._show(interaction, int(page))

    @control("new-ruling")
    async def add_pressed(self, interaction: discord.Interaction) -> None:
        managed_guild(interaction)
        # A phone fills a form from its cache if it has seen the id before.
        fresh_id = control_id(self.family, "add-ruling", interaction.id)
        await interaction.response.send_modal(ruling_form(fresh_id))

    @control("add-ruling")
    async def form_sent(self, interaction: discord.Interaction, opened: str = "") -> None:
        boxes = filled_in(interaction)
        await self._add_typed(interaction, boxes["word"], boxes["ruling"])

    @control("remove-ruling")
    async def remove_picked(self, interaction: discord.Interaction, page: str) -> None:
        guild, ruling = managed_guild(interaction), ruling_picked(picked(interaction)[0])
        listed = await self.store.rulings.listed(guild)
        news = say("That ruling has already gone.")
        if found := next((each for each in listed if each.ruling == ruling), None):
            await self.store.rulings.remove(guild, ruling)
            news = await self._report(_REMOVED, guild, ruling, found.word)
        await self._show(interaction, int(page), news)

    @control("suggestions")
    async def suggestions_pressed(self, interaction: discord.Interaction) -> None:
        await self._show_suggestions(interaction)

    @control("accept-suggestion")
    async def accept_picked(self, interaction: discord.Interaction) -> None:
        guild, ruling = managed_guild(interaction), ruling_picked(picked(interaction)[0])
        news = say("That suggestion has already been decided.")
        if ruling in await self.store.rulings.suggestions(guild):
            news = await self._add(guild, ruling, ruling.letters)
        await self._show_suggestions(interaction, news)

    @control("dismiss-suggestion")
    async def dismiss_picked(self, interaction: discord.Interaction) -> None:
        guild, ruling = managed_guild(interaction), ruling_picked(picked(interaction)[0])
        news = say("That suggestion has already been decided.")
        if ruling in await self.store.rulings.suggestions(guild):
            await self.store.rulings.dismiss(guild, ruling)
            news = await self._report(_DISMISSED, guild, ruling)
        await self._show_suggestions(interaction, news)

    async def _add_typed(self, interaction: discord.Interaction, typed: str, verdict: str) -> None:
        guild, word = managed_guild(interaction), _word_in(typed)
        ruling = ruling_from(letters_of(word), verdict)
        news = await self._add(guild, ruling, word)
        rulings = await self.store.rulings.of(guild)
        earlier = sum(each.letters < ruling.letters for each in rulings)
        await self._show(interaction, earlier // PAGE_SIZE + 1, news)

    async def _add(self, guild: int, ruling: HouseRuling, word: str) -> str:
        """Returns what changed, in words."""
        rulings = self.store.rulings
        standing = await rulings.of(guild)
        referee = await rulings.referee_for(guild)
        family_filter = await self._family_filter(guild)
        check_has_effect(ruling, word, standing, referee, family_filter=family_filter)
        replaced = [each for each in standing if contradicts(ruling, each)]
        if len(standing) >= MOST_RULINGS and not replaced:
            raise Refusal(SettingsReason.TOO_MANY_RULINGS, most=MOST_RULINGS)
        await rulings.add(guild, ruling, word)
        return lines(
            await self._report(_ADDED, guild, ruling, word),
            *[await self._report(_REMOVED, guild, each, word) for each in replaced],
        )

    async def _clear(self, guild: int, letters: str) -> str:
        """Drops a word's rulings and suggestions, and returns what changed, in words."""
        rulings, news = self.store.rulings, []
        for suggestion in await rulings.suggestions(guild):
            if suggestion.letters == letters:
                await rulings.dismiss(guild, suggestion)
                news.append(await self._report(_DISMISSED, guild, suggestion))
        for each in await rulings.listed(guild):
            if each.ruling.letters == letters:
                await rulings.remove(guild, each.ruling)
                news.append(await self._report(_REMOVED, guild, each.ruling, each.word))
        return lines(*news) or say("That word had no ruling.")

    async def _show(self, interaction: discord.Interaction, page: int = 1, news: str = "") -> None:
        guild = managed_guild(interaction)
        rulings = await self.store.rulings.listed(guild)
        suggestions = len(await self.store.rulings.suggestions(guild))
        family_filter = await self._family_filter(guild)
        content = rulings_page(rulings, page, suggestions, news, family_filter=family_filter)
        await tell_in_place(interaction, content)

    async def _show_suggestions(self, interaction: discord.Interaction, news: str = "") -> None:
        guild = managed_guild(interaction)
        waiting = await self.store.rulings.suggestions(guild)
        content = suggestions_page(waiting, news, family_filter=await self._family_filter(guild))
        await tell_in_place(interaction, content)

    async def _report(self, change: str, guild: int, ruling: HouseRuling, word: str = "") -> str:
        said = ruling_sentence(ruling, word, family_filter=await self._family_filter(guild))
        return say(change, ruling=said)

    async def _family_filter(self, guild: int) -> bool:
        return (await self.store.servers.settings(guild)).family_filter


def _word_in(typed: str) -> str:
    """Its letters and its spaces, and nothing else."""
    words = words_of(read_word(typed))
    length = sum(map(len, words))
    if words_with_digits(typed) or is_a_list(typed) or not 2 <= length <= MAX_LETTERS:
        raise Refusal(SettingsReason.NOT_A_WORD, most=MAX_LETTERS)
    return (" " if len(words) <= _MOST_WORDS_SPACED else "").join(words)
