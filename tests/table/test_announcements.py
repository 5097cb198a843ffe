"""Whatever changes a game or a record is said in its channel."""

from tests.records.club import win_wordspin
from tests.server import controls_of, labels_of, text_of
from tests.wordspin.play import (
    good_words,
    move_on,
    play_round,
    reveal,
    sit_down,
    spin,
    standing,
    start_minute,
)


async def ben_is_about_to_lead(server):
    """A rated game, at a reveal in which only Ben has words."""
    await sit_down(server.ada, server.ben, spinner="fair", mode="free-for-all")
    await server.ada.press("Spin")
    await good_words(server.ben)
    await reveal({server.ada: "", server.ben: ""})


async def test_each_change_of_seats_in_a_round_is_announced_in_one_message(server):
    await start_minute(server.ada, server.ben)
    before = len(server.messages)
    await server.cleo.use("wordspin join")
    assert "Cleo joined" in server.newest
    await server.mo.use("wordspin kick", player=server.ben)
    assert f"Ben was removed by {server.mo.mention}" in server.newest
    for _ in range(3):
        await server.dev.use("wordspin join")
        await server.dev.use("wordspin leave")
    assert server.newest.endswith("Dev left.")
    assert len(server.messages) == before + 1


async def test_a_kick_that_the_ending_follows_at_once_is_still_announced(server):
    await sit_down(server.ada, server.ben)
    await play_round({server.ada: "", server.ben: "boston berlin bonn"})
    await server.mo.use("wordspin kick", player=server.ben)
    await server.ada.use("wordspin stop")
    assert server.count("Ben was removed") == 1
    assert "Ada stopped the game" in server.newest
    assert "Ben · space 9, 9 points · removed" in server.newest
    assert await standing(server.ben) == (9, 9)


async def test_a_kicked_player_is_told_so_and_not_to_join(server):
    await start_minute(server.ada, server.ben)
    await server.ada.use("wordspin kick", player=server.ben)
    assert "You were removed" in await server.ben.press("Done")


async def test_points_that_are_revealed_but_not_yet_moved_count_as_being_behind(server):
    await ben_is_about_to_lead(server)
    assert "only rival" in await server.ada.use("wordspin kick", player=server.ben)
    choice = await server.ada.use("wordspin stop")
    assert choice.private
    assert labels_of(choice.message) == ["Resign", "Ask the others"]


async def test_resigning_is_announced_and_rated(server):
    await ben_is_about_to_lead(server)
    await move_on(server.ben)
    await server.ada.press("Resign", (await server.ada.use("wordspin stop")).message)
    assert server.count("Ada resigned") == 1
    assert "Ben wins" in server.newest
    assert "Wins: 1" in await server.ben.use("wordspin stats")
    assert "Rating" in await server.ada.use("wordspin stats")


async def test_asking_to_stop_outlasts_a_restart_and_records_nothing(server):
    await ben_is_about_to_lead(server)
    await server.ada.press("Ask the others", (await server.ada.use("wordspin stop")).message)
    request = server.messages[-1]
    assert [each.id for each in request.mentions] == [server.ben.id]
    await server.restart()
    await server.ben.press("Agree to stop")
    assert "agreed to stop" in server.newest
    assert controls_of(server.saying("asks to stop")) == []
    assert "No finished games" in await server.ada.use("wordspin stats")


async def test_adding_a_computer_does_not_make_a_lost_game_unrated(server):
    await ben_is_about_to_lead(server)
    await server.ada.use("wordspin add-computer")
    await move_on(server.ben)
    assert "Resign" in labels_of((await server.ada.use("wordspin stop")).message)


async def test_any_player_makes_the_first_spin_after_two_minutes(server):
    await sit_down(server.ada)
    await server.wait(100)
    await server.ben.press("Join")
    await server.wait(19)
    assert "first Host" in await spin(server.ben)
    await server.wait(2)
    assert "You spun" in await spin(server.ben)


async def test_an_idle_player_is_pinged_before_losing_the_seat(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await start_minute(ada, ben, cleo)
    await ada.dm("boston")
    await ben.dm("berlin")
    await server.wait(62)
    await move_on(ada, ben)
    board = server.messages[-1]
    assert f"{cleo.mention}: miss this round too" in board.content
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
    assert "practice" in server.newest
    await ada.react(server.messages[-1], "✅")
    await move_on(ada)
    assert "Practice: a lone voter" in server.newest
    assert "No finished games" in await ada.use("wordspin stats")


async def test_an_unrated_game_says_why_before_and_after(server):
    await sit_down(server.ada, server.ben, length=5)
    assert "Unrated: the Host names" in server.newest
    await play_round({server.ada: "boston berlin", server.ben: ""})
    assert "Unrated: the Host names" in server.newest


async def test_a_win_alone_says_why_it_is_unrated(server):
    await win_wordspin(server.ada)
    assert "Unrated: a rating needs two people" in server.newest


async def test_the_ending_after_forget_me_has_neither_their_name_nor_their_rating(server):
    ada, ben = server.ada, server.ben
    await ada.use("fullcircle start")
    await ben.press("Join")
    await ada.press("Begin")
    table = server.bot.services.tables.in_channel(server.channel.id)
    await table.rewrite(lambda game: game.with_seat(ben.id, position=4, total=4))
    before = len(server.messages)
    await ben.press("Delete my data", (await ben.use("wordspin forget-me")).message)
    said = "\n".join(map(text_of, server.messages[before:]))
    assert "Former player · 4 points" in said
    assert "Ben" not in said
    assert said.count("rating") == 1
