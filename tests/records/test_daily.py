import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random
from unittest.mock import patch

import pytest

from bot.games.daily import daily_spin
from tests.faults.mishaps import happen
from tests.records.club import DAY, another_server, fix_daily_spin, play_daily, private_screen
from tests.server import boxes_of, controls_of, labels_of, text_of
from tests.wordspin.play import points_in, sheet_in, start_minute


@pytest.fixture
async def ada(server):
    await fix_daily_spin(server, days=5)
    return server.ada


def test_every_daily_spin_is_fair_and_none_repeats_in_90_days(referee):
    dice, spins = Random(1), []
    for _ in range(90):
        spins.append(daily_spin(dice, referee, spins))
    assert all(spin.category for spin in spins)
    for spin in spins:
        answers = referee.answers(spin.first, spin.other, spin.category)
        assert len(answers) >= 5
        assert sum(answer.letters.endswith(spin.other) for answer in answers) >= 3
    assert len(set(spins)) == 90


async def test_people_who_ask_at_once_get_the_same_spin(store):
    assert len(set(await asyncio.gather(*(store.daily.spin(20_000) for _ in range(4))))) == 1


async def test_the_spin_is_the_same_in_every_server_and_after_a_restart(server):
    heading = (await server.ada.use("wordspin daily")).splitlines()[0]
    await server.restart(after=600)
    elsewhere, ben = another_server(server, server.ben)
    assert (await ben.use("wordspin daily", elsewhere)).splitlines()[0] == heading
    await server.wait(DAY)
    assert (await ben.use("wordspin daily", elsewhere)).splitlines()[0] != heading


async def test_a_private_minute_by_form(server, ada):
    opening = await ada.use("wordspin daily")
    assert opening.private
    assert "B + N · Places" in opening
    assert "You have 60 seconds" in opening
    assert labels_of(opening.message) == ["Write words", "DM me"]

    form = await ada.press("Write words", opening.message)
    sheet = await ada.submit(form, "Boston", "paris", "banjo")
    assert sheet_in(sheet) == ["BOSTON", "BANJO"]
    assert "PARIS does not start with B" in sheet
    form = await ada.press("Change words", sheet.message)
    assert [box.get("value", "") for box in boxes_of(form)] == ["BOSTON", "BANJO", ""]
    sheet = await ada.submit(form, "Boston", "banjo", "bangkok")

    result = await ada.press("Done", sheet.message)
    assert points_in(result) == {"BOSTON": 3, "BANJO": 1, "BANGKOK": 2}
    assert "You scored 6 of 9" in result
    assert server.messages == []


async def test_time_up_puts_the_result_in_the_private_message(server, ada):
    opening = await ada.use("wordspin daily")
    form = await ada.press("Write words", opening.message)
    await server.wait(62)
    await ada.submit(form, "boston")  # a form has three seconds' grace
    assert "You scored" not in text_of(private_screen(ada))
    await server.wait(2)
    assert "You scored 3 of 9" in text_of(private_screen(ada))


async def test_late_words_are_told_so(server, ada):
    form = await ada.press("Write words", (await ada.use("wordspin daily")).message)
    await server.wait(61)
    assert "Too late" in await ada.dm("boston")
    await server.wait(10)
    assert "Too late" in await ada.use("wordspin write", words="berlin")
    assert "Too late" in await ada.submit(form, "bangkok")
    assert "You scored 0 of 9" in await ada.use("wordspin daily")


async def test_words_by_dm_with_edits_deletions_and_swaps(server, ada):
    await ada.use("wordspin daily")
    await ada.dm("bostn")
    assert sheet_in(await ada.edit_dm(ada.last_dm, "boston")) == ["BOSTON"]
    await ada.dm("brain")
    assert sheet_in(await ada.delete_dm(ada.last_dm)) == ["BOSTON"]
    assert "BERLIN did not fit" in await ada.dm("banjo, bangkok, berlin")
    await ada.press("BERLIN instead of BANJO", ada.replies[-1])

    await server.wait(64)
    assert points_in(text_of(ada.replies[-1])) == {"BOSTON": 3, "BERLIN": 3, "BANGKOK": 2}


async def test_done_in_the_dm_shows_the_result_there_once(server, ada):
    await ada.use("wordspin daily")
    await ada.dm("boston")
    assert "You scored 3 of 9" in await ada.press("Done", ada.replies[-1])
    await server.wait(70)
    assert len(ada.replies) == 1
    assert "Share" in labels_of(private_screen(ada))


async def test_an_invented_compound_scores_one_point(ada):
    await ada.submit(
        await ada.press("Write words", (await ada.use("wordspin daily")).message), "Banana Station"
    )
    assert points_in(await ada.use("wordspin done")) == {"BANANA STATION": 1}


