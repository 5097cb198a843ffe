import re

import pytest

from bot.art.names import numbered_name
from bot.games.game import EndReason
from bot.games.seats import Level
from bot.games.wordspin.state import Mode
from cogs.table.names import name_of
from cogs.table.wording import pieces
from cogs.wordspin.wording import MODES
from tests.server import controls_of, text_of, verbs_of
from tests.wordspin.play import (
    good_words,
    headline,
    move_on,
    play_round,
    reveal,
    sit_down,
    spin,
    standing,
)


@pytest.mark.parametrize("mode", ["classic", "free-for-all"])
async def test_three_friends_play_from_start_to_a_winner(server, mode):
    people = [server.ada, server.ben, server.cleo]
    await sit_down(*people, spinner="fair", mode=mode, length=20)
    for number in range(12):
        host = people[number % 3]
        await host.press("spin")
        if "choose" in verbs_of(server.messages[-1]):
            await host.press(f"choose:{server.game.round.choices[0]}")
        await good_words(server.ada)
        await server.ben.press("done")
        await server.cleo.press("write")
        await server.wait(64)
        await server.ada.press("ready")
        if server.newest_key == "ending":
            break
    assert headline(server).facts("name") == ["Ada"]
    assert f"Winner: {server.ada.mention}" in await server.ada.use("wordspin status")
    rounds = ["round", "reveal", "turn"] * number
    assert server.kinds == ["lobby", *rounds, "round", "reveal", "ending"]
    assert (await standing(server.ada))[0] == 20
    assert await standing(server.ben) == (0, 0)


async def test_only_the_host_is_pinged_and_the_role_goes_round(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, ben, cleo)
    await play_round({ada: "boston", ben: "berlin", cleo: "baton"})
    pinged = [user.id for user in server.messages[-1].mentions]
    assert ben.mention in await ada.use("wordspin spin", first="B", other="N")
    shown = await play_round({ben: "bonn", cleo: "brain", ada: "banjo"})
    assert re.findall(r"(\w+) · \+", shown) == ["Ben", "Cleo", "Ada"]
    pinged += [user.id for user in server.messages[-1].mentions]
    await play_round({cleo: "bingo", ada: "bingo", ben: "bingo"})
    pinged += [user.id for message in server.messages for user in message.mentions]
    assert pinged == [ben.id, cleo.id, ada.id]


def lines_under(name, lobby):
    """The rest of the list of players."""
    return lobby.partition(f"{name}\n")[2].partition("\n\n")[0].splitlines()


async def test_one_person_can_play_a_computer_to_the_end(server):
    ada = server.ada
    await sit_down(ada, length=8)
    [hint] = lines_under("Ada", server.newest)
    await ada.use("wordspin add-computer", level="hard")
    computer = name_of(server.game.seats[1])
    assert server.game.seats[1].level is Level.HARD
    assert computer in lines_under("Ada", server.newest)[0]
    assert hint not in server.newest
    await play_round({ada: "banjo"})
    if server.newest_key != "ending":
        await play_round({ada: "salad"}, "S", "D", "food")
    assert headline(server).facts("name") == [computer]


async def test_play_again_keeps_the_settings_and_the_computers(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, length=5, seconds=30, mode="free-for-all")
    await ada.press("add-computer")
    computer = name_of(server.game.seats[-1])
    await play_round({ada: "boston berlin brain", ben: ""})
    ending = server.card("ending")
    await ben.press("again", ending)
    await ada.press("again", ending)
    assert server.newest.says(MODES[Mode.FREE_FOR_ALL])
    assert {30, 5} <= set(server.newest.numbers)
    for kept in ("Ben", "Ada", computer):
        assert kept in server.newest


async def test_an_undisputed_review_ends_by_itself(server):
    await sit_down(server.ada, server.ben)
    await spin(server.ada)
    await reveal({server.ada: "boston", server.ben: "berlin"})
    await move_on(server.ada)
    assert server.newest.facts("names") == ["Ben"]
    await server.wait(29)
    assert await standing(server.ada) == (0, 0)
    await server.wait(2)
    assert await standing(server.ada) == (3, 3)


async def test_the_minute_warns_near_its_end_then_says_that_time_is_up(server):
    await sit_down(server.ada)
    await spin(server.ada)
    await server.wait(49)
    assert server.newest.line("⏳").numbers == []
    await server.wait(2)
    assert server.newest.line("⏰").numbers == [10]
    await server.wait(11)
    assert "⌛" in server.text("round")
    assert controls_of(server.card("round")) == []


async def test_rules_is_private_and_illustrated(server):
    page = await server.ada.use("wordspin rules")
    assert page.private
    assert len(page.message.embeds[0].fields) >= 5
    assert page.message.attachments[0].description


async def test_a_name_that_the_picture_cannot_draw_is_matched_to_its_piece(server):
    yuki = server.add_person("雪子")
    await sit_down(server.ada, yuki)
    await play_round({server.ada: "boston", yuki: "banjo"})
    assert "Ada · space 3" in server.newest
    drawn_as = numbered_name(pieces(server.game.seats)[1])
    assert f"雪子 ({drawn_as}) · space 1" in server.newest


async def test_many_requests_in_no_time_do_not_stall_the_bot(server):
    for _ in range(30):
        await sit_down(server.ada, mode="free-for-all")
        await spin(server.ada)
        await server.ada.use("wordspin stop")
    assert [text_of(each).ending for each in server.cards("ending")] == [EndReason.STOPPED] * 30
