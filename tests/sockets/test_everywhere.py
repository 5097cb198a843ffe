"""Where the bot has not been added. The places play side by side, so one kill serves them all."""

import asyncio
import math
import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from benchmarks.players import chat_games
from benchmarks.players.chat_games import (
    everyone_presses,
    next_mover,
    open_lobby,
    side_by_side,
    take_turn,
    write,
)
from benchmarks.players.chats import Chat, Where
from benchmarks.report import errors_in
from benchmarks.standin import BotProcess, Fault, Permission, StandIn
from benchmarks.standin.interactions import FOLLOW_UPS_WITHOUT_THE_BOT, TOKEN_SECONDS
from bot.games.ballots import Outcome
from tests.sockets.friends import skip, skip_to

WITHOUT_THE_BOT = (Where.PAIR, Where.GROUP, Where.SERVER)
BUTTON_FOR = {"status": "menu", "start": "again"}


@pytest.fixture
async def bot(tmp_path):
    """Whatever a test does, the bot must ask for nothing forbidden, and give no token away."""
    async with StandIn() as discord, BotProcess(discord, tmp_path, warm=True) as process:
        yield process
    assert not errors_in(process.log)
    assert not [each for each in discord.requests if each.status in (401, 403, 404)]
    written = process.log + rows_of(process, "games")
    assert not [token for token in discord.interactions.by_token if token in written]


def rows_of(bot, table):
    with closing(sqlite3.connect(bot.database)) as database:
        return str(database.execute(f"SELECT * FROM {table}").fetchall())


async def restart(bot):
    await bot.kill()
    await bot.start()


async def in_each(chats, act):
    return await asyncio.gather(*map(act, chats))


def positions(chat):
    return [seat.position for seat in chat.game.seats]


def newest(chat):
    return chat.channel.from_bot()[-1]


def wins_in(stats):
    return sum(map(int, re.findall(r"Wins: \*\*(\d+)", stats.text)))


async def mid_minute(chat):
    """Of Wordspin's first round, in which each of them has a word."""
    await open_lobby(chat, "wordspin", spinner="manual")
    await chat.submit(await chat.press(chat.starter, "spin"), "B", "N", "place")
    for person in chat.people:
        await write(chat, person, chat_games.FIRST_WORDS[person.user.name])
    await chat.until(lambda: chat.game.clock.running, "the clock")


async def first_turn(chat, **options):
    await open_lobby(chat, "fullcircle", **options)
    await chat.press(chat.starter, "begin")
    await next_mover(chat)
    await chat.until(lambda: chat.game.clock.running, "the clock")


async def both_games(bot):
    """In each place where only a token can post."""
    words, circles = ([Chat(bot, where) for where in WITHOUT_THE_BOT] for _ in range(2))
    await asyncio.gather(in_each(words, mid_minute), in_each(circles, first_turn))
    return words, circles


async def tidied(chat):
    """So that no edit is on its way when a skip outdates its token."""

    def open_cards():
        return [card for card in chat.channel.from_bot() if card.control("menu")]

    await chat.until(lambda: len(open_cards()) == 1, "an end to the old cards' buttons")


async def waits(chat):
    await chat.until(lambda: not chat.game.clock.running, "a stop to the clock")


async def carries_on(chat):
    """With a new card, and with all its time."""
    await chat.until(lambda: chat.game.clock.running, "the clock")
    assert chat.game.clock.deadline == pytest.approx(
        newest(chat).at + chat.game.clock.seconds, abs=5
    )


