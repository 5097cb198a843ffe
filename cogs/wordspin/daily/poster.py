"""Posts yesterday's daily spin, once, in each server that has chosen a channel for it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

import discord
from discord.ext import commands, tasks

from bot.catalogue import speak
from bot.games.days import day_of, start_of
from bot.store import Store, StoreError
from bot.store.daily_posts import DuePost
from bot.tables import DiscordClock
from bot.tables.tries import Tries
from cogs.delivery.place import Place
from cogs.kit import failures
from cogs.wordspin.daily.post_card import post_card

log = logging.getLogger(__name__)

_AFTER_MIDNIGHT_SECONDS = 5
_RETRY_SECONDS = 30
_LONGEST_SLEEP_SECONDS = 6 * 3600  # a sleep does not count time for which the host is suspended
_AT_ONCE = 5


@dataclass(eq=False)
class DailyPoster(commands.Cog):
    store: Store
    clock: DiscordClock
    tries: Tries
    channel_of: Callable[[DuePost], Place]

    async def cog_unload(self) -> None:
        self.keep_posting.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.keep_posting.is_running():
            self.keep_posting.start()

    @tasks.loop()
    async def keep_posting(self) -> None:
        yesterday = day_of(self.clock.now() - _AFTER_MIDNIGHT_SECONDS) - 1
        try:
            is_done = await self._post_everywhere(yesterday)
        except StoreError as error:
            log.error("The daily posts must wait. %s", error)
            is_done = False
        until_next = start_of(yesterday + 2) + _AFTER_MIDNIGHT_SECONDS - self.clock.now()
        await asyncio.sleep(min(until_next, _LONGEST_SLEEP_SECONDS if is_done else _RETRY_SECONDS))

    async def _post_everywhere(self, day: int) -> bool:
        """Returns whether nothing is left to try again."""
        guilds = await self.store.daily_posts.waiting_for(day)
        # Everyone has the same spin, so a post would spoil a minute that is running anywhere.
        if guilds and any(live.state.day == day and not live.state.score for live in self.tries):
            return False
        few = asyncio.Semaphore(_AT_ONCE)

        async def post_in(guild: int) -> bool:
            async with few:
                language = (await self.store.servers.settings(guild)).language
                post = await self.store.daily_posts.due(guild, day, language)
                return post is None or await self._settle(post)

        return all(await asyncio.gather(*map(post_in, guilds)))

    async def _settle(self, post: DuePost) -> bool:
        try:
            if post.is_wanted:
                await self._send(post)
        except (*failures.DISCORD_FAILURES, failures.CannotEmbed) as error:
            log.warning("Server %s has no daily post: %s", post.guild, failures.describe(error))
            if failures.may_pass(error):
                return False
            if failures.code_of(error) == failures.UNKNOWN_CHANNEL:
                await self.store.daily_posts.stop(post.guild)
        await self.store.daily_posts.finish(post)
        return True

    async def _send(self, post: DuePost) -> None:
        channel = self.channel_of(post)
        await speak(post.language)
        card = post_card(post, await self.store.daily.spin(post.day, post.language))
        if post.may_have_been_sent:
            # A nonce lasts only a few minutes, and the bot may have been down for longer.
            midnight = datetime.fromtimestamp(start_of(post.day + 1), UTC)
            if await channel.find(card, after=discord.utils.time_snowflake(midnight)):
                return
        await self.store.daily_posts.begin(post)
        await channel.post(f"daily:{post.day}", lambda: card, None)
