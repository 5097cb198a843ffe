"""The bot does nothing that gets it banned, and offers no game where it cannot play one."""

import asyncio
from bisect import bisect_left

import pytest

from benchmarks.players import Findings, Habits, WordspinParty
from benchmarks.players.cards import LOBBY, ROUND, is_card
from benchmarks.players.seating import seat_and_spin
from benchmarks.standin import BotProcess, ChannelKind, Permission, Person, StandIn
from benchmarks.standin.limits import DM_OPENINGS_A_SECOND, GLOBAL_LIMIT
from tests.sockets.friends import Friends, answer_to, eventually, reconnect, reply_to, until

LABEL = 18


def most_in_a_second(requests):
    times = [each.at for each in requests]
    return max(bisect_left(times, at + 1) - place for place, at in enumerate(times))


def made(discord, route):
    return [each for each in discord.requests if each.route == route]


async def full_table(discord):
    channel, people = discord.add_channel(), [Person(discord, f"Seat{n}") for n in range(16)]
    await seat_and_spin(channel, people)
    await eventually(channel.watch_for(is_card(ROUND)))
    return people


async def all_answered(people, word):
    await asyncio.gather(*[reply_to(person.dm(word), word.upper()) for person in people])


async def test_a_ban_pauses_the_whole_bot(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    await friends.start_minute()
    # The lobby's last edit could otherwise go out before the ban is known.
    await until(lambda: not friends.channel.from_bot()[0].control("spin"))
    discord.faults.ban(3600)
    friends.ada.dm("boston")
    await until(lambda: discord.invalid_requests)
    await asyncio.sleep(0.3)
    friends.ben.dm("berlin")
    friends.ben.command(friends.channel, "wordspin status")
    await asyncio.sleep(2)
    assert discord.invalid_requests == 1


async def test_a_connection_that_drops_in_a_ban_is_resumed_as_the_ban_ends(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    await friends.start_minute()
    discord.faults.ban(2)
    dm = friends.ada.dm("boston")
    await until(lambda: "banned" in own_bot.log)
    await reconnect(discord)
    await reply_to(dm, "BOSTON")
    assert discord.gateway.identifies == 1
    assert "Attempting a reconnect" not in own_bot.log


@pytest.mark.parametrize("route", ["user", "sync", "shards"])
async def test_a_ban_at_start_up_is_waited_out(tmp_path, route):
    def ban_once(request):
        if request.match_info.route.name == route and not discord.invalid_requests:
            discord.faults.ban(1)

    async with StandIn() as discord:
        discord.on_request = ban_once
        async with BotProcess(discord, tmp_path, warm=True) as bot:
            await Friends(bot).sit_down()
    assert (discord.invalid_requests, bot.log.count("banned")) == (1, 1)


async def test_an_outsider_cannot_run_up_invalid_requests_in_a_forbidden_channel(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    await friends.start_minute()
    discord.places.deny(friends.channel, Permission.VIEW)
    for person in friends.both:
        person.command(friends.channel, "wordspin done")
    await asyncio.sleep(1)  # for the bot to find that it cannot post the reveal
    found_out_with = discord.invalid_requests
    for _ in range(30):
        await friends.use(Person(discord, "Outsider"), "wordspin status")
        await asyncio.sleep(0.05)
    assert discord.invalid_requests - found_out_with <= 1


async def test_the_pace_falls_to_a_limit_below_fifty(own_bot):
    discord = own_bot.discord
    people = [*await full_table(discord), *await full_table(discord)]
    discord.limits.global_limit = 15
    await all_answered(people, "boston")
    learnt_from = discord.invalid_requests
    await all_answered(people, "berlin")
    assert discord.invalid_requests - learnt_from <= 2


async def test_the_pace_never_rises_above_fifty_by_itself(own_bot):
    discord = own_bot.discord
    discord.limits.global_limit = None
    tables = await asyncio.gather(*(full_table(discord) for _ in range(4)))
    for word in ("boston", "berlin"):
        await all_answered([person for people in tables for person in people], word)
    limited = [each for each in discord.requests if each.channel]
    assert most_in_a_second(limited) <= GLOBAL_LIMIT


async def test_catching_up_opens_dm_channels_slowly_and_only_once(own_bot):
    discord = own_bot.discord
    discord.limits.dm_openings = None
    inboxes = {person.inbox.id for person in await full_table(discord)}

    async def restart():
        await own_bot.kill()
        discord.requests.clear()
        await own_bot.start()
        await until(lambda: inboxes <= {each.channel for each in made(discord, "history")})
        await asyncio.sleep(0.3)  # for it to save what it has learnt
        return made(discord, "open-dm")

    first, second = await restart(), await restart()
    assert (most_in_a_second(first) <= DM_OPENINGS_A_SECOND, len(second)) == (True, 0)


async def test_commands_state_their_contexts_and_installs(own_bot):
    for command in own_bot.discord.commands.values():
        assert command.get("contexts"), command["name"]
        assert command.get("integration_types"), command["name"]
    assert own_bot.discord.commands


@pytest.mark.parametrize("place", ["private thread", "voice chat"])
async def test_no_lobby_opens_where_the_bot_could_not_post(own_bot, place):
    places = own_bot.discord.places
    if place == "private thread":
        channel = places.add_thread(places.add_channel(), private=True)
    else:
        places.deny(channel := places.add_channel(ChannelKind.VOICE), Permission.CONNECT)
    friends = Friends(own_bot, channel)
    answer = await friends.use(friends.ada, "wordspin start")
    assert (friends.count(LOBBY), answer.original.is_private) == (0, True)


async def test_a_form_has_a_fresh_id_each_time_and_its_boxes_are_in_labels(own_bot):
    writing, circle = Friends(own_bot), Friends(own_bot)
    spin, (turn, mover, _) = await asyncio.gather(writing.start_minute(), circle.first_turn())
    for person, card, verb in ((writing.ada, spin, "write"), (mover, turn, "play")):
        first, second = [(await answer_to(person.press(card, verb))).data for _ in range(2)]
        assert first["custom_id"] != second["custom_id"]
        assert {row["type"] for row in first["components"]} == {LABEL}


async def test_a_leaderboard_names_people_whom_the_client_may_not_know(own_bot):
    hasty = Habits(people=2, finish=5, slowness=0.01, prompt=1, disputes=0, by_form=1)
    party = WordspinParty(own_bot, hasty, Findings(), seed=0)
    party.last_game = True
    await eventually(party.play())
    stranger = Person(own_bot.discord, "Stranger")
    board = await answer_to(stranger.command(party.channel, "wordspin leaderboard"))
    named = set(map(int, board.original.pinged))
    assert named == {person.user.id for person in party.people}
    assert board.original.is_private
