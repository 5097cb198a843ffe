"""Who may change a server's settings, and why a change may be refused."""

from enum import auto

import discord

from bot.games.refusals import Reason, Refusal
from cogs.table.cog import guild_of


class SettingsReason(Reason):
    NOT_A_MANAGER = auto()
    NOT_AN_ADMIN = auto()
    OWN_BAR = auto()
    CANNOT_POST = auto()
    BOT_BARRED = auto()
    NOT_BARRED = auto()
    NOT_A_WORD = auto()
    TOO_MANY_RULINGS = auto()
    NO_SUCH_RULING = auto()
    BAD_NAME = auto()
    BUILT_IN_NAME = auto()
    OFFENSIVE_NAME = auto()
    TOO_MANY_CATEGORIES = auto()
    NO_SUCH_CATEGORY = auto()
    NO_OWN_CATEGORIES = auto()
    NO_LIST = auto()
    NOT_FETCHED = auto()


def managed_guild(
    interaction: discord.Interaction, otherwise: Reason = SettingsReason.NOT_A_MANAGER
) -> int:
    """Checked on every use, since a member can lose the permission while a panel is open."""
    guild = guild_of(interaction)
    # A DM or group DM has no managers, so it is for whoever is in it.
    permissions = interaction.permissions
    if interaction.guild_id and not (permissions.manage_guild or permissions.administrator):
        raise Refusal(otherwise)
    return guild
