"""Deleting everything that is kept about one person."""

import json
import sqlite3

from bot.games.days import day_of
from bot.games.forgetting import forget
from bot.store.daily import spent_mark
from bot.store.database import Database
from bot.store.games import dump_game, load_game
from bot.words import LANGUAGES

# Not `bars`: being forgotten lifts no bar.
PERSONAL_TABLES = ("totals", "ratings", "rating_changes", "daily_tries", "daily_scores", "streaks")


async def erase(database: Database, player: int, now: float) -> None:
    """The games that are in memory must forget them first, or their next save would undo this."""
    for row in await database.read("SELECT * FROM games WHERE instr(state, ?)", (str(player),)):
        await _erase_from_game(database, row, player)
    today = day_of(now)
    async with database.transaction() as connection:
        await connection.executemany(
            """INSERT OR IGNORE INTO spent_tries
               SELECT day, ? FROM daily_tries WHERE day = ? AND player = ? AND language = ?""",
            [(spent_mark(today, player, each), today, player, each) for each in LANGUAGES],
        )
        for table in PERSONAL_TABLES:
            await connection.execute_fetchall(f"DELETE FROM {table} WHERE player = ?", (player,))
    await empty_log(database)


async def empty_log(database: Database) -> None:
    """SQLite overwrites what is deleted, but older copies of it stay in the write-ahead log."""
    await database.write("PRAGMA wal_checkpoint(TRUNCATE)")


async def _erase_from_game(database: Database, row: sqlite3.Row, player: int) -> None:
    try:
        state = dump_game(forget(load_game(row["kind"], row["state"]), player))
    except (ValueError, KeyError):
        state = json.dumps(None)  # it was corrupt already, and still reads as corrupt
    await database.write(
        "UPDATE games SET state = ? WHERE id = ? AND state = ?", (state, row["id"], row["state"])
    )
