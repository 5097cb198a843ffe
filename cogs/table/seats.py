"""Joining, leaving and computers."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.catalogue import say, translatable
from bot.games.actions import AddComputer, Leave, RemoveComputer
from bot.games.game import Game
from bot.games.seats import Level
from bot.tables import Table
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.table.joining import JoiningCog
from cogs.table.names import name_of
from cogs.table.repeats import Repeats

_LEVELS = [
    app_commands.Choice(name=translatable("Easy: a little weaker"), value=Level.EASY.value),
    app_commands.Choice(name=translatable("Normal: the usual level"), value=Level.NORMAL.value),
    app_commands.Choice(name=translatable("Hard: a little stronger"), value=Level.HARD.value),
]


@dataclass(eq=False)
class Seats(JoiningCog[Any]):
    repeats: Repeats = field(default_factory=Repeats, init=False)

    @slash(translatable("Take a seat in this channel's game"))
    async def join(self, interaction: discord.Interaction) -> None:
        await self.take_seat(interaction, self.table_here(interaction))

    @control("join")
    async def join_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self.take_seat(interaction, self.table_of(game))

    @slash(translatable("Give up your seat"), is_control=True)
    async def leave(self, interaction: discord.Interaction) -> None:
        table = self.tables.of_player(self.game_type, interaction.user.id)
        if table is None or self.tables.in_channel(interaction.channel_id or 0):
            table = self.table_here(interaction)
        await table.act(Leave(*self.who_and_when(interaction)))
        await tell(interaction, say("You have left the game."))

    @control("move")
    async def move_pressed(
        self, interaction: discord.Interaction, old: str, new: str, team: str = ""
    ) -> None:
        destination = self.table_of(new) if new else None
        if destination:
            await self.tables.check_may_join(destination, interaction.user.id)
        held = self.tables.of_player(self.game_type, interaction.user.id)
        if held and held.game.id == int(old):
            await held.act(Leave(*self.who_and_when(interaction)))
        if destination:
            await self.take_seat(interaction, destination, int(team) if team else None)
        else:
            text = say("You have left it. Now use `/{game} start`.", game=self.family)
            await tell_in_place(interaction, text)

    @slash(translatable("Seat a computer player"))
    @app_commands.describe(level=translatable("How well it plays (normal unless set)"))
    @app_commands.choices(level=_LEVELS)
    async def add_computer(
        self, interaction: discord.Interaction, level: str = Level.NORMAL.value
    ) -> None:
        await self._add_computer(interaction, self.table_here(interaction), Level(level))

    @control("add-computer")
    async def add_computer_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._add_computer(interaction, self.table_of(game), Level.NORMAL)

    @slash(translatable("Take the newest computer player away"))
    async def remove_computer(self, interaction: discord.Interaction) -> None:
        await self._remove_computer(interaction, self.table_here(interaction))

    @control("remove-computer")
    async def remove_computer_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._remove_computer(interaction, self.table_of(game))

    async def _add_computer(
        self, interaction: discord.Interaction, table: Table[Any], level: Level
    ) -> None:
        def confirmation(game: Game) -> str:
            return say("{name} has taken a seat.", name=name_of(game.seats[-1]))

        action = AddComputer(*self.who_and_when(interaction), level)
        answer = partial(self.answer, interaction, table, confirmation=confirmation)
        await self.repeats.once(table, action, answer)

    async def _remove_computer(self, interaction: discord.Interaction, table: Table[Any]) -> None:
        action = RemoveComputer(*self.who_and_when(interaction))
        answer = partial(
            self.answer, interaction, table, confirmation=say("The computer has left.")
        )
        await self.repeats.once(table, action, answer)
