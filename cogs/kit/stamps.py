"""What follows from the time at which Discord stamped something."""

import discord

ANSWER_SECONDS = 3
_TOKEN_LASTS_SECONDS = 14 * 60  # Discord allows 15 minutes


def stamp_of(snowflake: int) -> float:
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000


def token_is_fresh(issued_at: float, now: float) -> bool:
    """Whether an answered interaction's token can still edit its message."""
    return now < issued_at + _TOKEN_LASTS_SECONDS


def is_fresh(interaction: discord.Interaction | None, now: float) -> bool:
    return interaction is not None and token_is_fresh(stamp_of(interaction.id), now)
