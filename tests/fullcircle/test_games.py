"""Whole games, and what the channel shows of them, through the real bot."""

import re

import pytest

from bot.catalogue import say
from bot.games.fullcircle.actions import FullCircleReason
from bot.games.fullcircle.state import EventKind
from bot.games.game import EndReason, Happening, Unrated
from bot.games.refusals import TableReason
from bot.games.seats import Level
from cogs.delivery.pacer import Pacer
from cogs.fullcircle.wording import _EVENTS, _FIRST_TIMEOUT
from cogs.table.names import name_of
from cogs.table.wording import paused_line
from tests.fullcircle.play import (
    begin,
    lay,
    mover,
    news_in,
    points,
    stack_pool,
    status_line,
    story,
    take_turn,
    type_in_form,
    with_deadlines,
)
from tests.reading import Text, plain
from tests.server import text_of, verbs_of


def pinged_by(message):
    return [each.id for each in message.mentions]


def is_warned(server):
    """Whether the turn's message goes on, after its deadline, to warn of something."""
    return "<t:" not in server.text("turn").splitlines()[-1]


@pytest.mark.parametrize("players", [2, 3, 4])
async def test_a_whole_game_with_a_restart_half_way(server, players):
    people = await begin(*[server.ada, server.ben, server.cleo, server.dev][:players])
    turns = 0
    while person := await mover(*people):
        assert person is people[turns % players]
        assert [each for each in server.messages if each.content] == server.messages[-1:]
        assert pinged_by(server.messages[-1]) == [person.id]
        word = await take_turn(person, by_form=turns % 2)
        if word:
            assert news_in(server.newest)[0] == word
            assert server.newest.facts("points") == [str(len(word))]
        turns += 1
        if turns == 3:
            await server.restart(after=3600)

    winner = people[(turns - 1) % players]
    assert await status_line(winner, "Winner") == winner.mention
    assert max(await points(*people)) == (await points(winner))[0] >= 20
    assert len(server.messages) == turns + 2
    assert re.search(r"[A-Z]{8,}", server.newest.line("💡")), "the best word missed"
    assert len((await winner.use("fullcircle leaderboard")).facts("rating")) == players
    assert server.messages[-1].attachments[0].filename == "winner.png"
    assert [verb for each in server.messages for verb in verbs_of(each)] == ["again", "switch"]


