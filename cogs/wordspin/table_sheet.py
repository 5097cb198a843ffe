"""A seated player's sheet."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

import discord

from bot.catalogue import say
from bot.games.copying import changed
from bot.games.refusals import Refusal
from bot.games.wordspin import judging, rules
from bot.games.wordspin.actions import Done, OpenForm, WordspinReason, WriteWords
from bot.games.wordspin.reading import Reading
from bot.games.wordspin.sheets import Rejection, Sheet
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Phase, Wordspin
from bot.store import Store
from bot.tables import DiscordClock, Table
from bot.words import Referee
from bot.words.typed import Write
from cogs.kit.answers import is_on_a_reply, tell_in_place
from cogs.kit.content import Content, Control
from cogs.table.messengers import Messengers
from cogs.wordspin.player_sheet import Feedback, PlayerSheet
from cogs.wordspin.sheet_view import back_to_the_game, sheet_view
from cogs.wordspin.wording import round_control

_OUTSIDE_THE_MINUTE = (WordspinReason.NO_MINUTE, WordspinReason.TOO_LATE)


class TableSheet(PlayerSheet):
    live: Table[Wordspin]

    def __init__(
        self,
        table: Table[Wordspin],
        player: int,
        number: int | None,
        *,
        store: Store,
        clock: DiscordClock,
        messengers: Messengers,
    ) -> None:
        """`number` is the round that a control was made for."""
        self.live, self.player = table, player
        game = table.game
        self.family_filter = game.family_filter
        self.spun_at = game.round.spun_at if game.latest_round else 0
        self.minute = (game.id, game.round_number)
        self._number = number
        self.language = table.game.language
        self._store = store
        self._clock = clock
        self._messengers = messengers

    @property
    def game(self) -> Wordspin:
        return self.live.game

    @property
    def way_back(self) -> Control:
        return back_to_the_game(self.game)

    @property
    def spin(self) -> Spin:
        if self.game.latest_round is None:
            self.game.require_seat(self.player)
            raise Refusal(WordspinReason.NO_MINUTE)
        return self.game.round.spin

    @property
    def sheet(self) -> Sheet:
        latest = self.game.latest_round
        return (latest and latest.sheet_of(self.player)) or Sheet(self.player)

    @property
    def inbox(self) -> int | None:
        seat = self.game.seat_of(self.player)
        return seat.inbox if seat else None

    def control(self, verb: str, *details: object) -> str:
        return round_control(self.game, verb, *details)

    async def referee(self) -> Referee:
        return await self._store.referee_for(self.game)

    async def open_form(self, at: float) -> bool:
        await self.live.act(OpenForm(at, self.player, round=self._number))
        return True

    def cost_if_empty(self, at: float) -> str | None:
        game = self.game
        is_current = game.phase is Phase.WRITING and self._number == game.round_number
        if not (is_current and game.seat_of(self.player)):
            return None
        if spaces := judging.spaces_at_stake(game, self.sheet):
            return say(
                "Your sheet is empty, and an empty sheet moves you back {spaces}.", spaces=spaces
            )
        return say("Your sheet is empty, so you would score nothing this round.")

    async def keep_inbox(self, inbox: int) -> None:
        await self.live.rewrite(lambda game: game.with_seat(self.player, inbox=inbox))

    async def finish(self, at: float, inbox: int | None = None) -> None:
        await self.live.act(Done(at, self.player, round=self._number))

    def answering(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[None]:
        return self._messengers.of(self.live).answering(interaction)

    async def show(self, interaction: discord.Interaction, feedback: Feedback) -> None:
        await tell_in_place(interaction, self._view(feedback, in_dm=is_on_a_reply(interaction)))

    def view_for_dm(self, feedback: Feedback) -> Content | None:
        game = self.game
        is_current = self.minute == (game.id, game.round.number) and game.seat_of(self.player)
        return self._view(feedback, in_dm=True) if is_current else None

    def refusal_in_dm(self, refusal: Refusal, reading: Reading) -> Refusal | Content:
        if refusal.reason not in _OUTSIDE_THE_MINUTE:
            return refusal
        if any(_could_be_meant_for(spin, reading) for spin in self.game.spins[-2:]):
            return Refusal(WordspinReason.TOO_LATE)
        text = say(
            "No minute is running just now. Watch for the spin in <#{channel}>.",
            channel=self.game.channel,
        )
        if self.game.in_chat:  # which has no name for a mention to show
            text = say("No minute is running just now. Wait for the spin.")
        return Content(text, rows=[[self.way_back]])

    async def _write(self, action: WriteWords) -> Sequence[Rejection]:
        return await self.live.act_by(rules.write_words, changed(action, round=self._number)) or ()

    def _view(self, feedback: Feedback, *, in_dm: bool) -> Content:
        return sheet_view(self.game, self.sheet, self._clock.now(), feedback, in_dm=in_dm)


def _could_be_meant_for(spin: Spin, reading: Reading) -> bool:
    """Tells a late word from talk."""
    return any(
        not (isinstance(stroke, Write) and spin.flaw(spin.letters_of(stroke.word)))
        for stroke in reading.strokes
    )
