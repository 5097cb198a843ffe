"""The process is killed, for a second or for an hour."""

import json

import pytest

from bot.games.game import EndReason
from cogs.table.obstacles import CATCHING_UP
from cogs.table.wording import paused_line
from cogs.wordspin.wording import MORE_TIME
from tests.faults.mishaps import MESSAGES, another_program, delete, failing, was_interrupted
from tests.faults.tours import WordspinTour
from tests.reading import plain
from tests.server import text_of
from tests.wordspin.play import (
    move_on,
    play_round,
    points_in,
    reveal,
    sheet_in,
    sit_down,
    spin,
    standing,
    start_minute,
)

HOUR = 3600


async def test_a_game_carries_on_from_every_phase_and_posts_nothing_twice(server, tour):
    async for phase in tour:
        posted = [message.id for message in server.messages]
        # The minute and a ballot keep their deadlines; every other clock starts again.
        keeps_deadline = phase.name in ("minute", "ballot")
        await server.restart(after=1 if keeps_deadline else HOUR)
        await server.wait(phase.seconds - 4)
        assert [message.id for message in server.messages] == posted
        assert tour.card(phase)


async def test_a_message_that_was_posted_just_before_the_crash_is_not_posted_again(server, tour):
    async for phase in tour:
        if phase.name == "choice":
            continue  # it is an edit
        posted = [message.id for message in server.messages]
        async with server.bot_down():
            with another_program(server) as other:
                [(saved,)] = other.execute("SELECT posts FROM games")
                earlier = {key: id_ for key, id_ in json.loads(saved).items() if id_ != posted[-1]}
                other.execute("UPDATE games SET posts = ?", (json.dumps(earlier),))
        assert [message.id for message in server.messages] == posted


@pytest.mark.parametrize("away", [1, HOUR])
async def test_dms_sent_edited_and_deleted_while_it_was_down_count(server, away):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await start_minute(ada, ben, cleo)
    await ada.dm("bostn")
    async with server.bot_down():
        await ada.edit_dm(ada.last_dm, "boston")
        await ben.dm("bangkok banjo")
        await ben.dm("-banjo")
        await cleo.dm("berlin")
        await cleo.delete_dm(cleo.last_dm)
        await server.wait(away)
    assert sheet_in(text_of(ben.replies[-1])) == ["BANGKOK"]
    await server.wait(60 if away == 1 else 0)
    assert points_in(server.text("reveal")) == {"BOSTON": 3, "BANGKOK": 2}


async def test_what_was_sent_after_the_deadline_does_not_count(server):
    ada = server.ada
    await start_minute(ada)
    await ada.dm("boston")
    async with server.bot_down():
        await server.wait(61)
        await ada.delete_dm(ada.last_dm)
        await ada.dm("berlin")
    assert points_in(server.text("reveal")) == {"BOSTON": 3}


async def test_dms_that_were_read_before_are_not_taken_again(server):
    ada = server.ada
    await start_minute(ada)
    await ada.dm("boston berlin")
    await ada.use("wordspin write", words="-boston")
    replies = len(ada.replies)
    await server.restart()
    assert len(ada.replies) == replies
    assert points_in(await reveal({ada: ""})) == {"BERLIN": 3}


async def test_a_review_whose_clock_starts_again_says_why(server):
    await start_minute(server.ada, server.ben)
    assert not (await reveal({server.ada: "boston", server.ben: "berlin"})).says(MORE_TIME)
    await server.restart(after=10)
    assert server.text("reveal").says(MORE_TIME)


async def test_nobody_moves_back_or_loses_a_seat_because_it_was_away(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await play_round({ada: "boston berlin", ben: "bremen"})
    for _ in range(3):
        await server.wait(21)
        await server.restart(after=HOUR)
        assert server.kinds[-1] == "reveal"
        assert was_interrupted(server)
        await server.wait(30)
    assert [await standing(ada), await standing(ben)] == [(6, 6), (3, 3)]


@pytest.mark.wording
async def test_the_reveal_says_that_a_minute_was_interrupted(server):
    await start_minute(server.ada)
    await server.restart(after=HOUR)
    assert "nobody moves back" in server.text("reveal")


async def test_votes_cast_and_taken_back_while_it_was_down_count(server, tour):
    ballot = tour.card(await tour.reach("ballot"))
    other = "✅❌".replace(tour.carries, "")
    await tour.ben.react(ballot, tour.carries)
    await tour.ben.react(ballot, other)
    async with server.bot_down():
        await tour.ada.react(ballot, tour.carries)
        await tour.ben.unreact(ballot, other)
        await server.wait(HOUR)
    assert tour.ballot == "carried"


async def test_a_ballot_deleted_while_it_was_down_is_put_again(server, tour):
    async for phase in tour:
        if phase.name == "ballot":
            ballot = tour.card(phase)
            async with server.bot_down():
                await delete(server, ballot)
                await server.wait(HOUR)


async def test_a_form_opened_before_the_restart_still_submits(server):
    ada = server.ada
    await start_minute(ada)
    form = await ada.press("write")
    await server.restart(after=5)
    assert sheet_in(await ada.submit(form, "boston")) == ["BOSTON"]


async def test_the_minute_waits_until_the_missed_dms_can_be_read(server):
    ada = server.ada
    await start_minute(ada)
    with failing(server, "GET", MESSAGES, 503):
        async with server.bot_down():
            await ada.dm("boston")
        await server.wait(300)
        assert server.kinds == ["lobby", "round"]
        assert (await ada.use("wordspin status")).says(CATCHING_UP)
    await server.wait(30)
    assert points_in(server.text("reveal")) == {"BOSTON": 3}


async def test_pressing_done_before_the_missed_dms_are_read_loses_none(server):
    ada = server.ada
    await start_minute(ada)
    with failing(server, "GET", MESSAGES, 503):
        async with server.bot_down():
            await ada.dm("boston")
        await server.wait(0.5)
        await ada.press("done")
    await server.wait(2)
    assert points_in(server.text("reveal")) == {"BOSTON": 3}


async def test_it_does_not_wait_for_ever_to_read_them(server):
    await start_minute(server.ada)
    with failing(server, "GET", MESSAGES, 503):
        await server.restart()
        for _ in range(70):
            if not server.cards("reveal"):
                await server.wait(10)
    assert was_interrupted(server)


async def test_a_winner_is_announced_once_if_the_bot_died_before_saying_so(server):
    ada = server.ada
    await start_minute(ada, length=5)
    await reveal({ada: "boston berlin"})
    with failing(server, "POST", MESSAGES, 503):
        await move_on(ada)
    for _ in range(2):
        await server.restart()
        assert server.kinds == ["lobby", "round", "reveal", "ending"]
        assert server.newest.startswith("🏆")
    totals = await server.bot.services.store.results.totals(server.guild.id, "wordspin", ada.id)
    assert (totals.games, totals.tally.points) == (1, 6)


@pytest.mark.parametrize("bot_is_down", [False, True])
async def test_a_game_idle_for_a_day_closes(server, bot_is_down):
    tour = WordspinTour(server)
    await tour.reach("spin")
    await tour.ada.use("wordspin pause")
    await server.wait(23 * HOUR)
    assert plain(paused_line(server.game)) in await tour.status()
    await (server.restart(after=HOUR + 1) if bot_is_down else server.wait(HOUR + 1))
    assert server.newest.ending is EndReason.IDLE
    await sit_down(tour.ada)
    await spin(tour.ada)
    assert server.newest_key == "round:1"
