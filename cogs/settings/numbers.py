"""The form in which a manager types a game's numbers."""

import re
from collections.abc import Mapping, Sequence

from discord import ui

from bot.games.options import Number, Value
from bot.store.servers import ServerSettings
from cogs.kit.content import form
from cogs.settings.setting import Setting

_TYPED = re.compile(r"\s*(\d{1,6})\s*(s|secs?|seconds|spaces|points)?\.?\s*", re.I)


def numbers_form(settings: Sequence[Setting], saved: ServerSettings, custom_id: str) -> ui.Modal:
    """Each box's id holds the number that it was opened with, so a change can be told."""
    boxes: list[ui.Item[ui.Modal]] = []
    for setting, number in _numbers(settings):
        value = setting.value_in(saved)
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=f"{setting.name}:{value}", default=str(value), max_length=20
        )
        limits = f"From {number.least} to {number.most}"
        boxes.append(ui.Label(text=setting.words.label, description=limits, component=box))
    return form("Lengths and clocks", custom_id, boxes)


def read_numbers(
    settings: Sequence[Setting], boxes: Mapping[str, str]
) -> tuple[dict[str, Value], list[str]]:
    """The boxes that were changed, and a complaint about each that cannot be read.

    A box that was left alone sets nothing, since someone may have changed that setting meanwhile.
    """
    numbers = {setting.name: (setting, number) for setting, number in _numbers(settings)}
    changes: dict[str, Value] = {}
    complaints = []
    for custom_id, typed in boxes.items():
        name, _, shown = custom_id.partition(":")
        setting, number = numbers[name]
        digits = _TYPED.fullmatch(typed)
        try:
            value = number.read(int(digits[1]) if digits else None)
        except ValueError:
            complaints.append(
                f"⚠️ **{setting.words.label}** must be a whole number from {number.least} to "
                f"{number.most}, so it has not changed."
            )
        else:
            if str(value) != shown:
                changes[name] = value
    return changes, complaints


def _numbers(settings: Sequence[Setting]) -> list[tuple[Setting, Number]]:
    return [(each, each.option) for each in settings if isinstance(each.option, Number)]
