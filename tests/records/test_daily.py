import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random
from unittest.mock import patch

import pytest

from bot.catalogue import say
from bot.games.daily import DailyReason, daily_spin
from bot.games.wordspin.sheets import Conflict, Entry
from bot.games.wordspin.spins import Flaw
from bot.words import Category
from cogs.table.categories import CATEGORIES
from cogs.wordspin.daily.views import GIVEN_BACK
from cogs.wordspin.dms import _NOT_FOR_THE_DAILY
from cogs.wordspin.sheet_view import fingerprint
from cogs.wordspin.wording import MORE_TIME, NO_WORDS
from tests.faults.mishaps import database_refusing, failing, happen, is_not_saved_yet
from tests.records.club import (
    DAY,
    another_server,
    fix_daily_spin,
    play_daily,
    private_screen,
    ranking_in,
    score_in,
    streak_in,
)
from tests.server import boxes_of, control_on, links_of, text_of, verbs_of
from tests.wordspin.play import points_in, sheet_in, start_minute, title_of


@pytest.fixture
async def ada(server):
    await fix_daily_spin(server, days=5)
    return server.ada


def seconds_left(sheet):
    [seconds] = sheet.line("<t:").numbers
    return seconds


async def press_in_vain(person, sheet):
    with failing(person.server, "POST", "/interactions/*", 404, code=10062):
        write = control_on(sheet, "daily-write").custom_id
        await person.member.click(sheet.message, custom_id=write)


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
    assert title_of("B", "N", "place") in opening
    assert seconds_left(opening) == 60
    assert (verbs_of(opening), len(links_of(opening))) == (["daily-write"], 1)

    form = await ada.press("daily-write", opening)
    sheet = await ada.submit(form, "Boston", "paris", "banjo")
    assert sheet_in(sheet) == ["BOSTON", "BANJO"]
    assert sheet.rejected == {"PARIS": Flaw.WRONG_FIRST}
    form = await ada.press("daily-write", sheet)
    assert [box.get("value", "") for box in boxes_of(form)] == ["BOSTON", "BANJO", ""]
    sheet = await ada.submit(form, "Boston", "banjo", "bangkok")

    result = await ada.press("daily-done", sheet)
    assert points_in(result) == {"BOSTON": 3, "BANJO": 1, "BANGKOK": 2}
    assert score_in(result) == 6
    assert server.messages == []


async def test_time_up_puts_the_result_in_the_private_message(server, ada):
    opening = await ada.use("wordspin daily")
    form = await ada.press("daily-write", opening)
    await server.wait(62)
    await ada.submit(form, "boston")  # a form has three seconds' grace
    assert sheet_in(text_of(private_screen(ada))) == ["BOSTON"]
    await server.wait(2)
    assert score_in(text_of(private_screen(ada))) == 3


async def test_late_words_are_told_so(server, ada):
    form = await ada.press("daily-write", await ada.use("wordspin daily"))
    await server.wait(61)
    assert (await ada.dm("boston")).refused is DailyReason.TOO_LATE
    await server.wait(10)
    assert (await ada.use("wordspin write", words="berlin")).refused is DailyReason.TOO_LATE
    assert (await ada.submit(form, "bangkok")).refused is DailyReason.TOO_LATE
    assert score_in(await ada.use("wordspin daily")) == 0


async def test_words_by_dm_with_edits_deletions_and_swaps(server, ada):
    await ada.use("wordspin daily")
    await ada.dm("bostn")
    assert sheet_in(await ada.edit_dm(ada.last_dm, "boston")) == ["BOSTON"]
    await ada.dm("brain")
    assert sheet_in(await ada.delete_dm(ada.last_dm)) == ["BOSTON"]
    assert (await ada.dm("banjo, bangkok, berlin")).rejected == {"BERLIN": Conflict.NO_ROOM}
    banjo = fingerprint(Entry("BANJO", "BANJO"))
    await ada.press(f"daily-swap:{banjo}:BERLIN", ada.replies[-1])

    await server.wait(64)
    assert points_in(text_of(ada.replies[-1])) == {"BOSTON": 3, "BERLIN": 3, "BANGKOK": 2}


async def test_done_in_the_dm_shows_the_result_there_once(server, ada):
    await ada.use("wordspin daily")
    await ada.dm("boston")
    assert score_in(await ada.press("daily-done", ada.replies[-1])) == 3
    await server.wait(70)
    assert len(ada.replies) == 1
    assert "daily-share" in verbs_of(private_screen(ada))


async def test_an_invented_compound_scores_one_point(ada):
    await ada.submit(
        await ada.press("daily-write", await ada.use("wordspin daily")), "Banana Station"
    )
    assert points_in(await ada.use("wordspin done")) == {"BANANA STATION": 1}


