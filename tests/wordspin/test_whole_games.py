import re

import pytest

from tests.server import labels_of, text_of
from tests.wordspin.play import good_words, move_on, play_round, reveal, sit_down, spin, standing


@pytest.mark.parametrize("mode", ["classic", "free-for-all"])
async def test_three_friends_play_from_start_to_a_winner(server, mode):
    people = [server.ada, server.ben, server.cleo]
    await sit_down(*people, spinner="fair", mode=mode, length=20)
    for number in range(12):
        host = people[number % 3]
        await host.press("Spin")
        if "Your Choice" in server.newest:
            await host.press(labels_of(server.messages[-1])[0])
        await good_words(server.ada)
        await server.ben.press("Done")
        await server.cleo.press("Write words")
        await server.wait(64)
        await server.ada.press("Ready")
        if "wins!" in server.newest:
            break
    assert "Ada wins!" in server.newest
    assert len(server.messages) == 3 * (number + 1) + 1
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


async def test_one_person_can_play_a_computer_to_the_end(server):
    ada = server.ada
    await sit_down(ada, length=8)
    assert "On your own?" in server.newest
    await ada.use("wordspin add-computer", level="hard")
    assert "Hard Bot" in server.newest
    assert "On your own?" not in server.newest
    await play_round({ada: "banjo"})
    if "wins!" not in server.newest:
        await play_round({ada: "salad"}, "S", "D", "food")
    assert "Hard Bot wins!" in server.newest


async def test_play_again_keeps_the_settings_and_the_computers(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, length=5, seconds=30, mode="free-for-all")
    await ada.press("Add computer")
    await play_round({ada: "boston berlin brain", ben: ""})
    ending = server.saying("winner")
    await ben.press("Play again", ending)
    await ada.press("Play again", ending)
    for kept in ("Free-for-all", "30 seconds", "space 5", "Ben", "Ada", "Normal Bot"):
        assert kept in server.newest


async def test_an_undisputed_review_ends_by_itself(server):
    await sit_down(server.ada, server.ben)
    await spin(server.ada)
    await reveal({server.ada: "boston", server.ben: "berlin"})
    await move_on(server.ada)
    assert "Waiting for Ben" in server.newest
    await server.wait(29)
    assert await standing(server.ada) == (0, 0)
    await server.wait(2)
    assert await standing(server.ada) == (3, 3)


async def test_the_minute_warns_near_its_end_then_says_that_time_is_up(server):
    await sit_down(server.ada)
    await spin(server.ada)
    await server.wait(49)
    assert "seconds left" not in server.newest
    await server.wait(2)
    assert "10 seconds left" in server.newest
    await server.wait(11)
    closed = server.saying("Round 1:")
    assert "Time is up" in text_of(closed)
    assert not labels_of(closed)


async def test_rules_is_private_and_illustrated(server):
    page = await server.ada.use("wordspin rules")
    assert page.private
    assert "BOSTON" in page
    assert page.message.attachments[0].description


async def test_a_name_that_the_picture_cannot_draw_is_matched_to_its_piece(server):
    yuki = server.add_person("雪子")
    await sit_down(server.ada, yuki)
    await play_round({server.ada: "boston", yuki: "banjo"})
    assert "Ada · space 3" in server.newest
    assert "雪子 (Player 2) · space 1" in server.newest


async def test_many_requests_in_no_time_do_not_stall_the_bot(server):
    for _ in range(30):
        await sit_down(server.ada, mode="free-for-all")
        await spin(server.ada)
        await server.ada.use("wordspin stop")
    assert server.count("stopped the game") == 30
