"""Changing a lobby's options, by its button and by `start`."""

from enum import StrEnum

import discord
import pytest

from bot.games.options import Choice, Number
from bot.games.refusals import TableReason
from cogs.kit.content import Content, menu
from cogs.table import option_panel
from cogs.table.options import OptionWords, Setting
from tests.server import boxes_of


@pytest.mark.parametrize(
    ("game", "goal", "name", "choice"),
    [("wordspin", "length", "mode", "free-for-all"), ("fullcircle", "target", "rules", "even")],
)
async def test_the_panel_changes_the_lobby_and_play_again_keeps_it(
    server, game, goal, name, choice
):
    ada = server.ada
    await ada.use(f"{game} start")
    await server.ben.press("join")
    panel = await ada.press("options")
    assert panel.private
    await server.restart()
    panel = await ada.pick(choice, panel)
    form = await ada.press("lobby-edit-numbers", panel)
    await ada.submit(form, "13", boxes_of(form)[1]["value"])

    assert server.kinds == ["lobby"]
    assert 13 in server.text("lobby").numbers
    assert len(server.game.people) == 2
    await ada.use(f"{game} stop")
    await ada.press("again")
    assert server.game.overrides == {goal, name}
    assert (getattr(server.game.options, goal), getattr(server.game.options, name)) == (13, choice)


async def test_a_bad_number_is_named_and_the_other_is_taken(server):
    ada = server.ada
    await ada.use("wordspin start")
    form = await ada.press("lobby-edit-numbers", await ada.press("options"))
    assert (await ada.submit(form, "101", "30")).facts("most") == ["100"]
    assert (server.game.options.length, server.game.options.seconds) == (40, 30)


async def test_only_whoever_is_in_charge_and_only_in_the_lobby(server):
    ada, ben = server.ada, server.ben
    await ada.use("wordspin start")
    await ben.press("join")
    assert (await ben.press("options")).refused is TableReason.NOT_IN_CHARGE
    await server.mo.pick("wild", await server.mo.press("options"))
    panel = await ada.press("options")
    await ada.press("spin")
    assert (await ada.pick("manual", panel)).refused is TableReason.STALE
    assert server.game.options.spinner == "wild"


async def test_start_changes_only_ones_own_lobby_and_keeps_it_open(server):
    await server.ada.use("wordspin start", seconds=30)
    await server.wait(9 * 60)
    assert (await server.mo.use("wordspin start", length=7)).refused is TableReason.CHANNEL_BUSY
    assert (await server.ada.use("wordspin start", length=12)).private
    await server.wait(9 * 60)
    assert (server.game.options.length, server.game.options.seconds) == (12, 30)
    assert "space 12" in server.text("lobby")


async def test_six_choices_and_a_menu_of_the_games_own_fit_five_rows(monkeypatch):
    side = StrEnum("Side", ["left", "middle", "right"])
    words = OptionWords("Side", choices={each: each.name for each in side})
    choices = [Setting(name, Choice(name, side.left), words) for name in "abcdef"]
    settings = [*choices, Setting("n", Number("n", 1, 1, 9), words)]
    values = {each.name: each.option.default for each in settings}
    own = menu("Own", "own", [discord.SelectOption(label="x")])

    rows = option_panel.panel_rows(settings, values, lambda *parts: ":".join(parts), [own])
    assert len(Content(rows=rows).arguments()["view"].to_components()) == 5
    assert [own] in rows
    monkeypatch.setattr(option_panel, "picked", lambda value: [value])
    offered = [
        option_panel.choice_made(option.value, control.custom_id.partition(":")[2])
        for [control] in rows[:3]
        for option in control.options
    ]
    assert offered == [{name: each} for name in "abcdef" for each in side]