async def test_a_dm_from_someone_waiting_in_a_lobby_is_told_how_to_reach_the_daily(ada):
    await ada.use("wordspin start")
    await ada.use("wordspin daily")
    assert (await ada.dm("boston")).says(_NOT_FOR_THE_DAILY)


async def test_a_seat_at_a_table_has_the_first_claim_on_words(server, ada):
    await start_minute(ada, server.ben)
    opening = await ada.use("wordspin daily")
    assert links_of(opening) == []
    await ada.dm("boston")
    assert sheet_in(await ada.use("wordspin write", words="berlin")) == ["BOSTON", "BERLIN"]
    form = await ada.press("daily-write", opening)
    assert sheet_in(await ada.submit(form, "banjo")) == ["BANJO"]


@pytest.mark.wording
async def test_dms_are_offered_only_to_someone_with_no_seat(server, ada):
    await start_minute(ada)
    assert "DM" in await server.ben.use("wordspin daily")
    assert "DM" not in await ada.use("wordspin daily")


async def test_asking_again_does_not_restart_the_minute(server, ada):
    await ada.use("wordspin daily")
    await server.wait(20)
    await server.restart(after=20)
    assert seconds_left(await ada.use("wordspin daily")) == 20


async def test_one_try_across_servers_and_restarts(server, ada):
    await play_daily(ada, "boston")
    await server.restart()
    elsewhere, ada_there, ben_there = another_server(server, ada, server.ben)
    again = await ada_there.use("wordspin daily", elsewhere)
    assert score_in(again) == 3
    assert verbs_of(again) == ["daily-share"]

    assert ada.mention not in await play_daily(ben_there, "banjo", elsewhere)
    await ada_there.press("daily-share", again)
    assert ada.mention in await ben_there.use("wordspin daily", elsewhere)
    assert server.ben.mention not in await ada.use("wordspin daily")


async def test_a_form_opened_before_a_restart_still_submits(server, ada):
    form = await ada.press("daily-write", await ada.use("wordspin daily"))
    await server.restart(after=10)
    await ada.submit(form, "boston")
    await server.restart(after=120)
    await server.wait(1)
    assert score_in(text_of(private_screen(ada))) == 3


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
    await ada.use("wordspin write", words="boston")
    await happen(server, server.bot.dispatch, "disconnect")
    await server.wait(100)
    assert "daily-write" in verbs_of(private_screen(ada)), "it is still her sheet"
    await happen(server, server.bot.dispatch, "resumed")
    await server.wait(1)
    assert score_in(text_of(private_screen(ada))) == 3


@pytest.mark.parametrize("fault", ["restart", "database", "answers"])
async def test_a_minute_that_a_fault_left_empty_can_be_had_again(server, ada, fault):
    sheet = await ada.use("wordspin daily")
    if fault == "restart":
        await server.restart(after=65)
    elif fault == "database":
        async with database_refusing(server):
            await ada.use("wordspin write", words="boston")
            await server.wait(65)
    else:
        await press_in_vain(ada, sheet)
        await server.wait(65)
    await server.wait(5)
    assert text_of(server.channel.history(viewer=ada.member)[0]).says(GIVEN_BACK)
    assert ada.mention not in await play_daily(server.ben, "banjo"), "she is not ranked at 0"
    await server.restart()
    assert seconds_left(await ada.use("wordspin daily")) == 60
    await ada.use("wordspin write", words="boston")
    assert score_in(await ada.use("wordspin done")) == 3


async def test_a_press_that_got_no_answer_moves_the_deadline_on_the_sheet(server, ada):
    sheet = await ada.use("wordspin daily")
    await server.wait(55)
    await press_in_vain(ada, sheet)
    assert text_of(private_screen(ada)).says(MORE_TIME)
    assert seconds_left(text_of(private_screen(ada))) == 20


async def test_a_dm_sent_in_time_counts_even_if_it_arrives_after_the_result(server, ada):
    await ada.use("wordspin daily")
    with patch.object(
        server.bot._connection, "dispatch"
    ):  # the connection is dead, and nobody knows yet
        await ada.dm("boston")
    await server.wait(70)
    assert score_in(text_of(private_screen(ada))) == 0

    await happen(server, server.bot.dispatch, "connect")
    await server.wait(1)
    assert score_in(text_of(ada.replies[-1])) == 3
    assert (await ada.use("wordspin daily")).line(ada.mention).numbers == [3]


async def test_a_form_left_open_cannot_use_the_results_hints(server, ada):
    form = await ada.press("daily-write", await ada.use("wordspin daily"))
    await ada.use("wordspin done")
    assert (await ada.submit(form, "boston")).refused is DailyReason.TOO_LATE
    assert (await ada.dm("boston")).refused is DailyReason.TOO_LATE


