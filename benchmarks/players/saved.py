"""Reading a bot's database from outside, whether the bot is running or not."""

import sqlite3
from contextlib import closing
from typing import Any, TypeVar

from benchmarks.standin import BotProcess, Channel
from bot.games.game import Game
from bot.store.games import load_game

G = TypeVar("G", bound=Game)


def latest_game(bot: BotProcess, channel: Channel) -> Game | None:
    latest = "SELECT kind, state FROM games WHERE channel = ? ORDER BY id DESC LIMIT 1"
    return next((load_game(*row) for row in _read(bot, latest, channel.id)), None)


def saved_game(bot: BotProcess, channel: Channel, kind: type[G]) -> G:
    if not isinstance(game := latest_game(bot, channel), kind):
        raise LookupError(f"No game of {kind.title} is saved for channel {channel.id}")
    return game


def open_games(bot: BotProcess) -> list[int]:
    """A game is closed once it is over and the bot has nothing more to say in it."""
    return [game for (game,) in _read(bot, "SELECT id FROM games WHERE NOT closed")]


def games_on_record(bot: BotProcess, channel: Channel) -> int:
    """Added up over everyone in its server."""
    totals = "SELECT coalesce(sum(games), 0) FROM totals WHERE guild = ?"
    return int(_read(bot, totals, channel.guild)[0][0])


def _read(bot: BotProcess, query: str, *values: object) -> list[Any]:
    # Read-only, so that it is the bot, and not this, that recovers from a kill.
    with closing(sqlite3.connect(f"{bot.database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(query, values).fetchall()
