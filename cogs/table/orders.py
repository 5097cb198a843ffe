"""Stopping, pausing, resuming and kicking."""

from typing import Any

import discord
from discord import app_commands

from bot.games.actions import Kick, Pause, Resume, Stop
from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from cogs.kit.answers import announce, tell
from cogs.kit.cog import slash
from cogs.table.game_cog import GameCog


class Orders(GameCog[Any]):
    @slash("End this channel's game (for whoever started it, or a moderator)")
    async def stop(self, interaction: discord.Interaction) -> None:
        await self.table_here(interaction).act(Stop(*self._order(interaction)))
        await tell(interaction, "You have stopped the game.")

    @slash("Pause the game (for whoever started it, or a moderator)")
    async def pause(self, interaction: discord.Interaction) -> None:
        game: Game = (
            await self.table_here(interaction).act(Pause(*self._order(interaction)))
        ).after
        first = ""
        if game.clock_is_fixed:
            first = " This minute finishes first."
        elif any(ballot.is_open for ballot in game.ballots):
            first = " The open ballot finishes first."
        who = interaction.user.mention
        await announce(
            interaction, f"⏸️ {who} paused the game.{first} `/{self.family} resume` carries on."
        )

    @slash("Carry on with a paused game (for whoever started it, or a moderator)")
    async def resume(self, interaction: discord.Interaction) -> None:
        table = self.table_here(interaction)
        await table.act(Resume(*self._order(interaction)))
        newest = self.hub.link_to_game(table)
        await announce(interaction, f"▶️ {interaction.user.mention} resumed the game: {newest}")

    @slash("Remove a player for the rest of the game (for whoever started it, or a moderator)")
    @app_commands.describe(player="Who to remove. Name me to remove a computer")
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        table = self.table_here(interaction)
        target = player.id
        if target == self.hub.bot_id:
            if not (computers := [seat for seat in table.game.seats if not seat.is_person]):
                raise Refusal(TableReason.NO_COMPUTER)
            target = computers[-1].player
        await table.act(Kick(*self._order(interaction), target))
        who = player.mention if target == player.id else "The computer"
        await tell(interaction, f"{who} is out of this game.")

    def _order(self, interaction: discord.Interaction) -> tuple[float, int, bool]:
        # Discord ignores permissions that are set on a subcommand.
        return *self.who_and_when(interaction), interaction.permissions.manage_messages
