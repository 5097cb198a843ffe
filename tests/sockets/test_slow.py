"""One slow thing never holds up the rest, and overload heals."""

import asyncio

import pytest

from benchmarks.players.cards import LOBBY, REVEAL, ROUND, is_card
from benchmarks.players.seating import seat_and_spin
from benchmarks.standin import Fault, Person
from tests.sockets.friends import Friends, answer_to, eventually, reply_to, skip_to, until

# Seconds. Each test fails by far more than this, so that it is no measure of speed.
UNHINDERED = 4


async def spin_in(discord, channels, seats=1):
    """A few at a time, so that no command expires on a busy machine. Returns the players."""
    tables = {each: [Person(discord, f"Seat{n}") for n in range(seats)] for each in channels}
    few = asyncio.Semaphore(5)

    async def spin(channel):
        async with few:
            await (await seat_and_spin(channel, tables[channel])).answered()

    await asyncio.gather(*map(spin, channels))
    return [person for people in tables.values() for person in people]


async def running_minutes(discord, tables, seats):
    channels = [discord.add_channel() for _ in range(tables)]
    people = await spin_in(discord, channels, seats)
    await eventually(asyncio.gather(*(each.watch_for(is_card(ROUND)) for each in channels)))
    return people


async def test_fifty_hung_sends_hold_up_no_other_channel(own_bot):
    discord, healthy = own_bot.discord, Friends(own_bot)
    await healthy.sit_down(spinner="manual")
    channels = [discord.add_channel() for _ in range(60)]
    hang = discord.faults.hang_sends(*channels)
    await spin_in(discord, channels)
    await until(lambda: hang.struck >= 50)
    await healthy.use(healthy.ada, "wordspin spin", first="B", other="N", category="place")
    await healthy.card(ROUND, within=UNHINDERED)


async def test_a_send_that_hangs_holds_up_neither_players_nor_other_games_and_is_logged(own_bot):
    slow, other = Friends(own_bot), Friends(own_bot)
    own_bot.discord.faults.hang_sends(slow.channel)
    before = own_bot.log.count(" WARNING ")
    await slow.spin()
    await reply_to(slow.ada.dm("boston"), "BOSTON")
    await other.start_minute()
    assert await other.finish_minute() == {"Ada": [], "Ben": []}
    assert not slow.count(ROUND)
    await until(lambda: own_bot.log.count(" WARNING ") > before)


@pytest.mark.parametrize("after_effect", [False, True])
async def test_a_lobby_whose_answer_is_reset_is_posted_once(own_bot, after_effect):
    discord, friends = own_bot.discord, Friends(own_bot)
    discord.faults.add(Fault(route="answer", reset=True, after_effect=after_effect))
    friends.ada.command(friends.channel, "wordspin start")
    lobby = await friends.card(LOBBY)
    await answer_to(friends.ben.press(lobby, "join"))
    await eventually(friends.channel.watch_for(lambda message: "Ben" in message.text))
    assert friends.count(LOBBY) == 1


async def test_errors_in_fifty_channels_hold_up_no_dm(own_bot):
    discord, healthy = own_bot.discord, Friends(own_bot)
    await healthy.start_minute()
    channels = [discord.add_channel() for _ in range(50)]
    errors = discord.faults.fail_in(*channels)
    discord.faults.add(Fault(route="follow-up", status=500, times=1000))
    await spin_in(discord, channels)
    await until(lambda: errors.struck >= 50)
    await reply_to(healthy.ada.dm("boston"), "BOSTON", within=UNHINDERED)


async def test_an_edit_that_is_told_to_wait_does_not_delay_the_reveal(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    await friends.start_minute()
    limit = discord.faults.limit_one_edit(friends.channel, retry_after=20)
    await skip_to(discord, friends.game.clock.deadline - 10)  # when the card warns of the time
    await until(lambda: limit.struck)
    for person in friends.both:
        await friends.use(person, "wordspin done")
    await friends.card(REVEAL, within=UNHINDERED)


async def test_a_new_game_does_not_wait_for_the_catching_up_after_a_restart(own_bot):
    discord = own_bot.discord
    people = await running_minutes(discord, tables=4, seats=16)
    await asyncio.gather(*[reply_to(person.dm("boston")) for person in people])
    await own_bot.kill()
    own_bot.settings["WORDSPIN_REQUESTS_PER_SECOND"] = "5"  # so their DMs take 13 s to read again
    await own_bot.start()
    await until(lambda: any(each.route == "history" for each in discord.requests))
    friends = Friends(own_bot)
    await friends.spin()
    await friends.card(ROUND, within=UNHINDERED)


async def test_words_far_down_a_very_long_dm_are_refused(own_bot):
    friends = Friends(own_bot)
    await friends.start_minute()
    await reply_to(friends.ada.dm("boston, " + "xxx yyyy, " * 390 + "berlin"), "BOSTON")
    assert friends.sheets["Ada"] == ["BOSTON"]


async def test_no_request_is_spent_on_an_interaction_that_has_expired(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    await friends.sit_down()
    with own_bot.suspended():
        for _ in range(200):
            friends.ada.command(friends.channel, "wordspin status")
        await asyncio.sleep(3.5)
    await friends.use(friends.ben, "wordspin status")
    assert sum(each.route == "answer" and each.status == 404 for each in discord.requests) == 0


async def test_only_so_many_answers_are_in_flight_at_once(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    await friends.sit_down()
    with discord.faults.delay_answers(60) as delay:
        for _ in range(600):
            Person(discord, "Onlooker").command(friends.channel, "wordspin status")
        await asyncio.sleep(2.5)
    assert 0 < delay.struck <= 300


async def test_a_bot_that_cannot_keep_up_refuses_new_games_as_busy(own_bot):
    discord = own_bot.discord
    people = await running_minutes(discord, tables=5, seats=16)
    discord.limits.global_limit = 10
    for person in people:
        person.dm("boston")
    for _ in range(10):
        await asyncio.sleep(0.5)
        late = Friends(own_bot)
        if "busy" in (await late.use(late.ada, "wordspin start")).text.lower():
            break
    assert late.game is None
