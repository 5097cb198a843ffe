"""Discord fails, and requests race. Throughout, the host's clock is a minute slow."""

import asyncio
import re
from dataclasses import replace

import pytest

from benchmarks.players.cards import ROUND, TURN, is_ballot_on
from benchmarks.standin import Fault
from benchmarks.standin.interactions import Callback
from bot.games.fullcircle.state import EventKind
from tests.sockets.friends import Friends, answer_to, eventually, reply_to, skip, until

CLOCK_AHEAD = 60
FAULTS = (
    Fault(status=429),
    Fault(status=500, after_effect=True),
    Fault(status=503),
    Fault(status=503, after_effect=True),
    Fault(reset=True),
    Fault(reset=True, after_effect=True),
    Fault(delay=0.5, after_effect=True),
)

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_whatever_befalls_a_send_its_message_is_posted_once(discord, bot):
    async def play_through(fault):
        friends = Friends(bot)
        ada = friends.ada
        struck = [
            discord.faults.add(replace(fault, route="send", channels=[channel]))
            for channel in (friends.channel, ada.inbox)
        ]
        await friends.start_minute()
        ada.dm("boston")
        await eventually(ada.inbox.watch_for(bool))
        await reply_to(ada.dm("berlin"), "BERLIN")  # replies go in order, so any retry is over

        assert await friends.finish_minute() == {"Ada": ["BOSTON", "BERLIN"], "Ben": []}, fault
        assert all(each.struck for each in struck)
        assert friends.count(ROUND) == 1, fault
        assert len(ada.inbox.from_bot()) == 2, fault

    await asyncio.gather(*map(play_through, FAULTS))
    assert discord.channel_routes.repeats >= 6  # it was the nonces that did it


@pytest.mark.parametrize("resumable", [True, False], ids=["resume", "identify"])
async def test_words_and_votes_sent_while_the_gateway_is_down_count_once(discord, bot, resumable):
    writing, voting = Friends(bot), Friends(bot)
    await asyncio.gather(writing.start_minute(), voting.start_minute())
    await reply_to(voting.ada.dm("boston"))
    await voting.finish_minute()
    ballot = await voting.challenge("BOSTON")
    identifies = discord.gateway.identifies

    discord.gateway.drop(resumable=resumable)
    dm = writing.ada.dm("berlin")
    voting.ada.react(ballot, "❌")
    voting.ben.react(ballot, "❌", burst=True)
    discord.gateway.reopen()

    await reply_to(dm, "BERLIN")
    await until(lambda: voting.game.ballots[0].carried)
    assert await writing.finish_minute() == {"Ada": ["BERLIN"], "Ben": []}
    assert len(writing.ada.inbox.from_bot()) == 1
    assert discord.gateway.identifies == identifies + (not resumable)


async def test_the_minute_is_measured_by_discords_clock(discord, bot):
    friends = Friends(bot)
    spin = await friends.start_minute()
    [ends] = re.findall(r"<t:(\d+):R>", spin.text)
    assert abs(int(ends) - (spin.at + 180)) < CLOCK_AHEAD / 2
    await skip(discord, 150)
    await reply_to(friends.ada.dm("boston"), "BOSTON")
    await skip(discord, 40)
    await reply_to(friends.ada.dm("berlin"))
    assert await friends.revealed() == {"Ada": ["BOSTON"], "Ben": []}


async def test_two_starts_at_once_open_one_lobby(discord, bot):
    friends = Friends(bot)
    answers = await asyncio.gather(*(friends.use(each, "wordspin start") for each in friends.both))
    assert sorted(answer.original.is_private for answer in answers) == [False, True]


async def test_a_double_click_spins_once(discord, bot):
    friends = Friends(bot)
    lobby = await friends.sit_down(mode="free-for-all")
    clicks = await asyncio.gather(*(answer_to(friends.ada.press(lobby, "spin")) for _ in range(2)))
    assert sorted(click.callback for click in clicks) == [
        Callback.MESSAGE,
        Callback.DEFERRED_UPDATE,
    ]
    await friends.card(ROUND)
    await friends.finish_minute()
    assert friends.count(ROUND) == 1


async def test_a_form_sent_twice_plays_its_word_once(discord, bot):
    friends = Friends(bot)
    turn, mover, word = await friends.first_turn()
    form = await answer_to(mover.press(turn, "play"))
    await asyncio.gather(*(answer_to(mover.submit(form, word)) for _ in range(2)))
    assert friends.game.seat_of(mover.user.id).position == len(word)


async def test_a_move_that_races_the_clock_has_one_result(discord, bot):
    async def race(friends, turn, mover, word, late_by):
        await asyncio.sleep(turn.at + 180 + late_by - discord.clock.now())
        answer = await friends.use(mover, "fullcircle play", word=word)
        news = await friends.card(TURN, at_least=2)
        was_played = re.search(rf"\b{word}\b", answer.text)
        assert friends.game.news[0].kind is (EventKind.WORD if was_played else EventKind.TIMEOUT)
        assert word in news.text or not was_played
        assert friends.count(TURN, at_least=2) == 1

    margins = (-0.1, -0.002, 0.002, 0.1, 1)
    tables = [Friends(bot) for _ in margins]
    turns = await asyncio.gather(*map(Friends.first_turn, tables))
    await skip(discord, min(turn.at for turn, _, _ in turns) + 179.5 - discord.clock.now())
    await asyncio.gather(
        *(race(at, *turn, margin) for at, turn, margin in zip(tables, turns, margins, strict=True))
    )


async def test_votes_on_a_ballot_whose_send_seemed_to_fail_count(discord, bot):
    friends = Friends(bot)
    await friends.start_minute()
    await reply_to(friends.ada.dm("boston"))
    await friends.finish_minute()
    discord.faults.add(
        Fault(route="send", channels=[friends.channel], status=503, after_effect=True)
    )
    ballot = await friends.challenge("BOSTON")
    for voter in friends.both:
        voter.react(ballot, "❌")
    await until(lambda: friends.game.ballots[0].votes(backing_word=False) == 2)
    assert list(filter(is_ballot_on("BOSTON"), friends.channel.from_bot())) == [ballot]
