"""Stopping, pausing, resuming and kicking."""

from enum import StrEnum
from typing import Any

import discord
from discord import ButtonStyle, app_commands

from bot.games import seating
from bot.games.actions import AnswerStop, AskToStop, Kick, Pause, Resign, Resume, Stop
from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from bot.tables import Table
from cogs.kit.answers import announce, tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, control_id
from cogs.table.game_cog import GameCog, link_to_game
from cogs.table.names import name_of


class Way(StrEnum):
    """What a player can do about stopping, when they may not simply stop."""

    RESIGN = "resign"
    ASK = "ask"
    AGREE = "agree"
    PLAY_ON = "play-on"


_WAYS = [
    app_commands.Choice(name="Resign: I lose, and leave", value=Way.RESIGN.value),
    app_commands.Choice(name="Ask the others to stop", value=Way.ASK.value),
    app_commands.Choice(name="Agree to stop", value=Way.AGREE.value),
    app_commands.Choice(name="Play on: I do not agree to stop", value=Way.PLAY_ON.value),
]


class Orders(GameCog[Any]):
    @slash("End this channel's game (for whoever started it, or a moderator), or resign")
    @app_commands.describe(how="For a rated game that you are losing, or someone's request to stop")
    @app_commands.choices(how=_WAYS)
    async def stop(self, interaction: discord.Interaction, how: str | None = None) -> None:
        table = self.table_here(interaction)
        if how:
            await self._stop_by(interaction, table, Way(how))
            return
        try:
            game = (await table.act(Stop(*self._order(interaction)))).after
        except Refusal as refusal:
            if refusal.reason is not TableReason.BEHIND:
                raise
            await tell(interaction, self._ways_out(table.game, interaction.user.id, refusal))
        else:
            await tell(interaction, _after_answering(game))

    @control("stop")
    async def stop_pressed(self, interaction: discord.Interaction, game: str, way: str) -> None:
        await self._stop_by(interaction, self.table_of(game), Way(way))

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
        newest = link_to_game(table)
        await announce(interaction, f"▶️ {interaction.user.mention} resumed the game: {newest}")

    @slash("Remove a player for the rest of the game (for whoever started it, or a moderator)")
    @app_commands.describe(
        player="Who to remove. Name me to remove a computer",
        accept_last_place="Kick them even if they are ahead of you, which places you last",
    )
    async def kick(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        accept_last_place: bool = False,
    ) -> None:
        table = self.table_here(interaction)
        is_me = player == interaction.client.user
        target = seating.newest_computer(table.game).player if is_me else player.id
        await self._kick(interaction, table, target, warned=accept_last_place)

    @control("kick")
    async def kick_pressed(self, interaction: discord.Interaction, game: str, target: str) -> None:
        await self._kick(interaction, self.table_of(game), int(target), warned=True)

    async def _stop_by(self, interaction: discord.Interaction, table: Table[Any], way: Way) -> None:
        at, player = self.who_and_when(interaction)
        if way is Way.RESIGN:
            await self.answer(interaction, table, table.act(Resign(at, player)), "You resigned.")
        elif way is Way.ASK:
            asking = table.act(AskToStop(*self._order(interaction)))
            await self.answer(interaction, table, asking, _after_answering)
        else:
            answering = table.act(AnswerStop(at, player, agrees=way is Way.AGREE))
            await self.answer(interaction, table, answering, _after_answering)

    def _ways_out(self, game: Game, player: int, refusal: Refusal) -> Content:
        resign = button(
            "Resign", control_id(game.kind, "stop", game.id, Way.RESIGN), ButtonStyle.red
        )
        ask = button("Ask the others", control_id(game.kind, "stop", game.id, Way.ASK))
        if game.seat_of(player):
            return Content(self.explain(refusal), rows=[[resign, ask]])
        text = "You have left a rated game, so it stops only if the others agree."
        return Content(text, rows=[[ask]])

    async def _kick(
        self, interaction: discord.Interaction, table: Table[Any], target: int, *, warned: bool
    ) -> None:
        try:
            before: Game = (await table.act(Kick(*self._order(interaction), target, warned))).before
        except Refusal as refusal:
            if refusal.reason is not TableReason.KICK_COSTS:
                raise
            anyway = control_id(self.family, "kick", table.game.id, target)
            rows = [[button("Kick them, and place me last", anyway, ButtonStyle.red)]]
            await tell(interaction, Content(self.explain(refusal), rows=rows))
            return
        name = name_of(before.last_seat_of(target))
        if before.in_lobby:  # where no notice is posted
            await announce(interaction, f"🚪 **{name}** was removed by {interaction.user.mention}.")
        else:
            await tell_in_place(interaction, f"**{name}** is out of this game.")

    def _order(self, interaction: discord.Interaction) -> tuple[float, int, bool]:
        # Discord ignores permissions that are set on a subcommand.
        return *self.who_and_when(interaction), interaction.permissions.manage_messages


def _after_answering(game: Game) -> str:
    if game.ending:
        return "You have stopped the game."
    if game.stop_request:
        return "The game stops once everyone has agreed. Until then, play goes on."
    return "The game goes on."
