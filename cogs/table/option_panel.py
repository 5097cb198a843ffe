"""The controls that change a game's options, in a server's settings and in a lobby alike."""

from collections.abc import Callable, Mapping, Sequence

import discord
from discord import ButtonStyle

from bot.catalogue import listed, say
from bot.games.options import Choice, Switch, Value
from cogs.kit.answers import picked
from cogs.kit.content import Button, Control, Row, button, menu
from cogs.kit.text import clipped, lines
from cogs.table.options import Setting

IdOf = Callable[..., str]
"""Makes a control's id from its verb and details.

The verbs are `set-choice` (read it with `choice_made`), `set-switch` and `edit-numbers`.
"""

_MOST_ROWS = 5
_BUTTONS_IN_A_ROW = 5
_LONGEST_PLACEHOLDER = 150
_SEVERAL = "+"
"""Comes before the first setting's name, in the id of a menu that several share."""


def panel_text(settings: Sequence[Setting], values: Mapping[str, Value]) -> str:
    return lines(
        *(lines(each.line(values[each.name]), each.note and f"*{each.note}*") for each in settings)
    )


def panel_rows(
    settings: Sequence[Setting],
    values: Mapping[str, Value],
    id_of: IdOf,
    others: Sequence[Control] = (),
) -> list[Row]:
    """`others` are further menus and buttons, for which room is made."""
    buttons = [
        switch(each, values[each.name], id_of)
        for each in settings
        if isinstance(each.option, Switch)
    ]
    if any(each.is_typed for each in settings):
        numbers = button(say("Lengths and clocks"), id_of("edit-numbers"), ButtonStyle.primary)
        buttons.insert(0, numbers)
    buttons += [each for each in others if isinstance(each, Button)]
    rows: list[Row] = [[each] for each in others if isinstance(each, discord.ui.Select)]
    rows += [buttons[n : n + _BUTTONS_IN_A_ROW] for n in range(0, len(buttons), _BUTTONS_IN_A_ROW)]
    choices = [each for each in settings if each.words.choices]
    groups = _grouped(choices, _MOST_ROWS - len(rows))
    return [*([_menu(group, values, id_of)] for group in groups), *rows]


def switch(setting: Setting, is_on: Value, id_of: IdOf) -> Control:
    """It names the state to set, so that a stale panel or a double tap cannot undo it."""
    return button(
        # Translators: a button that shows a switch, as in "Family filter: on".
        say("{setting}: {state}", setting=setting.label, state=setting.shown(is_on)),
        id_of("set-switch", setting.name, "off" if is_on else "on"),
        ButtonStyle.success if is_on else ButtonStyle.secondary,
    )


def choice_made(interaction: discord.Interaction, name: str) -> dict[str, Value]:
    """`name` is the last detail in the menu's id."""
    value = picked(interaction)[0]
    if name.startswith(_SEVERAL):
        name, _, value = value.partition("=")
    return {name: int(value) if value.isdecimal() else value}


def _grouped(choices: Sequence[Setting], rows: int) -> list[list[Setting]]:
    """A menu each while there are rows for that. After it, the shortest neighbours share one."""
    groups = [[each] for each in choices]
    while len(groups) > rows:
        sizes = [sum(len(_names(each)) for each in group) for group in groups]
        at = min(range(len(groups) - 1), key=lambda n: sizes[n] + sizes[n + 1])
        groups[at : at + 2] = [groups[at] + groups[at + 1]]
    return groups


def _menu(group: Sequence[Setting], values: Mapping[str, Value], id_of: IdOf) -> Control:
    if len(group) == 1:
        [setting] = group
        options = [
            discord.SelectOption(
                label=name, value=value, default=value == str(values[setting.name])
            )
            for value, name in _names(setting).items()
        ]
        return menu(setting.label, id_of("set-choice", setting.name), options)
    options = [
        discord.SelectOption(
            label=name,
            value=f"{setting.name}={value}",
            description=setting.label,
            emoji="✅" if value == str(values[setting.name]) else None,
        )
        for setting in group
        for value, name in _names(setting).items()
    ]
    labels = clipped(listed([each.label for each in group]), _LONGEST_PLACEHOLDER)
    return menu(labels, id_of("set-choice", _SEVERAL + group[0].name), options)


def _names(setting: Setting) -> dict[str, str]:
    unlisted = setting.option.unlisted if isinstance(setting.option, Choice) else None
    return {str(v): say(name) for v, name in setting.words.choices.items() if v != unlisted}
