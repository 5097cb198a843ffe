"""Discord fails, and requests race. Throughout, the host's clock is a minute slow."""

import asyncio
import re
from dataclasses import replace

import pytest

from benchmarks.players.fullcircle import whose_turn, words_for
from benchmarks.standin import Fault
from benchmarks.standin.interactions import Callback
from tests.sockets.friends import Friends, answer_to, eventually, reply_to, skip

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

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.usefixtures("bot")]


async def test_whatever_befalls_a_send_its_message_is_posted_once(discord):
    async def play_through(fault):
        friends = Friends(discord)
        ada = friends.ada
        struck = [
            replace(fault, route="send", channel=at.id) for at in (friends.channel, ada.inbox)
        ]
        discord.faults += struck
        await friends.start_minute()
        ada.dm("boston")
        await eventually(ada.inbox.watch_for(bool))
        await reply_to(ada.dm("berlin"), "BERLIN")  # replies go in order, so any retry is over

        assert await friends.finish_minute() == {"Ada": ["BOSTON", "BERLIN"], "Ben": []}, fault
        assert not any(each.times for each in struck)
        assert friends.count("Round 1:") == 1, fault
        assert len(ada.inbox.from_bot()) == 2, fault

    await asyncio.gather(*map(play_through, FAULTS))
    assert discord.channel_routes.repeats >= 6  # it was the nonces that did it


@pytest.mark.parametrize("after_effect", [False, True])
async def test_a_lobby_whose_answer_is_reset_is_posted_once(discord, after_effect):
    friends = Friends(discord)
    discord.faults.append(Fault(route="answer", reset=True, after_effect=after_effect))
    friends.ada.command(friends.channel, "wordspin start")
    lobby = await friends.message("Wordspin")
    await answer_to(friends.ben.press(lobby, "Join"))
    await eventually(friends.channel.watch_for(lambda message: "Ben" in message.text))
    assert friends.count("Wordspin") == 1


async def test_a_send_that_hangs_holds_up_neither_its_players_nor_other_games(discord):
    slow, other = Friends(discord), Friends(discord)
    discord.faults.append(Fault(route="send", channel=slow.channel.id, delay=600))
    await slow.spin()
    await reply_to(slow.ada.dm("boston"), "BOSTON")
    await other.start_minute()
    assert await other.finish_minute() == {"Ada": [], "Ben": []}
    assert not slow.count("Round 1:")


@pytest.mark.parametrize("resumable", [True, False], ids=["resume", "identify"])
async def test_words_and_votes_sent_while_the_gateway_is_down_count_once(discord, resumable):
    writing, voting = Friends(discord), Friends(discord)
    await asyncio.gather(writing.start_minute(), voting.start_minute())
    await reply_to(voting.ada.dm("boston"))
    await voting.finish_minute()
    await voting.use(voting.ben, "wordspin challenge", word="boston")
    ballot = await voting.message("BOSTON")
    identifies = discord.gateway.identifies

    discord.gateway.drop(resumable=resumable)
    dm = writing.ada.dm("berlin")
    voting.ada.react(ballot, "❌")
    voting.ben.react(ballot, "❌", burst=True)
    discord.gateway.reopen()

    await reply_to(dm, "BERLIN")
    await eventually(voting.channel.watch_for(lambda message: "overruled me" in message.text))
    assert await writing.finish_minute() == {"Ada": ["BERLIN"], "Ben": []}
    assert len(writing.ada.inbox.from_bot()) == 1
    assert discord.gateway.identifies == identifies + (not resumable)


async def test_the_minute_is_measured_by_discords_clock(discord):
    friends = Friends(discord)
    spin = await friends.start_minute()
    [ends] = re.findall(r"<t:(\d+):R>", spin.text)
    assert abs(int(ends) - (spin.at + 180)) < CLOCK_AHEAD / 2
    await skip(discord, 150)
    await reply_to(friends.ada.dm("boston"), "BOSTON")
    await skip(discord, 40)
    await reply_to(friends.ada.dm("berlin"), "Too late")
    assert await friends.revealed() == {"Ada": ["BOSTON"], "Ben": []}


async def test_two_starts_at_once_open_one_lobby(discord):
    friends = Friends(discord)
    answers = await asyncio.gather(*(friends.use(each, "wordspin start") for each in friends.both))
    assert sorted(answer.original.is_private for answer in answers) == [False, True]


async def test_a_double_click_spins_once(discord):
    friends = Friends(discord)
    lobby = await friends.sit_down(mode="free-for-all")
    clicks = await asyncio.gather(*(answer_to(friends.ada.press(lobby, "Spin")) for _ in range(2)))
    assert sorted(click.callback for click in clicks) == [
        Callback.MESSAGE,
        Callback.DEFERRED_UPDATE,
    ]
    await friends.message("Round 1:")
    await friends.finish_minute()
    assert friends.count("Round .:") == 1


async def first_turn(friends):
    await friends.sit_down("fullcircle")
    await friends.use(friends.ada, "fullcircle begin")
    turn = await friends.message("Turn 1")
    return turn, whose_turn(turn, friends.both), min(words_for(turn), key=len)


async def test_a_form_sent_twice_plays_its_word_once(discord):
    friends = Friends(discord)
    turn, mover, word = await first_turn(friends)
    form = await answer_to(mover.press(turn, "Play"))
    await asyncio.gather(*(answer_to(mover.submit(form, word)) for _ in range(2)))
    status = await friends.use(mover, "fullcircle status")
    assert re.search(rf"{mover.mention}\D*{len(word)} points", status.text)


async def test_a_move_that_races_the_clock_has_one_result(discord):
    async def race(friends, turn, mover, word, late_by):
        await asyncio.sleep(turn.at + 180 + late_by - discord.clock.now())
        answer = await friends.use(mover, "fullcircle play", word=word)
        news = (await friends.message("Turn [2-9]")).text
        was_played = "You played" in answer.text
        assert (f"played **{word}**" in news) == was_played
        assert ("ran out of time" in news) != was_played
        assert friends.count("Turn [2-9]") == 1

    margins = (-0.1, -0.002, 0.002, 0.1, 1)
    tables = [Friends(discord) for _ in margins]
    turns = await asyncio.gather(*map(first_turn, tables))
    await skip(discord, min(turn.at for turn, _, _ in turns) + 179.5 - discord.clock.now())
    await asyncio.gather(
        *(race(at, *turn, margin) for at, turn, margin in zip(tables, turns, margins, strict=True))
    )


async def test_votes_on_a_ballot_whose_send_seemed_to_fail_count(discord):
    friends = Friends(discord)
    await friends.start_minute()
    await reply_to(friends.ada.dm("boston"))
    await friends.finish_minute()
    lost_answer = Fault(route="send", channel=friends.channel.id, status=503, after_effect=True)
    discord.faults.append(lost_answer)
    await friends.use(friends.ben, "wordspin challenge", word="boston")
    ballot = await friends.message("BOSTON")
    for voter in friends.both:
        voter.react(ballot, "❌")
    result = await eventually(friends.channel.watch_for(lambda each: "❌ 2" in each.text))
    assert result is ballot
