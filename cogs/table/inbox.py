"""DMs: each goes to the first reader that wants it, and the rest get a pointer."""

import asyncio
import logging
import time
from datetime import UTC, datetime
from typing import Protocol

import discord
from discord.ext import commands

from bot.catalogue import say, translatable
from bot.tables import DiscordClock
from cogs.delivery.pacer import Pacer, Priority
from cogs.delivery.replies import Replies
from cogs.kit.content import Content
from cogs.table.direct_messages import DirectMessage, Json, direct_message
from cogs.table.welcome import greeting

log = logging.getLogger(__name__)

_PAGE = 100
_MOST_PAGES_REREAD = 5
_OPEN_A_DM_EVERY_SECONDS = 0.2

_APOLOGY = translatable("Sorry, I hit a bug, and that may not have counted. Try `/wordspin write`.")


class DmReader(Protocol):
    """Each method returns whether the DM was this reader's to deal with."""

    async def read(self, dm: DirectMessage) -> bool: ...

    async def withdraw(self, channel: int, message: int) -> bool: ...


class Inbox(commands.Cog):
    def __init__(
        self, client: discord.Client, clock: DiscordClock, pacer: Pacer, replies: Replies
    ) -> None:
        self.readers: list[DmReader] = []
        self._client = client
        self._clock = clock
        self._pacer = pacer
        self._replies = replies
        self._opening = asyncio.Lock()
        self._opened_at = float("-inf")

    async def channel_of(self, person: int) -> int:
        """Their DM channel. Opening many at once gets a bot quarantined, so keep the id."""
        async with self._opening:
            wait = self._opened_at + _OPEN_A_DM_EVERY_SECONDS - time.monotonic()
            await asyncio.sleep(max(wait, 0))
            async with self._pacer.turn(Priority.REPLY):
                self._opened_at = time.monotonic()
                return (await self._client.create_dm(discord.Object(person))).id

    async def history(self, inbox: int, since: float) -> list[DirectMessage]:
        """What someone has sent in their DM channel, oldest first."""
        after = discord.utils.time_snowflake(datetime.fromtimestamp(since, UTC), high=True)
        dms: list[DirectMessage] = []
        for _ in range(_MOST_PAGES_REREAD):
            async with self._pacer.turn(Priority.CATCH_UP):
                page = await self._client.http.logs_from(inbox, _PAGE, after=after)
            dms += filter(None, map(direct_message, page))
            if len(page) < _PAGE:
                break
            after = max(int(each["id"]) for each in page)
        return sorted(dms, key=lambda dm: dm.message)

    @commands.Cog.listener()
    async def on_raw_message(self, message: Json) -> None:
        """`bot.internals.events` adds this event."""
        if dm := direct_message(message):
            self._clock.time_of(dm.message)
            if not await self._hand_out(dm):
                await self._replies.point(dm.channel, greeting())

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview arriving is an update too, but not an edit.
        if (dm := direct_message(event.data)) and dm.edited:
            await self._hand_out(dm)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for reader in self.readers if event.guild_id is None else ():
            if await reader.withdraw(event.channel_id, event.message_id):
                return

    async def _hand_out(self, dm: DirectMessage) -> bool:
        try:
            for reader in self.readers:
                if await reader.read(dm):
                    return True
        except Exception:
            log.exception("A bug while reading DM %s", dm.message)
            await self._replies.send(dm.channel, lambda notes: Content(say(_APOLOGY)))
            return True
        return False
