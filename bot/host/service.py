"""`wordspin run`: the bot on Discord, until it is stopped."""

import asyncio
import logging
import os
import sys
from importlib.metadata import version
from typing import Any

from bot.app import ShardedWordspinBot, invite_link
from bot.config import Settings
from bot.host.connection import explaining_failures
from bot.host.logs import start_logging
from bot.internals.interpreter import spare_the_collector
from bot.store import inspect_database
from cogs.delivery.permissions import user_install_link

log = logging.getLogger(__name__)

_LAST_ANSWERS_SECONDS = 1


def new_loop() -> asyncio.AbstractEventLoop:
    """uvloop is quicker than Python's own, but is not made for Windows."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def serve(settings: Settings) -> None:
    token = settings.require_token()
    start_logging(settings.log_level, token)
    if not os.access(settings.database, os.W_OK):
        await inspect_database(settings.database)  # so that a bad path shows with no network too
    bot, callers = ShardedWordspinBot(settings), asyncio.all_tasks()
    with explaining_failures(bot, settings):
        async with bot:
            await bot.login(token)
            spare_the_collector()
            assert bot.application_id is not None
            log.info("Wordspin %s has logged in as %s", version("wordspin"), bot.user)
            log.info("The database is %s", settings.database)
            log.info("Add the bot to a server: %s", invite_link(bot.application_id))
            log.info("Add it to your own account: %s", user_install_link(bot.application_id))
            connected = asyncio.create_task(bot.connect())
            try:
                # Python 3.11 can lose a cancellation that comes just as a shard connects.
                await asyncio.shield(connected)
            finally:
                connected.cancel()
                log.info("Stopping. Games in play carry on at the next start")
                await _wind_down(bot, callers)


async def _wind_down(bot: ShardedWordspinBot, callers: set[asyncio.Task[Any]]) -> None:
    """Ends the work in hand first, or it would meet a closed session and be taken for a bug."""
    for shard in bot.shards.values():
        await shard.disconnect()
    for cog in list(bot.cogs):
        await bot.remove_cog(cog)
    if working := asyncio.all_tasks() - callers:
        await asyncio.wait(working, timeout=_LAST_ANSWERS_SECONDS)
    if late := asyncio.all_tasks() - callers:
        for task in late:
            task.cancel()
        await asyncio.wait(late, timeout=_LAST_ANSWERS_SECONDS)
