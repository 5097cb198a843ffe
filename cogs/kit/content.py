"""What a message or a form holds.

No view or form is left listening in memory. Each control carries a `control_id` and is routed by
that alone, so all of them work after a restart.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ui

from bot.art import Picture

YELLOW = 0xF5C518
GREEN = 0x2FA866
BLUE = 0x4A7DF0
RED = 0xE5484D
GREY = 0x8B8F98

_ACTION_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value


class Button(NamedTuple):
    """discord.py's own is made to be listened to, and takes far longer to build."""

    label: str
    style: ButtonStyle
    custom_id: str | None = None
    url: str | None = None
    emoji: str | None = None
    disabled: bool = False

    def to_component_dict(self) -> dict[str, Any]:
        return {
            "type": _BUTTON,
            "style": self.style.value,
            "label": self.label,
            "disabled": self.disabled,
            **({"url": self.url} if self.url else {"custom_id": self.custom_id}),
            **({"emoji": {"id": None, "name": self.emoji}} if self.emoji else {}),
        }


Control = Button | ui.Select[ui.View]
Row = Sequence[Control]


class _Rows(ui.View):
    """Controls that are already laid out, and that nothing listens to.

    It skips the work of a real view, which is done for every message and would all be thrown away.
    """

    timeout = None

    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        return _laid_out(self._rows)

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
        pinged = [discord.Object(person) for person in self._pinged]
        return {
            "content": self.text or None,
            "embeds": list(self.embeds),
            "view": _Rows(self.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, users=pinged or False, replied_user=False
            ),
        }

    def payload(self) -> dict[str, Any]:
        """The same as Discord's JSON, for a request that is made without those."""
        return {
            "content": self.text or None,
            "embeds": [embed.to_dict() for embed in self.embeds],
            "components": _laid_out(self.rows),
            "allowed_mentions": {"parse": [], "users": list(map(str, self._pinged))},
        }

    @property
    def _pinged(self) -> Sequence[int]:
        return [self.ping] if isinstance(self.ping, int) else self.ping or ()


def _laid_out(rows: Sequence[Row]) -> list[dict[str, Any]]:
    return [
        {"type": _ACTION_ROW, "components": [each.to_component_dict() for each in row]}
        for row in rows
        if row
    ]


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
) -> Button:
    return Button(label, style, custom_id, emoji=emoji)


def link(label: str, url: str) -> Button:
    return Button(label, ButtonStyle.link, url=url)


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