async def test_whole_games_of_both_kinds_survive_a_kill_in_each_phase(bot):
    words, circles = ([Chat(bot, where) for where in Where] for _ in range(2))
    phases = {chat: [] for chat in words + circles}
    scripts = [*map(chat_games.wordspin, words), *map(chat_games.fullcircle, circles)]
    ballots = {}
    async for _ in side_by_side(scripts):
        for chat, seen in phases.items():
            seen.append(chat.game.phase)
            for ballot in chat.game.ballots:
                ballots[chat] = ballot
        await restart(bot)

    for chat, seen in phases.items():
        game = chat.game
        assert set(seen) == set(type(game.phase)), chat.where
        assert game.winners
        assert not game.departed
        assert ballots[chat].outcome is (Outcome.CARRIED if chat.guests else Outcome.FAILED)
    # BOSTON was voted out, and so took 3 of Ada's 15 points, except where she was alone.
    totals = [[seat.total for seat in chat.game.seats] for chat in words]
    assert totals == [[15], [12, 6], [12, 6, 6], [12, 6]]
    # The bot's own DM is a channel like any other, so no card there is posted again.
    assert Counter(each.title for each in words[0].channel.from_bot()).most_common(1)[0][1] == 1

    await check_records(words, circles)
    for chat in words + circles:
        ending = newest(chat)
        await chat.answered(chat.people[-1].press(ending, "again"))
        assert (chat.game.in_lobby, chat.game.by_token) == (True, bool(chat.guests)), chat.where
        assert newest(chat).control("join"), chat.where
        assert (len(chat.game.people), chat.game.night.games) == (len(chat.people), 1), chat.where
        assert all(each.mention in newest(chat).text for each in chat.people[:-1]), chat.where


async def check_records(words, circles):
    """Each chat has its own game on record, and the same person has none in another."""
    for chat in words:
        assert wins_in(await chat.use("wordspin stats")) == 1
    for chat in circles[1:]:
        board = await chat.use("fullcircle leaderboard")
        assert set(re.findall(r"<@\d+>", board.text)) == {each.mention for each in chat.people}
        winner = chat.person(chat.game.winners[0])
        menu = await chat.answered(winner.press(newest(chat), "menu"))
        assert wins_in(await chat.follow(menu, "stats")) == 1
    for chat in words[1:]:
        ada = chat.starter
        for elsewhere in (ada.inbox, chat.bot.discord.places.add_chat(ada.user, group=True)):
            assert not wins_in(await chat.answered(ada.command(elsewhere, "wordspin stats")))


async def test_after_a_restart_a_game_waits_for_the_next_press_or_command(bot):
    words, circles = await both_games(bot)
    chats = words + circles
    await restart(bot)
    await in_each(circles, waits)
    # A minute whose spin has been seen runs on, as in a server, but nobody can lose by it.
    await skip(bot.discord, chat_games.SECONDS + 10)
    await in_each(words, waits)
    assert all(chat.game.round.interrupted for chat in words)
    waiting = [chat.game for chat in chats]
    await skip(bot.discord, 3600)
    await asyncio.sleep(0.3)
    assert [chat.game for chat in chats] == waiting

    await in_each(words, lambda chat: chat.use("wordspin rules"))
    await in_each(circles, lambda chat: chat.answered(chat.guests[0].press(newest(chat), "menu")))
    await in_each(chats, carries_on)
    for chat in words:
        await everyone_presses(chat, "ready")
        await chat.card("spin:2")
        assert positions(chat) == [6, *(3 for _ in chat.guests)]
    for chat in circles:
        assert chat.game.turn == 1
        await take_turn(chat, await next_mover(chat))


async def test_a_kill_between_two_cards_leaves_a_button_to_press(bot):
    chat = Chat(bot, Where.GROUP)
    await first_turn(chat)
    with bot.discord.faults.add(Fault(route="follow-up", status=503, times=math.inf)) as outage:
        await take_turn(chat, await next_mover(chat))
        await chat.until(lambda: outage.struck, "a try at the next card")
        await restart(bot)
    await chat.answered(chat.guests[0].press(newest(chat), "menu"))
    await chat.card("play:2")


async def test_a_slow_game_goes_on_with_hours_between_its_presses(bot):
    chats = [Chat(bot, where) for where in WITHOUT_THE_BOT]
    await in_each(chats, lambda chat: first_turn(chat, pace="slow", target=40))
    for _ in range(2):
        await in_each(chats, tidied)
        await skip(bot.discord, 20 * 3600)
        for chat in chats:
            await take_turn(chat, await next_mover(chat))
            mover = await next_mover(chat)
            assert mover.mention in newest(chat).text
    assert all(chat.game.turn == 3 for chat in chats)


