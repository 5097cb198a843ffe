"""The figures mean something only if the stand-in is as strict as Discord."""

import aiohttp
import pytest

from benchmarks.standin import Person, StandIn
from benchmarks.standin.interactions import Kind


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        stand_in.clock.now = lambda: 1_800_000_000 + stand_in.clock.ahead  # it stands still
        yield stand_in


@pytest.fixture
async def ask(discord):
    settings = discord.environment
    headers = {"Authorization": f"Bot {settings['DISCORD_TOKEN']}"}

    async def request(method, path, **body):
        url = f"{settings['DISCORD_API_URL']}/{path}"
        async with session.request(method, url, json=body or None) as response:
            await response.read()
        return response

    async with aiohttp.ClientSession(headers=headers) as session:
        yield request


def callback_for(discord):
    person = Person(discord, "Ada")
    interaction = discord.interactions.start(Kind.COMMAND, person.user, person.inbox, {})
    return f"interactions/{interaction.id}/{interaction.token}/callback"


async def test_the_global_limit_spares_only_interactions(discord, ask):
    assert {(await ask("GET", "users/@me")).status for _ in range(50)} == {200}
    refused = await ask("GET", "users/@me")
    assert (refused.status, (await refused.json())["global"]) == (429, True)
    assert "Via" in refused.headers
    assert (await ask("POST", callback_for(discord), type=5)).status == 204
    discord.clock.ahead += 1
    assert (await ask("GET", "users/@me")).status == 200


async def test_a_channel_takes_five_messages_in_five_seconds(discord, ask):
    here, there = (f"channels/{discord.add_channel().id}/messages" for _ in range(2))
    sent = [await ask("POST", here, content="hi") for _ in range(6)]
    assert [each.headers["X-RateLimit-Remaining"] for each in sent] == list("432100")
    assert (sent[-1].status, (await sent[-1].json())["retry_after"]) == (429, 5)
    assert (await ask("POST", there, content="hi")).status == 200


async def test_a_nonce_lasts_a_few_minutes_and_dies_with_its_message(discord, ask):
    channel = discord.add_channel()

    async def send():
        path = f"channels/{channel.id}/messages"
        return (await ask("POST", path, content="hi", nonce="n", enforce_nonce=True)).status

    assert [await send(), await send(), len(channel.messages)] == [200, 200, 1]
    discord.channels.delete(*channel.messages.values())
    assert await send() == 404
    discord.clock.ahead += 600
    assert [await send(), len(channel.messages)] == [200, 1]


async def test_an_interaction_takes_one_answer_within_three_seconds(discord, ask):
    prompt, tardy = callback_for(discord), callback_for(discord)
    discord.clock.ahead += 2.9
    assert [(await ask("POST", prompt, type=5)).status for _ in range(2)] == [204, 400]
    discord.clock.ahead += 0.2
    assert (await (await ask("POST", tardy, type=5)).json())["code"] == 10062
