"""Who may change a server's settings, and why a change may be refused."""

import discord

from bot.games.refusals import Reason, Refusal
from cogs.kit.answers import guild_of


class SettingsReason(Reason):
    NOT_A_MANAGER = (
        "Only members with **Manage Server** can use the settings. "
        "For one game, `/{game} start` has options of its own."
    )
    OUT_OF_RANGE = "**{label}** must be a whole number from {least} to {most}. Nothing was changed."
    NOT_A_WORD = "A ruling needs one word or name, of 2 to {most} letters and no digits."
    TOO_MANY_RULINGS = "This server has {most} house rulings, the most allowed. Remove one first."


def managed_guild(interaction: discord.Interaction) -> int:
    """Checked on every press, because a panel outlasts a role."""
    guild = guild_of(interaction)
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal(SettingsReason.NOT_A_MANAGER)
    return guild
