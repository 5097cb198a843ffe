import asyncio
import socket
import tempfile

import aiohttp
import discord
import pytest

from bot.demo import clock
from bot.demo.session import open_demo
from bot.host.faults import SetupError

MODERATING = discord.Permissions(manage_guild=True, manage_messages=True).value


@pytest.fixture(autouse=True)
def quick_ticks_and_own_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(clock, "TICK_SECONDS", 0.01)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


async def send_from_a_page_that_is_out_of_date(preview):
    origin, capability = preview.url.split("/#")
    async with aiohttp.ClientSession(origin, headers={"X-Simcord-Capability": capability}) as http:
        page = await (await http.post("/api/pages", json={})).json()
        await preview.refresh()
        action = {
            "protocol_version": 3,
            "sequence": 1,
            "request_id": "1",
            "generation": page["context"]["generation"],
            "bot_generation": page["botGeneration"],
            "published_revision": page["publishedRevision"],
            "kind": "send_message",
            "content": "hello",
        }
        context = {"X-Simcord-Context": page["context"]["id"]}
        return await (await http.post("/api/action", json=action, headers=context)).json()


async def test_the_clock_waits_for_the_first_move_which_is_never_dropped():
    async with open_demo() as preview:
        opened = preview.env.now()
        await asyncio.sleep(0.2)
        assert preview.env.now() == opened

        receipt = await send_from_a_page_that_is_out_of_date(preview)
        assert receipt["settlement"] == "settled"
        async with asyncio.timeout(30):
            while preview.env.now() == opened:  # noqa: ASYNC110
                await asyncio.sleep(0.01)


async def test_only_the_first_person_moderates_and_nothing_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSPIN_LOG_LEVEL", "a bad setting, which the demo does not read")
    async with open_demo() as preview:
        assert preview.url.startswith("http://127.0.0.1:")
        assert preview.env.bot.settings.database.is_relative_to(tmp_path)
        backend, channel = preview.env.backend, preview.channel
        powers = [
            backend.compute_permissions(channel.guild.id, person.id, channel.id) & MODERATING
            for person in preview.viewers
        ]
        assert powers == [MODERATING, 0, 0]
    assert list(tmp_path.iterdir()) == []


async def test_a_port_that_is_taken_names_the_fix():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SetupError, match="--port"):
        await open_demo(taken.getsockname()[1]).__aenter__()
