"""Times stats and leaderboards on a full database, and what they cost a live game's saves.

    python -m benchmarks.records [--games 100000]

Every game is in one server and one week, which is the worst case for a leaderboard.
"""

import argparse
import asyncio
import os
import sys
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from bot.games.days import DAY_SECONDS, day_of, week_of
from bot.games.game import EndReason
from bot.games.results import result_of
from bot.games.seats import ScoredWord, Seat, Tally
from bot.games.wordspin.state import Wordspin
from bot.store import Store
from bot.store.games import SavedGame
from bot.store.results import ALL_TIME, record
from bot.store.retention import DAYS_OF_DETAIL
from bot.words import Category

TARGET_MS = 100
GUILD = 900_000_000_000_000_000
NOW = 1_800_000_000.0
GAMES_PER_PLAYER = 5
SAMPLES = 200
FIRST_PLAYER = 10**17

Job = Callable[[], Awaitable[object]]


class Club:
    """One server, its members and their games."""

    def __init__(self, store: Store, games: int) -> None:
        self.store = store
        self.dice = Random(7)
        self.players = range(FIRST_PLAYER, FIRST_PLAYER + max(4, games // GAMES_PER_PLAYER))
        self._ids = count(1)

    def game(self) -> Wordspin:
        seats = []
        for rank, player in enumerate(self.dice.sample(self.players, 4)):
            points = self.dice.randrange(5, 40)
            words = tuple(ScoredWord(word, 3) for word in ("BOSTON", "BERLIN", "BRIGHTON"))
            tally = Tally(8, points, dict.fromkeys(Category, points // 5), words)
            seat = Seat(player=player, name="Player", order=rank, piece=rank, tally=tally)
            seats.append(replace(seat, position=points, total=points))
        number = next(self._ids)
        game = Wordspin(id=number, guild=GUILD, channel=number, starter=0, seed=0, active_at=NOW)
        return replace(game, seats=tuple(seats))

    async def fill(self, games: int) -> None:
        for done in range(0, games, 1000):
            async with self.store.database.transaction() as connection:
                for _ in range(min(1000, games - done)):
                    if result := result_of(won(self.game())):
                        await record(connection, result)

    async def stats(self) -> None:
        player = self.dice.choice(self.players)
        await self.store.results.totals(GUILD, Wordspin.kind, player)
        await self.store.results.leaderboard(GUILD, Wordspin.kind).rank_of(player)
        await self.store.daily.has_played_in(GUILD, player)
        await self.store.daily.streak(player)

    async def leaderboard(self, week: int, page: int) -> None:
        board = self.store.results.leaderboard(GUILD, Wordspin.kind, week)
        await board.page(page, self.dice.choice(self.players))

    async def end_a_game(self) -> None:
        game = self.game()
        await self.store.games.save(SavedGame(won(game)), game)

    async def forget_someone(self) -> None:
        await self.store.forget(self.dice.choice(self.players), NOW)


def won(game: Wordspin) -> Wordspin:
    return game.ended(EndReason.WON, NOW, (max(game.seats, key=game.standing).player,))


async def milliseconds(job: Job) -> float:
    started = perf_counter()
    await job()
    return (perf_counter() - started) * 1000


async def saves_during(club: Club, background: Awaitable[object]) -> list[float]:
    game = club.game()
    task = asyncio.ensure_future(background)
    times = []
    while not task.done():
        times.append(await milliseconds(lambda: club.store.games.save(SavedGame(game), game)))
        await asyncio.sleep(0.002)
    await task
    return times


async def repeat(job: Job, times: int = SAMPLES) -> list[float]:
    return [await milliseconds(job) for _ in range(times)]


def report(label: str, times: list[float]) -> float:
    p99 = sorted(times)[len(times) * 99 // 100]
    print(f"{label:46}{median(times):8.2f}{p99:8.2f}{max(times):8.2f}{len(times):8}")
    return max(times)


async def measure(store: Store, games: int) -> bool:
    club = Club(store, games)
    await club.fill(games)
    size = store.database.path.stat().st_size / 1e6
    print(f"{games:,} games of 4, among {len(club.players):,} players: {size:.0f} MB")
    print(f"{'milliseconds':46}{'median':>8}{'p99':>8}{'worst':>8}{'runs':>8}")
    queries: dict[str, Job] = {
        "stats": club.stats,
        "leaderboard, all time, first page": lambda: club.leaderboard(ALL_TIME, 1),
        "leaderboard, all time, last page": lambda: club.leaderboard(ALL_TIME, games),
        "leaderboard, this week, last page": lambda: club.leaderboard(week_of(NOW), games),
    }
    slowest = max([report(label, await repeat(job)) for label, job in queries.items()])
    report("saving a game's end, with its result", await repeat(club.end_a_game))

    expiry = (day_of(NOW) + DAYS_OF_DETAIL + 1) * DAY_SECONDS
    backgrounds: dict[str, Job] = {
        "alone": lambda: asyncio.sleep(3),
        "under non-stop leaderboards": lambda: repeat(lambda: club.leaderboard(0, games), 1000),
        "while people are forgotten": lambda: repeat(club.forget_someone),
        "while every result expires": lambda: store.retention.purge(expiry),
    }
    for label, job in backgrounds.items():
        report(f"a live game's save, {label}", await saves_during(club, job()))
    print(f"Slowest answer: {slowest:.1f} ms, against a target of {TARGET_MS} ms")
    if hasattr(os, "getloadavg"):
        print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return slowest < TARGET_MS


async def main(games: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        store = await Store.open(Path(folder) / "records.db")
        try:
            return await measure(store, games)
        finally:
            await store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Time stats and leaderboards.")
    parser.add_argument("--games", type=int, default=100_000, help="finished games to store")
    sys.exit(0 if asyncio.run(main(parser.parse_args().games)) else 1)
