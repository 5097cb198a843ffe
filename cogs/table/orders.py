"""Stopping, pausing, resuming and kicking."""

from enum import StrEnum
from functools import partial
from typing import Any

import discord
from discord import ButtonStyle, app_commands

from bot.catalogue import say, translatable
from bot.games import seating
from bot.games.actions import AnswerStop, AskToStop, Kick, Pause, Resign, Resume, Stop
from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from bot.tables import Table
from cogs.kit.answers import announce, tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, control_id
from cogs.table.announcements import removal_line
from cogs.table.game_cog import GameCog, link_to_game
from cogs.table.menu import with_command_buttons
from cogs.table.names import name_of


class StopChoice(StrEnum):
    """What a player can do about stopping, when they may not simply stop."""

    RESIGN = "resign"
    ASK = "ask"
    AGREE = "agree"
    PLAY_ON = "play-on"


_STOP_CHOICES = [
    app_commands.Choice(
        name=translatable("Resign: I lose, and leave"), value=StopChoice.RESIGN.value
    ),
    app_commands.Choice(name=translatable("Ask the others to stop"), value=StopChoice.ASK.value),
    app_commands.Choice(name=translatable("Agree to stop"), value=StopChoice.AGREE.value),
    app_commands.Choice(
        name=translatable("Play on: I do not agree to stop"), value=StopChoice.PLAY_ON.value
    ),
]


class Orders(GameCog[Any]):
    @slash(translatable("End the game (for whoever started it, or a moderator), or resign"))
    @app_commands.describe(
        how=translatable("For a rated game that you are losing, or someone's request to stop")
    )
    @app_commands.choices(how=_STOP_CHOICES)
    async def stop(self, interaction: discord.Interaction, how: str | None = None) -> None:
        await self._stop(interaction, self.table_here(interaction), how)

    @control("stop")
    async def stop_pressed(
        self, interaction: discord.Interaction, game: str, how: str | None = None
    ) -> None:
        await self._stop(interaction, self.table_of(game), how)

    async def _stop(
        self, interaction: discord.Interaction, table: Table[Any], how: str | None
    ) -> None:
        if how:
            await self._stop_by(interaction, table, StopChoice(how))
            return
        try:
            game = (await table.act(Stop(*await self._asker(interaction, table)))).after
        except Refusal as refusal:
            if refusal.reason is not TableReason.BEHIND:
                raise
            await tell(interaction, self._resign_or_ask(table.game, interaction.user.id, refusal))
        else:
            await tell(interaction, _state_of_stopping(game))

    @slash(translatable("Pause the game (for whoever started it, or a moderator)"), is_control=True)
    async def pause(self, interaction: discord.Interaction) -> None:
        table = self.table_here(interaction)
        game = (await table.act(Pause(*await self._asker(interaction, table)))).after
        news = Content(_pause_announcement(game, interaction.user.mention))
        await announce(interaction, with_command_buttons(news, game) if game.by_token else news)

    @slash(
        translatable("Carry on with a paused game (for whoever started it, or a moderator)"),
        is_control=True,
    )
    async def resume(self, interaction: discord.Interaction) -> None:
        table = self.table_here(interaction)
        await table.act(Resume(*await self._asker(interaction, table)))
        who, newest = interaction.user.mention, link_to_game(table)
        text = say("▶️ {player} resumed the game: {link}", player=who, link=newest)
        await announce(interaction, text)

    @slash(translatable("Remove a player from the game (for whoever started it, or a moderator)"))
    @app_commands.describe(
        player=translatable("Who to remove. Name me to remove a computer"),
        accept_last_place=translatable(
            "Kick them even if they are ahead of you, which places you last"
        ),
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

    async def _stop_by(
        self, interaction: discord.Interaction, table: Table[Any], how: StopChoice
    ) -> None:
        at, player = self.who_and_when(interaction)
        if how is StopChoice.RESIGN:
            await self.answer(
                interaction, table, table.act(Resign(at, player)), say("You resigned.")
            )
        elif how is StopChoice.ASK:
            asking = table.act(AskToStop(*await self._asker(interaction, table)))
            await self.answer(interaction, table, asking, _state_of_stopping)
        else:
            answering = table.act(AnswerStop(at, player, agrees=how is StopChoice.AGREE))
            await self.answer(interaction, table, answering, _state_of_stopping)

    def _resign_or_ask(self, game: Game, player: int, refusal: Refusal) -> Content:
        choose = partial(control_id, game.kind, "stop", game.id)
        resign = button(say("Resign"), choose(StopChoice.RESIGN), ButtonStyle.red)
        ask = button(say("Ask the others"), choose(StopChoice.ASK))
        if game.seat_of(player):
            return Content(self.explain(refusal), rows=[[resign, ask]])
        text = say("You have left a rated game, so it stops only if the others agree.")
        return Content(text, rows=[[ask]])

    async def _kick(
        self, interaction: discord.Interaction, table: Table[Any], target: int, *, warned: bool
    ) -> None:
        kick = Kick(*await self._asker(interaction, table), target, warned)
        try:
            before: Game = (await table.act(kick)).before
        except Refusal as refusal:
            if refusal.reason is not TableReason.KICK_COSTS:
                raise
            anyway = control_id(self.family, "kick", table.game.id, target)
            rows = [[button(say("Kick them, and place me last"), anyway, ButtonStyle.red)]]
            await tell(interaction, Content(self.excuse(interaction, refusal).text, rows=rows))
            return
        name = name_of(before.last_seat_of(target))
        if before.in_lobby:  # where no notice is posted
            await announce(interaction, removal_line(name, by=interaction.user.mention))
        else:
            await tell_in_place(interaction, say("**{name}** is out of this game.", name=name))

    async def _asker(
        self, interaction: discord.Interaction, table: Table[Any]
    ) -> tuple[float, int, bool]:
        """When, who, and whether they are a moderator: Discord cannot restrict a subcommand."""
        # A starter who left before being barred had no seat to be kicked from.
        await self.tables.check_not_barred(table, interaction.user.id)
        return *self.who_and_when(interaction), interaction.permissions.manage_messages


def _pause_announcement(game: Game, player: str) -> str:
    if game.clock_is_fixed:
        sentence = translatable(
            "⏸️ {player} paused the game. This minute finishes first. `/{game} resume` carries on."
        )
    elif any(ballot.is_open for ballot in game.ballots):
        sentence = translatable(
            "⏸️ {player} paused the game. The open ballot finishes first. "
            "`/{game} resume` carries on."
        )
    else:
        sentence = translatable("⏸️ {player} paused the game. `/{game} resume` carries on.")
    return say(sentence, player=player, game=game.kind)


def _state_of_stopping(game: Game) -> str:
    if game.ending:
        return say("You have stopped the game.")
    if game.stop_request:
        return say("The game stops once everyone has agreed. Until then, play goes on.")
    return say("The game goes on.")
