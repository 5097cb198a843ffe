"""Saved games."""

import logging
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import msgspec
from pydantic import TypeAdapter

from bot.games.game import EndReason, Game
from bot.games.registry import GAMES
from bot.games.results import result_of
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.results import record
from bot.store.rulings import HouseRulings, learn

log = logging.getLogger(__name__)

_SAVE_IN_PLAY = """
    INSERT INTO games (id, guild, channel, kind, state, posts, ended_at, closed)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET state = excluded.state, posts = excluded.posts
"""
# Setting a column rewrites its index, even if the value is the same.
_SAVE = f"""{_SAVE_IN_PLAY},
    kind = excluded.kind, ended_at = excluded.ended_at, closed = excluded.closed
"""
_DROP_EARLIER = "DELETE FROM games WHERE closed AND channel IN (VALUES (?))"
_POSTS = TypeAdapter(dict[str, int])


@dataclass(frozen=True, slots=True)
class SavedGame:
    game: Game
    posts: Mapping[str, int] = field(default_factory=dict)
    """The id of each of its current messages, by a key of the cogs' choosing."""
    closed: bool = False
    """Over, and with nothing left to say."""


class SavedGames:
    def __init__(self, database: Database, rulings: HouseRulings) -> None:
        self._database = database
        self._rulings = rulings

    async def save(self, saved: SavedGame, before: Game | None = None) -> None:
        """`before` is the game as it was last saved.

        A result and its lessons are recorded in the same transaction, so a crash keeps all or none.
        """
        game = saved.game
        row = (
            *(game.id, game.guild, game.channel, game.kind),
            *(dump_game(game), _to_json(saved.posts)),
            *(game.ending.at if game.ending else None, saved.closed),
        )
        result = None if before and before.ending else result_of(game)
        teaches = bool(result and game.winners and game.verdicts and not game.self_judged)
        if not result:  # so that it can share a commit with other games' saves
            await self._database.write(_SAVE if game.ending or saved.closed else _SAVE_IN_PLAY, row)
            if before is None and not saved.closed:
                with suppress(StoreError):  # an old game also goes when it expires
                    await self._database.write(_DROP_EARLIER, (game.channel,))
            return
        async with self._database.transaction() as connection:
            await connection.execute_fetchall(_SAVE, row)
            if await record(connection, result) and teaches:
                await learn(connection, game)
        if teaches:
            self._rulings.refresh(game.guild)

    async def still_open(self, now: float) -> list[SavedGame]:
        rows = await self._database.read("SELECT * FROM games WHERE NOT closed ORDER BY id")
        return [_load(row) or _apology_for(row, now) for row in rows]

    async def latest_in(self, channel: int) -> Game | None:
        rows = await self._database.read(
            "SELECT * FROM games WHERE channel = ? ORDER BY id DESC LIMIT 1", (channel,)
        )
        return saved.game if rows and (saved := _load(rows[0])) else None


def dump_game(game: Game) -> str:
    return _to_json(game)


def load_game(kind: str, state: str) -> Game:
    game: Game = _adapter(kind).validate_json(state)
    return game


def _to_json(value: object) -> str:
    """The same JSON as pydantic's, which is several times slower. Every reply waits for this."""
    return msgspec.json.encode(value).decode()


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(GAMES[kind])


def _load(row: sqlite3.Row) -> SavedGame | None:
    try:
        game = load_game(row["kind"], row["state"])
        if (game.id, game.guild, game.channel) != (row["id"], row["guild"], row["channel"]):
            raise ValueError("The row holds another game")
        return SavedGame(game, _POSTS.validate_json(row["posts"]), bool(row["closed"]))
    except (ValueError, KeyError) as error:
        # Not the error's text, which would quote players' words.
        log.error("Game %s is corrupt and cannot be loaded (%s)", row["id"], type(error).__name__)
        return None


def _apology_for(row: sqlite3.Row, now: float) -> SavedGame:
    kind = GAMES.get(row["kind"]) or next(iter(GAMES.values()))
    game = kind(
        id=row["id"], guild=row["guild"], channel=row["channel"], starter=0, seed=0, active_at=now
    )
    return SavedGame(game.ended(EndReason.FAULT, now))
