"""Daily spins, tries, scores and streaks."""

import hashlib
import logging
import sqlite3
from collections.abc import Iterable
from dataclasses import astuple
from random import Random

import aiosqlite
from pydantic import TypeAdapter

from bot.games.daily import Streak, Try, daily_spin
from bot.games.wordspin.spins import Spin
from bot.store.bars import Bars
from bot.store.database import Database
from bot.store.rankings import Ranking
from bot.words import load_referee

log = logging.getLogger(__name__)

_SPIN = TypeAdapter(Spin)
_TRY = TypeAdapter(Try)
_STREAK = "SELECT last_day, days, longest FROM streaks WHERE player = ?"
_NOT_BARRED = "player NOT IN (SELECT player FROM bars WHERE guild = :guild)"
_SAVE = """
    INSERT INTO daily_tries (day, player, guild, state, closed) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET guild = excluded.guild, state = excluded.state,
        closed = excluded.closed
"""


def spent_mark(day: int, player: int) -> int:
    """Too short to say who someone is, and long enough to refuse them a second try."""
    return int.from_bytes(hashlib.sha256(f"{day}:{player}".encode()).digest()[:2])


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def spin(self, day: int) -> Spin:
        """Drawn at random and kept, so that neither the source nor a new lexicon can tell on it."""
        rows = await self._database.read("SELECT spin FROM daily_spins WHERE day = ?", (day,))
        if not rows:
            earlier = await self._database.read("SELECT spin FROM daily_spins ORDER BY day")
            spin = daily_spin(Random(), load_referee(), [_SPIN.validate_json(s) for [s] in earlier])
            # If someone else drew one meanwhile, theirs stands.
            rows = await self._database.write(
                """INSERT INTO daily_spins VALUES (?, ?)
                   ON CONFLICT DO UPDATE SET spin = spin RETURNING spin""",
                (day, _SPIN.dump_json(spin).decode()),
            )
        return _SPIN.validate_json(rows[0]["spin"])

    async def latest_try(self, player: int, day: int) -> Try | None:
        """On that day, or else the last one before it."""
        rows = await self._database.read(
            "SELECT state FROM daily_tries WHERE player = ? AND day <= ? ORDER BY day DESC LIMIT 1",
            (player, day),
        )
        return next(iter(load_tries(rows)), None)

    async def still_open(self) -> list[Try]:
        return load_tries(
            await self._database.read("SELECT state FROM daily_tries WHERE NOT closed")
        )

    async def is_spent(self, player: int, day: int) -> bool:
        """Whether they have had the day's try, even if it has since been deleted."""
        rows = await self._database.read(
            """SELECT 1 FROM daily_tries WHERE day = :day AND player = :player
               UNION ALL SELECT 1 FROM spent_tries WHERE day = :day AND mark = :mark""",
            {"day": day, "player": player, "mark": spent_mark(day, player)},
        )
        return bool(rows)

    async def save(self, attempt: Try) -> None:
        """A score enters the ranking and the streak in the same transaction."""
        state = _TRY.dump_json(attempt).decode()
        row = (attempt.day, attempt.player, attempt.guild, state, attempt.is_closed)
        if attempt.score is None:
            await self._database.write(_SAVE, row)
            return
        async with self._database.transaction() as connection:
            await connection.execute_fetchall(_SAVE, row)
            await connection.execute_fetchall(
                "INSERT OR IGNORE INTO daily_scores VALUES (?, ?, ?, ?, FALSE)",
                (attempt.guild, attempt.day, attempt.player, attempt.score.points),
            )
            await connection.execute_fetchall(
                "UPDATE daily_scores SET score = ? WHERE player = ? AND day = ?",
                (attempt.score.points, attempt.player, attempt.day),
            )
            await _extend_streak(connection, attempt)

    async def share(self, guild: int, day: int, player: int, points: int) -> bool:
        """Ranks a score in this server too. False if it was shared here already."""
        await Bars(self._database).check_not_barred(guild, player)
        rows = await self._database.write(
            """INSERT INTO daily_scores VALUES (?, ?, ?, ?, TRUE)
               ON CONFLICT DO UPDATE SET shared = TRUE WHERE NOT shared RETURNING shared""",
            (guild, day, player, points),
        )
        return bool(rows)

    async def unshare(self, guild: int, day: int, player: int) -> None:
        await self._database.write(
            "UPDATE daily_scores SET shared = FALSE WHERE guild = ? AND day = ? AND player = ?",
            (guild, day, player),
        )

    def ranking(self, guild: int, day: int) -> Ranking:
        """A barred member's score is kept, so that it is back if the bar is lifted."""
        key = {"guild": guild, "day": day}
        return Ranking(self._database, "daily_scores", key, condition=_NOT_BARRED)

    async def streak(self, player: int) -> Streak:
        rows = await self._database.read(_STREAK, (player,))
        return Streak(*rows[0]) if rows else Streak()

    async def has_played_in(self, guild: int, player: int) -> bool:
        rows = await self._database.read(
            """SELECT 1 FROM daily_scores INDEXED BY daily_scores_by_player
               WHERE player = ? AND guild = ? LIMIT 1""",
            (player, guild),
        )
        return bool(rows)


async def _extend_streak(connection: aiosqlite.Connection, attempt: Try) -> None:
    rows = await connection.execute_fetchall(_STREAK, (attempt.player,))
    streak = next((Streak(*row) for row in rows), Streak()).after_playing(attempt.day)
    await connection.execute_fetchall(
        "REPLACE INTO streaks VALUES (?, ?, ?, ?)", (attempt.player, *astuple(streak))
    )


def load_tries(rows: Iterable[sqlite3.Row]) -> list[Try]:
    tries = []
    for row in rows:
        try:
            tries.append(_TRY.validate_json(row["state"]))
        except ValueError:
            log.error("A daily try is corrupt and cannot be loaded")
    return tries
