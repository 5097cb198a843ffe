"""Joining, leaving, computers, and playing again."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.games.actions import AddComputer, Join, Leave, RemoveComputer
from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from bot.games.seating import check_may_join
from bot.games.seats import Level
from bot.tables import SeatedElsewhere, Table
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.text import name_of
from cogs.table.game_cog import GameCog, name_at_table

_LEVELS = [
    app_commands.Choice(name="Easy: a few everyday words", value=Level.EASY.value),
    app_commands.Choice(name="Normal: a casual player", value=Level.NORMAL.value),
    app_commands.Choice(name="Hard: a match for a strong one", value=Level.HARD.value),
]


class Seats(GameCog[Any]):
    @slash("Take a seat in this channel's game")
    async def join(self, interaction: discord.Interaction) -> None:
        await self._join(interaction, self.table_here(interaction))

    @control("join")
    async def join_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._join(interaction, self.table_of(game))

    @slash("Give up your seat")
    async def leave(self, interaction: discord.Interaction) -> None:
        table = self.hub.tables.of_player(self.game_type, interaction.user.id)
        if table is None or self.hub.tables.in_channel(interaction.channel_id or 0):
            table = self.table_here(interaction)
        await table.act(Leave(*self.who_and_when(interaction)))
        await tell(interaction, "You have left the game.")

    @control("move")
    async def move_pressed(self, interaction: discord.Interaction, old: str, new: str) -> None:
        destination = self.table_of(new) if new else None
        if destination:
            check_may_join(destination.game, interaction.user.id)
        held = self.hub.tables.of_player(self.game_type, interaction.user.id)
        if held and held.game.id == int(old):
            await held.act(Leave(*self.who_and_when(interaction)))
        if destination:
            await self._join(interaction, destination)
        else:
            await tell_in_place(interaction, f"You have left it. Now use `/{self.family} start`.")

    @slash("Seat a computer player")
    @app_commands.describe(level="How well it plays (normal unless set)")
    @app_commands.choices(level=_LEVELS)
    async def add_computer(
        self, interaction: discord.Interaction, level: str = Level.NORMAL.value
    ) -> None:
        await self._add_computer(interaction, self.table_here(interaction), Level(level))

    @control("add-computer")
    async def add_computer_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._add_computer(interaction, self.table_of(game), Level.NORMAL)

    @slash("Take the newest computer player away")
    async def remove_computer(self, interaction: discord.Interaction) -> None:
        await self._remove_computer(interaction, self.table_here(interaction))

    @control("remove-computer")
    async def remove_computer_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._remove_computer(interaction, self.table_of(game))

    @slash("Open a new lobby with the last game's settings")
    async def play_again(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    @control("again")
    async def again_pressed(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    async def _join(self, interaction: discord.Interaction, table: Table[Any]) -> None:
        action = Join(*self.who_and_when(interaction), name_at_table(interaction))
        joining = self.hub.tables.join(table, action)
        try:
            if table.game.in_lobby:
                await self.answer(interaction, table, joining, "You are in. The game starts soon.")
            else:
                await joining
                await tell_in_place(interaction, "You are in! Follow the newest message here.")
        except SeatedElsewhere as elsewhere:
            await self.offer_to_move(interaction, elsewhere.table, to=table)

    async def _add_computer(
        self, interaction: discord.Interaction, table: Table[Any], level: Level
    ) -> None:
        def confirmation(game: Game) -> str:
            return f"{name_of(game.seats[-1])} has taken a seat."

        action = AddComputer(*self.who_and_when(interaction), level)
        await self.answer(interaction, table, table.act(action), confirmation)

    async def _remove_computer(self, interaction: discord.Interaction, table: Table[Any]) -> None:
        action = RemoveComputer(*self.who_and_when(interaction))
        await self.answer(interaction, table, table.act(action), "The computer has left.")

    async def _play_again(self, interaction: discord.Interaction) -> None:
        """Everyone presses the same button: the first opens the lobby, and the rest join it."""
        channel = interaction.channel_id or 0
        last = await self.hub.store.games.latest_in(channel)
        if self.hub.tables.in_channel(channel):
            table = self.table_here(interaction)
            await self._join(interaction, table)
            return
        if not isinstance(last, self.game_type):
            raise Refusal(TableReason.NOTHING_TO_REPEAT)
        computers = [seat.level for seat in last.seats if seat.level]
        rematch = partial(self.hub.presenters[self.family].rematch, last)
        await self.open_lobby(interaction, rematch, computers)
