"""Listing, adding and removing a server's house rulings."""

from functools import partial
from math import ceil

import discord
from discord import ButtonStyle, app_commands, ui

from bot.games.refusals import Refusal
from bot.store.rulings import DICTIONARY, SPELLING, question_of, ruling_on
from bot.words import MAX_LETTERS, HouseRuling, letters_of
from bot.words.typed import is_a_list, read_word, words_with_digits
from cogs.kit.answers import filled_in, picked, tell_in_place
from cogs.kit.cog import Cog, control, slash
from cogs.kit.content import GREEN, Content, Row, button, control_id, form, menu
from cogs.kit.text import lines, paragraphs
from cogs.records.ranking import page_buttons, page_number
from cogs.settings.access import SettingsReason, managed_guild
from cogs.wordspin.wording import CATEGORIES, echoed

MOST_RULINGS = 1000
_PAGE_SIZE = 15
_REMOVE = "remove"

_QUESTIONS = {
    **{str(category): words.one for category, words in CATEGORIES.items()},
    SPELLING: "spelt right",
    DICTIONARY: "allowed in Full Circle",
}
_VERDICTS = {
    **{question: f"is {what}" for question, what in _QUESTIONS.items()},
    **{f"not-{question}": f"is not {what}" for question, what in _QUESTIONS.items()},
}
_CHOICES = [
    app_commands.Choice(name=name, value=value)
    for value, name in {**_VERDICTS, _REMOVE: "has no house ruling"}.items()
]


class HouseRulings(Cog):
    @slash("Rule on a word for this server, or remove its rulings (needs Manage Server)")
    @app_commands.describe(word="The word or name", ruling="What I should say about it")
    @app_commands.choices(ruling=_CHOICES)
    async def house_ruling(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, 100], ruling: str
    ) -> None:
        guild = managed_guild(interaction)
        if ruling != _REMOVE:
            await self._add(interaction, _ruling(_letters_in(word), ruling))
            return
        letters = _letters_in(word)
        found = [each for each in await self.hub.store.rulings.of(guild) if each.letters == letters]
        for each in found:
            await self.hub.store.rulings.remove(guild, each)
        await self._show(interaction, news="🗑️ Removed." if found else "That word had no ruling.")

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
        adding = form("Add a house ruling", control_id(self.family, "add-ruling"), boxes)
        await interaction.response.send_modal(adding)

    @control("add-ruling")
    async def form_sent(self, interaction: discord.Interaction) -> None:
        boxes = filled_in(interaction)
        await self._add(interaction, _ruling(_letters_in(boxes["word"]), boxes["ruling"]))

    @control("remove-ruling")
    async def remove_picked(self, interaction: discord.Interaction, page: str) -> None:
        guild = managed_guild(interaction)
        verdict, _, letters = picked(interaction)[0].partition(":")
        ruling = _ruling(letters, verdict)
        await self.hub.store.rulings.remove(guild, ruling)
        await self._show(interaction, int(page), f"🗑️ Removed: {await self._said(guild, ruling)}.")

    async def _add(self, interaction: discord.Interaction, ruling: HouseRuling) -> None:
        guild, rulings = managed_guild(interaction), self.hub.store.rulings
        if len(await rulings.of(guild)) >= MOST_RULINGS:
            raise Refusal(SettingsReason.TOO_MANY_RULINGS, most=MOST_RULINGS)
        await rulings.add(guild, ruling)
        earlier = sum(each.letters < ruling.letters for each in await rulings.of(guild))
        news = f"✅ Added: {await self._said(guild, ruling)}."
        await self._show(interaction, earlier // _PAGE_SIZE + 1, news)

    async def _show(self, interaction: discord.Interaction, page: int = 1, news: str = "") -> None:
        guild = managed_guild(interaction)
        rulings = await self.hub.store.rulings.of(guild)
        last = max(1, ceil(len(rulings) / _PAGE_SIZE))
        page = max(1, min(page, last))
        shown = {
            f"{_verdict_of(each)}:{each.letters}": await self._said(guild, each)
            for each in rulings[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]
        }
        embed = discord.Embed(
            title="📖 House rulings",
            description=paragraphs(
                news, lines(*(f"- {each}" for each in shown.values())) or "There are none yet."
            ),
            colour=GREEN,
        )
        embed.set_footer(
            text=f"{page_number(page, last)}I also learn a ruling when the same appeal or category "
            "challenge carries in two games of three or more people."
        )
        action = partial(control_id, self.family)
        options = [discord.SelectOption(label=said, value=value) for value, said in shown.items()]
        rows: list[Row] = [
            [menu("Remove a ruling…", action("remove-ruling", page), options)] if options else [],
            page_buttons(page, last, partial(action, "rulings")),
            [
                button("Add a ruling", action("new-ruling"), ButtonStyle.primary),
                button("Back to settings", action("settings")),
            ],
        ]
        await tell_in_place(interaction, Content(embeds=[embed], rows=rows))

    async def _said(self, guild: int, ruling: HouseRuling) -> str:
        settings = await self.hub.store.servers.settings(guild)
        word = echoed(ruling.letters, family_filter=settings.family_filter)
        return f"{word} {_VERDICTS[_verdict_of(ruling)]}"


def _letters_in(typed: str) -> str:
    letters = letters_of(read_word(typed))
    if words_with_digits(typed) or is_a_list(typed) or not 2 <= len(letters) <= MAX_LETTERS:
        raise Refusal(SettingsReason.NOT_A_WORD, most=MAX_LETTERS)
    return letters


def _ruling(letters: str, verdict: str) -> HouseRuling:
    question = verdict.removeprefix("not-")
    return ruling_on(letters, question, accepted=question == verdict)


def _verdict_of(ruling: HouseRuling) -> str:
    return f"{'' if ruling.accepted else 'not-'}{question_of(ruling)}"
