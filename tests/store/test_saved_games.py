import asyncio
from dataclasses import replace

import pytest

from bot.games import seating
from bot.games.game import EndReason
from bot.games.registry import GAMES
from bot.store import Store
from bot.store.games import SavedGame
from tests.store.files import sql

BIGGEST_ID = 2**63 - 1


def lobby(kind="wordspin", game=1, channel=3):
    opened = GAMES[kind](id=game, guild=2, channel=channel, starter=4, seed=5, active_at=6.001)
    return seating.seat(opened, BIGGEST_ID, "Robert'); DROP TABLE games; -- 😀")


@pytest.mark.parametrize("kind", GAMES)
async def test_a_saved_game_loads_equal_in_the_next_process(store, path, kind):
    saved = SavedGame(lobby(kind, BIGGEST_ID), {"lobby": BIGGEST_ID})
    await store.games.save(saved)
    await store.close()
    reopened = await Store.open(path)
    loaded = await reopened.games.still_open(0)
    await reopened.close()
    assert loaded == [saved]


async def test_a_finished_game_stays_open_until_its_last_message_is_posted(store):
    over = lobby().ended(EndReason.STOPPED, 7)
    await store.games.save(SavedGame(over))
    assert await store.games.still_open(0) == [SavedGame(over)]
    await store.games.save(SavedGame(over, closed=True), before=over)
    assert not await store.games.still_open(0)
    assert await store.games.latest_in(3) == over


async def test_a_new_game_replaces_only_its_own_channels_closed_one(store, path):
    for game, channel in ((1, 3), (2, 9)):
        over = lobby(game=game, channel=channel).ended(EndReason.STOPPED, 7)
        await store.games.save(SavedGame(over, closed=True))
    await store.games.save(SavedGame(lobby(game=5)))
    assert sql(path, "SELECT id FROM games ORDER BY id") == [(2,), (5,)]


async def test_a_win_and_its_result_are_saved_together_or_not_at_all(store, path):
    game = lobby().with_seat(BIGGEST_ID, total=3)
    await store.games.save(SavedGame(game))
    sql(path, "DROP TABLE totals")
    with pytest.raises(Exception, match="totals"):
        await store.games.save(SavedGame(game.ended(EndReason.WON, 7, (BIGGEST_ID,))), before=game)
    assert await store.games.latest_in(3) == game
    assert not sql(path, "SELECT * FROM results")


@pytest.mark.parametrize(
    "damage",
    [
        "state = ''",
        "state = 'null'",
        "state = x'00ff'",
        "state = CAST(x'ff' AS TEXT)",
        'state = replace(state, \'"seed":5\', \'"seed":"SECRET"\')',
        "state = replace(state, '\"channel\":3', '\"channel\":9')",
        "posts = '[1]'",
        "kind = 'chess'",
    ],
)
async def test_a_corrupt_game_loads_as_an_apology_and_the_rest_load(store, path, caplog, damage):
    sound = replace(lobby(game=2), channel=9)
    for game in (lobby(), sound):
        await store.games.save(SavedGame(game))
    sql(path, f"UPDATE games SET {damage} WHERE id = 1")
    corrupt, other = await store.games.still_open(8)
    assert (corrupt.game.id, corrupt.game.channel, corrupt.game.faulted) == (1, 3, True)
    assert other.game == sound
    assert await store.games.latest_in(3) is None
    assert "Game 1 is corrupt" in caplog.text
    assert "SECRET" not in caplog.text


async def test_games_that_start_together_share_their_commits(store, path):
    for channel in range(50):
        over = lobby(game=channel + 1, channel=channel).ended(EndReason.STOPPED, 7)
        await store.games.save(SavedGame(over, closed=True))
    statements = []
    await store.database._writer.set_trace_callback(statements.append)
    lobbies = [SavedGame(lobby(game=channel + 100, channel=channel)) for channel in range(50)]
    await asyncio.gather(*map(store.games.save, lobbies))
    assert sql(path, "SELECT id FROM games ORDER BY id") == [(n,) for n in range(100, 150)]
    assert len(statements) <= 5
