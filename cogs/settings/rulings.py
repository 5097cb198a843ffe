"""Listing, adding and removing a server's house rulings, and deciding on its suggestions."""

from dataclasses import dataclass
from functools import partial
from math import ceil

import discord
from discord import ButtonStyle, app_commands, ui

from bot.games.refusals import Refusal
from bot.store import Store
from bot.store.rulings import contradicts, question_of, ruling_on
from bot.words import MAX_LETTERS, HouseRuling, letters_of
from bot.words.letters import words_of
from bot.words.typed import is_a_list, read_word, words_with_digits
from cogs.kit.answers import filled_in, picked, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import GREEN, Content, Row, button, control_id, form, menu
from cogs.kit.text import lines, paragraphs
from cogs.settings.access import SettingsReason, managed_guild
from cogs.settings.effect import check_has_effect
from cogs.settings.refusals import REFUSALS
from cogs.table.cog import FeatureCog
from cogs.table.lessons import RULING_SENTENCES, ruling_sentence
from cogs.table.ranking import page_buttons, page_number

MOST_RULINGS = 1000
_PAGE_SIZE = 15
_MOST_WORDS_SPACED = 8  # so that a ruling fits in the 100 characters of a menu's option
_REMOVE = "remove"


def _verdict(question: str, *, accepted: bool) -> str:
    return str(question) if accepted else f"not-{question}"


_VERDICTS = {
    _verdict(question, accepted=accepted): sentence.format(word="…")
    for (question, accepted), sentence in RULING_SENTENCES.items()
}
_CHOICES = [
    app_commands.Choice(name=name, value=value)
    for value, name in {**_VERDICTS, _REMOVE: "… has no house ruling or suggestion"}.items()
]