async def test_a_result_is_sent_again_when_discord_fails(server, ada):
    await ada.use("wordspin daily")
    server.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)
    await server.wait(64)
    assert "daily-write" in verbs_of(private_screen(ada)), "it is still her sheet"
    await server.wait(6)
    assert score_in(text_of(private_screen(ada))) == 0


async def test_a_dm_that_was_not_saved_says_so_and_counts_later(server, ada):
    server.expects_errors = True
    await ada.use("wordspin daily")
    with closing(sqlite3.connect(server.host.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert is_not_saved_yet(await ada.dm("boston"))
    await server.wait(3)
    assert sheet_in(await ada.dm("berlin")) == ["BOSTON", "BERLIN"]


async def test_a_result_that_could_not_be_sent_is_given_next_time(server, ada):
    await ada.use("wordspin daily")
    await ada.use("wordspin write", words="boston")
    await server.restart(after=DAY)
    await server.wait(1)
    assert score_in(await ada.use("wordspin daily")) == 3


async def test_a_minute_that_spans_midnight_belongs_to_the_day_it_began(server, ada):
    await server.wait(DAY - server.env.now().timestamp() % DAY - 20)
    await ada.use("wordspin daily")
    await server.wait(30)
    assert seconds_left(await ada.use("wordspin daily")) == 30
    await ada.use("wordspin done")
    assert streak_in(await play_daily(ada)) == 2


async def test_a_streak_grows_by_the_day_and_ends_when_one_is_missed(server, ada):
    assert streak_in(await play_daily(ada)) == 1
    await server.wait(DAY)
    assert streak_in(await play_daily(ada)) == 2
    await server.wait(DAY)
    assert (await ada.use("wordspin stats")).numbers == [2]
    await server.wait(DAY)
    assert (await ada.use("wordspin stats")).numbers == [0, 2], "none now, and two at best"
    assert streak_in(await play_daily(ada)) == 1


async def test_the_days_ranking(server, ada):
    await play_daily(ada, "banjo")
    await play_daily(server.ben, "boston berlin")
    result = await play_daily(server.cleo, "brain")
    mentions = [each.mention for each in (server.ben, ada, server.cleo)]
    assert ranking_in(result) == list(zip("🥇🥈🥈", mentions, strict=True))
    assert [result.line(each).numbers for each in mentions] == [[6], [1], [1]]
    assert result.facts("player") == [server.cleo.mention], "her own line is marked"


async def test_sharing_gives_away_neither_the_spin_nor_the_words(server, ada):
    assert (await ada.use("wordspin daily", share=True)).refused is DailyReason.NOT_SCORED
    result = await play_daily(ada, "boston bangkok")
    await server.restart()
    await ada.press("daily-share", result)
    assert (await ada.use("wordspin daily", share=True)).refused is DailyReason.ALREADY_SHARED

    [shared] = map(text_of, server.messages)
    assert score_in(shared.line(ada.mention)) == 5
    places = say(CATEGORIES[Category.PLACE].title)
    assert not any(secret in shared for secret in ("B + N", places, "BOSTON", "BANGKOK"))
    assert (await server.ben.press("daily")).private
    assert text_of(server.messages[0]) == shared


async def test_house_rulings_do_not_change_a_daily_score(server, ada):
    await server.mo.use("wordspin house-ruling", word="banjo", ruling="place")
    assert points_in(await play_daily(ada, "banjo")) == {"BANJO": 1}


async def test_no_points_win_no_medal(ada):
    result = await play_daily(ada, "bnnnnn")
    assert ranking_in(result) == [("1", ada.mention)]
    assert result.line(ada.mention).numbers == [1, 0]


async def test_a_message_with_no_words_in_it_is_told_so(ada):
    await ada.use("wordspin daily")
    assert (await ada.dm("👍")).says(NO_WORDS)
    assert (await ada.use("wordspin write", words="???")).says(NO_WORDS)
    assert not (await ada.dm("boston")).says(NO_WORDS)


async def test_saying_done_by_dm_brings_the_result_once(server, ada):
    await ada.use("wordspin daily")
    await ada.dm("boston")
    assert score_in(await ada.dm("done")) == 3
    await server.wait(120)
    assert [score_in(text_of(reply)) for reply in ada.replies] == [None, 3]


async def test_a_typed_done_hands_in_an_empty_sheet_but_the_button_asks(server, ada):
    await ada.use("wordspin daily")
    await ada.dm("boston")
    sheet = ada.replies[-1]
    await ada.dm("-boston")
    question = await ada.press("daily-done", sheet)
    assert control_on(question, "daily-done:sure")
    assert score_in(await ada.dm("done")) == 0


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
    assert score_in(shared) == 3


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
