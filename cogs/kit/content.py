"""What a message or a form holds.

No view or form is left listening in memory. Each control carries a `control_id` and is routed by
that alone, so all of them work after a restart.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.art import Picture

YELLOW = 0xF5C518
GREEN = 0x2FA866
BLUE = 0x4A7DF0
RED = 0xE5484D
GREY = 0x8B8F98

_ACTION_ROW = discord.ComponentType.action_row.value

Control = ui.Button[ui.View] | ui.Select[ui.View]
Row = Sequence[Control]


class _Rows(ui.View):
    """Controls that are already laid out, and that nothing listens to.

    It skips the work of a real view, which is done for every message and would all be thrown away.
    """

    timeout = None

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": _ACTION_ROW, "components": [each.to_component_dict() for each in row]}
            for row in self._rows
            if row
        ]

    def has_components_v2(self) -> bool:
        return False

    def is_dispatchable(self) -> bool:
        return False

    def is_finished(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Content:
    text: str = ""
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Row] = ()
    ping: int | Sequence[int] | None = None
    """Whose mentions in `text` notify them."""

    def arguments(self) -> dict[str, Any]:
        """For any of discord.py's sends and edits."""
        people = [self.ping] if isinstance(self.ping, int) else self.ping or ()
        pinged = [discord.Object(person) for person in people]
        return {
            "content": self.text or None,
            "embeds": list(self.embeds),
            "view": _Rows(self.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, users=pinged or False, replied_user=False
            ),
        }


def page(
    title: str, colour: int, sections: Mapping[str, str], footer: str | None = None
) -> discord.Embed:
    """Each section's text stands under its heading, at full width."""
    embed = discord.Embed(title=title, colour=colour)
    for heading, text in sections.items():
        embed.add_field(name=heading, value=text, inline=False)
    return embed.set_footer(text=footer) if footer else embed


def control_id(family: str, verb: str, *details: object) -> str:
    """Routes to the `@control(verb)` of a cog in `family`, which is called with the details."""
    return ":".join(map(str, (family, verb, *details)))


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, emoji: str | None = None
) -> Control:
    return ui.Button(label=label, custom_id=custom_id, style=style, emoji=emoji)


@lru_cache(maxsize=256)
def link(label: str, url: str) -> Control:
    return ui.Button(label=label, url=url)


def menu(placeholder: str, custom_id: str, options: Sequence[discord.SelectOption]) -> Control:
    return ui.Select(placeholder=placeholder, custom_id=custom_id, options=list(options))


def form(title: str, custom_id: str, boxes: Sequence[ui.Item[Any]]) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=custom_id, timeout=None)
    for box in boxes:
        modal.add_item(box)
    modal.stop()
    return modal


def attachment(picture: Picture) -> discord.File:
    return discord.File(BytesIO(picture.data), picture.filename, description=picture.alt)
