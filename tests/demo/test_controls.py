"""Each kind of option, menu and form reaches a bot from the page, with its value intact."""

import asyncio

import discord
import pytest
from discord import ui
from playwright.sync_api import expect

from bot.demo.site import serve
from bot.demo.world import simulate
from scripts.browser.visitor import find_browser, visit

pytestmark = pytest.mark.skipif(find_browser() is None, reason="there is no Chromium on the PATH")


def colours(**details):
    options = [discord.SelectOption(label=name) for name in ("red", "green", "blue")]
    return ui.Select(options=options, max_values=3, **details)


def add_sample_command(bot, got):
    class Form(ui.Modal, title="Sample"):
        text = ui.Label(text="Text", component=ui.TextInput())
        many = ui.Label(text="Many", component=colours(custom_id="many"))

        async def on_submit(self, interaction):
            got.append((self.text.component.value, self.many.component.values))
            await interaction.response.defer()

    many, who = colours(custom_id="sample:many"), ui.UserSelect(custom_id="sample:who")

    async def picked_many(interaction):
        got.append(many.values)
        await interaction.response.defer()

    async def picked_who(interaction):
        got.append([user.name for user in who.values])
        await interaction.response.send_modal(Form())

    many.callback, who.callback = picked_many, picked_who

    @bot.tree.command()
    async def sample(
        interaction,
        file: discord.Attachment,
        person: discord.Member,
        count: int,
        sure: bool,
        where: discord.TextChannel,
    ):
        got.append((await file.read(), person.name, count, sure, where.name))
        view = ui.View(timeout=None).add_item(many).add_item(who)
        await interaction.response.send_message(view=view)

    bot.remove_listener(bot.get_cog("Router").on_interaction)  # it would answer these controls


def use_everything(url, ben, file, where):
    with visit(url) as visitor:
        visitor.command("sample", file=file, person=ben, count="0", sure="false", where=where)
        visitor.pick("many", "red", "blue")
        visitor.pick("who", ben)
        visitor.fill_form("12", many=["green", "blue"])
        expect(visitor.form).to_have_count(0)


async def test_every_kind_of_value_arrives(tmp_path):
    got, file = [], tmp_path / "words.txt"
    file.write_bytes(b"caf\xe9\n")
    async with simulate(["Ada", "Ben"]) as world, serve(world, asyncio.Lock()) as url:
        add_sample_command(world.env.bot, got)
        await world.env.bot.tree.sync()
        ben = world.people[1]
        [where] = (each for each in world.channels_of(ben) if each.name == "full-circle")
        await asyncio.to_thread(use_everything, url, str(ben.id), str(file), str(where.id))
    assert got == [
        (b"caf\xe9\n", "Ben", 0, False, "full-circle"),
        ["red", "blue"],
        ["Ben"],
        ("12", ["green", "blue"]),
    ]
