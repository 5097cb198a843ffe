"""Closed DMs, floods of DMs, and people who go at a bad moment."""

import pytest

from tests.faults.mishaps import counting_requests, failing, happen
from tests.faults.tours import WordspinTour
from tests.server import text_of
from tests.wordspin.play import points_in, reveal, sheet_in, start_minute


@pytest.mark.parametrize("code", [50007, 50278])
async def test_someone_with_closed_dms_plays_by_the_form_through_a_restart(server, code):
    ada = server.ada
    with failing(server, "POST", "/users/@me/channels", 403, code):
        await start_minute(ada)
        await ada.submit(await ada.press("write"), "boston")
        await server.restart()
        assert points_in(await reveal({ada: ""})) == {"BOSTON": 3}
    assert not ada.replies, "the bot only ever replies"


async def test_a_word_counts_though_its_answer_is_refused(server):
    ada = server.ada
    await start_minute(ada)
    inbox = f"/channels/{ada.member.user.dm_channel.id}/messages"
    with failing(server, "POST", inbox, 403, 50007), counting_requests(server) as requests:
        await ada.dm("boston")
        await server.wait(20)
    assert len(requests) == 1
    assert points_in(await reveal({ada: ""})) == {"BOSTON": 3}


async def flood(server, person, texts):
    def send_all():
        inbox = person.member.user.dm_channel.id
        for text in texts:
            server.env.backend.create_message(inbox, person.id, text)

    await happen(server, send_all)


async def test_a_flood_of_dms_gets_few_replies_and_holds_up_nobody(server):
    ada, ben = server.ada, server.ben
    await start_minute(ada, ben)
    for _ in range(20):
        await flood(server, ada, ["banjo", "spam", "-banjo"] * 3)
        await server.wait(0.5)
    await flood(server, ada, ["boston"])
    assert sheet_in(await ben.dm("berlin")) == ["BERLIN"]
    await server.wait(10)
    assert len(ada.replies) <= 12 + 20 / 4
    assert sheet_in(text_of(ada.replies[-1])) == ["BOSTON"]


async def test_a_flood_from_an_outsider_gets_one_reply(server):
    await flood(server, server.dev, ["hello"] * 100)
    assert len(server.dev.replies) == 1


@pytest.mark.parametrize("name", ["lobby", "choice", "minute", "review", "ballot"])
async def test_the_game_goes_on_when_the_host_leaves(server, name):
    tour = WordspinTour(server)
    await tour.reach(name)
    await tour.ada.use("wordspin leave")
    if name == "lobby":
        await tour.ben.use("wordspin spin", first="B", other="N", category="place")
    for _ in range(10):
        if not server.cards("turn:2"):
            await server.wait(10)
    board = server.messages[-1]
    assert board == server.card("turn:2") == server.with_control("spin")
    assert {each.id for each in board.mentions} == {tour.ben.id}
