"""The disk is full, or the database is locked."""

from bot.games.fullcircle.state import EventKind
from bot.games.refusals import TableReason
from cogs.table.obstacles import CANNOT_SAVE
from tests.faults.mishaps import (
    MESSAGES,
    another_program,
    counting_requests,
    database_refusing,
    failing,
    is_not_saved_yet,
)
from tests.fullcircle.play import news_in
from tests.server import text_of
from tests.wordspin.play import (
    play_round,
    points_in,
    reveal,
    sheet_in,
    sit_down,
    spin,
    standing,
    start_minute,
)


async def test_every_phase_says_not_saved_and_then_carries_on(server, tour):
    async for phase in tour:
        posted = len(server.messages)
        async with database_refusing(server):
            answer = await tour.ben.use(f"{tour.game} leave")
            assert answer.refused is TableReason.NOT_SAVED
            assert answer.private
            with counting_requests(server) as requests:
                await server.wait(3 if phase.seconds > 30 else phase.seconds + 1)
            assert not requests
        await server.wait(2)
        assert len(server.messages) == posted


async def test_a_game_that_cannot_be_saved_is_not_started(server, tour):
    async with database_refusing(server):
        assert (await tour.ada.use(f"{tour.game} start")).refused is TableReason.NOT_SAVED
    assert not server.messages
    assert not (await tour.ada.use(f"{tour.game} start")).private


async def test_a_dm_that_was_not_saved_is_taken_once_the_lock_is_gone(server):
    server.expects_errors = True
    ada = server.ada
    await start_minute(ada)
    with another_program(server) as other:
        other.execute("BEGIN IMMEDIATE")
        assert is_not_saved_yet(await ada.dm("boston"))
    await server.wait(2)
    assert sheet_in(text_of(ada.replies[-1])) == ["BOSTON"]
    assert points_in(await reveal({ada: ""})) == {"BOSTON": 3}


async def test_a_minute_in_which_saving_failed_costs_nobody(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await play_round({ada: "boston berlin", ben: "bremen"})
    await spin(ben, "L", "N")
    async with database_refusing(server):
        assert (await ada.use("wordspin write", words="london")).refused is TableReason.NOT_SAVED
        assert is_not_saved_yet(await ben.dm("lisbon"))
        await server.wait(100)
    await server.wait(33)
    assert [await standing(ada), await standing(ben)] == [(6, 6), (6, 6)]


async def test_votes_that_were_not_saved_count(server, tour):
    await tour.reach("ballot")
    async with database_refusing(server):
        await tour.vote()
        await server.wait(50)
    await server.wait(2)
    assert tour.ballot == "carried"


async def test_a_deadline_that_could_not_be_saved_costs_no_turn(server, tour):
    phase = await tour.reach("spin" if tour.game == "wordspin" else "turn")
    async with database_refusing(server):
        await server.wait(phase.seconds + 1)
    await server.wait(phase.seconds - 1)
    assert server.messages[-1] == tour.card(phase)
    await server.wait(4)
    if tour.game == "wordspin":
        assert server.newest_key == "round:2"
    else:
        assert news_in(server.newest) == [EventKind.TIMEOUT]


async def test_a_message_whose_id_could_not_be_saved_is_not_posted_twice(server):
    await sit_down(server.ada)
    with failing(server, "POST", MESSAGES, 503):
        await spin(server.ada)
    async with database_refusing(server):
        await server.wait(10)
        await server.ada.dm("boston")
    await server.wait(60)
    assert server.kinds == ["lobby", "round", "reveal"]
    assert points_in(server.text("reveal")) == {"BOSTON": 3}


async def test_status_says_that_the_game_is_held(server):
    ada = server.ada
    await start_minute(ada)
    async with database_refusing(server):
        await ada.dm("boston")
        during = await ada.use("wordspin status")
    await server.wait(3)
    after = await ada.use("wordspin status")
    assert (during.says(CANNOT_SAVE), after.says(CANNOT_SAVE)) == (True, False)
