"""`wordspin demo`: a server with one channel, three people and the bot, in real time."""

import asyncio
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.config import Settings
from bot.demo import page
from bot.demo.clock import keep_time
from bot.demo.simulation import virtual_timers
from bot.host.faults import SetupError
from bot.host.logs import start_logging

PEOPLE = ("Ada", "Ben", "Cleo")
SETTLE_SECONDS = 30  # how long the bot may take over one action, on a busy machine


async def serve_demo(*, port: int, open_browser: bool) -> None:
    start_logging("WARNING")
    async with open_demo(port) as preview:
        print(f"The demo is at {preview.url}")
        print("Nothing in it reaches Discord, and nothing is kept. Ctrl-C ends it.", flush=True)
        if open_browser:
            # Opening a terminal's browser blocks until it quits.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        await preview.wait_closed()


@asynccontextmanager
async def open_demo(port: int = 0) -> AsyncIterator[Preview]:
    """Serves the demo on loopback. It opens on a lobby, with Ada and a computer seated."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="wordspin-demo-")))
        # The host's settings are not read, so the demo can touch no real token or database.
        bot = create_bot(Settings.model_construct(database=folder / "demo.sqlite3"))
        env = await stack.enter_async_context(_simulate(bot))
        channel, people = await _open_lobby(env)

        preview = env.preview(channel, viewers=people, layout="channel")
        one_at_a_time = asyncio.Lock()
        page.adapt(preview, port, one_at_a_time)
        try:
            await stack.enter_async_context(preview)
        except simcord.SetupError as error:
            advice = " Choose another with --port." if isinstance(error.__cause__, OSError) else ""
            raise SetupError(f"The demo cannot start: {str(error).rstrip('.')}.{advice}") from None
        page.open_at_newest_message(preview)

        stack.push_async_callback(_cancel, asyncio.create_task(keep_time(preview, one_at_a_time)))
        yield preview


@asynccontextmanager
async def _simulate(bot: discord.Client) -> AsyncIterator[simcord.Env]:
    env = simcord.Env(bot, settle_timeout=SETTLE_SECONDS)
    # SimCord internals: left alone, the bot is called TestBot and the date is a fixed one.
    env.backend.bot_user.name = "Wordspin"
    env.backend.clock._epoch = datetime.now(UTC)
    with virtual_timers():
        try:
            await env.start()
            with env.time_context():
                yield env
        finally:
            await env.shutdown()
            await bot.close()


async def _open_lobby(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    guild = env.create_guild("Wordspin demo")
    channel = guild.create_text_channel("games")
    moderator = guild.create_role(
        "Moderator", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
    )
    people = [
        guild.add_member(env.create_user(name), roles=[moderator] if name == PEOPLE[0] else [])
        for name in PEOPLE
    ]
    await env.settle()
    await people[0].slash(channel, "wordspin start")
    seated = await people[0].slash(channel, "wordspin add-computer")
    if seated.response and seated.ephemeral:  # it would push the lobby off the first screen
        env.backend.delete_message(channel.id, seated.response.id)
        await env.settle()
    return channel, people


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])
