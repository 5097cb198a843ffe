"""Joining, leaving, computers, and playing again."""

from dataclasses import dataclass, field
from typing import Any

import discord
from discord import app_commands

from bot.catalogue import say, translatable
from bot.games import seating
from bot.games.actions import AddComputer, Join, Leave, RemoveComputer
from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from bot.games.seats import Level
from bot.tables import SeatedElsewhere, Table
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import control_id
from cogs.kit.names import shown_name
from cogs.table import threads
from cogs.table.names import name_of, team_name
from cogs.table.opening import OpeningCog

_LEVELS = [
    app_commands.Choice(name=translatable("Easy: a little weaker"), value=Level.EASY.value),
    app_commands.Choice(name=translatable("Normal: the usual level"), value=Level.NORMAL.value),
    app_commands.Choice(name=translatable("Hard: a little stronger"), value=Level.HARD.value),
]


@dataclass(eq=False)
class Seats(OpeningCog[Any]):
    _in_threads: dict[int, int] = field(default_factory=dict)
    """By the game that it follows, each one that Play again may have taken to a thread."""

    @slash(translatable("Take a seat in this channel's game"))
    async def join(self, interaction: discord.Interaction) -> None:
        await self._join(interaction, self.table_here(interaction))

    @control("join")
    async def join_pressed(self, interaction: discord.Interaction, game: str) -> None:
        await self._join(interaction, self.table_of(game))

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
            await self._join(interaction, destination, int(team) if team else None)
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

    @slash(translatable("Open a new lobby like the last one"))
    async def play_again(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    @control("again")
    async def again_pressed(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    async def _join(
        self, interaction: discord.Interaction, table: Table[Any], team: int | None = None
    ) -> None:
        name = shown_name(interaction.user, family_filter=table.game.family_filter)
        action = Join(*self.who_and_when(interaction), name, team)
        joining = self.tables.join(table, action)

        def welcome(game: Game) -> str:
            if own := game.require_seat(action.player).team:
                return say("You are in {team}. The game starts soon.", team=team_name(own))
            return say("You are in. The game starts soon.")

        try:
            if table.game.in_lobby:
                await self.answer(interaction, table, joining, welcome)
            else:
                await joining
                await tell_in_place(interaction, say("You are in! Follow the newest message here."))
        except SeatedElsewhere as elsewhere:
            held = elsewhere.table.game
            move = control_id(self.family, "move", held.id, table.game.id, team or "")
            await self.offer_to_move(interaction, held, say("Leave it and join here"), move)

    async def _add_computer(
        self, interaction: discord.Interaction, table: Table[Any], level: Level
    ) -> None:
        def confirmation(game: Game) -> str:
            return say("{name} has taken a seat.", name=name_of(game.seats[-1]))

        action = AddComputer(*self.who_and_when(interaction), level)
        await self.answer(interaction, table, table.act(action), confirmation)

    async def _remove_computer(self, interaction: discord.Interaction, table: Table[Any]) -> None:
        action = RemoveComputer(*self.who_and_when(interaction))
        await self.answer(interaction, table, table.act(action), say("The computer has left."))

    async def _play_again(self, interaction: discord.Interaction) -> None:
        """Everyone presses the same button: the first opens the lobby, and the rest join it."""
        channel = interaction.channel_id or 0
        last = await self.store.games.latest_in(channel)
        if self.tables.in_channel(channel):
            await self._join(interaction, self.table_here(interaction))
            return
        if not isinstance(last, self.game_type):
            raise Refusal(TableReason.NOTHING_TO_REPEAT)
        moved = self.tables.of_game(self._in_threads.get(last.id, 0))
        if moved and not moved.game.ending:
            await tell(interaction, threads.pointer(moved.game))
            return
        game = await self.new_game(interaction, self.descriptor.overrides_of(last))
        game = self.presenter.rematch(last, game)
        for level in [seat.level for seat in last.seats if seat.level][: game.most_seats - 1]:
            game = seating.seat_computer(game, level)
        if threads.wants_thread(interaction, game):
            self._in_threads[last.id] = game.id
        await self.open_lobby(interaction, game)
