"""A player's sheet for the daily spin."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.catalogue import say
from bot.games.daily import Try
from bot.games.wordspin.actions import WriteWords
from bot.games.wordspin.sheets import Rejection, Sheet
from bot.games.wordspin.spins import Spin
from bot.store.referees import referee_of
from bot.tables import DiscordClock
from bot.tables.tries import LiveTry
from bot.words import Referee
from cogs.delivery.permissions import needs_tokens
from cogs.kit.answers import is_on_a_reply, tell_in_place
from cogs.kit.content import Content, Control
from cogs.table.cog import guild_of
from cogs.wordspin.daily.results import DailyResults
from cogs.wordspin.daily.views import back_to_the_server, daily_control, edition_of, sheet_view
from cogs.wordspin.player_sheet import Feedback, PlayerSheet


class DailySheet(PlayerSheet):
    live: LiveTry
    family_filter = True

    def __init__(
        self, live: LiveTry, *, clock: DiscordClock, results: DailyResults, takes_dms: bool
    ) -> None:
        self.live, self.player = live, live.state.player
        self.spun_at, self.minute = live.state.started_at, edition_of(live.state)
        self.language = live.state.language
        self._clock = clock
        self._results = results
        self._takes_dms = takes_dms

    @property
    def way_back(self) -> Control:
        return back_to_the_server(self.live.state)

    @property
    def spin(self) -> Spin:
        return self.live.state.spin

    @property
    def sheet(self) -> Sheet:
        return self.live.state.sheet

    @property
    def inbox(self) -> int | None:
        return self.live.state.inbox

    def control(self, verb: str, *details: object) -> str:
        return daily_control(self.live.state, verb, *details)

    async def referee(self) -> Referee:
        return await referee_of(self.language)

    async def open_form(self, at: float) -> bool:
        return self.live.state.is_open(at)

    def cost_if_empty(self, at: float) -> str | None:
        cost = say("Your sheet is empty, and this is your only try today.")
        return cost if self.live.state.is_open(at) else None

    async def finish(self, at: float, inbox: int | None = None) -> None:
        await self.live.finish(at, inbox)

    async def show(
        self, interaction: discord.Interaction, feedback: Feedback, page: int = 1
    ) -> None:
        """Answers with the sheet or, once it is scored, the result."""
        attempt = self.live.state
        guild = None if is_on_a_reply(interaction) else guild_of(interaction)
        if attempt.score:
            content = await self._results.view(attempt, guild, feedback.notes, page)
        else:
            bot = interaction.client.user
            dm_to = bot.id if bot and self._takes_dms and not needs_tokens(interaction) else None
            content = sheet_view(attempt, self._clock.now(), feedback, in_dm=not guild, dm_to=dm_to)
        await tell_in_place(interaction, content)

        def seen(latest: Try) -> Try:
            if attempt.score:
                # Unless this replaced their sheet in the server, that is still to be done.
                replaced = guild is not None and interaction.message is not None
                return replace(latest, told=True, token=None if replaced else latest.token)
            # If it was scored meanwhile, this brings the result to the sheet just sent.
            if guild is None or (guild != latest.guild and latest.token):
                return latest
            return replace(latest.shown(self._clock.now()), token=interaction.token)

        await self.live.change(seen)

    def view_for_dm(self, feedback: Feedback) -> Content | None:
        attempt, now = self.live.state, self._clock.now()
        is_over = attempt.sheet.done or not attempt.is_open(now)
        if is_over and not feedback.notes:  # the result is on its way
            return None
        return sheet_view(attempt, now, feedback, in_dm=True)

    async def _write(self, action: WriteWords) -> Sequence[Rejection]:
        return await self.live.write(action)