async def test_the_newest_message_shows_all_that_a_turn_needs(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await lay(second, "AGAIN")
    names = {server.ada: "Ada", server.ben: "Ben"}
    shown = server.newest
    move = [shown.line("+5").facts(each) for each in ("name", "word", "lost", "reused", "loser")]
    assert move == [[names[second]], ["AGAIN"], ["2"], ["AG"], [names[first]]]
    for part in (f"{names[first]}\u00a01", f"{names[second]}\u00a05", "🔴 AGAIN"):
        assert part in shown
    assert re.findall(r"\b[A-Z]+\b", *shown.facts("starts")) == ["N", "IN", "AIN"]
    clock = shown.line("<t:")
    assert (clock.facts("name"), clock.numbers) == ([names[first]], [90])
    vowels, consonants = re.search("🟡 (.*)\n⚪ (.*)", server.newest).groups()
    assert set(vowels) <= set("AEIOU ")
    assert not set(consonants) & set("AEIOU")
    tiles = await status_line(first, "Tiles")
    assert sorted(vowels.split() + consonants.split()) == tiles.split()

    message = server.messages[-1]
    assert pinged_by(message) == [first.id]
    assert "AGAIN" in message.attachments[0].description
    [past] = map(Text, text_of(server.messages[-2]).splitlines())
    assert (past.facts("name"), news_in(past), past.numbers) == ([names[first]], ["BAG"], [3])


async def test_status_has_the_published_format(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    status = await server.cleo.use("fullcircle status")
    assert status.private
    shown = status.splitlines()
    assert shown[1:3] == [f"{first.mention}: 3 points", f"{second.mention}: 0 points"]
    assert re.fullmatch(r"Tiles:( [A-Z]){24}", shown[3])
    assert shown[4:6] == ["Last word: BAG", f"Turn: {second.mention}"]


async def test_the_form_shows_the_position(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    form = (await second.press("play")).modal
    [box] = form["components"]
    assert "BAG" in form["title"]
    assert "G, AG or BAG" in box["label"]
    tiles = await status_line(first, "Tiles")
    assert sorted(re.findall(r"\b[A-Z]\b", box["description"])) == tiles.split()


async def test_a_refusal_is_private_and_does_not_cost_the_turn(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await stack_pool(server, "OOD", lacking="Z")
    posted = len(server.messages)
    refusal = await type_in_form(second, "gaze")
    assert refusal.private
    assert (refusal.refused, refusal.facts("tiles")) == (FullCircleReason.MISSING_TILES, ["Z"])
    assert verbs_of(refusal) == ["play"]
    assert len(server.messages) == posted

    await second.submit(await second.press("play", refusal), " *Good*! ")
    assert await points(first, second) == [2, 4]


async def test_the_family_filter_keeps_a_word_out_of_every_message(server):
    first, _ = await begin(server.ada, server.ben)
    await stack_pool(server, "SHIT")
    for command in ("play", "appeal"):
        refusal = await first.use(f"fullcircle {command}", word="shit")
        assert refusal.refused is FullCircleReason.FILTERED
        assert verbs_of(refusal) == ["play"]
    assert not [each for each in server.channel.history() if "SHIT" in text_of(each).upper()]


async def test_out_of_turn_and_outsiders_are_told_so(server):
    first, second = await begin(server.ada, server.ben)
    for refusal in (await second.press("play"), await second.use("fullcircle pass")):
        assert refusal.refused is FullCircleReason.NOT_YOUR_TURN
        assert first.mention in refusal
    for button in ("pass", "play"):
        assert (await server.cleo.press(button)).refused is FullCircleReason.NOT_PLAYING
    assert (await server.cleo.use("fullcircle join")).refused is FullCircleReason.SEATS_FIXED
    assert await mover(first, second) is first


async def test_two_open_forms_lay_one_word(server):
    [ada] = await begin(server.ada, computers=["easy"], target=60)
    forms = [await ada.press("play"), await ada.press("play")]
    word = await take_turn(ada)
    before = await points(ada)
    for form in forms:
        assert (await ada.submit(form, word)).refused is TableReason.STALE
    assert await points(ada) == before


async def test_a_form_sent_after_time_was_called_is_too_late(server):
    first, second = await begin(server.ada, server.ben, seconds=20)
    await stack_pool(server, "BAG")
    form = await first.press("play")
    await server.wait(11)
    assert server.newest.line("⏰").numbers == [10]
    await server.wait(10)
    assert news_in(server.newest) == [EventKind.TIMEOUT]
    assert (await first.submit(form, "bag")).refused is FullCircleReason.TOO_LATE
    assert await points(first, second) == [0, 0]
    assert await mover(first, second) is second


async def test_two_timeouts_give_up_the_seat_after_a_warning(server):
    first, second = await begin(server.ada, server.ben, seconds=20)
    await server.wait(21)
    assert server.newest.says(_FIRST_TIMEOUT, name=first.member.name)
    await lay(second, "BAG")
    assert is_warned(server)
    await server.wait(21)
    assert server.notices == [(first.member.name, Happening.ABSENT)]
    assert await status_line(first, "Winner") == second.mention


async def test_passing_draws_fresh_pools_until_the_highest_score_wins(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    for fresh_pools in range(3):
        assert is_warned(server) == (fresh_pools == 2)
        await second.press("pass")
        await first.use("fullcircle pass")
        drawn_afresh = [EventKind.ALL_PASSED] if fresh_pools < 2 else []
        assert news_in(server.newest) == [EventKind.PASS, *drawn_afresh]
    assert server.newest.facts("most") == ["3"]
    assert await status_line(first, "Winner") == first.mention


async def test_a_turn_that_is_posted_again_does_not_repeat_the_last_move(server):
    first, second, third = await begin(server.ada, server.ben, server.cleo)
    await lay(first, "BAG")
    await server.mo.use("fullcircle pause")
    await server.mo.use("fullcircle resume")
    await second.use("fullcircle leave")
    await lay(third, "GOOD")
    assert story(server)[1:] == ["BAG", EventKind.RESUMED, EventKind.MOVER_GONE, "GOOD"]


async def test_old_messages_lose_their_buttons_and_deadlines_however_busy_the_bot_is(
    server, monkeypatch
):
    monkeypatch.setattr(Pacer, "scarce", True)
    await server.ada.use("fullcircle start")
    await server.ben.use("fullcircle join")
    await server.ada.use("fullcircle begin")
    for _ in range(3):
        await (await mover(server.ada, server.ben)).use("fullcircle pass")
    assert [each for each in server.messages if verbs_of(each)] == server.messages[-1:]
    assert with_deadlines(server) == server.messages[-1:]


async def test_a_person_alone_is_offered_a_computer_and_plays_it_to_the_end(server):
    ada = server.ada
    await ada.use("fullcircle start")
    assert (await ada.press("begin")).refused is FullCircleReason.TOO_FEW_PLAYERS
    await ada.press("add-computer")
    await ada.use("fullcircle begin")
    [computer] = [seat for seat in server.game.seats if seat.level is Level.NORMAL]
    while await mover(ada):
        await take_turn(ada)
    lines = [Text(line) for each in server.messages for line in text_of(each).splitlines()]
    moves_by = [name for line in lines if line.facts("points") for name in line.facts("name")]
    assert moves_by.count(name_of(computer)) >= 2
    assert server.newest.unrated is Unrated.COMPUTER
    assert await status_line(ada, "Winner")
    assert server.newest_key == "ending"
    assert (await ada.use("fullcircle leaderboard")).facts("rating") == []


async def test_every_computers_move_is_shown_in_one_message(server):
    [ada] = await begin(server.ada, computers=["easy", "normal", "hard"], target=60)
    posted = len(server.messages)
    await take_turn(ada)
    assert len(server.messages) == posted + 1
    seats = server.game.seats
    assert [seat.level for seat in seats] == [None, Level.EASY, Level.NORMAL, Level.HARD]
    assert server.newest.facts("name")[:4] == [name_of(seat) for seat in seats]


async def test_play_again_keeps_the_settings_and_passes_the_first_seat_on(server):
    people = await begin(server.ada, server.ben, server.cleo, target=30, seconds=45)
    for game in range(1, 4):
        await server.mo.use("fullcircle stop")
        for person in (server.cleo, server.ada, server.ben):
            await person.press("again")
        await server.ada.press("begin")
        assert server.newest.facts("target") == ["30"]
        assert server.newest.line("<t:").numbers == [45]
        if game == 1:
            assert await mover(*people) is people[1]
        goes_first = say(_EVENTS[EventKind.GOES_FIRST], name=(await mover(*people)).member.name)
        assert server.count(plain(goes_first)) == 1 + game // 3


async def test_pausing_stops_the_clock_and_resuming_posts_the_turn_again(server):
    first, second = await begin(server.ada, server.ben)
    assert (await server.ben.use("fullcircle pause")).refused is TableReason.NOT_IN_CHARGE
    await server.ada.use("fullcircle pause")
    assert plain(paused_line(server.game)) in server.text("turn")
    assert (await first.use("fullcircle pass")).refused is TableReason.PAUSED
    await server.wait(3600)
    await server.ada.use("fullcircle resume")
    assert pinged_by(server.with_control("play")) == [first.id]
    await server.wait(89)
    assert await mover(first, second) is first


async def test_kicking_the_mover_hands_the_turn_on(server):
    first, second, third = await begin(server.ada, server.ben, server.cleo)
    await server.mo.use("fullcircle kick", player=first)
    assert server.notices == [(first.member.name, Happening.KICKED)]
    assert await mover(second, third) is second
    await lay(second, "BAG")
    await third.use("fullcircle leave")
    assert await status_line(third, "Winner") == second.mention


async def test_one_game_to_a_channel(server):
    await server.ada.use("fullcircle start")
    refusal = await server.ben.use("wordspin start")
    assert (refusal.refused, refusal.facts("game")) == (TableReason.CHANNEL_BUSY, ["fullcircle"])
    assert "/fullcircle" in await server.ben.use("wordspin join")


async def test_a_lobby_left_alone_closes(server):
    await server.ada.use("fullcircle start")
    await server.wait(601)
    assert server.newest.ending is EndReason.LOBBY_CLOSED
    assert not verbs_of(server.card("lobby"))


async def test_the_rules_are_one_illustrated_page(server):
    page = await server.ada.use("fullcircle rules")
    assert page.private
    assert page.line("-2").numbers == [5, 2]
    assert page.message.attachments[0].filename == "disc.png"


async def test_names_stay_text_and_ping_nobody_else(server):
    people = [server.add_person(f"@everyone **{n}** [x](https://x.y)") for n in range(4)]
    first, second, *_ = await begin(*people)
    await lay(first, "BAG")
    message = server.messages[-1]
    assert pinged_by(message) == [second.id]
    assert not re.search(r"@everyone|\[x\]\(|https://", text_of(message))


async def test_a_list_or_a_word_with_an_apostrophe_is_refused_with_a_way_forward(server):
    first, _ = await begin(server.ada, server.ben)
    await stack_pool(server, "CANT")
    refusal = await first.use("fullcircle play", word="cat, ant")
    assert refusal.refused is FullCircleReason.ONE_AT_A_TIME
    refusal = await first.use("fullcircle play", word="can't")
    assert (refusal.refused, refusal.facts("plain")) == (FullCircleReason.PLAIN_FORM_ONLY, ["CANT"])
    assert verbs_of(refusal) == ["play"]
