"""How a request to Discord can fail, and which failures are worth another try."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import aiohttp
import discord

T = TypeVar("T")

# discord.py passes on a 503 or a reset connection, and RateLimited is no HTTPException.
DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
OPENING_DMS_TOO_FAST = 40003
LACKS_PERMISSION = (50001, 50013)
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005


class CannotEmbed(Exception):
    """Discord would take the message and silently drop its embed."""


class NoToken(Exception):
    """The bot can speak here only through an interaction, and has none that is still live."""


class CannotEdit(Exception):
    """No live token belongs to that message."""


class NotSent(aiohttp.ClientError):
    """The bot held the request back, since Discord would only have refused it."""


def may_pass(error: Exception) -> bool:
    """Repeating most 4xx errors cannot help, and too many of them get the bot's address banned."""
    if isinstance(error, discord.HTTPException):
        return (
            error.status >= 500 or error.status in (401, 429) or error.code == OPENING_DMS_TOO_FAST
        )
    return not isinstance(error, CannotEmbed)


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def describe(error: Exception) -> str:
    """For the log. Not the error's own text, which may quote an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def back_off(failures: int) -> float:
    return float(min(2 ** min(failures - 1, 5), 30))


@contextmanager
def unless_refused() -> Iterator[None]:
    """Does without what Discord will not give. A failure that may pass is still raised."""
    try:
        yield
    except discord.HTTPException as error:
        if may_pass(error):
            raise


async def persistently(request: Callable[[], Awaitable[T]], *, tries: int) -> T:
    for failures in range(1, tries):
        try:
            return await request()
        except DISCORD_FAILURES as error:
            if not may_pass(error):
                raise
        await asyncio.sleep(back_off(failures))
    return await request()
