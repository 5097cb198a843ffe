"""Reading an interaction, and answering it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

import discord

from bot.art import Picture
from cogs.kit.content import Content, attachment


async def tell(
    interaction: discord.Interaction, content: Content | str, picture: Picture | None = None
) -> None:
    """Answers so that only they see it."""
    arguments = _as_content(content).arguments()
    if picture:
        arguments["file"] = attachment(picture)
    if interaction.response.is_done():
        await interaction.followup.send(**arguments, ephemeral=True)
    else:
        await interaction.response.send_message(**arguments, ephemeral=True)


async def tell_in_place(interaction: discord.Interaction, content: Content | str) -> None:
    """Like `tell`, but a private message whose control they used is replaced, not added to."""
    source = interaction.message
    if source and (source.flags.ephemeral or is_on_a_reply(interaction)):
        await interaction.response.edit_message(**_as_content(content).arguments())
    else:
        await tell(interaction, content)


async def announce(interaction: discord.Interaction, content: Content | str) -> None:
    """Answers for the whole channel to see."""
    await interaction.response.send_message(**_as_content(content).arguments())


def is_on_a_reply(interaction: discord.Interaction) -> bool:
    """Whether it is a press on the bot's reply to a DM. A game's own cards there have embeds."""
    in_own_dm = interaction.guild_id is None and not interaction.context.private_channel
    source = interaction.message
    return in_own_dm and source is not None and not (source.embeds or source.flags.ephemeral)


def custom_id_of(interaction: discord.Interaction) -> str:
    return str(_data_of(interaction).get("custom_id", ""))


def picked(interaction: discord.Interaction) -> list[str]:
    """The values chosen in a menu."""
    return list(_data_of(interaction).get("values", ()))


def filled_in(interaction: discord.Interaction) -> dict[str, str]:
    """A submitted form's boxes, in order, by their custom ids."""
    return {
        box["custom_id"]: box.get("value") or "".join(box.get("values", ())[:1])
        for box in _boxes(_data_of(interaction).get("components", []))
    }


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that is still with Discord."""

    filename: str
    size: int
    url: str


def uploaded(interaction: discord.Interaction) -> Upload | None:
    """The file that came with a command or a form."""
    files = _data_of(interaction).get("resolved", {}).get("attachments", {}).values()
    return next((Upload(each["filename"], each["size"], each["url"]) for each in files), None)


def _boxes(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        if "custom_id" in component:
            yield component
        elif "component" in component:
            yield component["component"]
        else:
            yield from _boxes(component.get("components", []))


def _data_of(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data or {})


def _as_content(content: Content | str) -> Content:
    return Content(content) if isinstance(content, str) else content
