"""Writing words by DM, as they arrive and after the bot has been away."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from bot.catalogue import say, speak, translatable
from bot.games.refusals import Refusal, TableReason
from bot.games.wordspin.reading import Reading
from bot.games.wordspin.state import IN_FLIGHT_SECONDS, Phase, Wordspin
from bot.tables import DiscordClock, Table
from bot.tables.tries import LiveTry
from cogs.delivery.replies import Replies
from cogs.kit.content import Content
from cogs.kit.failures import unless_refused
from cogs.table.direct_messages import DirectMessage, Enclosure
from cogs.table.inbox import Inbox
from cogs.table.refusals import explain
from cogs.wordspin.player_sheet import Feedback, PlayerSheet
from cogs.wordspin.refusals import REFUSALS
from cogs.wordspin.sheet_finder import SheetFinder
from cogs.wordspin.wording import NO_WORDS

_NOT_FOR_THE_DAILY = translatable(
    "That was **not written**: you have a seat in a game, so your DMs belong to it. "
    "For your daily spin, press its **Write words** button, or use `/wordspin write`."
)
_NOT_SAVED_YET = translatable(
    "That is **not saved** yet, because I cannot write to my database just now. "
    "As soon as I can, I will read your DMs again, and words that you sent in time will count."
)
_CANNOT_READ = {
    None: NO_WORDS,
    Enclosure.STICKER: translatable("⚠️ I cannot read a sticker. Type your words."),
    Enclosure.VOICE: translatable("⚠️ I cannot listen to a voice message. Type your words."),
    Enclosure.FILE: translatable("⚠️ I cannot read a picture or a file. Type your words."),
}


class SheetsByDm:
    def __init__(
        self, sheets: SheetFinder, inbox: Inbox, replies: Replies, clock: DiscordClock
    ) -> None:
        self._sheets = sheets
        self._inbox = inbox
        self._replies = replies
        self._clock = clock
        self._answering: set[asyncio.Task[None]] = set()
        self._being_read: dict[int, PlayerSheet] = {}
        """By message. After a gap, its deletion can arrive before its words are on the sheet."""

    async def read(self, dm: DirectMessage) -> bool:
        if (sheet := self._sheets.of_player(dm.person)) is None:
            return False
        await speak(sheet.language)
        if isinstance(sheet.live, LiveTry) and self._sheets.is_seated(dm.person):
            await self._replies.send(dm.channel, lambda notes: Content(say(_NOT_FOR_THE_DAILY)))
            return True
        reading = Reading()
        try:
            self._being_read[dm.message] = sheet
            try:
                reading = await sheet.read(dm.text)
                feedback = await sheet.take(reading, dm.at, message=dm.message, inbox=dm.channel)
            finally:
                self._being_read.pop(dm.message, None)
            if reading.done:
                with _unless_late():
                    await sheet.finish(dm.at, dm.channel)
        except Refusal as refusal:
            await self._refuse(sheet, dm.channel, refusal, reading)
            return True
        if reading == Reading() and not dm.edited:
            feedback = Feedback([say(_CANNOT_READ[dm.enclosure])])
        await self._reply(sheet, dm.channel, feedback)
        return True

    async def withdraw(self, channel: int, message: int) -> bool:
        if (sheet := self._being_read.get(message) or self._sheets.written_by(message)) is None:
            return False
        await speak(sheet.language)
        try:
            await self._cross_out(sheet, message)
        except Refusal as refusal:
            await self._refuse(sheet, channel, refusal, Reading())
        else:
            await self._reply(sheet, channel, Feedback())
        return True

    async def catch_up_table(self, table: Table[Any]) -> None:
        if not isinstance(game := table.game, Wordspin):
            return
        # A dead connection takes a while to notice, and the minute may have ended meanwhile.
        if game.phase in (Phase.WRITING, Phase.REVIEW) and not game.ending:
            # Where the bot has not been added, it may have no way to open a DM with the players.
            reachable = [each for each in game.people if each.inbox or not game.by_token]
            await self._catch_up([self._sheets.at(table, each.player) for each in reachable])

    async def catch_up_try(self, live: LiveTry) -> None:
        if not self._sheets.is_seated(live.state.player):
            await self._catch_up([self._sheets.of_try(live)])

    async def _catch_up(self, sheets: Sequence[PlayerSheet]) -> None:
        """Everyone's words go in before anyone's "done", as the last of those ends the minute."""
        before = [(sheet.sheet.entries, sheet.sheet.done) for sheet in sheets]
        said_done = await asyncio.gather(*map(self._reread, sheets))
        for sheet, dm in zip(sheets, said_done, strict=True):
            with _unless_late():
                if dm:
                    await sheet.finish(dm.at, dm.channel)
        for sheet, was in zip(sheets, before, strict=True):
            if sheet.inbox and (sheet.sheet.entries, sheet.sheet.done) != was:
                answering = asyncio.create_task(self._reply(sheet, sheet.inbox, Feedback()))
                self._answering.add(answering)
                answering.add_done_callback(self._answering.discard)

    async def _reread(self, sheet: PlayerSheet) -> DirectMessage | None:
        """Takes the words that were missed. Returns the last DM that said "done" in time."""
        dms, said_done, sources = None, None, sheet.sheet.sources
        with unless_refused():
            since = sheet.spun_at - IN_FLIGHT_SECONDS
            if (inbox := sheet.inbox) is None:
                await sheet.keep_inbox(inbox := await self._inbox.channel_of(sheet.player))
            dms = await self._inbox.history(inbox, since)
        if dms is None:
            return None
        for deleted in sources - {dm.message for dm in dms}:
            with _unless_late():
                await self._cross_out(sheet, deleted)
        for dm in dms:
            with _unless_late():
                reading = await sheet.read(dm.text)
                if not sheet.sheet.has_read(dm.message, dm.at):
                    await sheet.take(reading, dm.at, message=dm.message, inbox=dm.channel)
                said_done = dm if reading.done else said_done
        return said_done

    async def _cross_out(self, sheet: PlayerSheet, deleted: int) -> None:
        """A deletion has no time, so it counts only while the minute is still running."""
        await sheet.take(Reading(), self._clock.now(), message=deleted)

    async def _reply(self, sheet: PlayerSheet, inbox: int, feedback: Feedback) -> None:
        def reply(notes: Sequence[str]) -> Content | None:
            return sheet.view_for_dm(Feedback(notes, feedback.spare))

        await speak(sheet.language)
        await self._replies.send(inbox, reply, feedback.notes, topic=sheet.minute)

    async def _refuse(
        self, sheet: PlayerSheet, inbox: int, refusal: Refusal, reading: Reading
    ) -> None:
        answer = sheet.refusal_in_dm(refusal, reading)
        if isinstance(answer, Content):
            await self._replies.point(inbox, answer)
            return
        not_saved = answer.reason is TableReason.NOT_SAVED
        text = say(_NOT_SAVED_YET) if not_saved else explain(answer, Wordspin, REFUSALS)
        await self._replies.send(inbox, lambda notes: Content(text, rows=[[sheet.way_back]]))


@contextmanager
def _unless_late() -> Iterator[None]:
    """Passes over what the rules refuse. What the database refuses must be tried again."""
    try:
        yield
    except Refusal as refusal:
        if refusal.reason is TableReason.NOT_SAVED:
            raise
