"""The bot, wired together."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from bot.config import Settings, load_settings
from bot.internals import adjust
from bot.store import Store
from bot.tables import DiscordClock
from bot.words import load_referee
from cogs.delivery import permissions
from cogs.delivery.pacer import Pacer
from cogs.kit.failures import DISCORD_FAILURES, describe
from cogs.table.services import Services
from cogs.wiring import add_cogs

log = logging.getLogger(__name__)

# None is privileged: the text of a DM is exempt from Message Content.
INTENTS = discord.Intents(guilds=True, dm_messages=True, guild_reactions=True)
_OUTSIDE_THE_GLOBAL_LIMIT = frozenset({"interactions", "webhooks"})


class WordspinBot(commands.Bot):
    def __init__(self, settings: Settings) -> None:
        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(self._count_request)
        trace.on_request_exception.append(self._count_request)
        trace.on_request_end.append(self._learn_from_response)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=trace,
        )
        self.settings = settings
        self.services: Services | None = None
        self._store: Store | None = None
        adjust(self, settings)

    @property
    def hub(self) -> Services | None:
        """The name that `services` had in version 1.0."""
        return self.services

    async def setup_hook(self) -> None:
        await asyncio.to_thread(load_referee)
        store = self._store = await Store.open(self.settings.database)
        clock = DiscordClock(discord.utils.utcnow().timestamp())
        self.services = await add_cogs(self, store, clock, Pacer())
        try:
            await self._sync_commands(store)
        except DISCORD_FAILURES as error:
            log.warning(
                "Could not update the slash commands (%s). Restart to retry", describe(error)
            )

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            store, self._store, self.services = self._store, None, None
            if store:
                await store.close()

    async def _sync_commands(self, store: Store) -> None:
        """Discord limits how often commands may be sent, so they go only when they have changed."""
        ours = self.tree.get_commands()
        described = json.dumps([self.application_id, [each.to_dict(self.tree) for each in ours]])
        digest = hashlib.sha256(described.encode()).hexdigest()
        if digest == await store.note("commands"):
            with suppress(discord.HTTPException):
                if len(await self.tree.fetch_commands()) == len(ours):
                    return
        await self.tree.sync()
        await store.keep_note("commands", digest)

    async def _count_request(
        self,
        session: aiohttp.ClientSession,
        context: Any,
        request: aiohttp.TraceRequestEndParams | aiohttp.TraceRequestExceptionParams,
    ) -> None:
        if self.services and _OUTSIDE_THE_GLOBAL_LIMIT.isdisjoint(request.url.parts):
            self.services.pacer.count_answer()

    async def _learn_from_response(
        self, session: aiohttp.ClientSession, context: Any, request: aiohttp.TraceRequestEndParams
    ) -> None:
        if self.services is None:
            return
        headers = request.response.headers
        is_global = "X-RateLimit-Global" in headers or headers.get("X-RateLimit-Scope") == "global"
        if request.response.status == 429 and is_global:
            self.services.pacer.hit_the_limit()
        if not self.services.clock.is_exact:
            with suppress(ValueError):
                self.services.clock.guess(
                    parsedate_to_datetime(headers.get("Date", "")).timestamp()
                )


class ShardedWordspinBot(WordspinBot, discord.AutoShardedClient):
    """Asks Discord how many shards to run."""


def create_bot(settings: Settings | None = None, *, sharded: bool = False) -> WordspinBot:
    """The bot, configured from the environment and not yet connected. It needs no token."""
    return (ShardedWordspinBot if sharded else WordspinBot)(settings or load_settings())


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=permissions.NEEDED)
