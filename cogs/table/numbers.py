"""The form in which a game's numbers are typed."""

import re
from collections.abc import Mapping, Sequence

from discord import ui

from bot.catalogue import number, say, translatable
from bot.games.options import Number, Value
from cogs.kit.content import form
from cogs.table.options import Setting

# Translators: the units that someone may type after a number in a form, in lower case.
_UNITS = translatable("s sec secs seconds spaces points")
_TYPED = re.compile(r"\s*(\d{1,6})\s*([^\W\d]*)\.?\s*")


def numbers_form(
    settings: Sequence[Setting], values: Mapping[str, Value], custom_id: str
) -> ui.Modal:
    """Each box's id holds the number that it opened with, to show whether it was changed."""
    boxes: list[ui.Item[ui.Modal]] = []
    for setting, option in _numbers(settings):
        value = values[setting.name]
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=f"{setting.name}:{value}", default=str(value), max_length=20
        )
        limits = say("From {least} to {most}", least=number(option.least), most=number(option.most))
        boxes.append(ui.Label(text=setting.label, description=limits, component=box))
    # Translators: a button, and the title of the form that it opens. At most 45 characters.
    return form(say("Lengths and clocks"), custom_id, boxes)


def read_numbers(
    settings: Sequence[Setting], boxes: Mapping[str, str]
) -> tuple[dict[str, Value], list[str]]:
    """The boxes that were changed, and a complaint about each that cannot be read.

    A box that was left alone sets nothing, since someone may have changed that setting meanwhile.
    """
    numbers = {setting.name: (setting, option) for setting, option in _numbers(settings)}
    changes: dict[str, Value] = {}
    complaints = []
    for custom_id, typed in boxes.items():
        name, _, shown = custom_id.partition(":")
        setting, option = numbers[name]
        try:
            value = option.read(_number_in(typed))
        except ValueError:
            complaints.append(_complaint(setting, option))
        else:
            if str(value) != shown:
                changes[name] = value
    return changes, complaints


def _number_in(typed: str) -> int | None:
    units = ["", *_UNITS.split(), *say(_UNITS).split()]
    found = _TYPED.fullmatch(typed)
    return int(found[1]) if found and found[2].lower() in units else None


def _complaint(setting: Setting, option: Number) -> str:
    return say(
        "⚠️ **{setting}** must be a whole number from {least} to {most}, so it has not changed.",
        setting=setting.label,
        least=number(option.least),
        most=number(option.most),
    )


def _numbers(settings: Sequence[Setting]) -> list[tuple[Setting, Number]]:
    typed = (each for each in settings if each.is_typed)
    return [(each, each.option) for each in typed if isinstance(each.option, Number)]
