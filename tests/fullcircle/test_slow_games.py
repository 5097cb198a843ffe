"""The slow pace, in a server."""

from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from bot.app import invite_link
from bot.games.fullcircle.actions import FullCircleReason
from bot.games.patience import DAY, HOUR
from bot.games.refusals import TableReason
from tests.faults.mishaps import ONE_MESSAGE, change_thread, deny, failing
from tests.fullcircle.play import appeal, mover, seconds_shown, take_turn, verdict_on
from tests.server import links_of, text_of

ARCHIVED = 50083


def follow_to_thread(server):
    parent, server.channel = server.channel, server.channel.threads[-1]
    return parent


async def begin_slow(server):
    """Returns Ada and Ben, in turn order. The thread becomes the server's channel."""
    ada, ben = server.ada, server.ben
    await ada.use("fullcircle start", pace="slow", target=10)
    follow_to_thread(server)
    await ben.press("join")
    await ben.press("begin")
    return (ada, ben) if await mover(ada, ben) is ada else (ben, ada)


def pinged_by(message):
    return [each.id for each in message.mentions]


def hours_shown(server, key):
    return pytest.approx(seconds_shown(server, server.card(key)) / HOUR, abs=0.01)


async def test_each_takes_a_thread_and_leaves_the_channel_free(server):
    await server.ben.use("wordspin start")
    for count in (1, 2):
        answer = await server.ada.use("fullcircle start", pace="slow")
        assert len(server.channel.threads) == count
        thread = server.channel.threads[-1]
        assert thread.mention in answer
        assert not answer.private
        assert links_of(answer)[0].endswith(str(thread.id))
        assert {24, 48} <= set(server.text("lobby", thread).numbers)
    assert server.game.kind == "wordspin"


async def test_a_whole_game_with_a_restart_each_day_and_play_again_in_its_thread(server):
    people = await begin_slow(server)
    while not server.cards("ending"):
        player = await mover(*people)
        assert pinged_by(server.card("turn")) == [player.id]
        await server.restart(after=15 * HOUR)
        assert hours_shown(server, "turn") == 9
        await take_turn(player)
    assert "Winner:" in await server.ada.use("fullcircle status")
    answer = await server.ben.press("again")
    assert server.game.is_slow
    assert server.key_of(answer.message) == "lobby"
    assert not answer.result.followups


async def test_one_reminder_a_turn_through_restarts(server):
    first, second = await begin_slow(server)
    await server.wait(20 * HOUR - 60)
    assert not server.cards("reminder")
    await server.wait(120)
    assert pinged_by(server.card("reminder")) == [first.id]
    assert server.text("reminder").numbers == [4]
    await server.restart(after=HOUR)
    await server.restart(after=5 * HOUR)
    assert hours_shown(server, "turn") == 12
    await server.wait(11 * HOUR)
    assert server.kinds == ["lobby", "turn", "reminder"]
    await server.wait(22 * HOUR)
    assert [pinged_by(each) for each in server.cards("reminder")] == [[first.id], [second.id]]


async def test_an_archived_thread_is_reopened_with_the_time_that_was_left(server):
    await begin_slow(server)
    await change_thread(server, archived=True)
    with failing(server, "PATCH", ONE_MESSAGE, 400, ARCHIVED):
        await server.restart(after=10 * HOUR)
    assert len(server.cards("turn")) == 2
    assert hours_shown(server, "turn") == 14


async def test_a_ballot_calls_its_voters_and_waits_for_them(server):
    first, second = await begin_slow(server)
    ballot = await appeal(first, "PARIS")
    assert pinged_by(ballot) == [second.id]
    assert hours_shown(server, "ballot") == 24
    await first.react(ballot, "✅")
    await server.restart(after=DAY - HOUR)
    await second.react(ballot, "✅")
    assert verdict_on(server.card("ballot")) == "✅"
    assert server.game.last_word.word == "PARIS"


@pytest.mark.parametrize("lacking", ["create_public_threads", "send_messages_in_threads", None])
async def test_with_no_thread_it_stays_and_says_so(server, lacking):
    await deny(server, *filter(None, [lacking]))
    with failing(server, "POST", "/channels/*/threads", 400, 160006):
        answer = await server.ada.use("fullcircle start", pace="slow")
    assert server.game.is_slow
    assert server.kinds == ["lobby"]
    assert server.channel.mention in text_of(answer.result.followups[0])


async def test_seconds_are_refused_whether_start_or_the_server_chose_slow(server):
    answers = [await server.ada.use("fullcircle start", pace="slow", seconds=30)]
    await server.mo.use("wordspin settings", fullcircle_pace="slow")
    answers.append(await server.ada.use("fullcircle start", seconds=30))
    assert [each.refused for each in answers] == [FullCircleReason.SECONDS_WHEN_SLOW] * 2
    assert not server.channel.threads
    await server.ada.use("fullcircle start", seconds=30, pace="live")
    assert server.game.turn_seconds == 30


async def test_play_again_in_the_channel_opens_one_thread_for_everyone(server):
    await server.ada.use("fullcircle start")
    await server.ada.use("fullcircle stop")
    await server.mo.use("wordspin settings", fullcircle_pace="slow")
    answers = [await each.press("again") for each in (server.ada, server.ben)]
    [thread] = server.channel.threads
    assert all(thread.mention in each for each in answers)


async def test_a_lobby_that_turns_slow_moves_to_a_thread_with_its_players(server):
    ada = server.ada
    await ada.use("fullcircle start", seconds=30)
    await server.ben.press("join")
    answer = await ada.pick("slow", await ada.press("options"))
    parent = follow_to_thread(server)
    assert server.channel.mention in answer
    assert server.channel.mention in server.text("lobby", parent)
    assert not (await server.cleo.use("wordspin start", parent)).refused
    await server.restart(after=DAY)
    assert [seat.name for seat in server.game.seats] == ["Ada", "Ben"]
    await ada.press("begin")
    assert hours_shown(server, "turn") == 24


async def test_someone_who_is_barred_gets_no_thread(server):
    await server.mo.use("wordspin-admin bar", player=server.ada)
    assert (await server.ada.use("fullcircle start", pace="slow")).refused is TableReason.BARRED
    assert not server.channel.threads


def test_the_invite_link_asks_for_threads():
    [asked] = parse_qs(urlsplit(invite_link(1)).query)["permissions"]
    assert discord.Permissions(int(asked)).create_public_threads
