"""`wordspin demo`: three people and the bot on a simulated server, in real time."""

import asyncio
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.demo.clock import keep_time
from bot.demo.site import serve
from bot.demo.world import World, simulate
from bot.host.logs import start_logging

PEOPLE = ("Ada", "Ben", "Cleo")


async def serve_demo(*, port: int, open_browser: bool, language: str = "en") -> None:
    start_logging("WARNING")
    async with open_demo(port, language) as (_, url):
        print(f"The demo is at {url}")
        print("Nothing in it reaches Discord, and nothing is kept. Ctrl-C ends it.", flush=True)
        if open_browser:
            # Opening a terminal's browser blocks until it quits.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await asyncio.Event().wait()


@asynccontextmanager
async def open_demo(port: int = 0, language: str = "en") -> AsyncIterator[tuple[World, str]]:
    """Gives the world and its address. It opens on a lobby, with Ada and a computer seated."""
    one_at_a_time = asyncio.Lock()
    async with simulate(PEOPLE, language) as world, serve(world, one_at_a_time, port) as url:
        await _open_lobby(world)
        clock = asyncio.create_task(keep_time(world, one_at_a_time))
        try:
            yield world, url
        finally:
            clock.cancel()
            await asyncio.wait([clock])


async def _open_lobby(world: World) -> None:
    host = world.people[0]
    channel = world.channels_of(host)[0]
    await host.slash(channel, "wordspin start")
    seated = await host.slash(channel, "wordspin add-computer")
    if seated.response and seated.ephemeral:  # it would push the lobby off the first screen
        world.env.backend.delete_message(channel.id, seated.response.id)
        await world.env.settle()