async def test_a_dm_from_someone_waiting_in_a_lobby_is_told_how_to_reach_the_daily(ada):
    await ada.use("wordspin start")
    await ada.use("wordspin daily")
    assert "For your daily spin, press Write words" in await ada.dm("boston")


async def test_a_seat_at_a_table_has_the_first_claim_on_words(server, ada):
    await start_minute(ada, server.ben)
    opening = await ada.use("wordspin daily")
    assert "DM" not in opening
    await ada.dm("boston")
    assert sheet_in(await ada.use("wordspin write", words="berlin")) == ["BOSTON", "BERLIN"]
    form = await ada.press("Write words", opening.message)
    assert sheet_in(await ada.submit(form, "banjo")) == ["BANJO"]


async def test_asking_again_does_not_restart_the_minute(server, ada):
    await ada.use("wordspin daily")
    await server.wait(20)
    await server.restart(after=20)
    assert "You have 20 seconds" in await ada.use("wordspin daily")


async def test_one_try_across_servers_and_restarts(server, ada):
    await play_daily(ada, "boston")
    await server.restart()
    elsewhere, ada_there, ben_there = another_server(server, ada, server.ben)
    again = await ada_there.use("wordspin daily", elsewhere)
    assert "You scored 3 of 9" in again
    assert "Write words" not in labels_of(again.message)

    assert ada.mention not in await play_daily(ben_there, "banjo", elsewhere)
    await ada_there.press("Share", again.message)
    assert ada.mention in await ben_there.use("wordspin daily", elsewhere)
    assert server.ben.mention not in await ada.use("wordspin daily")


async def test_a_form_opened_before_a_restart_still_submits(server, ada):
    form = await ada.press("Write words", (await ada.use("wordspin daily")).message)
    await server.restart(after=10)
    await ada.submit(form, "boston")
    await server.restart(after=120)
    await server.wait(1)
    assert "You scored 3 of 9" in text_of(private_screen(ada))


async def test_dms_sent_in_time_while_the_bot_was_down_count(server, ada):
    await ada.use("wordspin daily")
    async with server.bot_down():
        await server.wait(30)
        await ada.dm("boston berlin")
        await server.wait(40)
        await ada.dm("bangkok")
        await server.wait(3600)
    await server.wait(1)
    assert [points_in(text_of(reply)) for reply in ada.replies] == [{"BOSTON": 3, "BERLIN": 3}]
    await server.restart()
    await server.wait(1)
    assert len(ada.replies) == 1


async def test_no_minute_is_scored_while_the_gateway_is_down(server, ada):
    await ada.use("wordspin daily")
    await happen(server, server.bot.dispatch, "disconnect")
    await server.wait(100)
    assert "You scored" not in text_of(private_screen(ada))
    await happen(server, server.bot.dispatch, "resumed")
    await server.wait(1)
    assert "You scored" in text_of(private_screen(ada))


async def test_a_dm_sent_in_time_counts_even_if_it_arrives_after_the_result(server, ada):
    await ada.use("wordspin daily")
    with patch.object(
        server.bot._connection, "dispatch"
    ):  # the connection is dead, and nobody knows yet
        await ada.dm("boston")
    await server.wait(70)
    assert "You scored 0 of 9" in text_of(private_screen(ada))

    await happen(server, server.bot.dispatch, "connect")
    await server.wait(1)
    assert "You scored 3 of 9" in text_of(ada.replies[-1])
    assert f"{ada.mention} (you) · 3 points" in await ada.use("wordspin daily")


async def test_a_form_left_open_cannot_use_the_results_hints(server, ada):
    form = await ada.press("Write words", (await ada.use("wordspin daily")).message)
    await ada.use("wordspin done")
    assert "Too late" in await ada.submit(form, "boston")
    assert "Too late" in await ada.dm("boston")


async def test_a_result_is_sent_again_when_discord_fails(server, ada):
    await ada.use("wordspin daily")
    server.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)
    await server.wait(64)
    assert "You scored" not in text_of(private_screen(ada))
    await server.wait(6)
    assert "You scored" in text_of(private_screen(ada))


