"""Every change that the bot makes to Python's own settings and to discord.py's internals.

They are made at start-up. `pyproject.toml` pins discord.py's minor version for their sake.
"""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakKeyDictionary

import aiohttp
import discord
import discord.gateway
import discord.shard
from discord.gateway import DiscordClientWebSocketResponse, DiscordWebSocket, KeepAliveHandler
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter
from yarl import URL

from bot.config import Settings
from cogs.delivery.traffic import Traffic
from cogs.delivery.workload import Workload
from cogs.kit.failures import DISCORD_FAILURES

log = logging.getLogger(__name__)

_REQUEST_SECONDS = 8
_ANSWER_SECONDS = 3
_SILENCE_SECONDS = 6
_LONGEST_BACKLOG_SECONDS = 60
_GOODBYE_SECONDS = 1
_KEEP_THE_SESSION = 4000  # a close code after which Discord allows a resume
_ALLOCATIONS_PER_COLLECTION = 20_000
_SWEEP_EVERY_SECONDS = 30
_SWITCH_THREADS_SECONDS = 0.001


def silence_voice_warnings() -> None:
    """The bot never joins a voice channel. It warns as a client is made, so call this first."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def adjust(client: discord.Client, settings: Settings) -> None:
    # At Python's usual pace, each request in flight is taken for a lasting object. That brings on
    # full collections, which with thousands of games stop everything for up to a second.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    # The database's thread waits this long for Python's lock, several times in each statement.
    sys.setswitchinterval(_SWITCH_THREADS_SECONDS)
    discord.gateway.KeepAliveHandler = _CountingKeepAlive  # type: ignore[misc]
    AsyncWebhookAdapter.create_interaction_response = _answer_or_give_up  # type: ignore[method-assign]
    _sweep_buckets_seldom(client)
    _use_addresses(client, settings)


def spare_the_collector() -> None:
    """What start-up has loaded is there for good, so no collection need look through it."""
    gc.collect()
    gc.freeze()


@contextmanager
def starting_up(client: discord.Client, traffic: Traffic) -> Iterator[None]:
    """Meanwhile a request waits out a ban, which would otherwise end the bot, to be restarted."""
    request = client.http.request

    async def request_patiently(*args: Any, **kwargs: Any) -> Any:
        _watch_requests(client, traffic.watch)
        while True:
            await traffic.wait_out_ban()
            try:
                return await request(*args, **kwargs)
            except DISCORD_FAILURES:
                if not traffic.is_halted:
                    raise

    client.http.request = request_patiently  # type: ignore[method-assign]
    try:
        yield
    finally:
        del client.http.request


def _watch_requests(client: discord.Client, watch: aiohttp.ClientMiddlewareType) -> None:
    """discord.py's own session, made at login, has no middleware and waits five minutes."""
    plain = getattr(client.http, "_HTTPClient__session", None)
    if plain and plain.timeout.total != _REQUEST_SECONDS:
        client.http._HTTPClient__session = aiohttp.ClientSession(  # type: ignore[attr-defined]
            connector=plain.connector,
            ws_response_class=_QuickToClose,
            cookie_jar=plain.cookie_jar,
            timeout=aiohttp.ClientTimeout(total=_REQUEST_SECONDS),
            middlewares=(watch,),
        )
        plain.detach()


class _QuickToClose(DiscordClientWebSocketResponse):
    """discord.py waits 30 seconds for a dead connection's goodbye before it makes a new one."""

    async def close(self, *, code: int = _KEEP_THE_SESSION, message: bytes = b"") -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                return await super().close(code=code, message=message)
        return True


def reconnect_after_bans(client: discord.Client, traffic: Traffic) -> None:
    """Each try in a ban would add to discord.py's back-off, until that outlasted the ban."""
    _traffic[client] = traffic
    discord.shard.Shard = _PatientShard  # type: ignore[misc]


_traffic: WeakKeyDictionary[discord.Client, Traffic] = WeakKeyDictionary()


class _PatientShard(discord.shard.Shard):
    async def reidentify(self, exc: Any) -> None:
        await self._wait_out_ban()
        await super().reidentify(exc)

    async def reconnect(self) -> None:
        await self._wait_out_ban()
        await super().reconnect()

    async def _wait_out_ban(self) -> None:
        if (traffic := _traffic.get(self._client)) and traffic.is_halted:
            self._dispatch("shard_disconnect", self.id)
            await traffic.wait_out_ban()


