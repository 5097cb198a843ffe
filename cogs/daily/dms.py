"""A daily sheet by DM, for someone with no seat at a table."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.games.daily import Try
from bot.games.refusals import Refusal, TableReason
from bot.games.wordspin.reading import says_done
from bot.games.wordspin.state import IN_FLIGHT_SECONDS, Wordspin
from bot.store import StoreError
from cogs.daily.desk import Words
from cogs.daily.views import sheet_view
from cogs.delivery.failures import DISCORD_FAILURES, describe, persistently
from cogs.kit.cog import Cog
from cogs.kit.content import Content
from cogs.table.inbox import DirectMessage, dms_since
from cogs.wordspin.sheet_view import notes_on, spare_words

if TYPE_CHECKING:
    from cogs.hub import Hub

log = logging.getLogger(__name__)

_READING_TRIES = 8


class DailyDms(Cog):
    def __init__(self, hub: "Hub") -> None:
        super().__init__(hub)
        self._desk = hub.daily
        self._outages = 0
        hub.dm_readers.append(self)  # after the tables, so that a seat has the first claim

    async def read(self, dm: DirectMessage) -> bool:
        if (attempt := self._desk.tries.of_player(dm.person)) is None:
            return False
        words = _words_in(dm, attempt)
        # As with the button, an empty sheet cannot be handed in.
        may_finish = attempt.sheet.entries and attempt.is_open(dm.at)
        if may_finish and says_done(words.strokes, attempt.spin):
            await self._finish(attempt, dm)
        else:
            await self._write(attempt, words, dm.channel, expects_words=not dm.edited)
        return True

    async def withdraw(self, channel: int, message: int) -> bool:
        for attempt in self._desk.tries:
            if any(entry.source == message for entry in attempt.sheet.entries):
                await self._write(attempt, self._deletion(message), channel, expects_words=False)
                return True
        return False

    @Cog.listener()
    async def on_dms_lost(self) -> None:
        self._outages += 1
        self._desk.tries.hold()

    @Cog.listener()
    async def on_dms_back(self) -> None:
        outages = self._outages
        await asyncio.gather(*map(self._catch_up, self._desk.tries))
        if outages == self._outages:
            self._desk.tries.release()

    async def _finish(self, attempt: Try, dm: DirectMessage) -> None:
        async with self._refusing(dm.channel):
            await self._desk.end_minute(attempt.player, attempt.day, dm.at, dm.channel)
            self._desk.tries.settle_now(attempt.player)

    async def _write(self, attempt: Try, words: Words, inbox: int, *, expects_words: bool) -> None:
        async with self._refusing(inbox):
            attempt, remarks = await self._desk.take(attempt.player, attempt.day, words)
            wordless = expects_words and not words.strokes
            notes = notes_on(
                remarks, words.typed, attempt.spin, family_filter=True, wordless=wordless
            )
            await self._show_sheet(attempt, inbox, notes, spare_words(remarks))

    @asynccontextmanager
    async def _refusing(self, inbox: int) -> AsyncIterator[None]:
        try:
            yield
        except Refusal as refusal:
            await self._refuse(refusal, inbox)
        except StoreError as error:
            log.error("A daily DM was not saved. %s", error)
            await self._refuse(Refusal(TableReason.NOT_SAVED), inbox)

    async def _refuse(self, refusal: Refusal, inbox: int) -> None:
        await self.hub.replies.send(inbox, lambda notes: Content(self.explain(refusal)))

    async def _show_sheet(
        self, attempt: Try, inbox: int, notes: Sequence[str] = (), spare: Sequence[str] = ()
    ) -> None:
        def reply(notes: Sequence[str]) -> Content | None:
            latest = self._desk.tries.of_player(attempt.player)
            if latest is None or latest.score:
                return None
            return sheet_view(latest, self.hub.clock.now(), notes=notes, spare=spare, in_dm=True)

        await self.hub.replies.send(inbox, reply, notes, topic=("daily", attempt.day))

    async def _catch_up(self, before: Try) -> None:
        """If their DMs cannot be read, the minute goes on without them rather than never end."""
        if self.hub.tables.of_player(Wordspin, before.player):
            return
        try:
            await persistently(lambda: self._reread(before), tries=_READING_TRIES)
        except (*DISCORD_FAILURES, StoreError) as error:
            log.warning("A daily try could not catch up: %s", describe(error))

    async def _reread(self, before: Try) -> None:
        since = before.started_at - IN_FLIGHT_SECONDS
        dms = await dms_since(self.hub, before.player, before.inbox, since)
        # A deletion has no time, so it counts only while the minute is still running.
        deleted = {entry.source for entry in before.sheet.entries} - {dm.message for dm in dms}
        after, sent = before, [_words_in(dm, before) for dm in dms]
        for words in (*(self._deletion(each) for each in deleted if each), *sent):
            with suppress(Refusal):
                after, _ = await self._desk.take(before.player, before.day, words)
        changed = after.sheet.entries != before.sheet.entries
        if changed and after.inbox and after.is_open(self.hub.clock.now()):
            await self._show_sheet(after, after.inbox)

    def _deletion(self, message: int) -> Words:
        return Words((), self.hub.clock.now(), message=message)


def _words_in(dm: DirectMessage, attempt: Try) -> Words:
    return replace(Words.read(dm.text, attempt, dm.at), message=dm.message, inbox=dm.channel)
