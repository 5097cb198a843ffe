"""Proof that the gateway is alive. A dead connection can look like a quiet one for a minute."""

import asyncio
import time
from collections import defaultdict
from typing import Protocol

# The gateway takes 120 messages a minute, and closes the connection on more.
_EVERY_SECONDS = 0.6


class Gateway(Protocol):
    def is_socket(self, shard: int) -> bool:
        """False under a simulator, which hands over each event directly."""

    async def round_trip(self, shard: int) -> bool:
        """Sends a heartbeat. If it is not acknowledged, this reconnects and gives False."""


class Heartbeats:
    """Discord acknowledges a heartbeat after the events that came before it."""

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._next: dict[int, asyncio.Task[bool]] = {}
        self._sent_at: defaultdict[int, float] = defaultdict(lambda: float("-inf"))

    async def confirm(self, shard: int) -> None:
        """Returns once every event from before this call has arrived. Callers share a heartbeat."""
        while self._gateway.is_socket(shard):
            if shard not in self._next:
                self._next[shard] = asyncio.create_task(self._beat(shard))
            if await asyncio.shield(self._next[shard]):
                return

    async def _beat(self, shard: int) -> bool:
        if (wait := self._sent_at[shard] + _EVERY_SECONDS - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        del self._next[shard]  # whoever asks from now on needs a later one
        self._sent_at[shard] = time.monotonic()
        return await self._gateway.round_trip(shard)
