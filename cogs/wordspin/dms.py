"""Writing words by DM, as they arrive and after the bot has been away."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.games.refusals import Refusal, TableReason
from bot.games.seats import Seat
from bot.games.wordspin.actions import Done, WordspinReason, WriteWords
from bot.games.wordspin.reading import read_for_sheet, says_done
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.state import IN_FLIGHT_SECONDS, Phase, Wordspin
from bot.games.wordspin.writing import remarks_on
from bot.tables import Table
from bot.words import letters_of
from bot.words.typed import Stroke, Write, read_message
from cogs.delivery.failures import unless_refused
from cogs.kit.content import Content, link
from cogs.kit.text import link_to
from cogs.table.inbox import DirectMessage, dms_since
from cogs.wordspin.sheet_view import notes_on, sheet_view, spare_words

if TYPE_CHECKING:
    from cogs.hub import Hub

_OUTSIDE_THE_MINUTE = (WordspinReason.NO_MINUTE, WordspinReason.TOO_LATE)
_NOT_FOR_THE_DAILY = Content(
    "That was **not written**: you have a seat in a game, so your DMs belong to it. "
    "For your daily spin, press **Write words** in the server, or use `/wordspin write`."
)


class SheetsByDm:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._answering: set[asyncio.Task[None]] = set()

    async def read(self, dm: DirectMessage) -> bool:
        if table := self._hub.tables.of_player(Wordspin, dm.person):
            await self._read(table, dm)
        return table is not None

    async def withdraw(self, channel: int, message: int) -> bool:
        for table in self._hub.tables:
            game = table.game
            if isinstance(game, Wordspin) and game.phase is Phase.WRITING and not game.ending:
                for sheet in game.round.sheets:
                    if any(entry.source == message for entry in sheet.entries):
                        await self._write(table, self._deletion(sheet, message), channel)
                        return True
        return False

    async def read_missed(self, table: Table[Wordspin]) -> None:
        game = table.game
        # A dead connection takes a while to notice, and the minute may have ended meanwhile.
        if game.phase in (Phase.WRITING, Phase.REVIEW) and not game.ending:
            await asyncio.gather(*(self._reread(table, person) for person in game.people))

    async def _read(self, table: Table[Wordspin], dm: DirectMessage) -> None:
        strokes = await strokes_for(self._hub, table, dm.person, dm.text)
        game, action = table.game, _action_for(dm, strokes)
        if game.phase is not Phase.WRITING and self._hub.daily.claim(dm.person):
            await self._hub.replies.send(dm.channel, lambda notes: _NOT_FOR_THE_DAILY)
        elif game.phase is Phase.WRITING and says_done(strokes, game.round.spin):
            await self._finish(table, Done(dm.at, dm.person), dm.channel)
        else:
            await self._write(table, action, dm.channel, dm)

    async def _finish(self, table: Table[Wordspin], action: Done, inbox: int) -> None:
        try:
            await table.act(action)
        except Refusal as refusal:
            await self._refuse(table.game, refusal, (), inbox)
        else:
            await self._show_sheet(table, action.player, inbox)

    async def _write(
        self,
        table: Table[Wordspin],
        action: WriteWords,
        inbox: int,
        dm: DirectMessage | None = None,
    ) -> None:
        try:
            before = (await table.act(action)).before
        except Refusal as refusal:
            await self._refuse(table.game, refusal, action.strokes, inbox)
            return
        remarks = remarks_on(before, action)
        notes = notes_on(
            remarks,
            dm.text if dm else "",
            before.round.spin,
            family_filter=before.family_filter,
            wordless=dm is not None and not (action.strokes or dm.edited),
        )
        await self._show_sheet(table, action.player, inbox, notes, spare_words(remarks))

    async def _show_sheet(
        self,
        table: Table[Wordspin],
        player: int,
        inbox: int,
        notes: Sequence[str] = (),
        spare: Sequence[str] = (),
    ) -> None:
        number = table.game.round.number

        def reply(notes: Sequence[str]) -> Content | None:
            game = table.game
            if game.round.number != number or not game.seat_of(player):
                return None
            now = self._hub.clock.now()
            return sheet_view(game, player, now, notes=notes, spare=spare, in_dm=True)

        await self._hub.replies.send(inbox, reply, notes, topic=(table.game.id, number))

    async def _refuse(
        self, game: Wordspin, refusal: Refusal, strokes: Sequence[Stroke], inbox: int
    ) -> None:
        back = [[link("Back to the game", link_to(game.guild, game.channel))]]
        if refusal.reason in _OUTSIDE_THE_MINUTE:
            if not _were_meant_for_the_sheet(game, strokes):
                text = f"No minute is running just now. Watch for the spin in <#{game.channel}>."
                await self._hub.replies.point(inbox, Content(text, rows=back))
                return
            refusal = Refusal(WordspinReason.TOO_LATE)
        content = Content(refusal.explain(game.kind, game.title), rows=back)
        await self._hub.replies.send(inbox, lambda notes: content)

    async def _reread(self, table: Table[Wordspin], person: Seat) -> None:
        dms = None
        before = table.game.round.sheet_of(person.player)
        with unless_refused():
            since = table.game.round.spun_at - IN_FLIGHT_SECONDS
            dms = await dms_since(self._hub, person.player, person.inbox, since)
        if dms is None or before is None:
            return
        # A deletion has no time, so it counts only while the minute is still running.
        deleted = {entry.source for entry in before.entries} - {dm.message for dm in dms}
        actions = [self._deletion(before, message) for message in deleted if message]
        for dm in dms:
            sheet = table.game.round.sheet_of(person.player)
            if sheet and not sheet.has_read(dm.message, dm.at):
                strokes = await strokes_for(self._hub, table, dm.person, dm.text)
                actions.append(_action_for(dm, strokes))
        for action in actions:
            await _act_unless_late(table, action)

        after = table.game.round.sheet_of(person.player)
        inbox = dms[0].channel if dms else person.inbox
        if inbox and after and after.entries != before.entries:
            answering = asyncio.create_task(self._show_sheet(table, person.player, inbox))
            self._answering.add(answering)
            answering.add_done_callback(self._answering.discard)

    def _deletion(self, sheet: Sheet, message: int) -> WriteWords:
        return WriteWords(self._hub.clock.now(), sheet.player, (), message=message)


async def strokes_for(
    hub: "Hub", table: Table[Wordspin], player: int, text: str
) -> tuple[Stroke, ...]:
    referee = await hub.store.rulings.referee_for(table.game.guild)
    latest = table.game.latest_round
    if latest and (sheet := latest.sheet_of(player)):
        return read_for_sheet(text, latest.spin, sheet, referee)
    return read_message(text, referee.knows_phrase)


def _action_for(dm: DirectMessage, strokes: tuple[Stroke, ...]) -> WriteWords:
    return WriteWords(dm.at, dm.person, strokes, message=dm.message, inbox=dm.channel)


async def _act_unless_late(table: Table[Wordspin], action: WriteWords) -> None:
    try:
        await table.act(action)
    except Refusal as refusal:
        if refusal.reason is TableReason.NOT_SAVED:
            raise


def _were_meant_for_the_sheet(game: Wordspin, strokes: Sequence[Stroke]) -> bool:
    """Tells a late word from chat."""
    if game.latest_round is None:
        return False
    spins = game.spins[-2:]
    return any(
        not isinstance(stroke, Write)
        or any(not spin.flaw(letters_of(stroke.word)) for spin in spins)
        for stroke in strokes
    )
