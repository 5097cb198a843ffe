"""Joining a game that may be played in teams."""

from typing import Any

import discord
from discord import app_commands

from bot.catalogue import say, translatable
from bot.games.actions import Join
from bot.tables import Table
from cogs.kit.cog import control, slash
from cogs.table.names import team_name
from cogs.table.seats import Seats


class SeatsInTeams(Seats):
    @slash(translatable("Take a seat in this channel's game"))
    @app_commands.describe(team=translatable("In a game of teams: which (the smallest unless set)"))
    async def join(
        self, interaction: discord.Interaction, team: app_commands.Range[int, 1, 4] | None = None
    ) -> None:
        await self._join_team(interaction, self.table_here(interaction), team)

    @control("team")
    async def team_pressed(self, interaction: discord.Interaction, game: str, team: str) -> None:
        await self._join_team(interaction, self.table_of(game), int(team))

    async def _join_team(
        self, interaction: discord.Interaction, table: Table[Any], team: int | None
    ) -> None:
        seat = table.game.seat_of(interaction.user.id)
        if seat is None or team is None:
            await self.take_seat(interaction, table, team)
            return
        await self.note_presence(interaction, table)
        changing = table.act(Join(*self.who_and_when(interaction), seat.name, team))
        confirmation = say("You are now in {team}.", team=team_name(team))
        await self.answer(interaction, table, changing, confirmation)
