"""Who may change a server's settings, and why a change may be refused."""

import discord

from bot.games.refusals import Reason, Refusal
from cogs.kit.answers import guild_of


class SettingsReason(Reason):
    NOT_A_MANAGER = (
        "Only members with **Manage Server** can use the settings. "
        "For one game, `/{game} start` has options of its own."
    )
    NOT_AN_ADMIN = "Only members with **Manage Server** can bar someone, or see who is barred."
    OWN_BAR = "You cannot bar yourself. To drop out of a game, use its `leave` command."
    BOT_BARRED = "A bot cannot be barred. To take a computer player away, use `remove-computer`."
    NOT_BARRED = "They are not barred. `/wordspin-admin barred` lists who is."
    NOT_A_WORD = "A ruling needs one word or name, of 2 to {most} letters and no digits."
    TOO_MANY_RULINGS = "This server has {most} house rulings, the most allowed. Remove one first."


def managed_guild(
    interaction: discord.Interaction, otherwise: Reason = SettingsReason.NOT_A_MANAGER
) -> int:
    """Checked on every use: a panel outlasts a role, and a server can show anyone a command."""
    guild = guild_of(interaction)
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal(otherwise)
    return guild
