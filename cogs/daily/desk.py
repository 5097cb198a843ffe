"""Takes a daily sheet's words from any source, and gets its result to its player."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import discord
from discord.http import Route, handle_message_parameters

from bot.games import daily
from bot.games.daily import Try
from bot.games.refusals import Refusal
from bot.games.wordspin.reading import read_for_sheet
from bot.games.wordspin.sheets import Remark
from bot.games.wordspin.state import Phase, Wordspin
from bot.store import StoreError
from bot.tables.tries import Tries
from bot.words import load_referee
from bot.words.typed import Stroke
from cogs.daily.views import Standing, result_view, sheet_view
from cogs.delivery.failures import DISCORD_FAILURES, describe, may_pass
from cogs.kit.answers import tell_in_place
from cogs.kit.content import Content
from cogs.kit.stamps import token_is_fresh
from cogs.wordspin.sheet_view import notes_on, spare_words

if TYPE_CHECKING:
    from cogs.hub import Hub

log = logging.getLogger(__name__)

_ANSWER = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


@dataclass(frozen=True, slots=True)
class Words:
    strokes: Sequence[Stroke]
    at: float
    typed: str = ""
    by_form: bool = False
    message: int | None = None
    inbox: int | None = None

    @classmethod
    def read(cls, typed: str, attempt: Try, at: float) -> "Words":
        return cls(read_for_sheet(typed, attempt.spin, attempt.sheet, load_referee()), at, typed)


class Desk:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self.tries = Tries(hub.store, hub.clock, self._settle)

    def claim(self, player: int) -> Try | None:
        """The try that their `write` or `done` is for, unless their table has the better claim."""
        attempt = self.tries.of_player(player)
        if attempt and (table := self._hub.tables.of_player(Wordspin, player)):
            return None if attempt.score or table.game.phase is Phase.WRITING else attempt
        return attempt

    async def take(self, player: int, day: int, words: Words) -> tuple[Try, tuple[Remark, ...]]:
        remarks: tuple[Remark, ...] = ()

        def write(attempt: Try) -> Try:
            nonlocal remarks
            attempt, remarks = daily.write(
                attempt, words.strokes, words.at, by_form=words.by_form, message=words.message
            )
            return replace(attempt, inbox=words.inbox or attempt.inbox)

        return await self.tries.change(player, day, write), remarks

    async def write(self, interaction: discord.Interaction, day: int, words: Words) -> None:
        attempt, remarks = await self.take(interaction.user.id, day, words)
        notes = notes_on(
            remarks,
            words.typed,
            attempt.spin,
            family_filter=True,
            by_form=words.by_form,
            wordless=not (words.strokes or words.by_form),
        )
        await self.show(interaction, attempt, notes=notes, spare=spare_words(remarks))

    async def finish(self, interaction: discord.Interaction, day: int) -> None:
        at = self._hub.time_of(interaction.id)
        await self.show(interaction, await self.end_minute(interaction.user.id, day, at))

    async def end_minute(self, player: int, day: int, at: float, inbox: int | None = None) -> Try:
        def end(attempt: Try) -> Try:
            attempt = replace(attempt.cut_short(at), inbox=inbox or attempt.inbox)
            # While the bot is away there may be DMs that it has still to read.
            return attempt if self.tries.away else daily.scored(attempt, load_referee())

        return await self.tries.change(player, day, end)

    async def show(
        self,
        interaction: discord.Interaction,
        attempt: Try,
        *,
        notes: Sequence[str] = (),
        spare: Sequence[str] = (),
        page: int = 1,
    ) -> None:
        """Answers with the sheet or, once it is scored, the result."""
        hub, guild = self._hub, interaction.guild_id
        if attempt.score:
            content = await self._result(attempt, guild, notes, page)
        else:
            dm_to = None if hub.tables.of_player(Wordspin, attempt.player) else hub.bot_id
            content = sheet_view(
                attempt, hub.clock.now(), notes=notes, spare=spare, in_dm=not guild, dm_to=dm_to
            )
        await tell_in_place(interaction, content)

        def seen(latest: Try) -> Try:
            if attempt.score:
                # Unless this replaced their sheet in the server, that is still to be done.
                replaced = guild is not None and interaction.message is not None
                return replace(latest, told=True, token=None if replaced else latest.token)
            # If it was scored meanwhile, this brings the result to the sheet just sent.
            if guild is None or (guild != latest.guild and latest.token):
                return latest
            return replace(latest.shown(hub.clock.now()), token=interaction.token)

        await self.tries.change(attempt.player, attempt.day, seen)

    async def _result(
        self, attempt: Try, guild: int | None, notes: Sequence[str] = (), page: int = 1
    ) -> Content:
        if attempt.score is None:
            raise ValueError("The try has not been scored")
        store = self._hub.store.daily
        ranking = store.ranking(guild or attempt.guild, attempt.day)
        streak = (await store.streak(attempt.player)).on(attempt.day)
        standing = Standing(streak, await ranking.page(page, attempt.player))
        return result_view(attempt, attempt.score, standing, notes=notes, in_dm=guild is None)

    async def _settle(self, attempt: Try) -> None:
        player, day = attempt.player, attempt.day
        try:
            attempt = await self.tries.change(
                player, day, lambda t: daily.scored(t, load_referee())
            )
            told = await self._replace_sheet(attempt)
            if attempt.inbox and not attempt.told:
                result = await self._result(attempt, guild=None)
                await self._hub.replies.send(attempt.inbox, lambda notes: result)
                told = True
            await self.tries.change(player, day, lambda t: _sent(t, attempt.token, told=told))
        except Refusal:
            pass  # they have asked to be forgotten
        except StoreError as error:
            log.error("A daily try was not saved. %s", error)
        except DISCORD_FAILURES as error:
            log.warning("A daily result was not delivered yet: %s", describe(error))

    async def _replace_sheet(self, attempt: Try) -> bool:
        """Puts the result in their private message. Raises if another try might succeed."""
        bot = self._hub.bot
        if not attempt.token or not token_is_fresh(attempt.started_at, self._hub.clock.now()):
            return False
        result = await self._result(attempt, attempt.guild)
        # discord.py internals: it has no public way to edit an answer after a restart.
        route = Route("PATCH", _ANSWER, webhook_id=bot.application_id, webhook_token=attempt.token)
        try:
            await bot.http.request(
                route, json=handle_message_parameters(**result.arguments()).payload
            )
        except DISCORD_FAILURES as error:
            if may_pass(error):
                raise
            return False
        return True


def _sent(attempt: Try, token: str | None, *, told: bool) -> Try:
    """A newer token means a newer sheet, which the result has still to replace."""
    newer = None if attempt.token == token else attempt.token
    return replace(attempt, told=attempt.told or told, token=newer)
