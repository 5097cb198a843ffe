import re
from itertools import cycle

from tests.fullcircle.play import begin, lay
from tests.records.club import (
    ANN,
    BOB,
    DAY,
    another_server,
    fix_daily_spin,
    play,
    play_daily,
    seat,
    win_wordspin,
)
from tests.server import labels_of
from tests.wordspin.play import good_words, play_round, points_in, reveal, sit_down, standing


async def test_stats_for_oneself_and_for_another(server):
    ada, ben = server.ada, server.ben
    assert "No finished games yet" in await ada.use("wordspin stats")
    await sit_down(ada, ben, length=8)
    await play_round({ada: "boston banjo", ben: "brain"})
    await play_round({ben: "carrot", ada: "carrot chestnut"}, "C", "T", "food")

    stats = await ben.use("wordspin stats", player=ada)
    assert stats.private
    for line in ("Games: 1", "Wins: 1", "Points a round: 5.0", "category: Food and Drink"):
        assert line in stats
    assert stats.endswith("`3` CHESTNUT\n`3` BOSTON\n`3` CARROT")
    assert "Wins: 0" in await ben.use("wordspin stats")
    assert "Nobody is rated" in await ada.use("wordspin leaderboard")  # the spinner was manual


async def test_a_rated_game_shows_in_the_winners_message_and_on_the_leaderboard(server):
    ada, ben = server.ada, server.ben
    await win_wordspin(ada, ben)
    [(ada_rating, gain), (_, loss)] = re.findall(r"rating (\d+) \(([-+]\d+)\)", server.newest)
    assert int(loss) < 0 < int(gain)

    await server.restart()
    board = await ben.use("wordspin leaderboard")
    assert f"🥇 {ada.mention} · {ada_rating} · won 1 of 1" in board
    assert f"Rating: {ada_rating} (1st of 2)" in await ada.use("wordspin stats")
    assert ada.mention in await ben.press("This week", board.message)
    assert "Nobody is rated" in await ben.use("fullcircle leaderboard")

    await server.wait(7 * DAY)
    assert "Nobody is rated this week" in await ben.use("wordspin leaderboard", period="week")
    assert ada.mention in await ben.use("wordspin leaderboard")


async def test_full_circle_has_its_own_records(server):
    first, second = await begin(server.ada, server.ben, target=10)
    await lay(first, "BLACKBOARD")
    assert f"🥇 {first.mention}" in await second.use("fullcircle leaderboard")
    stats = await first.use("fullcircle stats")
    assert "Points a turn: 10.0" in stats
    assert "BLACKBOARD" in stats
    assert "No finished games" in await first.use("wordspin stats")


async def test_pages_always_show_ones_own_place_and_outlast_a_restart(server):
    for rival in range(1, 13):
        await play(server.bot.services.store, rival, server.ada.id, guild=server.guild.id)
    first = await server.ada.use("wordspin leaderboard")
    assert first.count("<@") == 11
    assert f"`13.` {server.ada.mention}" in first

    await server.restart()
    second = await server.ada.press("Next", first.message)
    assert "Page 2 of 2" in second
    assert second.count("<@") == 3
    assert labels_of(second.message) == ["Previous", "Next", "This week"]
    assert "You are not rated" in await server.ben.use("wordspin leaderboard", page=99)


async def test_nothing_from_one_server_shows_in_another(server):
    await fix_daily_spin(server)
    await win_wordspin(server.ada, server.ben)
    await play_daily(server.ada)
    assert "Daily streak: 1 day" in await server.ben.use("wordspin stats", player=server.ada)

    elsewhere, ada, ben = another_server(server, server.ada, server.ben)
    stats = await ben.use("wordspin stats", elsewhere, player=ada)
    assert "No finished games" in stats
    assert "streak" not in stats
    assert "<@" not in await ben.use("wordspin leaderboard", elsewhere)


async def reach_the_winning_reveal(winner, *others):
    await sit_down(winner, *others, spinner="fair", mode="free-for-all", length=5)
    for host in cycle([winner, *others]):
        await host.use("wordspin spin")
        await good_words(winner)
        shown = await reveal(dict.fromkeys([winner, *others], ""))
        if (await standing(winner))[0] + sum(points_in(shown).values()) >= 5:
            return
        await winner.press("Ready")


async def test_joining_after_the_last_reveal_does_not_make_a_solo_game_rated(server):
    await reach_the_winning_reveal(server.ada)
    await server.ben.use("wordspin join")
    await server.ada.press("Ready")
    assert "Ada wins" in server.newest
    assert "a rating needs two people" in server.newest


async def test_a_computer_that_never_played_does_not_cancel_a_rating(server):
    await reach_the_winning_reveal(server.ada, server.ben)
    await server.ben.use("wordspin add-computer")
    await server.ada.press("Ready")
    assert "rating" in server.newest


async def test_kicking_a_rival_earns_no_rating(store):
    game = await play(store, ANN, departed=(seat(BOB),), kicked=frozenset({BOB}))
    assert await store.results.rating_changes(game.id) == {}
