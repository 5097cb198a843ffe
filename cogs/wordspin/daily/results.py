"""Gets a daily try's result, or other news, to its player when no interaction is waiting."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import discord
from discord.http import Route

from bot.catalogue import say, speak
from bot.games.daily import Try
from bot.store import Store, StoreError
from bot.tables import DiscordClock
from bot.tables.tries import LiveTry
from cogs.delivery.replies import Replies
from cogs.kit.content import Content
from cogs.kit.failures import DISCORD_FAILURES, describe, may_pass
from cogs.kit.stamps import token_is_fresh
from cogs.kit.text import lines, paragraphs
from cogs.wordspin.daily.views import Standing, given_back_view, result_view, sheet_view
from cogs.wordspin.player_sheet import Feedback
from cogs.wordspin.wording import MORE_TIME

log = logging.getLogger(__name__)

_ANSWER = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


class DailyResults:
    def __init__(
        self, client: discord.Client, store: Store, clock: DiscordClock, replies: Replies
    ) -> None:
        self._client = client
        self._store = store
        self._clock = clock
        self._replies = replies

    async def view(
        self, attempt: Try, guild: int | None, notes: Sequence[str] = (), page: int = 1
    ) -> Content:
        """With no `guild`, it is for a DM."""
        if attempt.score is None:
            raise ValueError("The try has not been scored")
        server = guild or attempt.guild
        ranking = self._store.daily.ranking(server, attempt.day, attempt.language)
        streak = (await self._store.daily.streak(attempt.player)).on(attempt.day)
        barred = attempt.player in await self._store.bars.of(server)
        standing = Standing(streak, await ranking.page(page, attempt.player), barred)
        return _under(notes, result_view(attempt, attempt.score, standing, in_dm=guild is None))

    async def send(self, live: LiveTry) -> None:
        """Leaves the try open if it is worth calling again."""
        attempt = live.state
        await speak(attempt.language)
        if live.given_back:
            await self._tell(attempt, given_back_view(attempt))
            return
        try:
            told = await self._replace_sheet(attempt, await self.view(attempt, attempt.guild))
            if attempt.inbox and not attempt.told:
                result = await self.view(attempt, guild=None)
                await self._replies.send(attempt.inbox, lambda notes: _under(notes, result))
                told = True
            await live.change(lambda latest: _sent(latest, attempt.token, told=told))
        except StoreError as error:
            log.error("A daily result could not be read. %s", error)
        except DISCORD_FAILURES as error:
            log.warning("A daily result was not delivered yet: %s", describe(error))

    async def show_more_time(self, attempt: Try) -> None:
        await speak(attempt.language)
        feedback = Feedback([say(MORE_TIME)])
        await self._tell(attempt, sheet_view(attempt, self._clock.now(), feedback, in_dm=False))

    async def _tell(self, attempt: Try, news: Content) -> None:
        """If it fails, `daily` shows them the same."""
        with suppress(*DISCORD_FAILURES):
            await self._replace_sheet(attempt, news)

    async def _replace_sheet(self, attempt: Try, content: Content) -> bool:
        """Puts it in their private message. Raises if another try might succeed."""
        if not attempt.token or not token_is_fresh(attempt.started_at, self._clock.now()):
            return False
        # discord.py internals: it has no public way to edit an answer after a restart.
        route = Route(
            "PATCH", _ANSWER, webhook_id=self._client.application_id, webhook_token=attempt.token
        )
        try:
            await self._client.http.request(route, json=content.payload())
        except DISCORD_FAILURES as error:
            if may_pass(error):
                raise
            return False
        return True


def _under(notes: Sequence[str], result: Content) -> Content:
    return replace(result, text=paragraphs(lines(*notes), result.text))


def _sent(attempt: Try, token: str | None, *, told: bool) -> Try:
    """A newer token means a newer sheet, which the result has still to replace."""
    newer = None if attempt.token == token else attempt.token
    return replace(attempt, told=attempt.told or told, token=newer)
