"""Gets a daily result to its player when no interaction is waiting for it."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import discord
from discord.http import Route

from bot.catalogue import speak
from bot.games.daily import Try
from bot.store import Store, StoreError
from bot.tables import DiscordClock
from bot.tables.tries import LiveTry
from cogs.delivery.replies import Replies
from cogs.kit.content import Content
from cogs.kit.failures import DISCORD_FAILURES, describe, may_pass
from cogs.kit.stamps import token_is_fresh
from cogs.kit.text import lines, paragraphs
from cogs.wordspin.daily.views import Standing, result_view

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
        try:
            told = await self._replace_sheet(attempt)
            if attempt.inbox and not attempt.told:
                result = await self.view(attempt, guild=None)
                await self._replies.send(attempt.inbox, lambda notes: _under(notes, result))
                told = True
            await live.change(lambda latest: _sent(latest, attempt.token, told=told))
        except StoreError as error:
            log.error("A daily result could not be read. %s", error)
        except DISCORD_FAILURES as error:
            log.warning("A daily result was not delivered yet: %s", describe(error))

    async def _replace_sheet(self, attempt: Try) -> bool:
        """Puts the result in their private message. Raises if another try might succeed."""
        if not attempt.token or not token_is_fresh(attempt.started_at, self._clock.now()):
            return False
        result = await self.view(attempt, attempt.guild)
        # discord.py internals: it has no public way to edit an answer after a restart.
        route = Route(
            "PATCH", _ANSWER, webhook_id=self._client.application_id, webhook_token=attempt.token
        )
        try:
            await self._client.http.request(route, json=result.payload())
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
