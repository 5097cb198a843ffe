"""Whole games, and what the channel shows of them, through the real bot."""

import re

import pytest

from cogs.delivery.pacer import Pacer
from tests.fullcircle.play import (
    begin,
    lay,
    mover,
    points,
    stack_pool,
    status_line,
    take_turn,
    type_in_form,
)
from tests.server import labels_of, text_of


@pytest.mark.parametrize("players", [2, 3, 4])
async def test_a_whole_game_with_a_restart_half_way(server, players):
    people = await begin(*[server.ada, server.ben, server.cleo, server.dev][:players])
    turns = 0
    while person := await mover(*people):
        assert person is people[turns % players]
        assert server.messages[-1].content == f"{person.mention}, your turn!"
        assert server.count("your turn!") == 1
        word = await take_turn(person, by_form=turns % 2)
        assert word is None or f"played {word}: +{len(word)}" in server.newest
        turns += 1
        if turns == 3:
            await server.restart(after=3600)

    winner = people[(turns - 1) % players]
    assert await status_line(winner, "Winner") == winner.mention
    assert max(await points(*people)) == (await points(winner))[0] >= 20
    assert len(server.messages) == turns + 2
    assert re.search(r"Best word missed: [A-Z]{8,}", server.newest)
    assert server.newest.count("rating") == players
    assert server.messages[-1].attachments[0].filename == "winner.png"
    assert [labels_of(each) for each in server.messages if labels_of(each)] == [["Play again"]]