async def test_after_fifteen_quiet_minutes_a_guest_brings_a_game_back(bot):
    words, circles = await both_games(bot)
    await in_each(words, lambda chat: everyone_presses(chat, "done"))
    await in_each(words, lambda chat: chat.card("ready"))
    pauses = await in_each(words, lambda chat: chat.use("wordspin pause"))
    for chat in words:
        await chat.until(lambda chat=chat: chat.channel.from_bot()[-2].control("resume"), "a pause")
    await in_each(words + circles, tidied)
    await skip(bot.discord, TOKEN_SECONDS + 1)
    await in_each(circles, waits)

    for chat, pause in zip(words, pauses, strict=True):
        await chat.answered(chat.guests[0].press(pause.original, "resume"))
        await chat.until(lambda chat=chat: newest(chat).control("ready"), "a new reveal")
    await in_each(circles, lambda chat: chat.answered(chat.guests[0].press(newest(chat), "rules")))
    await in_each(words + circles, carries_on)
    assert all(chat.game.turn == 1 for chat in circles)
    assert all(chat.game.round_number == 1 and not chat.game.paused for chat in words)


async def test_with_its_follow_ups_used_up_a_game_asks_for_a_press(bot):
    discord = bot.discord
    words, circles = await both_games(bot)
    chats = words + circles
    steps = [chat.game.clock.step for chat in chats]
    last_cards = list(map(newest, chats))
    for interaction in discord.interactions.by_token.values():
        interaction.follow_ups = FOLLOW_UPS_WITHOUT_THE_BOT
    # A deadline that passes during a skip is renewed, so each is let pass in real time.
    while due := [chat.game.due for chat in chats if chat.game.clock.running]:
        if min(due) > discord.clock.now() + 3:
            await skip_to(discord, min(due) - 1)
        await asyncio.sleep(0.1)

    await in_each(chats, lambda chat: chat.card("carry-on"))
    assert list(map(newest, chats)) == last_cards
    assert [chat.game.clock.step - 1 for chat in chats] == steps
    await in_each(chats, lambda chat: chat.press(chat.guests[0], "carry-on"))
    await in_each(chats, carries_on)
    for chat, card in zip(chats, last_cards, strict=True):
        await chat.until(lambda card=card: not card.control("carry-on"), "an end to the plea")
        assert newest(chat).control("ready" if chat in words else "play:2")


@pytest.mark.wording
async def test_answers_that_are_forced_private_say_what_would_fix_it(bot):
    fix = "Use External Apps"
    playing, refused = Chat(bot, Where.SERVER), Chat(bot, Where.SERVER)
    await mid_minute(playing)
    for chat in (playing, refused):
        chat.channel.denied_to_people = Permission.USE_EXTERNAL_APPS

    start = await refused.use("wordspin start")
    assert fix in start.text
    assert "oauth2/authorize" in start.text
    assert refused.game is None
    await play_daily(refused)
    assert fix in (await refused.use("wordspin daily", share=True)).text

    await playing.press(playing.starter, "done")
    done = await playing.press(playing.guests[0], "done")
    await playing.until(lambda: fix in done.text, "an explanation")
    assert not playing.game.clock.running
    playing.channel.denied_to_people = Permission.NONE
    await playing.press(playing.guests[0], "carry-on")
    await playing.card("ready")
    await carries_on(playing)


async def play_daily(chat):
    sheet = await chat.use("wordspin daily")
    first, other = re.findall(r"\b[A-Z]\b", sheet.text)[:2]
    filled = await chat.submit(await chat.follow(sheet, "daily-write"), f"{first}ea{other}")
    return await chat.follow(filled, "daily-done")


