"""Whatever changes a game or a record is said in its channel."""

from bot.games.game import EndReason, Happening, Unrated
from bot.games.refusals import TableReason
from bot.games.wordspin.actions import WordspinReason
from tests.reading import Text
from tests.records.club import win_wordspin
from tests.server import control_on, controls_of, text_of
from tests.wordspin.play import (
    good_words,
    headline,
    move_on,
    play_round,
    reveal,
    sit_down,
    spin,
    standing,
    start_minute,
    title_of,
)


async def ben_is_about_to_lead(server):
    """A rated game, at a reveal in which only Ben has words."""
    await sit_down(server.ada, server.ben, spinner="fair", mode="free-for-all")
    await server.ada.press("spin")
    await good_words(server.ben)
    await reveal({server.ada: "", server.ben: ""})


async def has_no_record(person):
    stats = await person.use("wordspin stats")
    return "/wordspin start" in stats and "Wins:" not in stats


async def test_each_change_of_seats_in_a_round_is_announced_in_one_message(server):
    await start_minute(server.ada, server.ben)
    before = len(server.messages)
    await server.cleo.use("wordspin join")
    assert server.newest.notices == [("Cleo", Happening.JOINED)]
    await server.mo.use("wordspin kick", player=server.ben)
    assert server.newest.notices[-1] == ("Ben", Happening.KICKED)
    assert server.mo.mention in server.newest.line("Ben")
    for _ in range(3):
        await server.dev.use("wordspin join")
        await server.dev.use("wordspin leave")
    assert server.newest.notices[-1] == ("Dev", Happening.LEFT)
    assert len(server.messages) == before + 1


async def test_a_kick_that_the_ending_follows_at_once_is_still_announced(server):
    await sit_down(server.ada, server.ben)
    await play_round({server.ada: "", server.ben: "boston berlin bonn"})
    await server.mo.use("wordspin kick", player=server.ben)
    await server.ada.use("wordspin stop")
    assert server.notices == [("Ben", Happening.KICKED)]
    assert server.newest.ending is EndReason.STOPPED
    assert headline(server).facts("name") == ["Ada"]
    assert server.newest.line("Ben").startswith("Ben · space 9, 9 points · ")
    assert await standing(server.ben) == (9, 9)


async def test_a_kicked_player_is_told_so_and_not_to_join(server):
    await start_minute(server.ada, server.ben)
    await server.ada.use("wordspin kick", player=server.ben)
    assert (await server.ben.press("done")).refused is TableReason.KICKED


async def test_points_that_are_revealed_but_not_yet_moved_count_as_being_behind(server):
    await ben_is_about_to_lead(server)
    assert (
        await server.ada.use("wordspin kick", player=server.ben)
    ).refused is TableReason.ONLY_RIVAL
    choice = await server.ada.use("wordspin stop")
    assert choice.private
    assert choice.refused is TableReason.BEHIND
    assert [each.custom_id.split(":")[-1] for each in controls_of(choice)] == ["resign", "ask"]


async def test_resigning_is_announced_and_rated(server):
    await ben_is_about_to_lead(server)
    await move_on(server.ben)
    await server.ada.press("stop:resign", await server.ada.use("wordspin stop"))
    assert server.notices == [("Ada", Happening.RESIGNED)]
    assert headline(server).facts("name") == ["Ben"]
    assert "Wins: 1" in await server.ben.use("wordspin stats")
    assert len((await server.ada.use("wordspin stats")).facts("rating")) == 1


async def test_asking_to_stop_outlasts_a_restart_and_records_nothing(server):
    await ben_is_about_to_lead(server)
    await server.ada.press("stop:ask", await server.ada.use("wordspin stop"))
    request = server.messages[-1]
    assert [each.id for each in request.mentions] == [server.ben.id]
    await server.restart()
    await server.ben.press("stop:agree")
    assert server.newest.ending is EndReason.AGREED
    assert controls_of(server.card("stop")) == []
    assert await has_no_record(server.ada)


async def test_adding_a_computer_does_not_make_a_lost_game_unrated(server):
    await ben_is_about_to_lead(server)
    await server.ada.use("wordspin add-computer")
    await move_on(server.ben)
    choice = await server.ada.use("wordspin stop")
    assert choice.refused is TableReason.BEHIND
    assert control_on(choice, "stop:resign")


async def test_any_player_makes_the_first_spin_after_two_minutes(server):
    await sit_down(server.ada)
    await server.wait(100)
    await server.ben.press("join")
    await server.wait(19)
    assert (await spin(server.ben)).refused is WordspinReason.HOST_BEGINS
    await server.wait(2)
    assert title_of() in await spin(server.ben)


async def test_an_idle_player_is_pinged_before_losing_the_seat(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await start_minute(ada, ben, cleo)
    await ada.dm("boston")
    await ben.dm("berlin")
    await server.wait(62)
    await move_on(ada, ben)
    board = server.messages[-1]
    assert text_of(board).line("💤").facts("players") == [cleo.mention]
    assert {each.id for each in board.mentions} == {ben.id, cleo.id}


async def test_an_old_board_loses_its_buttons_even_if_nobody_pressed_them(server):
    await sit_down(server.ada)
    await play_round({server.ada: "boston"})
    board = server.messages[-1]
    assert controls_of(board)
    await server.wait(21)
    [board] = [each for each in server.messages if each.id == board.id]
    assert (controls_of(board), board.content) == ([], "")
    assert text_of(board).endswith("Ada · space 3 (+3)")


async def test_a_lone_appeal_makes_the_game_practice_and_says_so(server):
    ada = server.ada
    await start_minute(ada, length=5)
    await reveal({ada: "boston banjo"})
    await ada.use("wordspin appeal", word="banjo")
    await ada.react(server.messages[-1], "✅")
    await move_on(ada)
    assert server.newest.unrated is Unrated.LONE_VOTE
    assert await has_no_record(ada)


async def test_an_unrated_game_says_why_before_and_after(server):
    await sit_down(server.ada, server.ben, length=5)
    assert server.newest.unrated is Unrated.MANUAL_SPINNER
    await play_round({server.ada: "boston berlin", server.ben: ""})
    assert server.newest.unrated is Unrated.MANUAL_SPINNER


async def test_a_win_alone_says_why_it_is_unrated(server):
    await win_wordspin(server.ada)
    assert server.newest.unrated is Unrated.ALONE


async def test_the_ending_after_forget_me_has_neither_their_name_nor_their_rating(server):
    ada, ben = server.ada, server.ben
    await ada.use("fullcircle start")
    await ben.press("join")
    await ada.press("begin")
    table = server.bot.services.tables.in_channel(server.channel.id)
    await table.rewrite(lambda game: game.with_seat(ben.id, position=4, total=4))
    before = len(server.messages)
    await ben.press("forget", await ben.use("wordspin forget-me"))
    said = Text("\n".join(map(text_of, server.messages[before:])))
    assert " · 4 points" in said
    assert "Ben" not in said
    assert len((await ada.use("fullcircle leaderboard")).facts("rating")) == 1
