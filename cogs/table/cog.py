"""The base of a cog whose handlers may be refused, by the rules or by the database."""

import logging

import discord

from bot.games.refusals import Refusal, TableReason
from bot.games.registry import GAMES
from bot.store import StoreError
from cogs.kit.cog import Cog
from cogs.kit.content import Content
from cogs.table.refusals import IN_A_CHAT, Sentences, explain

log = logging.getLogger(__name__)

MAIN_COMMAND = "wordspin"
"""The bot's own name, under which goes whatever belongs to no one game."""


class FeatureCog(Cog):
    @property
    def family(self) -> str:
        return MAIN_COMMAND

    @property
    def refusals(self) -> Sentences:
        """For the reasons that are its own, and not every table's."""
        return {}

    def excuse(self, interaction: discord.Interaction, error: Exception) -> Content:
        if isinstance(error, Refusal) and interaction.guild_id is None:
            return Content(explain(error, GAMES[self.family], {**IN_A_CHAT, **self.refusals}))
        return super().excuse(interaction, error)

    def explain(self, error: Exception) -> str:
        if isinstance(error, StoreError):
            log.error("%s", error)
            error = Refusal(TableReason.NOT_SAVED)
        if isinstance(error, Refusal):
            return explain(error, GAMES[self.family], self.refusals)
        return super().explain(error)


def guild_of(interaction: discord.Interaction) -> int:
    """Whose records it concerns: a server's id or, in a DM or group DM, that chat's id negated."""
    return interaction.guild_id or -(interaction.channel_id or 0)