@dataclass(eq=False)
class HouseRulings(FeatureCog):
    refusals = REFUSALS

    store: Store

    @slash("Rule on a word for this server, or remove its rulings (needs Manage Server)")
    @app_commands.describe(word="The word or name", ruling="What I should say about it")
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
        options = [discord.SelectOption(label=name, value=each) for each, name in _VERDICTS.items()]
        boxes: list[ui.Item[ui.Modal]] = [
            ui.Label(text="Word", component=ui.TextInput(custom_id="word", max_length=100)),
            ui.Label(text="Ruling", component=ui.Select(custom_id="ruling", options=options)),
        ]
        # A phone fills a form from its cache if it has seen the id before.
        fresh_id = control_id(self.family, "add-ruling", interaction.id)
        await interaction.response.send_modal(form("Add a house ruling", fresh_id, boxes))

    @control("add-ruling")
    async def form_sent(self, interaction: discord.Interaction, opened: str = "") -> None:
        boxes = filled_in(interaction)
        await self._add_typed(interaction, boxes["word"], boxes["ruling"])

    @control("remove-ruling")
    async def remove_picked(self, interaction: discord.Interaction, page: str) -> None:
        guild, ruling = managed_guild(interaction), _picked_ruling(interaction)
        listed = await self.store.rulings.listed(guild)
        news = "That ruling has already gone."
        if found := next((each for each in listed if each.ruling == ruling), None):
            await self.store.rulings.remove(guild, ruling)
            news = f"🗑️ Removed: {await self._said(guild, ruling, found.word)}."
        await self._show(interaction, int(page), news)

    @control("suggestions")
    async def suggestions_pressed(self, interaction: discord.Interaction) -> None:
        await self._show_suggestions(interaction)

    @control("accept-suggestion")
    async def accept_picked(self, interaction: discord.Interaction) -> None:
        guild, ruling = managed_guild(interaction), _picked_ruling(interaction)
        news = "That suggestion has already been decided."
        if ruling in await self.store.rulings.suggestions(guild):
            news = await self._add(guild, ruling, ruling.letters)
        await self._show_suggestions(interaction, news)

    @control("dismiss-suggestion")
    async def dismiss_picked(self, interaction: discord.Interaction) -> None:
        guild, ruling = managed_guild(interaction), _picked_ruling(interaction)
        news = "That suggestion has already been decided."
        if ruling in await self.store.rulings.suggestions(guild):
            await self.store.rulings.dismiss(guild, ruling)
            news = f"🗑️ Dismissed: {await self._said(guild, ruling)}."
        await self._show_suggestions(interaction, news)

    async def _add_typed(self, interaction: discord.Interaction, typed: str, verdict: str) -> None:
        guild, word = managed_guild(interaction), _word_in(typed)
        ruling = _ruling(letters_of(word), verdict)
        news = await self._add(guild, ruling, word)
        rulings = await self.store.rulings.of(guild)
        earlier = sum(each.letters < ruling.letters for each in rulings)
        await self._show(interaction, earlier // _PAGE_SIZE + 1, news)

    async def _add(self, guild: int, ruling: HouseRuling, word: str) -> str:
        """Returns what changed, in words."""
        rulings = self.store.rulings
        standing = await rulings.of(guild)
        referee = await rulings.referee_for(guild)
        family_filter = (await self.store.servers.settings(guild)).family_filter
        check_has_effect(ruling, word, standing, referee, family_filter=family_filter)
        replaced = [each for each in standing if contradicts(ruling, each)]
        if len(standing) >= MOST_RULINGS and not replaced:
            raise Refusal(SettingsReason.TOO_MANY_RULINGS, most=MOST_RULINGS)
        await rulings.add(guild, ruling, word)
        return lines(
            f"✅ Added: {await self._said(guild, ruling, word)}.",
            *[f"🗑️ Removed: {await self._said(guild, each, word)}." for each in replaced],
        )

    async def _clear(self, guild: int, letters: str) -> str:
        """Drops a word's rulings and suggestions, and returns what changed, in words."""
        rulings, news = self.store.rulings, []
        for suggestion in await rulings.suggestions(guild):
            if suggestion.letters == letters:
                await rulings.dismiss(guild, suggestion)
                news.append(f"🗑️ Dismissed: {await self._said(guild, suggestion)}.")
        for each in await rulings.listed(guild):
            if each.ruling.letters == letters:
                await rulings.remove(guild, each.ruling)
                news.append(f"🗑️ Removed: {await self._said(guild, each.ruling, each.word)}.")
        return lines(*news) or "That word had no ruling."

    async def _show(self, interaction: discord.Interaction, page: int = 1, news: str = "") -> None:
        guild = managed_guild(interaction)
        rulings = await self.store.rulings.listed(guild)
        suggestions = len(await self.store.rulings.suggestions(guild))
        last = max(1, ceil(len(rulings) / _PAGE_SIZE))
        page = max(1, min(page, last))
        listing, options = [], []
        for each in rulings[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]:
            said = await self._said(guild, each.ruling, each.word)
            listing.append(f"- {said} (learnt)" if each.learnt else f"- {said}")
            options.append(_option(each.ruling, said))
        embed = discord.Embed(
            title="📖 House rulings",
            description=paragraphs(
                news,
                lines(*listing) or "There are none yet.",
                f"📝 Suggestions waiting for you: **{suggestions}**" if suggestions else None,
            ),
            colour=GREEN,
        )
        embed.set_footer(
            text=f"{page_number(page, last)}I also learn to accept a word when the same appeal "
            "carries in two finished games of three or more people."
        )
        action, primary = partial(control_id, self.family), ButtonStyle.primary
        rows: list[Row] = [
            [menu("Remove a ruling…", action("remove-ruling", page), options)] if options else [],
            page_buttons(page, last, partial(action, "rulings")),
            [
                button("Add a ruling", action("new-ruling"), primary),
                *([button("Suggestions", action("suggestions"), primary)] if suggestions else []),
                button("Back to settings", action("settings")),
            ],
        ]
        await tell_in_place(interaction, Content(embeds=[embed], rows=rows))

    async def _show_suggestions(self, interaction: discord.Interaction, news: str = "") -> None:
        guild = managed_guild(interaction)
        waiting = await self.store.rulings.suggestions(guild)
        options = [_option(each, await self._said(guild, each)) for each in waiting[:_PAGE_SIZE]]
        more = len(waiting) - len(options)
        embed = discord.Embed(
            title="📝 Suggested rulings",
            description=paragraphs(
                news,
                lines(*(f"- {each.label}" for each in options)) or "None is waiting.",
                f"Waiting behind these: **{more}**" if more else None,
            ),
            colour=GREEN,
        )
        embed.set_footer(
            text="Each carried a vote in two finished games. None applies until you accept it."
        )
        action = partial(control_id, self.family)
        menus: list[Row] = [
            [menu("Accept a suggestion…", action("accept-suggestion"), options)],
            [menu("Dismiss a suggestion…", action("dismiss-suggestion"), options)],
        ]
        back = [
            button("House rulings", action("rulings", 1)),
            button("Back to settings", action("settings")),
        ]
        rows = [*menus, back] if options else [back]
        await tell_in_place(interaction, Content(embeds=[embed], rows=rows))

    async def _said(self, guild: int, ruling: HouseRuling, word: str = "") -> str:
        settings = await self.store.servers.settings(guild)
        return ruling_sentence(ruling, word, family_filter=settings.family_filter)


def _word_in(typed: str) -> str:
    """Its letters and its spaces, and nothing else."""
    words = words_of(read_word(typed))
    length = sum(map(len, words))
    if words_with_digits(typed) or is_a_list(typed) or not 2 <= length <= MAX_LETTERS:
        raise Refusal(SettingsReason.NOT_A_WORD, most=MAX_LETTERS)
    return (" " if len(words) <= _MOST_WORDS_SPACED else "").join(words)


def _ruling(letters: str, verdict: str) -> HouseRuling:
    question = verdict.removeprefix("not-")
    return ruling_on(letters, question, accepted=question == verdict)


def _option(ruling: HouseRuling, said: str) -> discord.SelectOption:
    verdict = _verdict(question_of(ruling), accepted=ruling.accepted)
    return discord.SelectOption(label=said, value=f"{verdict}:{ruling.letters}")


def _picked_ruling(interaction: discord.Interaction) -> HouseRuling:
    verdict, _, letters = picked(interaction)[0].partition(":")
    return _ruling(letters, verdict)
