"""New games are refused by the players who will need requests, before any request has to queue."""

from dataclasses import replace
from itertools import count

import pytest

from bot.games.registry import step
from bot.games.seating import seat
from bot.games.wordspin.actions import SpinWheel
from bot.games.wordspin.state import Wordspin
from bot.store import Store
from bot.tables import DiscordClock, Tables
from bot.words import load_referee
from cogs.delivery.pacer import Pacer
from cogs.table.admission import RECOUNT_SECONDS, Admission

NOW = 1_000_000


def new_game(ids, *, age, spun, people=8, **fields):
    at, first = NOW - age, next(ids)
    game = Wordspin(id=first, guild=1, channel=-first, starter=first, seed=0, active_at=at)
    for player in (first, *(next(ids) for _ in range(people - 1))):
        game = seat(game, player, f"Player{player}")
    if spun:
        game = step(game, SpinWheel(at, first), load_referee())
    return replace(game, opened_at=at, **fields)


@pytest.mark.parametrize(
    ("kind", "admitted"),
    [
        ({"age": 0, "spun": False}, 5),
        ({"age": 0, "spun": False, "people": 1}, 9),
        ({"age": 15, "spun": False, "people": 1}, 10),
        ({"age": 40, "spun": True}, 5),
        ({"age": 60, "spun": True}, 7),
        ({"age": 40, "spun": False}, 10),
        ({"age": 0, "spun": True, "paused": True}, 10),
    ],
    ids=[
        "gathering",
        "just opened",
        "nobody came",
        "just begun",
        "under way",
        "quiet lobbies",
        "paused",
    ],
)
async def test_how_many_of_ten_games_one_request_a_second_admits(tmp_path, kind, admitted):
    store, clock, ids = await Store.open(tmp_path / "games.sqlite3"), DiscordClock(NOW), count(1)
    tables = Tables(store, clock, lambda table: None)
    admission = Admission(tables, Pacer(1), clock)
    try:
        for _ in range(10):
            clock.guess(clock.now() + RECOUNT_SECONDS)
            if admission.has_room:
                await tables.open(new_game(ids, **kind))
        assert len(list(tables)) == admitted
    finally:
        await store.close()
