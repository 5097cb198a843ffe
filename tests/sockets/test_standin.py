"""The figures mean something only if the stand-in is as strict as Discord."""

import asyncio
from contextlib import suppress

import aiohttp
import pytest

from benchmarks.standin import ChannelKind, NotOffered, Permission, Person, StandIn
from benchmarks.standin.interactions import Kind
from tests.sockets.friends import Friends, reply_to, until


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


@pytest.fixture
def outcome(ask):
    """Discord's own code for an error, or else the status."""

    async def request(method, path, **body):
        response = await ask(method, path, **body)
        return (response.status >= 400 and (await response.json()).get("code")) or response.status

    return request


@pytest.fixture
async def connect(discord):
    """A client that has identified, or asked to resume the session."""
    settings = discord.environment

    async def socket(resume=None):
        client = await session.ws_connect(settings["DISCORD_GATEWAY_URL"])
        assert (await client.receive_json())["op"] == 10
        data = {"token": settings["DISCORD_TOKEN"], "intents": 1 | 1 << 12, **(resume or {})}
        await client.send_json({"op": 6 if resume else 2, "d": data})
        return client

    async with aiohttp.ClientSession() as session:
        yield socket


def messages_of(channel):
    return f"channels/{channel.id}/messages"


async def hears_nothing(client):
    with suppress(TimeoutError):
        await asyncio.wait_for(client.receive(), 0.1)
        return False
    return True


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


async def test_a_token_takes_five_requests_in_two_seconds_for_fifteen_minutes(discord, outcome):
    callback = callback_for(discord)
    webhook = f"webhooks/{discord.bot.id}/{callback.split('/')[2]}"
    assert await outcome("POST", webhook, content="early") == 10015
    discord.clock.ahead += 2
    await outcome("POST", callback, type=4, data={"content": "hi"})
    assert [await outcome("POST", webhook, content="more") for _ in range(6)] == [200] * 5 + [429]
    discord.clock.ahead += 2
    assert await outcome("PATCH", f"{webhook}/messages/@original", content="new") == 200
    discord.clock.ahead += 900
    assert await outcome("POST", webhook, content="late") == 50027


async def test_a_late_answer_finds_its_interaction_gone(discord, outcome):
    with discord.faults.delay_answers(10) as delay:
        answer = asyncio.create_task(outcome("POST", callback_for(discord), type=5))
        await until(lambda: delay.struck)
        discord.clock.ahead += 10
    assert await answer == 10062


async def test_dm_channels_open_only_so_fast_and_a_closed_one_takes_nothing(discord, outcome):
    ada = Person(discord, "Ada")

    async def open_dm():
        return await outcome("POST", "users/@me/channels", recipient_id=ada.user.id)

    with discord.faults.refuse_to_open_dms():
        assert await open_dm() == 40003
    ada.inbox.closed = True
    assert [await open_dm() for _ in range(11)] == [200] * 10 + [40003]
    assert await outcome("POST", messages_of(ada.inbox), content="hi") == 50007
    with pytest.raises(NotOffered):
        ada.dm("hello")


async def test_faults_strike_only_where_they_are_aimed_and_invalid_requests_count(discord, outcome):
    here, there = discord.add_channel(), discord.add_channel()
    with discord.faults.fail_in(here):
        assert [await outcome("GET", messages_of(each)) for each in (here, there)] == [500, 200]
    with discord.faults.reject_token():
        assert await outcome("GET", messages_of(here)) == 401
        assert await outcome("POST", callback_for(discord), type=5) == 204
    discord.limits.global_limit = 2
    assert [await outcome("GET", "users/@me") for _ in range(3)] == [200, 200, 429]
    assert discord.invalid_requests == 2


async def test_a_hung_send_takes_effect_when_it_is_let_go(discord, outcome):
    here, there = discord.add_channel(), discord.add_channel()
    with discord.faults.hang_sends(here) as hang:
        send = asyncio.create_task(outcome("POST", messages_of(here), content="hi"))
        await until(lambda: hang.struck)
        assert await outcome("POST", messages_of(there), content="hi") == 200
        assert not here.messages
    assert (await send, len(here.messages)) == (200, 1)


async def test_one_edit_can_be_told_to_wait(discord, ask):
    channel = discord.add_channel()
    path = f"{messages_of(channel)}/{discord.channels.post(channel, discord.bot, {}).id}"
    discord.faults.limit_one_edit(channel, retry_after=20)
    refusal = await (await ask("PATCH", path, content="hi")).json()
    assert (refusal["retry_after"], refusal["global"]) == (20, False)
    assert (await ask("PATCH", path, content="hi")).status == 200


async def test_a_ban_is_a_page_from_the_front_door_and_spares_nothing(discord, ask):
    discord.faults.ban()
    for page in (await ask("GET", "users/@me"), await ask("POST", callback_for(discord), type=5)):
        assert (page.status, page.content_type) == (429, "text/html")
        assert (page.headers["Retry-After"], page.headers.get("Via")) == ("3600", None)
    discord.clock.ahead += 3600
    assert (await ask("GET", "users/@me")).status == 200


