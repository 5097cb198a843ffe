"""Switches that make requests go wrong."""

import asyncio
import socket
import struct
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiohttp import web

from benchmarks.standin.limits import too_many_requests
from benchmarks.standin.wire import answer

RETRY_AFTER = 0.3


@dataclass(slots=True, kw_only=True)
class Fault:
    """Strikes the next few requests that match. With no `status` or `reset`, it only delays."""

    route: str | None = None
    channel: int | None = None
    times: int = 1
    status: int | None = None
    reset: bool = False
    delay: float = 0
    after_effect: bool = False
    """The request takes effect first, so it is only the answer that is late or lost."""

    def strikes(self, route: str, channel: int | None) -> bool:
        matches = self.route in (None, route) and self.channel in (None, channel)
        if struck := matches and self.times > 0:
            self.times -= 1
        return struck

    async def spoil(
        self, request: web.Request, serve: Callable[[], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        served = await serve() if self.after_effect else None
        await asyncio.sleep(self.delay)
        if self.reset:
            reset_connection(request)
            return web.Response(status=500)  # never sent
        if self.status == 429:
            return too_many_requests(RETRY_AFTER, is_global=True)
        if self.status:
            return answer({"code": 0, "message": "Something went wrong"}, self.status)
        return await serve() if served is None else served


def reset_connection(request: web.Request) -> None:
    if transport := request.transport:
        no_lingering = struct.pack("ii", 1, 0)  # so that closing sends RST, not FIN
        connection = transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
        transport.abort()
