import asyncio
import socket
import tempfile
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest
from yarl import URL

from bot.demo import clock
from bot.demo.session import open_demo
from bot.host.faults import SetupError

MODERATING = discord.Permissions(manage_guild=True, manage_messages=True).value


@pytest.fixture(autouse=True)
def quick_ticks_and_own_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(clock, "TICK_SECONDS", 0.01)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


class Page:
    """Asks of the demo what its page does."""

    def __init__(self, http, world, url):
        self.http, self.world, self.url = http, world, url

    async def channels(self, person):
        answer = await self.http.get(f"{self.url}view", params={"viewer": person.id})
        return {each["name"]: each for each in (await answer.json())["view"]["channels"]}

    async def move(self, person, kind, channel="wordspin", **details):
        channel = (await self.channels(person))[channel]["id"]
        move = {"kind": kind, "person": str(person.id), "channel": channel, **details}
        return await self.http.post(f"{self.url}move", json=move)


@asynccontextmanager
async def open_page():
    async with open_demo() as (world, url), aiohttp.ClientSession() as http:
        yield Page(http, world, url)


async def test_the_clock_waits_for_the_first_move():
    async with open_page() as page:
        env, ada = page.world.env, page.world.people[0]
        opened = env.now()
        await page.channels(ada)
        await asyncio.sleep(0.2)
        assert env.now() == opened

        assert (await page.move(ada, "send", text="hello")).ok
        async with asyncio.timeout(30):
            while env.now() == opened:  # noqa: ASYNC110
                await asyncio.sleep(0.01)


async def test_dms_and_private_answers_are_shown_to_their_owner_alone():
    async with open_page() as page:
        ada, ben, _ = page.world.people

        async def counts(person):
            return [len(each["messages"]) for each in (await page.channels(person)).values()]

        shared, other, _ = before = await counts(ada)
        await page.move(ben, "command", name="wordspin rules")
        await page.move(ben, "send", "Wordspin", text="hello")
        assert await counts(ben) == [shared + 1, other, 2]
        assert await counts(ada) == before


async def test_a_thread_is_another_channel():
    async with open_page() as page:
        ada = page.world.people[0]
        channel = page.world.env.bot.get_channel(page.world.channels_of(ada)[1].id)
        await channel.create_thread(name="slow", type=discord.ChannelType.public_thread)
        assert (await page.move(ada, "send", "slow", text="hello")).ok
        thread = (await page.channels(ada))["slow"]
        assert (thread["kind"], thread["messages"][-1]["content"]) == ("thread", "hello")


async def test_a_move_that_cannot_be_made_is_refused_and_the_demo_goes_on():
    async with open_page() as page:
        ada = page.world.people[0]
        assert (await page.move(ada, "press", message="1", name="gone")).status == 409
        assert (await page.move(ada, "dance")).status == 400
        assert (await page.http.get(URL(page.url).origin() / "view")).status == 404
        assert (await page.move(ada, "command", name="wordspin status")).ok


async def test_only_the_first_person_moderates_and_nothing_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSPIN_LOG_LEVEL", "a bad setting, which the demo does not read")
    async with open_demo() as (world, url):
        assert url.startswith("http://127.0.0.1:")
        assert world.env.bot.settings.database.is_relative_to(tmp_path)
        backend, channel = world.env.backend, world.channels_of(world.people[0])[0]
        powers = [
            backend.compute_permissions(channel.guild.id, person.id, channel.id) & MODERATING
            for person in world.people
        ]
        assert powers == [MODERATING, 0, 0]
    assert list(tmp_path.iterdir()) == []


async def test_a_port_that_is_taken_names_the_fix():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SetupError, match="--port"):
        await open_demo(taken.getsockname()[1]).__aenter__()
