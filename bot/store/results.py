"""Results, and the totals and ratings that they add up to."""

import json
import logging
from dataclasses import dataclass

import aiosqlite
from pydantic import TypeAdapter

from bot.games.days import week_of
from bot.games.forgetting import is_forgotten
from bot.games.results import Result, Skill, combined, rate
from bot.games.seats import Tally
from bot.store.database import Database
from bot.store.rankings import Ranking

log = logging.getLogger(__name__)

ALL_TIME = 0

_TALLY = TypeAdapter(Tally)
_THESE_PLAYERS = "guild = ? AND kind = ? AND player IN (SELECT value FROM json_each(?))"
_ADD_TO_TOTALS = """
    INSERT INTO totals (guild, kind, player, games, wins, tally) VALUES (?, ?, ?, 1, ?, ?)
    ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins, tally = excluded.tally
"""
_SET_RATING = """
    INSERT INTO ratings (guild, kind, week, player, mu, sigma, score, games, wins)
    VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?)
    ON CONFLICT DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, score = excluded.score,
        games = games + 1, wins = wins + excluded.wins
"""


@dataclass(frozen=True, slots=True)
class RatingChange:
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Totals:
    games: int
    wins: int
    tally: Tally


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def rating_changes(self, game: int) -> dict[int, RatingChange]:
        """Each player's all-time rating before and after a game. Empty if it was not rated."""
        rows = await self._database.read(
            "SELECT player, rating_before, rating_after FROM rating_changes WHERE game = ?", (game,)
        )
        return {player: RatingChange(before, after) for player, before, after in rows}

    async def last_change(self, guild: int, kind: str, player: int) -> RatingChange | None:
        """What their latest rated game did, for as long as its result is kept."""
        rows = await self._database.read(
            """SELECT rating_before, rating_after
               FROM rating_changes CROSS JOIN results USING (game)
               WHERE player = ? AND guild = ? AND kind = ? ORDER BY ended_at DESC LIMIT 1""",
            (player, guild, kind),
        )
        return RatingChange(*rows[0]) if rows else None

    async def totals(self, guild: int, kind: str, player: int) -> Totals | None:
        rows = await self._database.read(
            "SELECT games, wins, tally FROM totals WHERE guild = ? AND kind = ? AND player = ?",
            (guild, kind, player),
        )
        return next((Totals(games, wins, _load_tally(tally)) for games, wins, tally in rows), None)

    def leaderboard(self, guild: int, kind: str, week: int = ALL_TIME) -> Ranking:
        key = {"guild": guild, "kind": kind, "week": week}
        return Ranking(self._database, "ratings", key, "player, score, games, wins")


async def record(connection: aiosqlite.Connection, result: Result) -> bool:
    """Adds a result to the records. False if it was in them already."""
    is_new = await connection.execute_fetchall(
        "INSERT INTO results VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING game",
        (result.game, result.guild, result.kind, result.at),
    )
    if not is_new:
        return False
    await _add_to_totals(connection, result)
    if result.rated:
        await _rate(connection, result, week_of(result.at))
        changes = await _rate(connection, result, ALL_TIME)
        await connection.executemany(
            "INSERT INTO rating_changes VALUES (?, ?, ?, ?)",
            [(result.game, player, each.before, each.after) for player, each in changes.items()],
        )
    return True


async def _add_to_totals(connection: aiosqlite.Connection, result: Result) -> None:
    found = await connection.execute_fetchall(
        f"SELECT player, tally FROM totals WHERE {_THESE_PLAYERS}", _players_of(result)
    )
    earlier = {player: _load_tally(tally) for player, tally in found}
    rows = []
    for placing in (each for each in result.placings if not is_forgotten(each.player)):
        tally = _TALLY.dump_json(combined(earlier.get(placing.player, Tally()), placing.tally))
        rows.append((result.guild, result.kind, placing.player, placing.won, tally.decode()))
    await connection.executemany(_ADD_TO_TOTALS, rows)


async def _rate(
    connection: aiosqlite.Connection, result: Result, week: int
) -> dict[int, RatingChange]:
    """Someone who asked to be forgotten is rated as a newcomer, for the others' sake only."""
    found = await connection.execute_fetchall(
        f"SELECT player, mu, sigma FROM ratings WHERE {_THESE_PLAYERS} AND week = ?",
        (*_players_of(result), week),
    )
    known = {player: Skill(mu, sigma) for player, mu, sigma in found}
    before = [known.get(each.player, Skill()) for each in result.placings]
    after = rate(before, [each.place for each in result.placings])
    board = (result.guild, result.kind, week)
    rows, changes = [], {}
    for placing, old, new in zip(result.placings, before, after, strict=True):
        if not is_forgotten(placing.player):
            rows.append((*board, placing.player, new.mu, new.sigma, new.rating, placing.won))
            changes[placing.player] = RatingChange(old.rating, new.rating)
    await connection.executemany(_SET_RATING, rows)
    return changes


def _players_of(result: Result) -> tuple[int, str, str]:
    return result.guild, result.kind, json.dumps([each.player for each in result.placings])


def _load_tally(text: str) -> Tally:
    try:
        return _TALLY.validate_json(text)
    except ValueError:
        # Raising would stop every game that this player is in from ever ending.
        log.error("A player's tally is corrupt, and starts again from nothing")
        return Tally()