async def test_the_newest_message_shows_all_that_a_turn_needs(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await lay(second, "AGAIN")
    names = {server.ada: "Ada", server.ben: "Ben"}
    for shown in (
        f"{names[second]} played AGAIN: +5, and -2 for the AG against {names[first]}.",
        f"{names[first]}\u00a01",
        f"{names[second]}\u00a05",
        "Last word: 🔴 AGAIN",
        "Start with N, IN, AIN and so on",
        f"{names[first]}'s 90 seconds end",
        "Press Play and type the whole word.",
    ):
        assert shown in server.newest
    vowels, consonants = re.search("🟡 (.*)\n⚪ (.*)", server.newest).groups()
    assert set(vowels) <= set("AEIOU ")
    assert not set(consonants) & set("AEIOU")
    tiles = await status_line(first, "Tiles")
    assert sorted(vowels.split() + consonants.split()) == tiles.split()

    message = server.messages[-1]
    assert [each.id for each in message.mentions] == [first.id]
    assert "Last word: AGAIN" in message.attachments[0].description
    assert text_of(server.messages[-2]) == f"{names[first]} played BAG: +3."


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
    form = (await second.press("Play")).modal
    [box] = form["components"]
    assert (form["title"], box["label"]) == ("Build on BAG", "Start with G, AG or BAG")
    tiles = await status_line(first, "Tiles")
    assert sorted(re.findall(r"\b[A-Z]\b", box["description"])) == tiles.split()


async def test_a_refusal_is_private_and_does_not_cost_the_turn(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await stack_pool(server, "OOD", lacking="Z")
    posted = len(server.messages)
    refusal = await type_in_form(second, "gaze")
    assert refusal.private
    assert "GAZE needs a Z" in refusal
    assert labels_of(refusal.message) == ["Try again"]
    assert len(server.messages) == posted

    await second.submit(await second.press("Try again", refusal.message), " *Good*! ")
    assert await points(first, second) == [2, 4]


async def test_the_family_filter_keeps_a_word_out_of_every_message(server):
    first, _ = await begin(server.ada, server.ben)
    await stack_pool(server, "SHIT")
    for command in ("play", "appeal"):
        refusal = await first.use(f"fullcircle {command}", word="shit")
        assert "family filter" in refusal
        assert labels_of(refusal.message) == ["Try again"]
    assert not [each for each in server.channel.history() if "SHIT" in text_of(each).upper()]


async def test_out_of_turn_and_outsiders_are_told_so(server):
    first, second = await begin(server.ada, server.ben)
    assert f"It is {first.mention}'s turn" in await second.press("Play")
    assert f"It is {first.mention}'s turn" in await second.use("fullcircle pass")
    for label in ("Pass", "Play"):
        refusal = await server.cleo.press(label)
        assert "not in this game, and its seats are fixed" in refusal
        assert "join" not in refusal
    assert "seats are fixed" in await server.cleo.use("fullcircle join")
    assert await mover(first, second) is first


async def test_two_open_forms_lay_one_word(server):
    [ada] = await begin(server.ada, computers=["easy"], target=60)
    forms = [await ada.press("Play"), await ada.press("Play")]
    word = await take_turn(ada)
    before = await points(ada)
    for form in forms:
        assert "earlier part of the game" in await ada.submit(form, word)
    assert await points(ada) == before


async def test_a_form_sent_after_time_was_called_is_too_late(server):
    first, second = await begin(server.ada, server.ben, seconds=20)
    await stack_pool(server, "BAG")
    form = await first.press("Play")
    await server.wait(11)
    assert "10 seconds left!" in server.newest
    await server.wait(10)
    assert "ran out of time" in server.newest
    assert "Too late" in await first.submit(form, "bag")
    assert await points(first, second) == [0, 0]
    assert await mover(first, second) is second


async def test_two_timeouts_give_up_the_seat_after_a_warning(server):
    first, second = await begin(server.ada, server.ben, seconds=20)
    await server.wait(21)
    assert "ran out of time. Twice in a row loses the seat." in server.newest
    await lay(second, "BAG")
    assert "again, and you give up your seat" in server.newest
    await server.wait(21)
    assert server.count("gave up their seat") == 1
    assert "the last player wins" in server.newest
    assert await status_line(first, "Winner") == second.mention


async def test_passing_draws_fresh_pools_until_the_highest_score_wins(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    for fresh_pools in range(3):
        assert ("the highest score wins" in server.newest) == (fresh_pools == 2)
        await second.press("Pass")
        await first.use("fullcircle pass")
        assert "Everyone passed" in server.newest
    assert "After 3 fresh pools" in server.newest
    assert await status_line(first, "Winner") == first.mention


async def test_no_winner_is_promised_where_nobody_has_scored(server):
    first, second = await begin(server.ada, server.ben)
    for person in (first, second) * 2:
        await person.press("Pass")
    assert "the game ends with no winner" in server.newest


async def test_a_turn_that_is_posted_again_does_not_repeat_the_last_move(server):
    first, second, third = await begin(server.ada, server.ben, server.cleo)
    await lay(first, "BAG")
    await server.mo.use("fullcircle pause")
    await server.mo.use("fullcircle resume")
    await second.use("fullcircle leave")
    await lay(third, "GOOD")
    for told in ("played BAG", "The game is back on", "has gone, so play moves on", "played GOOD"):
        assert server.count(told) == 1


async def test_old_messages_lose_their_buttons_and_deadlines_however_busy_the_bot_is(
    server, monkeypatch
):
    monkeypatch.setattr(Pacer, "scarce", True)
    await server.ada.use("fullcircle start")
    await server.ben.use("fullcircle join")
    await server.ada.use("fullcircle begin")
    for _ in range(3):
        await (await mover(server.ada, server.ben)).use("fullcircle pass")
    assert [each for each in server.messages if labels_of(each)] == server.messages[-1:]
    assert server.count("seconds end") == 1


async def test_a_person_alone_is_offered_a_computer_and_plays_it_to_the_end(server):
    ada = server.ada
    await ada.use("fullcircle start")
    assert "On your own?" in server.newest
    assert "needs two players" in await ada.press("Begin")
    await ada.press("Add computer")
    await ada.use("fullcircle begin")
    while await mover(ada):
        await take_turn(ada)
    assert server.count("Normal Bot played") >= 2
    assert "wins!" in server.newest
    assert "rating" not in server.newest


async def test_every_computers_move_is_shown_in_one_message(server):
    [ada] = await begin(server.ada, computers=["easy", "normal", "hard"], target=60)
    posted = len(server.messages)
    await take_turn(ada)
    assert len(server.messages) == posted + 1
    movers = re.findall(r"^(.+?) (?:played|passed)", server.newest, re.MULTILINE)
    assert movers == ["Ada", "Easy Bot", "Normal Bot", "Hard Bot"]


async def test_play_again_keeps_the_settings_and_passes_the_first_seat_on(server):
    people = await begin(server.ada, server.ben, server.cleo, target=30, seconds=45)
    for game in range(1, 4):
        await server.mo.use("fullcircle stop")
        for person in (server.cleo, server.ada, server.ben):
            await person.press("Play again")
        await server.ada.press("Begin")
        assert "first to 30" in server.newest
        assert "45 seconds end" in server.newest
        if game == 1:
            assert await mover(*people) is people[1]
        assert server.count(f"{(await mover(*people)).member.name} goes first") == 1 + game // 3


async def test_pausing_stops_the_clock_and_resuming_posts_the_turn_again(server):
    first, second = await begin(server.ada, server.ben)
    assert "Only whoever started" in await server.ben.use("fullcircle pause")
    await server.ada.use("fullcircle pause")
    assert "Paused" in text_of(server.saying("Turn 1"))
    assert "paused" in await first.use("fullcircle pass")
    await server.wait(3600)
    await server.ada.use("fullcircle resume")
    assert server.with_button("Play").content == f"{first.mention}, your turn!"
    await server.wait(89)
    assert await mover(first, second) is first


async def test_kicking_the_mover_hands_the_turn_on(server):
    first, second, third = await begin(server.ada, server.ben, server.cleo)
    await server.mo.use("fullcircle kick", player=first)
    assert server.count("was removed") == 1
    assert await mover(second, third) is second
    await lay(second, "BAG")
    await third.use("fullcircle leave")
    assert await status_line(third, "Winner") == second.mention


async def test_one_game_to_a_channel(server):
    await server.ada.use("fullcircle start")
    assert "Full Circle is already on here" in await server.ben.use("wordspin start")
    assert "/fullcircle" in await server.ben.use("wordspin join")


async def test_a_lobby_left_alone_closes(server):
    await server.ada.use("fullcircle start")
    await server.wait(601)
    assert "10 quiet minutes" in server.newest
    assert not labels_of(server.messages[0])


async def test_the_rules_are_one_illustrated_page(server):
    page = await server.ada.use("fullcircle rules")
    assert page.private
    assert "AGAIN · +5 for you, -2 for them" in page
    assert page.message.attachments[0].filename == "disc.png"


async def test_names_stay_text_and_ping_nobody_else(server):
    people = [server.add_person(f"@everyone **{n}** [x](https://x.y)") for n in range(4)]
    first, second, *_ = await begin(*people)
    await lay(first, "BAG")
    message = server.messages[-1]
    assert [each.id for each in message.mentions] == [second.id]
    assert not re.search(r"@everyone|\[x\]\(|https://", text_of(message))


async def test_a_list_or_a_word_with_an_apostrophe_is_refused_with_a_way_forward(server):
    first, _ = await begin(server.ada, server.ben)
    await stack_pool(server, "CANT")
    assert "one word at a time" in await first.use("fullcircle play", word="cat, ant")
    refusal = await first.use("fullcircle play", word="can't")
    assert "You may play CANT" in refusal
    assert not [label for label in labels_of(refusal.message) if "Appeal" in label]
