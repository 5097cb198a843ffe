"""What is built by hand, for speed, is what discord.py would have built."""

import discord
import pytest
from discord import ButtonStyle, ui
from discord.http import handle_message_parameters

from cogs.kit.content import Content, button, link


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (button("Go", "go"), {"custom_id": "go"}),
        (button("Go", "go", ButtonStyle.red), {"custom_id": "go", "style": ButtonStyle.red}),
        (button("Go", "go", emoji="✅"), {"custom_id": "go", "emoji": "✅"}),
        (button("Go", "go")._replace(disabled=True), {"custom_id": "go", "disabled": True}),
        (link("Go", "https://example.com"), {"url": "https://example.com"}),
    ],
)
def test_a_button(ours, theirs):
    assert ours.to_component_dict() == ui.Button(label="Go", **theirs).to_component_dict()


@pytest.mark.parametrize(("ping", "pinged"), [(None, []), (7, ["7"]), ([7, 8], ["7", "8"])])
def test_a_message(ping, pinged):
    content = Content(
        "@everyone <@7>", [discord.Embed(title="A")], [[button("Go", "go")], []], ping
    )
    theirs = handle_message_parameters(**content.arguments()).payload
    del theirs["tts"]
    assert content.payload() == theirs | {"allowed_mentions": {"parse": [], "users": pinged}}


@pytest.mark.parametrize("how", ["add_listener", "event"])
async def test_a_program_that_is_built_on_the_bot_can_still_listen_for_messages(server, how):
    heard = []

    async def on_message(message):
        heard.append(message.content)

    getattr(server.bot, how)(on_message)
    reply = await server.ada.dm("hello")
    assert reply
    assert heard[0] == "hello"
