"""How discord.py sends requests, and how long it waits for them."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.internals.gateway import QuickToClose
from cogs.delivery.traffic import Traffic
from cogs.kit.failures import DISCORD_FAILURES

_REQUEST_SECONDS = 8
_ANSWER_SECONDS = 3
_SWEEP_EVERY_SECONDS = 30


def adjust_requests(client: discord.Client) -> None:
    AsyncWebhookAdapter.create_interaction_response = _answer_or_give_up  # type: ignore[method-assign]
    _sweep_buckets_seldom(client)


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
            ws_response_class=QuickToClose,
            cookie_jar=plain.cookie_jar,
            timeout=aiohttp.ClientTimeout(total=_REQUEST_SECONDS),
            middlewares=(watch,),
        )
        plain.detach()


_send_answer = AsyncWebhookAdapter.create_interaction_response


async def _answer_or_give_up(*args: Any, **kwargs: Any) -> Any:
    """discord.py would go on retrying an answer long after Discord had stopped waiting for it."""
    async with asyncio.timeout(_ANSWER_SECONDS):
        return await _send_answer(*args, **kwargs)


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
