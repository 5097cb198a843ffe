"""Challenges and appeals, by command or from the reveal's menu."""

from contextlib import suppress
from itertools import islice

import discord
from discord import ButtonStyle, app_commands

from bot.catalogue import say, speak, translatable
from bot.games.ballots import Motion, Outcome
from bot.games.refusals import Refusal
from bot.games.wordspin import review
from bot.games.wordspin.actions import BeginDispute, Dispute, WordspinReason
from bot.games.wordspin.state import Mode, Phase, Wordspin
from bot.tables import Table
from cogs.kit.answers import picked, tell
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button
from cogs.kit.text import clipped, fitted, lines
from cogs.table.game_cog import GameCog
from cogs.wordspin.questions import motion_label
from cogs.wordspin.reasons import ruling_on
from cogs.wordspin.word_menus import disputable_words
from cogs.wordspin.wording import round_control

_MOST_SUGGESTIONS = 25
_CHALLENGES = [
    app_commands.Choice(name=translatable("Disqualify: it should score 0"), value="disqualify"),
    app_commands.Choice(name=translatable("Category: it is not in the category"), value="category"),
]
_APPEALS = [
    app_commands.Choice(
        name=translatable("Category: it is spelt right, and in the category"), value="category"
    ),
    app_commands.Choice(name=translatable("Spelling: it is spelt right"), value="spelling"),
]


class Disputes(GameCog[Wordspin]):
    async def words_to_challenge(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggestions(interaction, typed, backing=False)

    async def words_to_appeal(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggestions(interaction, typed, backing=True)

    @slash(translatable("Call a vote against a revealed word"))
    @app_commands.describe(
        word=translatable("A word in the reveal"),
        ground=translatable("Why (disqualify unless set)"),
    )
    @app_commands.choices(ground=_CHALLENGES)
    @app_commands.autocomplete(word=words_to_challenge)
    async def challenge(
        self,
        interaction: discord.Interaction,
        word: app_commands.Range[str, 1, 200],
        ground: str = "disqualify",
    ) -> None:
        action = Dispute(*self.who_and_when(interaction), word, Motion(f"challenge-{ground}"))
        await self._dispute(interaction, self.table_here(interaction), action)

    @slash(translatable("Call a vote in favour of a word that I marked down"))
    @app_commands.describe(
        word=translatable("A word in the reveal"), ground=translatable("What I got wrong")
    )
    @app_commands.choices(ground=_APPEALS)
    @app_commands.autocomplete(word=words_to_appeal)
    async def appeal(
        self,
        interaction: discord.Interaction,
        word: app_commands.Range[str, 1, 200],
        ground: str | None = None,
    ) -> None:
        table = self.table_here(interaction)
        ground = ground or ("category" if table.game.options.mode is Mode.CLASSIC else "spelling")
        action = Dispute(*self.who_and_when(interaction), word, Motion(f"appeal-{ground}"))
        await self._dispute(interaction, table, action)

    @control("dispute")
    async def word_picked(
        self, interaction: discord.Interaction, game_id: str, number: str, page: str
    ) -> None:
        action = BeginDispute(*self.who_and_when(interaction), round=int(number))
        game = (await self.table_of(game_id).act(action)).after
        [letters] = picked(interaction)
        if not (word := review.revealed_words(game).get(letters)):
            raise Refusal(WordspinReason.NOT_REVEALED)
        buttons = [
            button(
                motion_label(game.round.spin, motion),
                round_control(game, "motion", review.MOTIONS.index(motion), letters),
                ButtonStyle.success if motion.backs_word else ButtonStyle.danger,
            )
            for motion in _open_motions(game, letters)
        ]
        call = (
            say("What should the table vote on?")
            if buttons
            else say("There is nothing left to vote on.")
        )
        text = lines(f"**{fitted(word)}** · {ruling_on(game, letters)}", call)
        await tell(interaction, Content(text, rows=[buttons]))

    @control("motion")
    async def motion_pressed(
        self, interaction: discord.Interaction, game: str, number: str, motion: str, letters: str
    ) -> None:
        at, player = self.who_and_when(interaction)
        action = Dispute(at, player, letters, review.MOTIONS[int(motion)], round=int(number))
        await self._dispute(interaction, self.table_of(game), action)

    async def _dispute(
        self, interaction: discord.Interaction, table: Table[Wordspin], action: Dispute
    ) -> None:
        await self.answer(interaction, table, table.act(action), _ballot_called)

    async def _suggestions(
        self, interaction: discord.Interaction, typed: str, *, backing: bool
    ) -> list[app_commands.Choice[str]]:
        table = self.tables.in_channel(interaction.channel_id or 0)
        game = table.game if table else None
        if not isinstance(game, Wordspin) or game.phase is not Phase.REVIEW:
            return []

        await speak(game.language)
        await hold_review(table, *self.who_and_when(interaction))
        motions = [motion for motion in review.MOTIONS if motion.backs_word == backing]

        def has_a_point(letters: str) -> bool:
            return not all(review.objection(game, letters, motion) for motion in motions)

        sought = game.letters_of(typed)
        matches = [each for each in disputable_words(game) if sought in each[0]]
        useful = islice((each for each in matches if has_a_point(each[0])), _MOST_SUGGESTIONS)
        words = list(dict.fromkeys([*useful, *matches]))
        return [
            app_commands.Choice(
                name=clipped(f"{word} ({ruling_on(game, letters)})", 100), value=word
            )
            for letters, word in words[:_MOST_SUGGESTIONS]
        ]


async def hold_review(table: Table[Wordspin] | None, at: float, player: int) -> None:
    """For a player who is looking for a word. Anyone may look, so a refusal is passed over."""
    if table:
        with suppress(Refusal):
            await table.act(BeginDispute(at, player))


def _open_motions(game: Wordspin, letters: str) -> list[Motion]:
    return [motion for motion in review.MOTIONS if not review.objection(game, letters, motion)]


def _ballot_called(game: Wordspin) -> str:
    ballot = game.ballots[-1]
    word = fitted(ballot.word)
    if ballot.outcome is Outcome.WAITING:
        return say("Your ballot on {word} will open when the first one on it closes.", word=word)
    return say("Your ballot on {word} is going up. Remember to vote on it yourself!", word=word)
