"""Every change that the bot makes to Python's garbage collector and to discord.py's internals.

They are made once, at start-up. `pyproject.toml` pins discord.py's minor version for their sake.
"""

import gc
import time
from typing import Any

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.config import Settings

_ALLOCATIONS_PER_COLLECTION = 20_000
_SWEEP_EVERY_SECONDS = 30


def silence_voice_warnings() -> None:
    """The bot never joins a voice channel. It warns as a client is made, so call this first."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def adjust(client: discord.Client, settings: Settings) -> None:
    # At Python's usual pace, each request in flight is taken for a lasting object. That brings on
    # full collections, which with thousands of games stop everything for up to a second.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    _sweep_buckets_seldom(client)
    _use_addresses(client, settings)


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
