from itertools import cycle

from bot.catalogue import say
from bot.games.game import Unrated
from bot.games.options import RoundWord
from bot.words import Category
from cogs.records.leaderboard import _NOBODY_RATED, _READER_UNRATED, Period
from cogs.records.stats import _MEAN_POINTS
from cogs.table.categories import CATEGORIES
from tests.fullcircle.play import begin, lay
from tests.records.club import (
    ANN,
    BOB,
    DAY,
    another_server,
    fix_daily_spin,
    play,
    play_daily,
    ranking_in,
    seat,
    win_wordspin,
)
from tests.server import controls_of
from tests.wordspin.play import (
    good_words,
    headline,
    play_round,
    points_in,
    reveal,
    sit_down,
    standing,
)


def shows_no_games(stats):
    """Then it has no figures, and points to `start`."""
    return "Wins:" not in stats and "/wordspin start" in stats


async def test_stats_for_oneself_and_for_another(server):
    ada, ben = server.ada, server.ben
    assert shows_no_games(await ada.use("wordspin stats"))
    await sit_down(ada, ben, length=8)
    await play_round({ada: "boston banjo", ben: "brain"})
    await play_round({ben: "carrot", ada: "carrot chestnut"}, "C", "T", "food")

    stats = await ben.use("wordspin stats", player=ada)
    assert stats.private
    assert "Wins: 1" in stats
    assert stats.facts("games") == ["1"]
    assert stats.says(_MEAN_POINTS[RoundWord.ROUND], points="5.0")
    assert stats.facts("category") == [say(CATEGORIES[Category.FOOD].title)]
    assert stats.endswith("`3` CHESTNUT\n`3` BOSTON\n`3` CARROT")
    assert "Wins: 0" in await ben.use("wordspin stats")
    board = await ada.use("wordspin leaderboard")
    assert board.says(_NOBODY_RATED[Period.ALL_TIME]), "the spinner was manual"


async def test_a_rated_game_shows_in_stats_and_on_the_leaderboard(server):
    ada, ben = server.ada, server.ben
    await win_wordspin(ada, ben)
    won, lost = [await each.use("wordspin stats") for each in (ada, ben)]
    [ada_rating], [gain], [loss] = won.facts("rating"), won.facts("change"), lost.facts("change")
    assert int(loss) < 0 < int(gain)
    assert server.newest.facts("rating") == server.newest.facts("change") == []

    await server.restart()
    board = await ben.use("wordspin leaderboard")
    assert ranking_in(board) == [("🥇", ada.mention), ("🥈", ben.mention)]
    assert board.line(ada.mention).numbers == [int(ada_rating), 1, 1]
    assert (await ada.use("wordspin stats")).line(ada_rating).numbers == [int(ada_rating), 1, 2]
    assert ada.mention in await ben.press("leaderboard:week", board)
    assert (await ben.use("fullcircle leaderboard")).says(_NOBODY_RATED[Period.ALL_TIME])

    await server.wait(7 * DAY)
    assert (await ben.use("wordspin leaderboard", period="week")).says(_NOBODY_RATED[Period.WEEK])
    assert ada.mention in await ben.use("wordspin leaderboard")


async def test_full_circle_has_its_own_records(server):
    first, second = await begin(server.ada, server.ben, target=10)
    await lay(first, "BLACKBOARD")
    assert ranking_in(await second.use("fullcircle leaderboard"))[0] == ("🥇", first.mention)
    stats = await first.use("fullcircle stats")
    assert stats.says(_MEAN_POINTS[RoundWord.TURN], points="10.0")
    assert "BLACKBOARD" in stats
    assert shows_no_games(await first.use("wordspin stats"))


async def test_pages_always_show_ones_own_place_and_outlast_a_restart(server):
    for rival in range(1, 13):
        await play(server.bot.services.store, rival, server.ada.id, guild=server.guild.id)
    first = await server.ada.use("wordspin leaderboard")
    assert first.count("<@") == 11
    assert ranking_in(first)[-1] == ("13", server.ada.mention)

    await server.restart()
    second = await server.ada.press("leaderboard:all-time:2", first)
    assert second.facts("page") == second.facts("last") == ["2"]
    assert second.count("<@") == 3
    assert [(each.custom_id.split(":", 2)[2], each.disabled) for each in controls_of(second)] == [
        ("all-time:1", False),
        ("all-time:3", True),
        ("week:1", False),
        ("all-time:2", False),
    ]
    beyond = await server.ben.use("wordspin leaderboard", page=99)
    assert beyond.says(_READER_UNRATED[Period.ALL_TIME])


async def test_nothing_from_one_server_shows_in_another(server):
    await fix_daily_spin(server)
    await win_wordspin(server.ada, server.ben)
    await play_daily(server.ada)
    stats = await server.ben.use("wordspin stats", player=server.ada)
    assert stats.facts("count") == ["1"], "the days of her streak"

    elsewhere, ada, ben = another_server(server, server.ada, server.ben)
    stats = await ben.use("wordspin stats", elsewhere, player=ada)
    assert shows_no_games(stats)
    assert stats.numbers == [], "not even her streak"
    assert "<@" not in await ben.use("wordspin leaderboard", elsewhere)


async def reach_the_winning_reveal(winner, *others):
    await sit_down(winner, *others, spinner="fair", mode="free-for-all", length=5)
    for host in cycle([winner, *others]):
        await host.use("wordspin spin")
        await good_words(winner)
        shown = await reveal(dict.fromkeys([winner, *others], ""))
        if (await standing(winner))[0] + sum(points_in(shown).values()) >= 5:
            return
        await winner.press("ready")


async def test_joining_after_the_last_reveal_does_not_make_a_solo_game_rated(server):
    await reach_the_winning_reveal(server.ada)
    await server.ben.use("wordspin join")
    await server.ada.press("ready")
    assert f"Winner: {server.ada.mention}" in await server.ada.use("wordspin status")
    assert "Ada" in headline(server)
    assert server.text("ending").unrated is Unrated.ALONE


async def test_a_computer_that_never_played_does_not_cancel_a_rating(server):
    await reach_the_winning_reveal(server.ada, server.ben)
    await server.ben.use("wordspin add-computer")
    await server.ada.press("ready")
    assert len(ranking_in(await server.ada.use("wordspin leaderboard"))) == 2


async def test_kicking_a_rival_earns_no_rating(store):
    game = await play(store, ANN, departed=(seat(BOB),), kicked=frozenset({BOB}))
    assert await store.results.rating_changes(game.id) == {}
