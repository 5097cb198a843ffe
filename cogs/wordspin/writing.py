"""`write` and `done`, and the controls of a sheet at a table."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.catalogue import say, translatable
from bot.games.wordspin.actions import Ready
from bot.games.wordspin.state import Phase, Wordspin
from bot.tables import Table
from cogs.kit.cog import control, slash
from cogs.table.game_cog import GameCog
from cogs.wordspin import sheet_controls
from cogs.wordspin.player_sheet import PlayerSheet
from cogs.wordspin.sheet_finder import SheetFinder
from cogs.wordspin.table_sheet import TableSheet


@dataclass(eq=False)
class Writing(GameCog[Wordspin]):
    sheets: SheetFinder

    def language_for(self, interaction: discord.Interaction) -> str:
        sheet = self.sheets.of_player(interaction.user.id)
        return sheet.language if sheet else super().language_for(interaction)

    @slash(translatable("Write your words in secret, without a DM"), counts_late=True)
    @app_commands.describe(
        words=translatable("Up to three words. -word crosses one out; old > new replaces it")
    )
    async def write(
        self, interaction: discord.Interaction, words: app_commands.Range[str, 1, 2000]
    ) -> None:
        await sheet_controls.write(interaction, *self._own_sheet(interaction), words)

    @slash(translatable("Done with your words or, after the reveal, Ready to move on"))
    async def done(self, interaction: discord.Interaction) -> None:
        sheet, at = self._own_sheet(interaction)
        if isinstance(sheet, TableSheet) and sheet.game.phase is not Phase.WRITING:
            await self._ready(interaction, sheet.live, Ready(at, sheet.player))
        else:
            await sheet_controls.finish(interaction, sheet, at)

    @control("write")
    async def write_pressed(self, interaction: discord.Interaction, game: str, number: str) -> None:
        await sheet_controls.open_form(interaction, *self._sheet(interaction, game, number))

    @control("form", counts_late=True)
    async def form_sent(
        self, interaction: discord.Interaction, game: str, number: str, opening: str = ""
    ) -> None:
        await sheet_controls.submit_form(interaction, *self._sheet(interaction, game, number))

    @control("swap", counts_late=True)
    async def swap_pressed(
        self, interaction: discord.Interaction, game: str, number: str, old: str, new: str
    ) -> None:
        await sheet_controls.swap(interaction, *self._sheet(interaction, game, number), old, new)

    @control("done")
    async def done_pressed(
        self, interaction: discord.Interaction, game: str, number: str, sure: str = ""
    ) -> None:
        sheet, at = self._sheet(interaction, game, number)
        await sheet_controls.press_done(interaction, sheet, at, confirmed=bool(sure))

    @control("ready")
    async def ready_pressed(self, interaction: discord.Interaction, game: str, number: str) -> None:
        action = Ready(*self.who_and_when(interaction), round=int(number))
        await self._ready(interaction, self.table_of(game), action)

    def _own_sheet(self, interaction: discord.Interaction) -> tuple[PlayerSheet, float]:
        """Like a DM, the commands find the player's sheet from anywhere."""
        at, player = self.who_and_when(interaction)
        own = self.sheets.of_player(player)
        return own or self.sheets.at(self.table_here(interaction), player), at

    def _sheet(
        self, interaction: discord.Interaction, game: str, number: str
    ) -> tuple[PlayerSheet, float]:
        """The sheet that a control was made for, and when it was used."""
        at, player = self.who_and_when(interaction)
        return self.sheets.at(self.table_of(game), player, int(number)), at

    async def _ready(
        self, interaction: discord.Interaction, table: Table[Wordspin], action: Ready
    ) -> None:
        await self.answer(interaction, table, table.act(action), say("You are ready."))
