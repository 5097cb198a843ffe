"""Switches that make requests go wrong."""

import asyncio
import math
import socket
import struct
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from aiohttp import web

from benchmarks.standin.clock import Clock
from benchmarks.standin.limits import too_many_requests
from benchmarks.standin.wire import INTERACTION_ROUTES, answer
from benchmarks.standin.world import Channel

_BAN_PAGE = "<!doctype html><title>Access denied</title><h1>Error 1015</h1>"


@dataclass(slots=True, kw_only=True)
class Fault:
    """Strikes the next few requests that match. With no `status` or `reset`, it only delays.

    As a context manager, it ends with the block.
    """

    route: str | None = None
    channels: Collection[Channel] = ()
    """With none, it strikes anywhere."""
    times: float = 1
    status: int | None = None
    code: int = 0
    retry_after: float = 0.3
    is_global: bool = True
    reset: bool = False
    delay: float = 0
    after_effect: bool = False
    """The request takes effect first, so it is only the answer that is late or lost."""
    struck: int = field(default=0, init=False)
    _ended: asyncio.Event = field(default_factory=asyncio.Event, init=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def end(self) -> None:
        """The requests that it is delaying go on at once."""
        self.times = 0
        self._ended.set()

    def matches(self, route: str, channel: int | None) -> bool:
        if self.struck >= self.times or self.route not in (None, route):
            return False
        if self.status == 401 and route in INTERACTION_ROUTES:  # they do not use the bot's token
            return False
        return not self.channels or any(each.id == channel for each in self.channels)

    async def spoil(
        self, request: web.Request, serve: Callable[[], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        self.struck += 1
        served = await serve() if self.after_effect else None
        with suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), self.delay)
        if self.reset:
            reset_connection(request)
            return web.Response(status=500)  # never sent
        if self.status == 429:
            return too_many_requests(self.retry_after, is_global=self.is_global)
        if self.status:
            return answer({"code": self.code, "message": "Something went wrong"}, self.status)
        return await serve() if served is None else served


class Faults:
    """Discord's bad days. Each lasts until its `Fault` is ended, unless it says otherwise."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._faults: list[Fault] = []
        self._banned_until = 0.0

    def add(self, fault: Fault) -> Fault:
        self._faults = [each for each in (*self._faults, fault) if each.struck < each.times]
        return fault

    def delay_answers(self, seconds: float) -> Fault:
        """An answer that arrives over 3 seconds after its interaction gets error 10062."""
        return self.add(Fault(route="answer", delay=seconds, times=math.inf))

    def refuse_to_open_dms(self) -> Fault:
        return self.add(Fault(route="open-dm", status=400, code=40003, times=math.inf))

    def reject_token(self, *channels: Channel) -> Fault:
        return self.add(Fault(channels=channels, status=401, times=math.inf))

    def hang_sends(self, *channels: Channel) -> Fault:
        """They take effect when it ends, even if the bot has stopped waiting."""
        return self.add(Fault(route="send", channels=channels, delay=3600, times=math.inf))

    def fail_in(self, *channels: Channel) -> Fault:
        return self.add(Fault(channels=channels, status=500, times=math.inf))

    def limit_one_edit(self, *channels: Channel, retry_after: float = 20) -> Fault:
        return self.add(
            Fault(
                route="edit",
                channels=channels,
                status=429,
                retry_after=retry_after,
                is_global=False,
            )
        )

    def ban(self, seconds: float = 3600) -> None:
        """Cloudflare turns every request away for this long. `ban(0)` lifts it."""
        self._banned_until = self._clock.now() + seconds

    def ban_page(self) -> web.Response | None:
        if (left := self._banned_until - self._clock.now()) <= 0:
            return None
        headers = {"Retry-After": str(math.ceil(left))}
        return web.Response(status=429, text=_BAN_PAGE, content_type="text/html", headers=headers)

    def matching(self, route: str, channel: int | None) -> Fault | None:
        return next((each for each in self._faults if each.matches(route, channel)), None)


def reset_connection(request: web.Request) -> None:
    if transport := request.transport:
        no_lingering = struct.pack("ii", 1, 0)  # so that closing sends RST, not FIN
        connection = transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
        transport.abort()
