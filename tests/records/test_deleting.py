from dataclasses import replace

import pytest

from bot.games import daily
from bot.games.days import day_of
from bot.games.forgetting import forget
from bot.games.wordspin.sheets import Sheet
from bot.store.erasure import PERSONAL_TABLES
from bot.store.games import SavedGame
from bot.store.retention import SERVER_TABLES
from bot.words import Category, HouseRuling, load_referee
from bot.words.own import Prompt, WordList
from tests.records.club import (
    ANN,
    AWAY,
    BOB,
    CAT,
    DAN,
    DAY,
    HOME,
    MONDAY,
    game_of,
    play,
    tables_naming,
    won,
)

TODAY = day_of(MONDAY)


async def fill(store, guild, player):
    """Puts something in every table."""
    for _ in range(2):
        verdicts = (HouseRuling("BOSTON", Category.PLACE, False),)
        await play(store, player, CAT, guild=guild, verdicts=verdicts)
    await store.bars.add(guild, DAN)
    await store.categories.add(guild, 1, Prompt.FILM, WordList(), replacing=bool, now=0)
    await store.daily_posts.choose(guild, channel=1, today=1)
    await store.rulings.add(guild, HouseRuling("BLORPTON", Category.PLACE, True))
    await store.servers.change(guild, lambda old: replace(old, family_filter=False))
    spin = await store.daily.spin(TODAY)
    attempt = daily.Try(
        day=TODAY, guild=guild, channel=1, spin=spin, sheet=Sheet(player), started_at=MONDAY
    )
    await store.daily.save(daily.scored(attempt, load_referee()))


@pytest.fixture
async def filled(store):
    await fill(store, HOME, ANN)
    await fill(store, AWAY, BOB)
    return store


@pytest.mark.parametrize(
    ("column", "listed"),
    [("player", [*PERSONAL_TABLES, "bars"]), ("guild", [*SERVER_TABLES, "removals"])],
)
async def test_no_table_is_overlooked(store, column, listed):
    rows = await store.database.read(
        """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
           WHERE t.type = 'table' AND c.name = ?""",
        (column,),
    )
    assert {name for [name] in rows} == set(listed)


async def test_a_forgotten_person_is_in_no_table_and_no_byte_of_the_files(filled):
    assert await tables_naming(filled, ANN) == {*PERSONAL_TABLES, "games"}
    others = await filled.results.totals(HOME, "wordspin", CAT)

    await filled.forget(ANN, MONDAY)

    assert await tables_naming(filled, ANN) == set()
    assert await filled.results.totals(HOME, "wordspin", CAT) == others
    assert await tables_naming(filled, BOB) == {*PERSONAL_TABLES, "games"}
    files = b"".join(path.read_bytes() for path in filled.database.path.parent.iterdir())
    for player, is_there in ((ANN, False), (BOB, True)):
        assert (str(player).encode() in files) is (player.to_bytes(8) in files) is is_there


async def test_being_forgotten_buys_no_second_try_and_the_mark_goes_with_the_day(filled):
    await filled.forget(ANN, MONDAY)
    assert await filled.daily.is_spent(ANN, TODAY)
    assert not await filled.daily.is_spent(CAT, TODAY)
    assert not await filled.daily.is_spent(ANN, TODAY + 1)

    await filled.retention.purge(MONDAY + DAY)
    assert await filled.database.read("SELECT * FROM spent_tries") == []


async def test_a_corrupt_saved_game_forgets_too(filled):
    await filled.database.write("UPDATE games SET state = state || '}'")
    await filled.forget(ANN, MONDAY)
    assert await tables_naming(filled, ANN) == set()


async def test_a_game_is_still_rated_for_those_who_stay(store):
    game = forget(forget(game_of(ANN, BOB, CAT), BOB), CAT)
    assert len({seat.player for seat in game.seats}) == 3
    await store.games.save(SavedGame(won(game)), game)

    [(player, change)] = (await store.results.rating_changes(game.id)).items()
    assert player == ANN
    assert change.after > change.before
    assert [tuple(row) for row in await store.database.read("SELECT player FROM totals")] == [
        (ANN,)
    ]


async def test_a_servers_data_goes_30_days_after_removal(filled):
    await filled.rulings.referee_for(HOME)
    await filled.retention.removed_from(HOME, MONDAY)
    await filled.retention.now_in([AWAY], MONDAY + 20 * DAY)  # a restart does not reset the count

    await filled.retention.purge(MONDAY + 30 * DAY - 1)
    assert await tables_naming(filled, HOME) == {*SERVER_TABLES, "removals"}
    await filled.retention.purge(MONDAY + 30 * DAY)
    assert await tables_naming(filled, HOME) == set()
    assert await tables_naming(filled, AWAY) == set(SERVER_TABLES)
    assert (await filled.servers.settings(HOME)).family_filter
    assert not (await filled.rulings.referee_for(HOME)).rule("blorpton").spelt


async def test_a_removal_while_the_bot_was_down_is_noticed(filled):
    await filled.retention.now_in([AWAY], MONDAY)
    await filled.retention.purge(MONDAY + 30 * DAY)
    assert await tables_naming(filled, HOME) == set()
    assert await tables_naming(filled, AWAY) == set(SERVER_TABLES)


async def test_being_added_back_cancels_the_deletion(filled):
    await filled.retention.now_in([], MONDAY)
    await filled.retention.now_in([AWAY], MONDAY + 29 * DAY)  # added while the bot was down
    await filled.retention.added_to(HOME)
    await filled.retention.purge(MONDAY + 31 * DAY)
    assert await tables_naming(filled, HOME) == set(SERVER_TABLES)
    assert await tables_naming(filled, AWAY) == set(SERVER_TABLES)


async def test_details_go_after_90_days_and_totals_stay(filled):
    for _ in range(120):  # more than one batch
        await play(filled, ANN, CAT)
    await filled.retention.purge(MONDAY + 90 * DAY - 1)
    assert await tables_naming(filled, ANN) == {*PERSONAL_TABLES, "games"}

    await filled.retention.purge(MONDAY + 90 * DAY)
    assert await tables_naming(filled, ANN) == {"totals", "ratings", "streaks"}
    choices = {"categories", "house_rulings", "suggestions", "bars", "daily_posts", "servers"}
    assert await tables_naming(filled, HOME) == {"totals", "ratings", *choices}
    assert await tables_naming(filled, "BOSTON") == {"suggestions"}
    assert (await filled.results.totals(HOME, "wordspin", ANN)).games == 122
    assert (await filled.results.leaderboard(HOME, "wordspin").rank_of(ANN)).games == 122
