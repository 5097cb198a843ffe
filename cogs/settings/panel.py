"""`settings`: a server's defaults, as one panel."""

from dataclasses import fields, replace
from functools import partial
from typing import Any

import discord
from discord import ButtonStyle, app_commands, ui

from bot.games.wordspin.state import Mode, Options, Spinner
from bot.store.servers import ServerSettings
from cogs.kit.answers import filled_in, picked, tell_in_place
from cogs.kit.cog import Cog, control, slash
from cogs.kit.content import GREEN, Content, Control, button, control_id, form, menu, page
from cogs.kit.text import lines
from cogs.settings.access import managed_guild
from cogs.settings.numbers import NUMBERS, BoardLength, TargetPoints, TurnSeconds, WritingSeconds
from cogs.wordspin.spinning import MODES, SPINNERS

_WORDSPIN_OPTIONS = {field.name for field in fields(Options)}


class Settings(Cog):
    @slash("This server's defaults, family filter and house rulings (needs Manage Server)")
    @app_commands.describe(
        mode="Wordspin: with a category, or without",
        spinner="Wordspin: where the spinner may land",
        family_filter="Mask slurs and obscenities, and score them 0",
        spelling_help="Flag misspelt words during the minute. Such games are unrated",
        **{name: number.label for name, number in NUMBERS.items()},
    )
    @app_commands.choices(mode=MODES, spinner=SPINNERS)
    async def settings(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        length: BoardLength | None = None,
        seconds: WritingSeconds | None = None,
        spinner: str | None = None,
        fullcircle_target: TargetPoints | None = None,
        fullcircle_seconds: TurnSeconds | None = None,
        family_filter: bool | None = None,
        spelling_help: bool | None = None,
    ) -> None:
        await self._change(
            interaction,
            mode=mode and Mode(mode),
            length=length,
            seconds=seconds,
            spinner=spinner and Spinner(spinner),
            fullcircle_target=fullcircle_target,
            fullcircle_seconds=fullcircle_seconds,
            family_filter=family_filter,
            spelling_help=spelling_help,
        )

    @control("settings")
    async def back_pressed(self, interaction: discord.Interaction) -> None:
        await self._change(interaction)

    @control("set-mode")
    async def mode_picked(self, interaction: discord.Interaction) -> None:
        await self._change(interaction, mode=Mode(picked(interaction)[0]))

    @control("set-spinner")
    async def spinner_picked(self, interaction: discord.Interaction) -> None:
        await self._change(interaction, spinner=Spinner(picked(interaction)[0]))

    @control("switch")
    async def switched(self, interaction: discord.Interaction, name: str, to: str) -> None:
        await self._change(interaction, **{name: to == "on"})

    @control("numbers")
    async def numbers_pressed(self, interaction: discord.Interaction) -> None:
        settings = await self.hub.store.servers.settings(managed_guild(interaction))
        boxes: list[ui.TextInput[ui.Modal]] = [
            ui.TextInput(
                label=f"{number.label} ({number.least}–{number.most})",
                custom_id=name,
                default=str(_value_of(settings, name)),
                max_length=20,
            )
            for name, number in NUMBERS.items()
        ]
        numbers = form("Lengths and clocks", control_id(self.family, "set-numbers"), boxes)
        await interaction.response.send_modal(numbers)

    @control("set-numbers")
    async def numbers_sent(self, interaction: discord.Interaction) -> None:
        typed = filled_in(interaction).items()
        await self._change(interaction, **{name: NUMBERS[name].read(text) for name, text in typed})

    async def _change(self, interaction: discord.Interaction, **changes: Any) -> None:
        """Makes the changes that are not None, and shows the panel."""
        guild, store = managed_guild(interaction), self.hub.store
        if changes := {name: value for name, value in changes.items() if value is not None}:
            await store.servers.change(guild, partial(_changed, changes))
        rulings = len(await store.rulings.of(guild))
        panel = self._panel(await store.servers.settings(guild), rulings, saved=bool(changes))
        await tell_in_place(interaction, panel)

    def _panel(self, settings: ServerSettings, rulings: int, *, saved: bool) -> Content:
        usual = settings.wordspin
        sections = {
            "Wordspin": lines(
                f"{usual.mode.capitalize()}, with the {usual.spinner} spinner",
                f"{usual.length} spaces, {usual.seconds} seconds to write",
                "Games with the manual spinner are unrated."
                if usual.spinner is Spinner.MANUAL
                else None,
            ),
            "Full Circle": f"First to {settings.fullcircle_target} points, "
            f"{settings.fullcircle_seconds} seconds a turn",
            f"Family filter: {_on_or_off(settings.family_filter)}": "Masks slurs and "
            "obscenities, and scores them 0.",
            f"Spelling help: {_on_or_off(usual.spelling_help)}": "For children and classrooms. "
            "Flags a misspelt word during the minute, and makes Wordspin unrated.",
            f"House rulings: {rulings or 'none'}": "Words on which this server overrules me.",
        }
        footer = f"{'Saved. ' if saved else ''}Changes apply from the next game."
        embed = page("⚙️ Server settings", GREEN, sections, footer)
        action = partial(control_id, self.family)
        rows = [
            [menu("Mode", action("set-mode"), _options(MODES, usual.mode))],
            [menu("Spinner", action("set-spinner"), _options(SPINNERS, usual.spinner))],
            [
                self._switch("family_filter", is_on=settings.family_filter),
                self._switch("spelling_help", is_on=usual.spelling_help),
            ],
            [
                button("Lengths and clocks", action("numbers"), ButtonStyle.primary),
                button("House rulings", action("rulings", 1), ButtonStyle.primary),
            ],
        ]
        return Content(embeds=[embed], rows=rows)

    def _switch(self, name: str, *, is_on: bool) -> Control:
        """It names the state to set, so that a stale panel or a double tap cannot undo it."""
        label = f"{name.replace('_', ' ').capitalize()}: {_on_or_off(is_on)}"
        switch = control_id(self.family, "switch", name, _on_or_off(not is_on))
        return button(label, switch, ButtonStyle.success if is_on else ButtonStyle.secondary)


def _value_of(settings: ServerSettings, name: str) -> object:
    return getattr(settings.wordspin if name in _WORDSPIN_OPTIONS else settings, name)


def _changed(changes: dict[str, Any], settings: ServerSettings) -> ServerSettings:
    options = {name: value for name, value in changes.items() if name in _WORDSPIN_OPTIONS}
    others = {name: value for name, value in changes.items() if name not in options}
    return replace(settings, wordspin=replace(settings.wordspin, **options), **others)


def _options(choices: list[app_commands.Choice[str]], chosen: str) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=each.name, value=each.value, default=each.value == chosen)
        for each in choices
    ]


def _on_or_off(is_on: bool) -> str:
    return "on" if is_on else "off"