async def test_a_dm_that_was_not_saved_says_so_and_counts_later(server, ada):
    server.expects_errors = True
    await ada.use("wordspin daily")
    with closing(sqlite3.connect(server.host.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "not saved" in await ada.dm("boston")
    await server.wait(3)
    assert sheet_in(await ada.dm("berlin")) == ["BOSTON", "BERLIN"]


async def test_a_result_that_could_not_be_sent_is_given_next_time(server, ada):
    await ada.use("wordspin daily")
    await ada.use("wordspin write", words="boston")
    await server.restart(after=DAY)
    await server.wait(1)
    assert "you scored 3 of 9" in await ada.use("wordspin daily")


async def test_a_minute_that_spans_midnight_belongs_to_the_day_it_began(server, ada):
    await server.wait(DAY - server.env.now().timestamp() % DAY - 20)
    await ada.use("wordspin daily")
    await server.wait(30)
    assert "You have 30 seconds" in await ada.use("wordspin daily")
    await ada.use("wordspin done")
    assert "Streak: 2 days" in await play_daily(ada)


async def test_a_streak_grows_by_the_day_and_ends_when_one_is_missed(server, ada):
    assert "Streak: 1 day" in await play_daily(ada)
    await server.wait(DAY)
    assert "Streak: 2 days" in await play_daily(ada)
    await server.wait(DAY)
    assert "Daily streak: 2 days" in await ada.use("wordspin stats")
    await server.wait(DAY)
    assert "Daily streak: 0 days (longest 2)" in await ada.use("wordspin stats")
    assert "Streak: 1 day" in await play_daily(ada)


async def test_the_days_ranking(server, ada):
    await play_daily(ada, "banjo")
    await play_daily(server.ben, "boston berlin")
    result = await play_daily(server.cleo, "brain")
    assert f"🥇 {server.ben.mention} · 6 points" in result
    assert f"🥈 {ada.mention} · 1 point" in result
    assert f"🥈 {server.cleo.mention} (you) · 1 point" in result


async def test_sharing_gives_away_neither_the_spin_nor_the_words(server, ada):
    assert "no score to share" in await ada.use("wordspin daily", share=True)
    result = await play_daily(ada, "boston bangkok")
    await server.restart()
    await ada.press("Share", result.message)
    assert "already shared" in await ada.use("wordspin daily", share=True)

    [shared] = map(text_of, server.messages)
    assert f"{ada.mention} scored 5 of 9" in shared
    assert not any(secret in shared for secret in ("B + N", "Places", "BOSTON", "BANGKOK"))
    assert (await server.ben.press("Start my minute")).private
    assert text_of(server.messages[0]) == shared


async def test_house_rulings_do_not_change_a_daily_score(server, ada):
    await server.mo.use("wordspin house-ruling", word="banjo", ruling="place")
    assert points_in(await play_daily(ada, "banjo")) == {"BANJO": 1}


async def test_no_points_win_no_medal(ada):
    assert f"`1.` {ada.mention} (you) · 0 points" in await play_daily(ada, "bnnnnn")


async def test_a_message_with_no_words_in_it_is_told_so(ada):
    await ada.use("wordspin daily")
    assert "I found no words" in await ada.dm("👍")
    assert "I found no words" in await ada.use("wordspin write", words="???")
    assert "I found no words" not in await ada.dm("boston")


async def test_saying_done_by_dm_brings_the_result_once(server, ada):
    await ada.use("wordspin daily")
    await ada.dm("boston")
    assert "You scored 3 of 9" in await ada.dm("done")
    await server.wait(120)
    assert sum("You scored" in text_of(reply) for reply in ada.replies) == 1


async def test_a_typed_done_hands_in_an_empty_sheet_but_the_button_asks(server, ada):
    await ada.use("wordspin daily")
    await ada.dm("boston")
    sheet = ada.replies[-1]
    await ada.dm("-boston")
    question = await ada.press("Done", sheet)
    assert controls_of(question.message)[-1].custom_id.endswith(":sure")
    assert "0 of 9" in await ada.dm("done")


async def test_one_answer_scores_once(ada):
    assert points_in(await play_daily(ada, "barns barn")) == {"BARNS": 0, "BARN": 3}


async def test_a_minute_that_spans_midnight_can_be_shared_but_only_that_day(server, ada):
    await server.wait(DAY - server.env.now().timestamp() % DAY - 100)
    await play_daily(server.ben, "boston")
    await server.wait(80)
    await ada.use("wordspin daily")
    await ada.dm("boston")
    await server.wait(70)
    assert (await server.ben.use("wordspin daily", share=True)).private
    await ada.use("wordspin daily", share=True)
    [shared] = map(text_of, server.messages)
    assert ada.mention in shared
    assert "3 of 9" in shared


async def test_a_try_saved_before_answers_had_keys_still_loads(store):
    judgement = {"spelt": True, "in_category": True}
    word = {"word": "BONN", "letters": "BONN", "judgement": judgement, "points": 3}
    state = {
        "day": 1,
        "guild": 2,
        "channel": 3,
        "started_at": 4,
        "deadline": 64,
        "spin": {"first": "B", "other": "N", "category": "place"},
        "sheet": {"player": 5, "entries": [{"word": "BONN", "letters": "BONN"}]},
        "score": {"words": [word], "missed": []},
    }
    await store.database.write(
        "INSERT INTO daily_tries (day, player, guild, state, closed) VALUES (1, 5, 2, ?, TRUE)",
        (json.dumps(state),),
    )
    assert (await store.daily.latest_try(5, 1)).score.points == 3
