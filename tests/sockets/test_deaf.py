"""Nobody is penalised while the bot cannot hear or answer them."""

import asyncio
import re

import pytest

from benchmarks.players.cards import ENDING, REVEAL, TURN
from benchmarks.standin import Fault, Person
from bot.games.fullcircle.state import EventKind
from bot.games.wordspin.judging import moves_back
from tests.sockets.friends import (
    Friends,
    answer_to,
    eventually,
    reconnect,
    reply_to,
    skip_to,
    sleep_until,
    until,
)

LEAD = 1.5  # seconds before a deadline: long enough to reconnect and act on a busy machine
SOON = 8


async def near_deadline(friends):
    deadline = friends.game.clock.deadline
    await skip_to(friends.bot.discord, deadline - LEAD)
    return deadline


def moved_back(game):
    return [sheet.player for sheet in game.round.sheets if moves_back(game, sheet)]


def was_timed_out(game):
    return any(event.kind is EventKind.TIMEOUT for event in game.news)


@pytest.mark.parametrize("resumable", [True, False], ids=["resume", "identify"])
async def test_no_deadline_passes_while_the_connection_is_silent(own_bot, resumable):
    discord, writing, circle = own_bot.discord, Friends(own_bot), Friends(own_bot)
    await asyncio.gather(writing.start_minute(), circle.first_turn())
    deadline = await near_deadline(writing)
    discord.gateway.silence(resumable=resumable)
    writing.ada.dm("boston")
    writing.ben.dm("berlin")
    await sleep_until(discord, max(deadline, circle.game.clock.deadline) + 1.5)
    assert (writing.count(REVEAL), was_timed_out(circle.game)) == (0, False)

    await reconnect(discord, resumable=resumable)
    assert await writing.revealed() == {"Ada": ["BOSTON"], "Ben": ["BERLIN"]}
    assert not was_timed_out(circle.game)


async def test_words_and_moves_that_arrive_late_count_if_they_were_sent_in_time(own_bot):
    discord, writing, circle = own_bot.discord, Friends(own_bot), Friends(own_bot)
    _, (_, mover, word) = await asyncio.gather(writing.start_minute(), circle.first_turn())
    deadline = await near_deadline(writing)
    discord.gateway.delay_frames(60)
    writing.ada.dm("boston")
    mover.command(circle.channel, "fullcircle play", word=word)
    await sleep_until(discord, max(deadline, circle.game.clock.deadline) + 1.5)
    assert (writing.count(REVEAL), was_timed_out(circle.game)) == (0, False)

    discord.gateway.delay_frames(0)
    assert (await writing.revealed())["Ada"] == ["BOSTON"]
    await circle.card(TURN, at_least=2, within=SOON)
    assert circle.game.seat_of(mover.user.id).position == len(word)


async def test_someone_whose_form_never_opened_does_not_move_back(own_bot):
    friends = Friends(own_bot)
    card = await friends.start_minute()
    await near_deadline(friends)
    own_bot.discord.faults.delay_answers(10)
    for person in friends.both:
        person.press(card, "write")
    await friends.card(REVEAL, within=SOON)
    assert not moved_back(friends.game)


async def test_someone_whose_form_never_opened_is_not_timed_out(own_bot):
    friends = Friends(own_bot)
    card, mover, _ = await friends.first_turn()
    deadline = await near_deadline(friends)
    own_bot.discord.faults.delay_answers(10)
    mover.press(card, "play")
    await sleep_until(own_bot.discord, deadline + 1.5)
    assert not was_timed_out(friends.game)
    assert not friends.game.seat_of(mover.user.id).absences


