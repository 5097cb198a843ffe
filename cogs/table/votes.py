"""Reactions on ballots. Raw events are used, since they fire for messages that are not cached."""

import logging
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.games.ballots import Mark
from bot.games.refusals import Refusal
from bot.tables import Tables
from cogs.delivery.cards import side_of
from cogs.kit.failures import DISCORD_FAILURES, describe, persistently
from cogs.table.messenger import GameMessenger
from cogs.table.messengers import Messengers

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Votes(commands.Cog):
    tables: Tables
    messengers: Messengers

    @commands.Cog.listener("on_raw_reaction_add")
    @commands.Cog.listener("on_raw_reaction_remove")
    async def reacted(self, event: discord.RawReactionActionEvent) -> None:
        """The rules ignore anyone who is not a voter, such as the bot itself."""
        backs_word = side_of(str(event.emoji))
        if backs_word is not None and (messenger := self._with_ballots(event.channel_id)):
            mark = Mark(event.user_id, backs_word, event.burst)
            with suppress(Refusal):
                await messenger.vote(
                    event.message_id, mark, added=event.event_type == "REACTION_ADD"
                )

    @commands.Cog.listener("on_raw_reaction_clear")
    @commands.Cog.listener("on_raw_reaction_clear_emoji")
    async def cleared(
        self, event: discord.RawReactionClearEvent | discord.RawReactionClearEmojiEvent
    ) -> None:
        if messenger := self._with_ballots(event.channel_id):
            try:
                await persistently(lambda: messenger.recount(event.message_id), tries=3)
            except (*DISCORD_FAILURES, Refusal) as error:
                channel = event.channel_id
                log.warning(
                    "A ballot in channel %s was not recounted: %s", channel, describe(error)
                )
            messenger.wake()

    def _with_ballots(self, channel: int) -> GameMessenger | None:
        table = self.tables.in_channel(channel)
        return self.messengers.of(table) if table and table.game.ballots else None
