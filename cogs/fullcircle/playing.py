"""Playing a word, passing and appealing, by command, button or form."""

import discord
from discord import app_commands, ui

from bot.games.fullcircle.actions import Appeal, FullCircleReason, Pass, Play, TurnAction
from bot.games.fullcircle.checking import check_may_move, starts_in_words
from bot.games.fullcircle.moves import Misfit
from bot.games.fullcircle.state import FullCircle
from bot.games.refusals import Refusal
from bot.tables import Table
from bot.words import letters_of
from cogs.fullcircle.wording import play_button, turn_control, vowels_and_consonants
from cogs.kit.answers import filled_in, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, form
from cogs.kit.text import counted
from cogs.table.game_cog import GameCog

_LONGEST_TYPED = 200
_WORTH_ANOTHER_TRY = {
    *(FullCircleReason[misfit.name] for misfit in Misfit),
    FullCircleReason.NOT_A_WORD,
    FullCircleReason.FILTERED,
    FullCircleReason.ONE_AT_A_TIME,
    FullCircleReason.PLAIN_FORM_ONLY,
    FullCircleReason.BARRED,
    FullCircleReason.BARRED_FOR_GOOD,
    FullCircleReason.NO_MORE_APPEALS,
    FullCircleReason.NEEDS_NO_APPEAL,
}


class Playing(GameCog[FullCircle]):
    @slash("Lay a word, if it is your turn")
    @app_commands.describe(word="The whole word, with the letters that it reuses")
    async def play(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, _LONGEST_TYPED]
    ) -> None:
        action = Play(*self.who_and_when(interaction), word)
        await self._move(interaction, self.table_here(interaction), action)

    @control("play")
    async def play_pressed(self, interaction: discord.Interaction, game_id: str, turn: str) -> None:
        game = self.table_of(game_id).game
        check_may_move(game, TurnAction(*self.who_and_when(interaction), turn=int(turn)))
        await interaction.response.send_modal(_word_form(game))

    @control("form")
    async def form_sent(self, interaction: discord.Interaction, game: str, turn: str) -> None:
        action = Play(
            *self.who_and_when(interaction), filled_in(interaction)["word"], turn=int(turn)
        )
        await self._move(interaction, self.table_of(game), action)

    @slash("Give up this turn", name="pass")
    async def pass_turn(self, interaction: discord.Interaction) -> None:
        action = Pass(*self.who_and_when(interaction))
        await self._move(interaction, self.table_here(interaction), action)

    @control("pass")
    async def pass_pressed(self, interaction: discord.Interaction, game: str, turn: str) -> None:
        action = Pass(*self.who_and_when(interaction), turn=int(turn))
        await self._move(interaction, self.table_of(game), action)

    @slash("Call a vote on a word that fits the tiles, but that my dictionary refuses")
    @app_commands.describe(word="The whole word. It is played if the vote allows it")
    async def appeal(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, _LONGEST_TYPED]
    ) -> None:
        action = Appeal(*self.who_and_when(interaction), word)
        await self._move(interaction, self.table_here(interaction), action)

    @control("appeal")
    async def appeal_pressed(
        self, interaction: discord.Interaction, game: str, turn: str, letters: str
    ) -> None:
        action = Appeal(*self.who_and_when(interaction), letters, turn=int(turn))
        await self._move(interaction, self.table_of(game), action)

    async def _move(
        self, interaction: discord.Interaction, table: Table[FullCircle], action: TurnAction
    ) -> None:
        confirmation = _ballot_called if isinstance(action, Appeal) else _turn_taken
        try:
            await self.answer(interaction, table, table.act(action), confirmation)
        except Refusal as refusal:
            if refusal.reason not in _WORTH_ANOTHER_TRY:
                raise
            buttons = [play_button(table.game, "Try again")]
            if refusal.reason is FullCircleReason.BARRED:
                letters = letters_of(str(refusal.details["word"]))
                buttons.append(button("Appeal", turn_control(table.game, "appeal", letters)))
            await tell_in_place(interaction, Content(self.explain(refusal), rows=[buttons]))


def _word_form(game: FullCircle) -> ui.Modal:
    """On a phone the form hides the channel, so it shows the position again."""
    last_word = game.position.last_word
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="word", placeholder="The whole word", max_length=_LONGEST_TYPED
    )
    label: ui.Label[ui.Modal] = ui.Label(
        text=f"Start with {starts_in_words(game.position)}" if last_word else "Any word",
        description=f"Tiles: {' · '.join(filter(None, vowels_and_consonants(game)))}",
        component=box,
    )
    title = f"Build on {last_word}" if last_word else "Play a word"
    return form(title, turn_control(game, "form"), [label])


def _turn_taken(game: FullCircle) -> str:
    if move := game.news[0].move:
        return f"You played **{move.word}**, for {counted(move.points, 'point')}."
    return "You passed."


def _ballot_called(game: FullCircle) -> str:
    word = game.ballots[-1].word
    return f"Your ballot on {word} is in the channel. Remember to react to it yourself!"
