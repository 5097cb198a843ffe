import sqlite3

import pytest

from bot.games.days import week_of
from bot.games.fullcircle.state import FullCircle
from bot.games.game import EndReason
from bot.games.results import FIRST_RATING
from bot.games.seats import Level, ScoredWord, Tally
from bot.games.wordspin.state import Options, Spinner
from bot.store.games import SavedGame
from bot.words import Category
from tests.records.club import ANN, AWAY, BOB, CAT, DAY, HOME, MONDAY, game_of, play, seat, won


async def order(store, kind="wordspin", guild=HOME, **week):
    page = await store.results.leaderboard(guild, kind, **week).page(1, ANN)
    return [rank.player for rank in page.ranks]


async def test_a_win_raises_a_rating_and_a_loss_lowers_it(store):
    first = await store.results.rating_changes((await play(store, ANN, BOB)).id)
    assert first[ANN].before == first[BOB].before == FIRST_RATING
    assert first[BOB].after < FIRST_RATING < first[ANN].after

    second = await store.results.rating_changes((await play(store, BOB, ANN)).id)
    assert second[ANN].after < second[ANN].before == first[ANN].after


async def test_totals_add_up_over_games(store):
    boston, banjo, bison = ScoredWord("BOSTON", 3), ScoredWord("BANJO", 1), ScoredWord("BISON", 3)
    await play(store, seat(ANN, 9, tally=Tally(2, 4, {Category.PLACE: 4}, (boston, banjo))), BOB)
    later = Tally(3, 6, {Category.PLACE: 3, Category.CREATURE: 3}, (boston, bison))
    await play(store, BOB, seat(ANN, 9, tally=later))

    totals = await store.results.totals(HOME, "wordspin", ANN)
    assert (totals.games, totals.wins) == (2, 1)
    by_category = {Category.PLACE: 7, Category.CREATURE: 3}
    assert totals.tally == Tally(5, 10, by_category, (boston, bison, banjo))


@pytest.mark.parametrize(
    ("players", "details"),
    [
        ((ANN,), {}),
        ((ANN, BOB, seat(3, level=Level.EASY)), {}),
        ((ANN, BOB), {"options": Options(spinner=Spinner.MANUAL)}),
        ((ANN, BOB), {"options": Options(spelling_help=True)}),
    ],
    ids=["alone", "with a computer", "manual spinner", "spelling help"],
)
async def test_some_games_count_in_stats_but_are_not_rated(store, players, details):
    game = await play(store, *players, **details)
    assert await store.results.rating_changes(game.id) == {}
    assert await order(store) == []
    assert (await store.results.totals(HOME, "wordspin", ANN)).wins == 1
    assert await store.results.totals(HOME, "wordspin", 3) is None


async def test_a_win_by_ones_own_vote_is_not_recorded(store):
    await play(store, ANN, departed=(seat(BOB),), self_judged=True)
    assert await store.results.totals(HOME, "wordspin", ANN) is None
    assert await order(store) == []


async def test_a_stopped_game_is_not_recorded(store):
    game = game_of(ANN, BOB)
    await store.games.save(SavedGame(game.ended(EndReason.STOPPED, MONDAY)), game)
    assert await store.results.totals(HOME, "wordspin", ANN) is None


async def test_someone_who_left_is_placed_by_where_they_stood(store):
    await play(store, seat(ANN, 40), seat(CAT, 10), departed=(seat(BOB, 25),))
    assert await order(store) == [ANN, BOB, CAT]


async def test_servers_games_and_weeks_are_ranked_apart(store):
    await play(store, ANN, BOB, at=MONDAY - 1)
    await play(store, CAT, BOB, at=MONDAY + 7 * DAY - 1)
    await play(store, BOB, ANN, guild=AWAY)
    await play(store, BOB, CAT, kind=FullCircle)

    assert await order(store) == [ANN, CAT, BOB]
    assert await order(store, week=week_of(MONDAY)) == [CAT, BOB]
    assert await order(store, guild=AWAY) == [BOB, ANN]
    assert await order(store, "fullcircle") == [BOB, CAT]


async def test_equal_ratings_share_a_place_across_pages(store):
    for winner in range(1, 13):
        await play(store, winner, winner + 50)
    board = store.results.leaderboard(HOME, "wordspin")

    second = await board.page(2, reader=62)
    assert [rank.place for rank in second.ranks] == [1, 1] + [13] * 8
    assert (second.own.player, second.own.place, second.players, second.last) == (62, 13, 24, 3)
    assert [(await board.page(number, 1)).number for number in (-1, 99)] == [1, 3]


async def test_saving_an_ending_again_records_nothing_more(store):
    game = await play(store, ANN, BOB)
    changes = await store.results.rating_changes(game.id)
    await store.games.save(SavedGame(won(game)), game)
    await store.games.save(SavedGame(won(game)))

    assert (await store.results.totals(HOME, "wordspin", ANN)).games == 1
    assert await store.results.rating_changes(game.id) == changes


@pytest.mark.parametrize("table", ["results", "totals", "ratings", "rating_changes"])
async def test_an_ending_that_is_cut_short_saves_nothing_and_can_be_redone(store, table):
    game = game_of(ANN, BOB)
    await store.games.save(SavedGame(game))
    await store.database.write(
        f"CREATE TRIGGER cut BEFORE INSERT ON {table} BEGIN SELECT raise(ABORT, 'cut'); END"
    )
    with pytest.raises(sqlite3.IntegrityError):
        await store.games.save(SavedGame(won(game)), game)
    assert await store.games.latest_in(game.channel) == game
    assert await store.results.totals(HOME, "wordspin", ANN) is None

    await store.database.write("DROP TRIGGER cut")
    await store.games.save(SavedGame(won(game)), game)
    assert (await store.results.totals(HOME, "wordspin", ANN)).games == 1


async def test_a_corrupt_tally_does_not_stop_a_game_from_ending(store):
    await play(store, ANN, BOB)
    await store.database.write("UPDATE totals SET tally = '{'")
    await play(store, ANN, BOB)
    assert (await store.results.totals(HOME, "wordspin", ANN)).games == 2
