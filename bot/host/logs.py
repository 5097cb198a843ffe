"""The log, on standard error. At no level does it hold the token or what players send."""

import logging

import aiohttp
import discord

from bot.config import LogLevel
from bot.internals import silence_voice_warnings

OUR_LOGGERS = ("bot", "cogs")


def start_logging(level: LogLevel, token: str | None = None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    handler.addFilter(_shorten_lost_connection)
    # At DEBUG, discord.py logs every payload and aiosqlite every parameter, DMs' text included.
    libraries_level = "INFO" if level == "DEBUG" else level
    logging.basicConfig(level=libraries_level, handlers=[handler], force=True)
    for name in OUR_LOGGERS:
        logging.getLogger(name).setLevel(level)
    if libraries_level == "INFO":  # all that it says at INFO is that a token is in use
        logging.getLogger("discord.client").setLevel("WARNING")
    silence_voice_warnings()


class _Redacting(logging.Formatter):
    """Hides the token even in a traceback, since aiohttp's errors can quote a request's headers."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        return text.replace(self._token, "[token]") if self._token else text


def _shorten_lost_connection(record: logging.LogRecord) -> bool:
    """discord.py logs a traceback at each try to reconnect, though only the cause is of use."""
    error = record.exc_info[1] if record.exc_info else None
    lost = (OSError, aiohttp.ClientError, discord.ConnectionClosed)
    if record.name == "discord.shard" and isinstance(error, lost):
        record.msg = f"{record.getMessage()} ({str(error) or type(error).__name__})"
        record.args = record.exc_info = None
    return True
