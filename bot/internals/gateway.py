"""How discord.py finds that a connection is dead, and makes another."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import aiohttp
import discord
import discord.gateway
import discord.shard
from discord.gateway import DiscordClientWebSocketResponse, DiscordWebSocket, KeepAliveHandler

from cogs.delivery.traffic import Traffic

log = logging.getLogger(__name__)

_SILENCE_SECONDS = 6
_LONGEST_BACKLOG_SECONDS = 60
_GOODBYE_SECONDS = 1
_KEEP_THE_SESSION = 4000  # a close code after which Discord allows a resume


def count_heartbeats() -> None:
    discord.gateway.KeepAliveHandler = _CountingKeepAlive  # type: ignore[misc]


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


class QuickToClose(DiscordClientWebSocketResponse):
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
