"""The stand-in is as strict as Discord where the app is only on someone's own account."""

import pytest

from benchmarks.standin import ChannelKind, NotOffered, Permission, Person
from benchmarks.standin.installs import IN_ANY_DM
from benchmarks.standin.interactions import Callback
from benchmarks.standin.world import EVERYONE
from tests.sockets.test_standin import ask, connect, discord, messages_of, outcome

__all__ = ["ask", "connect", "discord", "outcome"]

BUTTON = {"components": [{"type": 2, "custom_id": "game:join"}]}


@pytest.fixture
def ada(discord):
    discord.commands["game"] = {"id": "1", "options": [{"name": "start"}]}
    return Person(discord, "Ada", shares_server=False)


@pytest.fixture
def ben(discord):
    return Person(discord, "Ben", has_app=False, shares_server=False)


@pytest.fixture
def chats(discord, ada, ben):
    return {
        "pair": discord.places.add_chat(ada.user, ben.user),
        "group": discord.places.add_chat(ada.user, ben.user, group=True),
        "server": discord.add_channel(has_bot=False),
    }


@pytest.fixture
def answered(discord, outcome):
    """Answers the interaction, and gives its webhook."""

    async def answer(interaction, callback=Callback.MESSAGE):
        path = f"interactions/{interaction.id}/{interaction.token}/callback"
        assert await outcome("POST", path, type=callback, data=BUTTON) == 204
        return f"webhooks/{discord.bot.id}/{interaction.token}"

    return answer


async def test_each_place_has_its_own_payload(discord, connect, ada, chats):
    client = await connect()
    await client.receive_json()
    for channel, context, kind, permissions, who in (
        (ada.inbox, 1, 1, IN_ANY_DM, "user"),
        (chats["pair"], 2, 1, IN_ANY_DM, "user"),
        (chats["group"], 2, 3, IN_ANY_DM, "user"),
        (chats["server"], 0, 0, EVERYONE, "member"),
    ):
        ada.command(channel, "game start")
        event = (await client.receive_json())["d"]
        assert (event["context"], event["channel"]["type"]) == (context, kind)
        assert int(event["app_permissions"]) == permissions
        assert event["authorizing_integration_owners"] == {"1": str(ada.user.id)}
        assert event.keys() & {"user", "member"} == {who}


async def test_only_an_installer_has_commands_but_anyone_can_press(answered, ada, ben, chats):
    for channel in chats.values():
        with pytest.raises(NotOffered):
            ben.command(channel, "game start")
        await answered(start := ada.command(channel, "game start"))
        assert ben.press(start.original, "join").installer == ada.user


async def test_every_channel_route_is_refused_where_the_bot_is_not(discord, outcome, chats):
    for channel in chats.values():
        message = f"{messages_of(channel)}/{discord.channels.post(channel, discord.bot, {}).id}"
        for method, path in (
            *(("GET", f"channels/{channel.id}"), ("POST", f"channels/{channel.id}/threads")),
            *(("GET", messages_of(channel)), ("POST", messages_of(channel))),
            *(("GET", message), ("PATCH", message), ("PUT", f"{message}/reactions/x/@me")),
        ):
            assert await outcome(method, path) == 50001


async def test_a_token_has_five_follow_ups_unless_a_server_has_the_app(
    discord, outcome, answered, ada, chats
):
    sixth = {ada.inbox: 40094, discord.add_channel(): 200} | dict.fromkeys(chats.values(), 40094)
    for channel, expected in sixth.items():
        webhook = await answered(ada.command(channel, "game start"))
        assert [await outcome("POST", webhook, content="more") for _ in range(5)] == [200] * 5
        discord.clock.ahead += 2
        assert await outcome("POST", webhook, content="more") == expected
        assert await outcome("PATCH", f"{webhook}/messages/@original", content="new") == 200


async def test_a_token_edits_only_its_own_messages_and_a_form_has_none(
    outcome, answered, ada, ben, chats
):
    await answered(start := ada.command(chats["group"], "game start"))
    lobby = start.original
    aside = await answered(ben.press(lobby, "join"))
    assert await outcome("PATCH", f"{aside}/messages/{lobby.id}", content="new") == 10008
    update = await answered(ben.press(lobby, "join"), Callback.DEFERRED_UPDATE)
    assert await outcome("PATCH", f"{update}/messages/@original", content="new") == 200
    assert lobby.text == "new"
    form = await answered(ben.press(lobby, "join"), Callback.FORM)
    assert await outcome("POST", form, content="more") == 10015


async def test_without_use_external_apps_everything_is_private(outcome, answered, ada, ben, chats):
    channel = chats["server"]
    channel.denied_to_people = Permission.USE_EXTERNAL_APPS
    start = ada.command(channel, "game start")
    await outcome("POST", await answered(start), content="more")
    assert [(ada.sees(each), ben.sees(each)) for each in start.replies] == [(True, False)] * 2
    with pytest.raises(NotOffered):
        ben.press(start.original, "join")


async def test_someone_with_neither_the_app_nor_a_server_has_no_dms(outcome, ada, ben):
    assert await outcome("POST", messages_of(ada.inbox), content="hi") == 200
    assert await outcome("POST", messages_of(ben.inbox), content="hi") == 50278
    with pytest.raises(NotOffered):
        ben.dm("hello")


async def test_a_public_thread_needs_its_permission_and_a_text_channel(discord, outcome):
    async def start(where):
        return await outcome("POST", f"{where}/threads", name="Slow", type=ChannelKind.THREAD)

    channel = discord.add_channel()
    card = discord.channels.post(channel, discord.bot, {})
    assert [await start(f"{messages_of(channel)}/{card.id}") for _ in range(2)] == [201, 160004]
    assert await outcome("POST", f"channels/{card.id}/messages", content="hi") == 200
    assert [await start(f"channels/{each.id}") for each in (channel, card)] == [201, 50024]
    discord.places.deny(channel, Permission.CREATE_PUBLIC_THREADS)
    assert await start(f"channels/{channel.id}") == 50013
