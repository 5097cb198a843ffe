"""The base of a cog that seats people."""

from typing import Any

import discord

from bot.catalogue import say
from bot.games.actions import Join, Stay
from bot.games.game import Game
from bot.tables import SeatedElsewhere, Table
from cogs.kit.answers import tell_in_place
from cogs.kit.content import control_id
from cogs.kit.names import shown_name
from cogs.table.game_cog import G
from cogs.table.names import team_name
from cogs.table.opening import OpeningCog


class JoiningCog(OpeningCog[G]):
    async def take_seat(
        self, interaction: discord.Interaction, table: Table[Any], team: int | None = None
    ) -> None:
        if (seat := table.game.seat_of(interaction.user.id)) and seat.carried:
            staying = table.act(Stay(*self.who_and_when(interaction)))
            await self.answer(
                interaction, table, staying, say("Your seat was kept, and you are in.")
            )
            return
        name = shown_name(
            interaction.user, table.game.language, family_filter=table.game.family_filter
        )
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
