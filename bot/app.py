"""The bot, wired together."""

import hashlib
import json
import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot import catalogue
from bot.config import Settings, load_settings
from bot.internals import adjust
from bot.internals.events import read_sparingly
from bot.internals.gateway import ShardSockets, reconnect_after_bans
from bot.internals.requests import starting_up
from bot.store import Store
from bot.store.referees import referee_of
from bot.tables import DiscordClock
from bot.words import ENGLISH
from cogs.delivery import permissions
from cogs.delivery.pacer import Pacer
from cogs.delivery.sieve import Event, Sieve
from cogs.delivery.traffic import Traffic
from cogs.kit.failures import DISCORD_FAILURES, describe
from cogs.kit.locales import Translator
from cogs.table.services import Services
from cogs.table.unanswered import put_off
from cogs.wiring import add_cogs

log = logging.getLogger(__name__)

# None is privileged: the text of a DM is exempt from Message Content.
INTENTS = discord.Intents(guilds=True, dm_messages=True, guild_reactions=True)


class WordspinBot(commands.Bot):
    def __init__(self, settings: Settings) -> None:
        self._clock = DiscordClock(discord.utils.utcnow().timestamp())
        self._pacer = Pacer(settings.requests_per_second)
        self._traffic = Traffic(self._pacer, self._clock)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=INTENTS,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self.services: Services | None = None
        self._store: Store | None = None
        adjust(self, settings)
        sieve = Sieve(self._pacer.workload, self._traffic.is_in_time, self._put_off)
        read_sparingly(self, self._pacer.workload, sieve.wants, self._has_message_listener)

    @property
    def hub(self) -> Services | None:
        """The name that `services` had in version 1.0."""
        return self.services

    async def login(self, token: str) -> None:
        with starting_up(self, self._traffic):
            await super().login(token)

    async def setup_hook(self) -> None:
        # A first guess, which the next answer from Discord improves on.
        self._clock.guess(discord.utils.utcnow().timestamp())
        await referee_of(ENGLISH.code)
        store = self._store = await Store.open(self.settings.database)
        self.services = await add_cogs(
            self, store, self._clock, self._pacer, self._traffic, ShardSockets(self)
        )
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

    def _has_message_listener(self) -> bool:
        """The bot has none of its own, but a program that was built on it may have added one."""
        added = self.extra_events.get("on_message") or self._listeners.get("message")
        is_replaced = getattr(self.on_message, "__func__", None) is not WordspinBot.on_message
        return is_replaced or bool(added)

    def _put_off(self, event: Event) -> bool:
        return self.services is not None and put_off(self.services, event)

    async def _sync_commands(self, store: Store) -> None:
        """Discord limits how often commands may be sent, so they go only when they have changed."""
        ours = self.tree.get_commands()
        described = json.dumps([self.application_id, [each.to_dict(self.tree) for each in ours]])
        catalogues = sorted(each.read_bytes() for each in catalogue.FOLDER.iterdir())
        digest = hashlib.sha256(b"".join([described.encode(), *catalogues])).hexdigest()
        if digest == await store.note("commands"):
            with suppress(discord.HTTPException):
                if len(await self.tree.fetch_commands()) == len(ours):
                    return
        await self.tree.set_translator(Translator())
        try:
            await self.tree.sync()
        finally:
            await self.tree.set_translator(None)  # it would also be asked about autocomplete
        await store.keep_note("commands", digest)


class ShardedWordspinBot(WordspinBot, discord.AutoShardedClient):
    """Asks Discord how many shards to run."""

    async def launch_shards(self) -> None:
        reconnect_after_bans(self, self._traffic)
        with starting_up(self, self._traffic):
            await super().launch_shards()


def create_bot(settings: Settings | None = None, *, sharded: bool = False) -> WordspinBot:
    """The bot, configured from the environment and not yet connected. It needs no token."""
    return (ShardedWordspinBot if sharded else WordspinBot)(settings or load_settings())


def invite_link(application_id: int) -> str:
    return permissions.invite_link(application_id)
