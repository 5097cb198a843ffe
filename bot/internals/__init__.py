"""Every change that the bot makes to Python's own settings and to discord.py's internals.

They are made at start-up. `pyproject.toml` pins discord.py's minor version for their sake.
"""

from typing import Any

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.config import Settings
from bot.internals.gateway import count_heartbeats
from bot.internals.interpreter import adjust_interpreter
from bot.internals.requests import adjust_requests


def adjust(client: discord.Client, settings: Settings) -> None:
    adjust_interpreter()
    count_heartbeats()
    adjust_requests(client)
    _use_addresses(client, settings)


def silence_voice_warnings() -> None:
    """The bot never joins a voice channel. It warns as a client is made, so call this first."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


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
