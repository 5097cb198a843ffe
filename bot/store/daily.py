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
from bot.store.referees import referee_of
from bot.words import ENGLISH

log = logging.getLogger(__name__)

_SPIN = TypeAdapter(Spin)
_TRY = TypeAdapter(Try)
_STREAK = "SELECT last_day, days, longest FROM streaks WHERE player = ?"
_SCORES = "daily_scores (guild, day, player, language, score, shared)"
_SAME_TRY = "day = ? AND player = ? AND language = ?"
_NOT_BARRED = "player NOT IN (SELECT player FROM bars WHERE guild = :guild)"
_SAVE = """
    INSERT INTO daily_tries (day, player, language, guild, state, closed) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET guild = excluded.guild, state = excluded.state,
        closed = excluded.closed
"""


def spent_mark(day: int, player: int, language: str = ENGLISH.code) -> int:
    """Too short to say who someone is, and long enough to refuse them a second try."""
    whose = f"{day}:{player}" if language == ENGLISH.code else f"{day}:{player}:{language}"
    return int.from_bytes(hashlib.sha256(whose.encode()).digest()[:2])


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def spin(self, day: int, language: str = ENGLISH.code) -> Spin:
        """Drawn at random and kept, so that neither the source nor a new lexicon can tell on it."""
        spins = "SELECT spin FROM daily_spins WHERE language = ?"
        referee = await referee_of(language)
        rows = await self._database.read(f"{spins} AND day = ?", (language, day))
        if not rows:
            earlier = await self._database.read(f"{spins} ORDER BY day", (language,))
            spin = daily_spin(Random(), referee, [_SPIN.validate_json(s) for [s] in earlier])
            # If someone else drew one meanwhile, theirs stands.
            rows = await self._database.write(
                """INSERT INTO daily_spins (day, language, spin) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET spin = spin RETURNING spin""",
                (day, language, _SPIN.dump_json(spin).decode()),
            )
        return _SPIN.validate_json(rows[0]["spin"])

    async def latest_try(self, player: int, day: int, language: str = ENGLISH.code) -> Try | None:
        """On that day, or else the last one before it."""
        rows = await self._database.read(
            """SELECT state FROM daily_tries WHERE player = ? AND day <= ? AND language = ?
               ORDER BY day DESC LIMIT 1""",
            (player, day, language),
        )
        return next(iter(load_tries(rows)), None)

    async def still_open(self) -> list[Try]:
        return load_tries(
            await self._database.read("SELECT state FROM daily_tries WHERE NOT closed")
        )

    async def is_spent(self, player: int, day: int, language: str = ENGLISH.code) -> bool:
        """Whether they have had the day's try, even if it has since been deleted."""
        mark = spent_mark(day, player, language)
        rows = await self._database.read(
            """SELECT 1 FROM daily_tries
               WHERE day = :day AND player = :player AND language = :language
               UNION ALL SELECT 1 FROM spent_tries WHERE day = :day AND mark = :mark""",
            {"day": day, "player": player, "language": language, "mark": mark},
        )
        return bool(rows)

    async def save(self, attempt: Try) -> None:
        """A score enters the ranking and the streak in the same transaction."""
        key = (attempt.day, attempt.player, attempt.language)
        row = (*key, attempt.guild, _TRY.dump_json(attempt).decode(), attempt.is_closed)
        if attempt.score is None:
            await self._database.write(_SAVE, row)
            return
        async with self._database.transaction() as connection:
            await connection.execute_fetchall(_SAVE, row)
            await connection.execute_fetchall(
                f"INSERT OR IGNORE INTO {_SCORES} VALUES (?, ?, ?, ?, ?, FALSE)",
                (attempt.guild, *key, attempt.score.points),
            )
            await connection.execute_fetchall(
                f"UPDATE daily_scores SET score = ? WHERE {_SAME_TRY}", (attempt.score.points, *key)
            )
            await _extend_streak(connection, attempt)

    async def give_back(self, attempt: Try) -> None:
        """As if it had never begun, so that its player has that day's try still to come."""
        await self._database.write(
            f"DELETE FROM daily_tries WHERE {_SAME_TRY}",
            (attempt.day, attempt.player, attempt.language),
        )

    async def share(
        self, guild: int, day: int, player: int, points: int, language: str = ENGLISH.code
    ) -> bool:
        """Ranks a score in this server too. False if it was shared here already."""
        await Bars(self._database).check_not_barred(guild, player)
        rows = await self._database.write(
            f"""INSERT INTO {_SCORES} VALUES (?, ?, ?, ?, ?, TRUE)
                ON CONFLICT DO UPDATE SET shared = TRUE WHERE NOT shared RETURNING shared""",
            (guild, day, player, language, points),
        )
        return bool(rows)

    async def unshare(
        self, guild: int, day: int, player: int, language: str = ENGLISH.code
    ) -> None:
        await self._database.write(
            f"UPDATE daily_scores SET shared = FALSE WHERE guild = ? AND {_SAME_TRY}",
            (guild, day, player, language),
        )

    def ranking(self, guild: int, day: int, language: str = ENGLISH.code) -> Ranking:
        """A barred member's score is kept, so that it is back if the bar is lifted."""
        key = {"guild": guild, "day": day, "language": language}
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