async def test_a_word_is_caught_up_with_though_dms_cannot_be_opened_at_first(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    await friends.start_minute()
    await own_bot.kill()
    friends.ada.dm("boston")
    with discord.faults.refuse_to_open_dms() as refusal:
        await own_bot.start()
        await until(lambda: refusal.struck)
    await until(lambda: friends.sheets["Ada"] == ["BOSTON"], within=SOON)


async def test_the_winner_is_announced_after_a_401(own_bot):
    friends = Friends(own_bot)
    await friends.sit_down(spinner="manual", length=5)
    await friends.use(friends.ada, "wordspin spin", first="B", other="N", category="place")
    await reply_to(friends.ada.dm("boston berlin"), "BERLIN")
    await friends.finish_minute()
    with own_bot.discord.faults.add(Fault(route="send", status=401, times=100)) as rejection:
        for person in friends.both:
            await friends.use(person, "wordspin done")
        await until(lambda: rejection.struck)
        await asyncio.sleep(0.5)
    await friends.card(ENDING, within=SOON)


async def test_after_the_host_has_slept_a_turn_shows_a_deadline_that_is_to_come(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    card, _, _ = await friends.first_turn()
    with own_bot.suspended():
        discord.clock.ahead += 3600
        discord.gateway.drop(resumable=False)
        discord.gateway.reopen()

    def shown():
        return max(map(int, re.findall(r"<t:(\d+)", card.text)), default=0)

    await until(lambda: shown() > discord.clock.now(), within=SOON)
    assert not was_timed_out(friends.game)


async def test_an_expired_command_does_nothing_but_an_expired_form_keeps_its_words(own_bot):
    discord, lobby, writing = own_bot.discord, Friends(own_bot), Friends(own_bot)
    _, card = await asyncio.gather(lobby.sit_down(), writing.start_minute())
    form = await answer_to(writing.ada.press(card, "write"))
    with own_bot.suspended():
        for _ in range(3):
            lobby.ada.command(lobby.channel, "wordspin add-computer")
        writing.ada.submit(form, "boston")
        await asyncio.sleep(3.5)
    await until(lambda: writing.sheets["Ada"] == ["BOSTON"], within=SOON)
    await lobby.use(lobby.ada, "wordspin status")
    assert len(lobby.game.seats) == 2
    assert discord.gateway.identifies == 1


async def test_a_flood_after_a_stall_loses_no_word_and_moves_nobody_back(own_bot):
    friends = Friends(own_bot)
    card = await friends.start_minute()
    await near_deadline(friends)
    with own_bot.suspended():
        for _ in range(100):
            Person(own_bot.discord, "Onlooker").command(friends.channel, "wordspin status")
        friends.ben.press(card, "write")
        friends.ada.dm("boston")
        await asyncio.sleep(3.2)
    assert await friends.revealed() == {"Ada": ["BOSTON"], "Ben": []}
    assert not moved_back(friends.game)


async def test_a_word_is_caught_up_with_from_behind_more_than_a_page_of_dms(own_bot):
    friends = Friends(own_bot)
    await friends.start_minute()
    own_bot.discord.gateway.drop(resumable=False)
    for text in ["hm"] * 120 + ["boston"] + ["hm"] * 120:
        friends.ada.dm(text)
    own_bot.discord.gateway.reopen()
    await until(lambda: friends.sheets["Ada"])
    assert friends.sheets["Ada"] == ["BOSTON"]


async def test_a_silent_connection_is_replaced_without_waiting_for_its_goodbye(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    await friends.start_minute()
    await near_deadline(friends)
    discord.gateway.silence()
    discord.gateway.reopen()
    await eventually(discord.gateway.connected.wait(), within=25)  # the goodbye would take 30


async def test_a_dm_that_was_sent_and_deleted_in_a_gap_does_not_count(own_bot):
    friends = Friends(own_bot)
    await friends.start_minute()
    with own_bot.suspended():
        own_bot.discord.channels.delete(friends.ada.dm("boston"))
        kept = friends.ada.dm("berlin")
    await reply_to(kept, "BERLIN")
    assert await friends.finish_minute() == {"Ada": ["BERLIN"], "Ben": []}


async def test_trying_again_after_a_lost_answer_seats_one_computer(own_bot):
    friends = Friends(own_bot)
    await friends.sit_down()
    with own_bot.discord.faults.delay_answers(10):
        assert not await friends.ada.command(friends.channel, "wordspin add-computer").answered()
    again = await friends.use(friends.ada, "wordspin add-computer")
    assert (len(friends.game.seats), "has taken a seat" in again.text) == (3, True)
    await friends.use(friends.ada, "wordspin add-computer")
    assert len(friends.game.seats) == 4
