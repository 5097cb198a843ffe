"""Votes on ballots: by reaction in the bot's own servers, and by button elsewhere."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord
from discord.ext import commands

from bot.catalogue import say
from bot.games.actions import PressVote
from bot.games.ballots import Mark
from bot.games.refusals import Refusal
from bot.tables import Tables
from cogs.delivery.cards import side_of
from cogs.kit.cog import control
from cogs.kit.failures import DISCORD_FAILURES, describe, persistently
from cogs.table.game_cog import GameCog
from cogs.table.messenger import GameMessenger
from cogs.table.messengers import Messengers

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Votes(commands.Cog):
    """Raw events are used, since they fire for messages that are not cached."""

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


class VoteButtons(GameCog[Any]):
    @control("vote", counts_late=True)
    async def pressed(
        self, interaction: discord.Interaction, game: str, ballot: str, answer: str
    ) -> None:
        table, (at, voter) = self.table_of(game), self.who_and_when(interaction)
        vote = PressVote(at, int(ballot), Mark(voter, backs_word=answer == "yes"))
        await self.answer(interaction, table, table.act(vote), say("Your vote is counted."))
