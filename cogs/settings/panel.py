"""`settings`: a server's defaults at a glance, and a page to change each game's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import discord
from discord import ButtonStyle

from bot.catalogue import number, say, translatable
from bot.games.options import Value
from bot.games.refusals import Refusal
from bot.games.registry import GAMES
from bot.games.wordspin.state import Categories
from bot.store import Store
from bot.store.servers import ServerSettings
from bot.words import LANGUAGES
from cogs.kit.answers import filled_in, tell_in_place
from cogs.kit.cog import Command, control
from cogs.kit.content import GREEN, Content, Row, button, control_id, page
from cogs.kit.text import lines
from cogs.settings.access import SettingsReason, managed_guild
from cogs.settings.refusals import REFUSALS
from cogs.settings.ruling_pages import suggestions_line
from cogs.settings.setting import FAMILY_FILTER, SERVER_LANGUAGE, settings_of
from cogs.table.cog import FeatureCog
from cogs.table.numbers import numbers_form, read_numbers
from cogs.table.option_panel import IdOf, choice_made, panel_rows, panel_text
from cogs.table.options import Setting, parameter_for
from cogs.table.presenter import Presenter

_OVERVIEW = ""
"""The first page. Each other page is named by its game's kind."""


@dataclass(eq=False)
class Settings(FeatureCog):
    refusals = REFUSALS

    store: Store
    presenters: Mapping[str, Presenter[Any]]

    @cached_property
    def _by_game(self) -> dict[str, list[Setting]]:
        return {kind: settings_of(presenter) for kind, presenter in self.presenters.items()}

    @cached_property
    def _by_name(self) -> dict[str, Setting]:
        of_games = [each for settings in self._by_game.values() for each in settings]
        return {each.name: each for each in (*of_games, FAMILY_FILTER, SERVER_LANGUAGE)}

    def subcommands(self) -> list[Command]:
        parameters = [
            parameter_for(each.option, each.words, each.name, each.words.in_settings)
            for each in self._by_name.values()
        ]
        description = translatable(
            "Game defaults, family filter and house rulings (needs Manage Server)"
        )
        return [self.build_command("settings", description, self._settings, parameters)]

    async def _settings(self, interaction: discord.Interaction, **given: Value) -> None:
        await self._change(interaction, _OVERVIEW, given)

    @control("settings")
    async def page_pressed(self, interaction: discord.Interaction, kind: str = _OVERVIEW) -> None:
        await self._change(interaction, kind, {})

    @control("set-choice")
    async def choice_picked(self, interaction: discord.Interaction, kind: str, name: str) -> None:
        await self._change(interaction, kind, choice_made(interaction, name))

    @control("set-language")
    async def offer_taken(self, interaction: discord.Interaction, language: str) -> None:
        await self._change(interaction, _OVERVIEW, {SERVER_LANGUAGE.name: language})

    @control("set-switch")
    async def switched(
        self, interaction: discord.Interaction, kind: str, name: str, to: str
    ) -> None:
        await self._change(interaction, kind, {name: to == "on"})

    @control("edit-numbers")
    async def numbers_pressed(self, interaction: discord.Interaction, kind: str) -> None:
        saved = await self.store.servers.settings(managed_guild(interaction))
        # A phone fills a form from its cache if it has seen the id before.
        fresh_id = control_id(self.family, "save-numbers", kind, interaction.id)
        form = numbers_form(self._by_game[kind], self._values(saved), fresh_id)
        await interaction.response.send_modal(form)

    @control("save-numbers")
    async def numbers_sent(self, interaction: discord.Interaction, kind: str, opened: str) -> None:
        changes, complaints = read_numbers(self._by_game[kind], filled_in(interaction))
        await self._change(interaction, kind, changes, complaints)

    async def _change(
        self,
        interaction: discord.Interaction,
        kind: str,
        changes: Mapping[str, Value],
        complaints: Sequence[str] = (),
    ) -> None:
        """Makes the changes, if there are any, and shows a page."""
        guild, servers = managed_guild(interaction), self.store.servers
        values = {name: self._by_name[name].option.read(each) for name, each in changes.items()}
        wants_own = values.get("categories") is Categories.SERVER
        if wants_own and not await self.store.categories.of(guild):
            raise Refusal(SettingsReason.NO_OWN_CATEGORIES)
        if values:
            await servers.change(guild, lambda old: old.changed(values))
        saved = await servers.settings(guild)
        embed, rows = self._game_page(kind, saved) if kind else await self._overview(guild, saved)
        embed.description = lines(*complaints) or None
        footer = say("Changes apply from the next game.")
        if values:
            footer = say("Saved. Changes apply from the next game.")
        if values and complaints:
            footer = say("Your other changes are saved, and apply from the next game.")
        await tell_in_place(interaction, Content(embeds=[embed.set_footer(text=footer)], rows=rows))

    async def _overview(self, guild: int, saved: ServerSettings) -> tuple[discord.Embed, list[Row]]:
        store, values = self.store, self._values(saved)
        filtering = values[FAMILY_FILTER.name]
        rulings = sum([len(await store.rulings.of(guild, each)) for each in LANGUAGES])
        suggestions = sum([len(await store.rulings.suggestions(guild, each)) for each in LANGUAGES])
        barred = len(await store.bars.of(guild))
        categories = len(await store.categories.of(guild))
        sections = {
            **{
                GAMES[kind].title: lines(*(each.line(values[each.name]) for each in settings))
                for kind, settings in self._by_game.items()
            },
            say("Every game"): lines(
                SERVER_LANGUAGE.line(saved.language),
                FAMILY_FILTER.line(filtering),
                FAMILY_FILTER.note,
            ),
            say("House rulings: {total}", total=number(rulings)): lines(
                say("Words on which this server overrules me."),
                suggestions_line(suggestions),
            ),
            say("Own categories: {total}", total=number(categories)): say(
                "Wordspin categories that this server has added."
            ),
            say("Barred members: {total}", total=number(barred)): say(
                "`/wordspin-admin bar` keeps someone out of the games."
            ),
        }
        action, primary = partial(control_id, self.family), ButtonStyle.primary
        rows: list[Row] = [
            [
                button(GAMES[kind].title, action("settings", kind), primary)
                for kind in self._by_game
            ],
            *panel_rows([SERVER_LANGUAGE, FAMILY_FILTER], values, self._ids_on(_OVERVIEW)),
            [
                button(say("House rulings"), action("rulings", 1), primary),
                button(say("Own categories"), action("categories", 1), primary),
                *(
                    [button(say("Suggestions"), action("suggestions"), primary)]
                    if suggestions
                    else []
                ),
                *([button(say("Barred members"), action("barred", 1))] if barred else []),
            ],
        ]
        return page(say("⚙️ Server settings"), GREEN, sections), rows

    def _game_page(self, kind: str, saved: ServerSettings) -> tuple[discord.Embed, list[Row]]:
        settings, values = self._by_game[kind], self._values(saved)
        back = button(say("Back to settings"), control_id(self.family, "settings"))
        sections = {GAMES[kind].title: panel_text(settings, values)}
        rows = panel_rows(settings, values, self._ids_on(kind), [back])
        return page(say("⚙️ Server settings"), GREEN, sections), rows

    def _ids_on(self, kind: str) -> IdOf:
        return lambda verb, *details: control_id(self.family, verb, kind, *details)

    def _values(self, saved: ServerSettings) -> dict[str, Value]:
        return {name: saved.value(name, each.option) for name, each in self._by_name.items()}