@pytest.mark.parametrize(
    ("denied", "send", "upload", "react", "fetch"),
    [
        (Permission.NONE, 200, 200, 204, 200),
        (Permission.VIEW, 50001, 50001, 50001, 50001),
        (Permission.SEND, 50013, 50013, 204, 200),
        (Permission.ATTACH_FILES, 200, 50013, 204, 200),
        (Permission.ADD_REACTIONS, 200, 200, 50013, 200),
        (Permission.READ_HISTORY, 200, 200, 50013, 50013),
    ],
)
async def test_each_request_needs_its_permission(
    discord, outcome, denied, send, upload, react, fetch
):
    channel = discord.add_channel()
    message = f"{messages_of(channel)}/{discord.channels.post(channel, discord.bot, {}).id}"
    discord.places.deny(channel, denied)
    assert await outcome("POST", messages_of(channel), content="hi") == send
    assert await outcome("POST", messages_of(channel), attachments=[{"id": 0}]) == upload
    assert await outcome("PUT", f"{message}/reactions/x/@me") == react
    assert await outcome("GET", message) == fetch


async def test_the_gateway_tells_of_permissions_and_of_whose_install_was_used(discord, connect):
    ours, theirs = discord.add_channel(), discord.add_channel(has_bot=False)
    discord.places.deny(ours, Permission.SEND)
    client = await connect()
    ready, server = [(await client.receive_json())["d"] for _ in range(2)]
    assert [each["id"] for each in ready["guilds"]] == [str(ours.guild)]
    assert server["channels"][0]["permission_overwrites"][0]["deny"] == "2048"

    for channel, may_send, install in ((ours, False, "0"), (theirs, True, "1")):
        ada = Person(discord, "Ada", has_app=not channel.has_bot)
        discord.interactions.start(Kind.COMMAND, ada.user, channel, {})
        event = (await client.receive_json())["d"]
        assert bool(int(event["app_permissions"]) & Permission.SEND) == may_send
        assert list(event["authorizing_integration_owners"]) == [install]


async def test_some_places_shut_out_a_bot_that_seems_to_have_permission(discord, outcome):
    voice = discord.add_channel(ChannelKind.VOICE)
    discord.places.deny(voice, Permission.CONNECT)
    private = discord.places.add_thread(discord.add_channel(), private=True)
    for channel in (voice, private, discord.add_channel(has_bot=False)):
        assert Permission.SEND in channel.permissions
        assert await outcome("POST", messages_of(channel), content="hi") == 50001
    discord.places.invite_bot(private)
    assert await outcome("POST", messages_of(private), content="hi") == 200


async def test_a_send_reopens_an_archived_thread_unless_it_is_locked(discord, outcome):
    thread = discord.places.add_thread(discord.add_channel())
    message = f"{messages_of(thread)}/{discord.channels.post(thread, discord.bot, {}).id}"
    discord.places.set_thread(thread, archived=True)
    assert await outcome("PATCH", message, content="new") == 50083
    assert await outcome("POST", messages_of(thread), content="hi") == 200
    assert await outcome("PATCH", message, content="new") == 200
    discord.places.set_thread(thread, archived=True, locked=True)
    assert await outcome("POST", messages_of(thread), content="hi") == 160005


@pytest.mark.parametrize(
    ("stated", "shown_in"),
    [
        ({}, {"ours", "theirs", "dm"}),
        ({"contexts": [0]}, {"ours", "theirs"}),
        ({"contexts": [0, 1], "integration_types": [0]}, {"ours", "dm"}),
        ({"default_member_permissions": "32"}, {"dm"}),
    ],
)
def test_a_command_is_shown_only_where_it_was_registered_for(stated, shown_in):
    discord = StandIn()
    discord.commands["game"] = {"id": "1", "options": [{"name": "start"}], **stated}
    ada, shown = Person(discord, "Ada"), set()
    theirs = discord.add_channel(has_bot=False)
    for name, channel in {"ours": discord.add_channel(), "theirs": theirs, "dm": ada.inbox}.items():
        with suppress(NotOffered):
            ada.command(channel, "game start")
            shown.add(name)
    assert shown == shown_in


async def test_a_heartbeat_is_acknowledged_behind_the_events_before_it(discord, connect):
    client = await connect()
    await client.receive_json()
    discord.gateway.delay_frames(60)
    Person(discord, "Ada").dm("boston")
    await client.send_json({"op": 1, "d": 1})
    await until(lambda: discord.gateway.heartbeats)
    assert await hears_nothing(client)
    discord.gateway.delay_frames(0)
    assert [(await client.receive_json())["op"] for _ in range(2)] == [0, 11]


@pytest.mark.parametrize(("resumable", "heard"), [(True, "MESSAGE_CREATE"), (False, None)])
async def test_a_silent_connection_says_nothing_and_only_a_resume_replays(
    discord, connect, resumable, heard
):
    client = await connect()
    ready = await client.receive_json()
    discord.gateway.silence(resumable=resumable)
    Person(discord, "Ada").dm("boston")
    await client.send_json({"op": 1, "d": 1})
    assert await hears_nothing(client)
    discord.gateway.reopen()
    client = await connect(resume={"session_id": ready["d"]["session_id"], "seq": ready["s"]})
    assert (await client.receive_json()).get("t") == heard


async def test_a_word_sent_while_the_process_is_suspended_is_answered_when_it_wakes(own_bot):
    friends = Friends(own_bot)
    await friends.start_minute()
    with own_bot.suspended():
        dm = friends.ada.dm("boston")
        await asyncio.sleep(0.3)
        assert not dm.channel.from_bot()
    await reply_to(dm, "BOSTON")
