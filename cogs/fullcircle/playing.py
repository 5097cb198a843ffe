"""Playing a word, passing and appealing, by command, button or form."""

import discord
from discord import app_commands, ui

from bot.catalogue import plural, say, spoken, translatable
from bot.games.fullcircle.actions import Appeal, FullCircleReason, Pass, Play, TurnAction
from bot.games.fullcircle.checking import check_may_move
from bot.games.fullcircle.moves import Misfit
from bot.games.fullcircle.state import FullCircle
from bot.games.refusals import Refusal
from bot.tables import Table
from bot.words import LANGUAGES
from cogs.fullcircle.wording import play_button, starts_listed, turn_control, vowels_and_consonants
from cogs.kit.answers import filled_in, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, form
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
    @slash(translatable("Lay a word, if it is your turn"), counts_late=True)
    @app_commands.describe(word=translatable("The whole word, with the letters that it reuses"))
    async def play(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, _LONGEST_TYPED]
    ) -> None:
        action = Play(*self.who_and_when(interaction), word)
        await self._move(interaction, self.table_here(interaction), action)

    @control("play")
    async def play_pressed(self, interaction: discord.Interaction, game_id: str, turn: str) -> None:
        table = self.table_of(game_id)
        await self.note_presence(interaction, table)
        check_may_move(table.game, TurnAction(*self.who_and_when(interaction), turn=int(turn)))
        await interaction.response.send_modal(_word_form(table.game, interaction.id))

    @control("form", counts_late=True)
    async def form_sent(
        self, interaction: discord.Interaction, game: str, turn: str, opening: str = ""
    ) -> None:
        action = Play(
            *self.who_and_when(interaction), filled_in(interaction)["word"], turn=int(turn)
        )
        await self._move(interaction, self.table_of(game), action)

    @slash(translatable("Give up this turn"), name="pass", counts_late=True)
    async def pass_turn(self, interaction: discord.Interaction) -> None:
        action = Pass(*self.who_and_when(interaction))
        await self._move(interaction, self.table_here(interaction), action)

    @control("pass", counts_late=True)
    async def pass_pressed(self, interaction: discord.Interaction, game: str, turn: str) -> None:
        action = Pass(*self.who_and_when(interaction), turn=int(turn))
        await self._move(interaction, self.table_of(game), action)

    @slash(
        translatable("Call a vote on a word that fits, but that my dictionary refuses"),
        counts_late=True,
    )
    @app_commands.describe(word=translatable("The whole word. It is played if the vote allows it"))
    async def appeal(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, _LONGEST_TYPED]
    ) -> None:
        action = Appeal(*self.who_and_when(interaction), word)
        await self._move(interaction, self.table_here(interaction), action)

    @control("appeal", counts_late=True)
    async def appeal_pressed(
        self, interaction: discord.Interaction, game: str, turn: str, letters: str
    ) -> None:
        action = Appeal(*self.who_and_when(interaction), letters, turn=int(turn))
        await self._move(interaction, self.table_of(game), action)

    async def _move(
        self, interaction: discord.Interaction, table: Table[FullCircle], action: TurnAction
    ) -> None:
        await self.note_presence(interaction, table)
        confirmation = _ballot_called if isinstance(action, Appeal) else _turn_taken
        try:
            await self.answer(interaction, table, table.act(action), confirmation)
        except Refusal as refusal:
            if refusal.reason not in _WORTH_ANOTHER_TRY:
                raise
            buttons = [play_button(table.game, say("Try again"))]
            if refusal.reason is FullCircleReason.BARRED:
                letters = LANGUAGES[spoken()].letters_of(str(refusal.details["word"]))
                buttons.append(button(say("Appeal"), turn_control(table.game, "appeal", letters)))
            await tell_in_place(interaction, Content(self.explain(refusal), rows=[buttons]))


def _word_form(game: FullCircle, opening: int) -> ui.Modal:
    """On a phone the form hides the channel, so it shows the position again.

    A phone also keeps a form's text by its id, so `opening` makes that new each time.
    """
    last_word = game.position.last_word
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="word", placeholder=say("The whole word"), max_length=_LONGEST_TYPED
    )
    # Translators: a form's title and the label of its box hold 45 characters each.
    title, task = say("Play a word"), say("Any word")
    if last_word:
        # Translators: a form's title. The word takes up to 30 of its 45 characters.
        title = say("Build on {last_word}", last_word=last_word)
        task = say("Start with {starts}", starts=starts_listed(game.position.starts))
    tiles = " · ".join(filter(None, vowels_and_consonants(game)))
    label: ui.Label[ui.Modal] = ui.Label(
        text=task, description=say("Tiles: {tiles}", tiles=tiles), component=box
    )
    return form(title, turn_control(game, "form", opening), [label])


def _turn_taken(game: FullCircle) -> str:
    if move := game.news[0].move:
        return plural(
            "You played **{word}**, for {count} point.",
            "You played **{word}**, for {count} points.",
            move.points,
            word=move.word,
        )
    return say("You passed.")


def _ballot_called(game: FullCircle) -> str:
    word = game.ballots[-1].word
    return say("Your ballot on {word} is going up. Remember to vote on it yourself!", word=word)
