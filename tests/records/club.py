"""Games as the store sees them, without playing them."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

from bot.games.game import EndReason
from bot.games.seats import Seat
from bot.games.wordspin.state import Wordspin
from bot.store.games import SavedGame

ANN, BOB, CAT, DAN = (700_000_000_000_000_001 + n for n in range(4))
HOME, AWAY = 800_000_000_000_000_001, 800_000_000_000_000_002
DAY = 24 * 60 * 60
MONDAY = datetime(2026, 3, 2, tzinfo=UTC).timestamp()

_ids = count(1000)


def seat(player, position=0, **details):
    rank = player % 100
    return Seat(player=player, name="Someone", rank=rank, piece=rank, position=position, **details)


def game_of(*players, kind=Wordspin, guild=HOME, at=MONDAY, **details):
    """The first player leads, and the last trails."""
    seats = tuple(
        each if isinstance(each, Seat) else seat(each, 20 - place)
        for place, each in enumerate(players)
    )
    number = next(_ids)
    game = kind(
        id=number, guild=guild, channel=number, starter=seats[0].player, seed=0, active_at=at
    )
    return replace(game, seats=seats, **details)


def won(game):
    return game.ended(EndReason.WON, game.active_at, (game.seats[0].player,))


async def play(store, *players, **details):
    game = game_of(*players, **details)
    await store.games.save(SavedGame(game))
    await store.games.save(SavedGame(won(game)), game)
    await store.games.save(SavedGame(won(game), closed=True), won(game))
    return game


async def everything_in(store):
    """Every row of every table, as text."""
    tables = await store.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        name: repr([tuple(row) for row in await store.database.read(f"SELECT * FROM {name}")])
        for [name] in tables
    }


async def tables_naming(store, what):
    return {name for name, rows in (await everything_in(store)).items() if str(what) in rows}
