"""Writing words by form or by command, and pressing Done."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import app_commands

from bot.games.wordspin.actions import Done, OpenForm, Ready, WriteWords
from bot.games.wordspin.state import Phase, Wordspin
from bot.games.wordspin.writing import remarks_on
from bot.tables import Table
from bot.words.typed import Replace
from cogs.daily.desk import Words
from cogs.kit.answers import filled_in, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content
from cogs.table.game_cog import GameCog
from cogs.wordspin.dms import strokes_for
from cogs.wordspin.sheet_view import (
    fingerprint,
    notes_on,
    sheet_form,
    sheet_view,
    spare_words,
    strokes_in,
)
from cogs.wordspin.wording import round_control


class Writing(GameCog[Wordspin]):
    @slash("Write your words in secret, without a DM")
    @app_commands.describe(words="Up to three words. -word crosses one out; old > new replaces it")
    async def write(
        self, interaction: discord.Interaction, words: app_commands.Range[str, 1, 2000]
    ) -> None:
        at, player = self.who_and_when(interaction)
        if attempt := self.hub.daily.claim(player):
            await self.hub.daily.write(interaction, attempt.day, Words.read(words, attempt, at))
            return
        table = self._own_table(interaction)
        action = WriteWords(at, player, await strokes_for(self.hub, table, player, words))
        await self._write(interaction, table, action, typed=words)

    @control("write")
    async def write_pressed(self, interaction: discord.Interaction, game: str, number: str) -> None:
        table = self.table_of(game)
        action = OpenForm(*self.who_and_when(interaction), round=int(number))
        opened = (await table.act(action)).after
        sheet = opened.round.sheet_of(action.player)
        entries = sheet.entries if sheet else ()
        form = sheet_form(opened.round.spin, entries, round_control(opened, "form"))
        await interaction.response.send_modal(form)

    @control("form")
    async def form_sent(self, interaction: discord.Interaction, game: str, number: str) -> None:
        boxes = filled_in(interaction)
        at, player = self.who_and_when(interaction)
        action = WriteWords(at, player, strokes_in(boxes), by_form=True, round=int(number))
        await self._write(interaction, self.table_of(game), action, "\n".join(boxes.values()))

    @control("swap")
    async def swap_pressed(
        self, interaction: discord.Interaction, game: str, number: str, old: str, new: str
    ) -> None:
        table = self.table_of(game)
        sheet = table.game.round.sheet_of(interaction.user.id)
        boxed = {fingerprint(entry): entry.word for entry in sheet.entries} if sheet else {}
        strokes = (Replace(boxed.get(old, ""), new),)
        action = WriteWords(*self.who_and_when(interaction), strokes, round=int(number))
        others = [word for word in _spare_words_offered(interaction) if word != new]
        await self._write(interaction, table, action, still_spare=others)

    @slash("Done with your words or, after the reveal, Ready to move on")
    async def done(self, interaction: discord.Interaction) -> None:
        if attempt := self.hub.daily.claim(interaction.user.id):
            await self.hub.daily.finish(interaction, attempt.day)
            return
        table = self._own_table(interaction)
        if table.game.phase is Phase.WRITING:
            await self._finish(interaction, table, Done(*self.who_and_when(interaction)))
        else:
            await self._ready(interaction, table, Ready(*self.who_and_when(interaction)))

    @control("done")
    async def done_pressed(self, interaction: discord.Interaction, game: str, number: str) -> None:
        action = Done(*self.who_and_when(interaction), round=int(number))
        await self._finish(interaction, self.table_of(game), action)

    @control("ready")
    async def ready_pressed(self, interaction: discord.Interaction, game: str, number: str) -> None:
        action = Ready(*self.who_and_when(interaction), round=int(number))
        await self._ready(interaction, self.table_of(game), action)

    def _own_table(self, interaction: discord.Interaction) -> Table[Wordspin]:
        """Like a DM, these commands find the player's seat from anywhere."""
        own = self.hub.tables.of_player(Wordspin, interaction.user.id)
        return own or self.table_here(interaction)

    async def _write(
        self,
        interaction: discord.Interaction,
        table: Table[Wordspin],
        action: WriteWords,
        typed: str = "",
        still_spare: Sequence[str] = (),
    ) -> None:
        change = await table.act(action)
        game = change.after
        remarks = remarks_on(change.before, action)
        notes = notes_on(
            remarks,
            typed,
            game.round.spin,
            family_filter=game.family_filter,
            by_form=action.by_form,
            wordless=not (action.strokes or action.by_form),
        )
        spare = list(dict.fromkeys([*spare_words(remarks), *still_spare]))
        await tell_in_place(interaction, self._view(interaction, game, notes, spare))

    async def _finish(
        self, interaction: discord.Interaction, table: Table[Wordspin], action: Done
    ) -> None:
        sheet = table.game.round.sheet_of(action.player)
        view = partial(self._view, interaction)
        if sheet and not sheet.entries:  # they should hear what an empty sheet will cost
            await tell_in_place(interaction, view((await table.act(action)).after))
        else:
            await self.answer(interaction, table, table.act(action), view)

    async def _ready(
        self, interaction: discord.Interaction, table: Table[Wordspin], action: Ready
    ) -> None:
        await self.answer(interaction, table, table.act(action), "You are ready.")

    def _view(
        self,
        interaction: discord.Interaction,
        game: Wordspin,
        notes: Sequence[str] = (),
        spare: Sequence[str] = (),
    ) -> Content:
        player, in_dm = interaction.user.id, interaction.guild_id is None
        return sheet_view(game, player, self.hub.clock.now(), notes=notes, spare=spare, in_dm=in_dm)


def _spare_words_offered(interaction: discord.Interaction) -> list[str]:
    rows = interaction.message.components if interaction.message else []
    ids = [each.custom_id or "" for row in rows for each in getattr(row, "children", ())]
    return [custom_id.rpartition(":")[2] for custom_id in ids if ":swap:" in custom_id]