def read_sparingly(
    client: discord.Client,
    workload: Workload,
    wants_interaction: Callable[[Any], bool],
    wants_whole_messages: Callable[[], bool],
) -> None:
    """discord.py builds objects for every event, and reads all that have come in one go.

    This adds the event `raw_message`, with the JSON of a message that no bot wrote.
    """
    parsers = client._connection.parsers
    parse_interaction, parse_message = parsers["INTERACTION_CREATE"], parsers["MESSAGE_CREATE"]

    def interaction_came(event: Any) -> None:
        if wants_interaction(event):
            workload.count()
            parse_interaction(event)

    def message_came(event: Any) -> None:
        if not event["author"].get("bot"):  # each reply to a DM comes back as an event
            workload.count()
            client._connection.dispatch("raw_message", event)
        if wants_whole_messages():
            parse_message(event)

    parsers.update(INTERACTION_CREATE=interaction_came, MESSAGE_CREATE=message_came)
    _workloads[client._connection] = workload
    DiscordWebSocket.poll_event = _read_when_there_is_room  # type: ignore[method-assign, assignment]


_workloads: WeakKeyDictionary[object, Workload] = WeakKeyDictionary()
_read_event = DiscordWebSocket.poll_event


async def _read_when_there_is_room(socket: DiscordWebSocket) -> None:
    if workload := _workloads.get(socket._connection):
        await workload.room_for_an_event()
    await _read_event(socket)


_send_answer = AsyncWebhookAdapter.create_interaction_response


async def _answer_or_give_up(*args: Any, **kwargs: Any) -> Any:
    """discord.py would go on retrying an answer long after Discord had stopped waiting for it."""
    async with asyncio.timeout(_ANSWER_SECONDS):
        return await _send_answer(*args, **kwargs)


class _CountingKeepAlive(KeepAliveHandler):
    """An acknowledgement does not say which heartbeat it is for, but they come in order."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sent = self.acknowledged = 0
        self.progress = asyncio.Event()

    def get_payload(self) -> dict[str, Any]:
        self.sent += 1
        self._last_send = time.perf_counter()  # discord.py may note it only after the answer
        return super().get_payload()

    def ack(self) -> None:
        super().ack()
        self.acknowledged += 1
        self.progress.set()
        self.progress.clear()


class ShardSockets:
    """The client's gateway connections, to which discord.py gives no public access."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def is_socket(self, shard: int) -> bool:
        return isinstance(self._socket(shard), DiscordWebSocket)

    async def round_trip(self, shard: int) -> bool:
        socket = self._socket(shard)
        if not isinstance(beats := socket._keep_alive, _CountingKeepAlive):
            return False  # it is between connections
        with suppress(OSError, aiohttp.ClientError, discord.ConnectionClosed):
            if await self._is_acknowledged(socket, beats):
                return True
            if socket._keep_alive is beats:
                log.warning("Shard %s has fallen silent, so it is reconnecting", shard)
                await socket.close(code=_KEEP_THE_SESSION)
        return False

    async def _is_acknowledged(self, socket: DiscordWebSocket, beats: _CountingKeepAlive) -> bool:
        """While other frames keep arriving, the acknowledgement is only behind them."""
        payload, ours, sent_at = beats.beat(), beats.sent, time.perf_counter()
        await socket.send_heartbeat(payload)
        while beats.acknowledged < ours:
            now = time.perf_counter()
            is_silent = now - max(sent_at, beats._last_recv) >= _SILENCE_SECONDS
            if is_silent or now - sent_at > _LONGEST_BACKLOG_SECONDS or not socket.open:
                return False
            with suppress(TimeoutError):
                await asyncio.wait_for(beats.progress.wait(), 1)
        return True

    def _socket(self, shard: int) -> Any:
        if isinstance(self._client, discord.AutoShardedClient):
            info = self._client.get_shard(shard)
            return info and info._parent.ws
        return self._client.ws


def _sweep_buckets_seldom(client: discord.Client) -> None:
    """discord.py looks through all its rate-limit buckets each time that it makes one.

    Every DM channel has a bucket, so that grows with the number of players.
    """
    sweep, swept_at = client.http._try_clear_expired_ratelimits, time.monotonic()

    def sweep_if_due() -> None:
        nonlocal swept_at
        if time.monotonic() >= swept_at + _SWEEP_EVERY_SECONDS:
            swept_at = time.monotonic()
            sweep()

    client.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]


def _use_addresses(client: discord.Client, settings: Settings) -> None:
    """discord.py has no setting for DISCORD_API_URL or DISCORD_GATEWAY_URL."""
    if settings.api_url:
        Route.BASE = settings.api_url
    if gateway_url := settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)
        ask_discord = client.http.get_bot_gateway

        # A sharded client connects first to the address that comes with its number of shards.
        async def with_our_gateway() -> tuple[int, str, Any]:
            shards, _, limits = await ask_discord()
            return shards, gateway_url, limits

        client.http.get_bot_gateway = with_our_gateway  # type: ignore[method-assign]
