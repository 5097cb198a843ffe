"""A database from any release opens whole. Each new format adds a dump to `released/`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.games.registry import step
from bot.store import Store, back_up, inspect_database
from bot.store.games import dump_game
from bot.store.migrations import migrations
from bot.words import Bar
from tests.store.files import sql
from tests.wordspin.test_properties import what_the_bot_does

RELEASED = sorted((Path(__file__).parent / "released").glob("format-*.sql"))


@pytest.fixture(params=RELEASED, ids=lambda dump: dump.stem)
async def store(request, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(request.param.read_text("utf-8"))
    store = await Store.open(path)
    yield store
    await store.close()


def holds(loaded, saved):
    """Whether nothing that was saved has been dropped. A newer version may add fields."""
    if isinstance(saved, dict):
        return all(key in loaded and holds(loaded[key], saved[key]) for key in saved)
    if isinstance(saved, list):  # a set comes back in any order
        kept = all(any(holds(new, old) for new in loaded) for old in saved)
        return kept and len(loaded) == len(saved)
    return loaded == saved


def test_the_current_format_has_a_dump():
    assert f"format-{len(migrations())}" in [dump.stem for dump in RELEASED]


async def test_games_in_progress_load_whole_and_play_on(store, referee):
    states = dict(await store.database.read("SELECT id, state FROM games WHERE NOT closed"))
    games = [saved.game for saved in await store.games.still_open(now=0)]
    assert len(games) == len(states) >= 9
    for game in games:
        assert holds(json.loads(dump_game(game)), json.loads(states[game.id]))
        at = game.active_at
        while not game.ending:
            action = what_the_bot_does(game, at)
            game, at = step(game, action, referee), action.at


async def test_it_passes_inspection_and_can_be_backed_up(store, path, tmp_path):
    assert f"format {len(migrations())}" in await inspect_database(path)
    await back_up(path, copy := tmp_path / "copy")
    for table in ("house_rulings", "daily_scores", "daily_spins"):
        assert sql(copy, f"SELECT * FROM {table}") == sql(path, f"SELECT * FROM {table}") != []


async def test_without_a_rowid_a_keys_columns_come_first(store, path):
    """Otherwise SQLite 3.40 takes any row of the table for damage."""
    for [table] in sql(path, "SELECT name FROM sqlite_master WHERE sql LIKE '%WITHOUT ROWID'"):
        places = [place for [place] in sql(path, "SELECT pk FROM pragma_table_info(?)", table)]
        assert places[: max(places)] == list(range(1, max(places) + 1)), table


async def test_records_and_settings_are_kept(store):
    [(guild, winner)] = await store.database.read("SELECT guild, player FROM totals WHERE wins")
    assert (await store.results.totals(guild, "wordspin", winner)).tally.best
    day = (await store.daily.streak(winner)).last_day
    assert (await store.daily.latest_try(winner, day)).score.points == 4
    assert (await store.servers.settings(guild)).wordspin.length == 30
    assert (await store.rulings.referee_for(guild)).bar("bag") is Bar.HOUSE_RULING
    assert not any(each.learnt for each in await store.rulings.listed(guild))


async def test_format_2s_verdicts_count_only_if_their_game_was_finished(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(RELEASED[0].read_text("utf-8"))
    [(finished, guild)] = sql(path, "SELECT game, guild FROM results")
    [(live,), (practice,)] = sql(path, "SELECT id FROM games WHERE NOT closed LIMIT 2")
    sql(path, "INSERT INTO results VALUES (?, ?, 'wordspin', 0)", practice, guild)
    judged = "UPDATE games SET state = json_set(state, '$.self_judged', json('true')) WHERE id = ?"
    sql(path, judged, practice)
    for game in (finished, live, practice, 1):
        sql(path, "INSERT INTO verdicts VALUES (?, 'BLORP', 'place', ?, 1, 0)", guild, game)

    await (await Store.open(path)).close()
    assert sql(path, "SELECT game FROM verdicts") == [(finished,)]
