"""Reaching Discord, or whatever stands in for it, and saying in one line why that failed."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.config import TOKEN_SOURCE, Settings
from bot.host.faults import SetupError

AUTHENTICATION_FAILED = 4004  # the gateway's close code
_REJECTED = f"Discord rejected the token. Set DISCORD_TOKEN to a new one from {TOKEN_SOURCE}."


@contextmanager
def explaining_failures(client: discord.Client, settings: Settings) -> Iterator[None]:
    """Turns a failure to log in or to stay connected into a `SetupError`."""
    advice = "Check DISCORD_API_URL" if settings.api_url else "Check the network, and try again"
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise SetupError(_REJECTED) from None
        raise SetupError(
            f"Discord closed the connection with code {error.code}. Start the bot again."
        ) from None
    except discord.HTTPException as error:
        if error.status == HTTPStatus.TOO_MANY_REQUESTS:
            wait = error.response.headers.get("Retry-After", "")
            length = f"for {wait} more seconds" if wait.isdecimal() else "for now"
            raise SetupError(f"Discord has banned this address {length}. Wait.") from None
        raise SetupError(f"Discord answered with HTTP status {error.status}. {advice}.") from None
    except discord.GatewayNotFound:
        raise SetupError(f"Discord did not say where its gateway is. {advice}.") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        cause = " ".join(str(error).split()) or "no answer in time"
        raise SetupError(f"Cannot reach Discord ({cause}). {advice}.") from None
    except (KeyError, TypeError, ValueError):
        if client.application is not None:  # the login worked, so this is a bug
            raise
        raise SetupError(f"Something other than Discord answered. {advice}.") from None