async def test_the_daily_the_settings_and_forgetting_work_in_each_place(bot):
    async def visit(chat):
        ada = chat.starter
        shared = await chat.follow(await play_daily(chat), "daily-share")
        assert ada.mention in shared.text
        assert not shared.original.is_private
        assert str(ada.user.id) in rows_of(bot, "daily_scores")

        await chat.use("wordspin settings", length=15)
        await open_lobby(chat, "wordspin")
        assert chat.game.options.length == 15
        elsewhere = bot.discord.places.add_chat(ada.user, group=True)
        panel = await chat.answered(ada.command(elsewhere, "wordspin settings"))
        assert "**40**" in panel.text
        assert "**15**" not in panel.text

        if chat.guests:
            menu = await chat.answered(chat.guests[0].press(await chat.card("join"), "menu"))
            question = await chat.follow(await chat.follow(menu, "privacy"), "forget-me")
            await forget(chat, question)
        await forget(chat, await chat.use("wordspin forget-me"))
        assert str(ada.user.id) not in rows_of(bot, "daily_scores")

    async def forget(chat, question):
        player = question.user.id
        assert chat.game.seat_of(player)
        deleting = await chat.follow(question, "forget")
        await chat.until(lambda: deleting.replies, "the deletion")
        assert str(player) not in str(chat.game)

    await in_each([Chat(bot, where) for where in Where], visit)


@pytest.mark.wording
async def test_a_guest_is_never_told_to_do_what_only_the_starter_can(bot):
    """Every message is read in every phase, and so is each menu."""

    def check(message):
        assert not re.search(r"\breact|\bDM", message.text, re.IGNORECASE), message.text
        for command in re.findall(r"`/\w+ ([\w-]+)", message.text):
            assert message.control(BUTTON_FOR.get(command, command)), message.text

    async def look_around(chat):
        ben = chat.guests[0]
        card = [each for each in chat.channel.from_bot() if each.control("menu")][-1]
        check((await chat.answered(ben.press(card, "menu"))).original)
        if card.control("rules"):
            rules = await chat.answered(ben.press(card, "rules"))
            assert "How to play" in rules.text
            assert "DM" not in rules.text
        for message in chat.channel.from_bot():
            check(message)

    async def stumble(chat):
        await first_turn(chat)
        ben, turn = chat.guests[0], newest(chat)
        menu = await chat.answered(ben.press(turn, "menu"))
        pause = await chat.use("fullcircle pause")
        await chat.until(lambda: not turn.control("play"), "a paused card")
        await look_around(chat)
        check((await chat.answered(ben.press(pause.original, "resume"))).original)
        await chat.use("fullcircle stop")
        for stale in ("leave", "stop"):
            refusal = (await chat.follow(menu, stale)).original
            check(refusal)
            assert refusal.control("again")

    chats = words, circle = Chat(bot, Where.GROUP), Chat(bot, Where.SERVER)
    async for _ in side_by_side([chat_games.wordspin(words), chat_games.fullcircle(circle)]):
        await in_each(chats, look_around)
    await stumble(Chat(bot, Where.PAIR))


async def test_stats_can_be_posted_in_every_place(bot):
    async def post(chat):
        await chat.follow(await chat.use("wordspin stats"), "share-stats")
        await chat.until(lambda: any("Ada" in m.text for m in chat.channel.from_bot()), "the post")

    await in_each([Chat(bot, where) for where in Where], post)


@pytest.mark.wording
async def test_a_guest_is_refused_in_terms_that_fit_the_place(bot):
    async def refusals(where):
        chat = Chat(bot, where)
        await open_lobby(chat, "wordspin")
        assert "stands still, press **More…**" in newest(chat).text
        not_in_charge = await chat.press(chat.guests[0], "options")
        return not_in_charge.text, (await chat.use("fullcircle start")).text

    in_server, in_chat = await in_each([Where.SERVER, Where.GROUP], refusals)
    assert "or a member with Manage Messages" in in_server[0]
    assert "or a thread" in in_server[1]
    assert "Only whoever started the game can" in in_chat[0]
    assert "a chat holds one at a time" in in_chat[1]
