"""Reactions on ballots. Raw events are used, since they fire for messages that are not cached."""

import logging
from contextlib import suppress

import discord

from bot.games.actions import Vote
from bot.games.ballots import Mark
from bot.games.refusals import Refusal
from cogs.delivery.cards import ballot_key, side_of
from cogs.delivery.courier import Courier
from cogs.delivery.failures import DISCORD_FAILURES, describe, persistently
from cogs.kit.cog import Cog

log = logging.getLogger(__name__)


class Votes(Cog):
    @Cog.listener()
    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        await self._vote(event, added=True)

    @Cog.listener()
    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        await self._vote(event, added=False)

    @Cog.listener("on_raw_reaction_clear")
    @Cog.listener("on_raw_reaction_clear_emoji")
    async def cleared(
        self, event: discord.RawReactionClearEvent | discord.RawReactionClearEmojiEvent
    ) -> None:
        courier = self._courier_with_ballots(event.channel_id)
        if courier and (ballot := _ballot_on(courier, event.message_id)):
            try:
                await persistently(lambda: courier.messenger.recount(ballot), tries=3)
            except (*DISCORD_FAILURES, Refusal) as error:
                game = courier.messenger.table.game.id
                log.warning("Game %s could not recount a ballot: %s", game, describe(error))
            courier.wake()

    async def _vote(self, event: discord.RawReactionActionEvent, *, added: bool) -> None:
        backs_word = side_of(str(event.emoji))
        courier = self._courier_with_ballots(event.channel_id)
        if courier is None or backs_word is None or event.user_id == self.hub.bot_id:
            return
        mark = Mark(event.user_id, backs_word, event.burst)
        async with courier.messenger.votes:
            if ballot := _ballot_on(courier, event.message_id):
                with suppress(Refusal):
                    await courier.messenger.table.act(
                        Vote(self.hub.clock.now(), ballot, mark, added)
                    )

    def _courier_with_ballots(self, channel: int) -> Courier | None:
        table = self.hub.tables.in_channel(channel)
        return self.hub.courier_of(table) if table and table.game.ballots else None


def _ballot_on(courier: Courier, message: int) -> int | None:
    key = courier.messenger.key_of(message)
    ballots = courier.messenger.table.game.ballots
    return next((b.number for b in ballots if b.is_open and ballot_key(b.number) == key), None)
