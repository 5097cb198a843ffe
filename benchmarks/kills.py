"""`kill -9` at random moments of live games of both kinds, whose players never stop."""

import argparse
import asyncio
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.players import Findings, FullCircleParty, Habits, Party, WordspinParty
from benchmarks.players.party import PATIENCE_SECONDS
from benchmarks.report import Report, errors_in
from benchmarks.standin import BotProcess, StandIn
from bot.store.games import load_game

LAG = 0.05  # so that a kill often falls between a request taking effect and its answer
KILLS_BETWEEN_LULLS = 25
BRISK = Habits(seconds=20, finish=12, slowness=0.3, prompt=0.95, disputes=0.5)


@dataclass(frozen=True, slots=True)
class Plan:
    kills: int = 200
    tables: int = 12
    longest_life: float = 4
    """Seconds from connecting to the kill, at most."""
    long_outages: float = 0.03
    """The share of kills after which the bot stays down for longer than a minute of the game's."""
    habits: Habits = BRISK
    seed: int = 0


async def play_through_kills(plan: Plan) -> Findings:
    findings, dice = Findings(), Random(plan.seed)
    with TemporaryDirectory() as folder:
        async with StandIn(lag=LAG) as discord, BotProcess(discord, Path(folder)) as bot:
            parties = _parties(discord, plan, findings)
            async with asyncio.TaskGroup() as group:
                for party in parties:
                    group.create_task(party.play())
                for kill in range(1, plan.kills + 1):
                    await asyncio.sleep(dice.uniform(0, plan.longest_life))
                    await bot.kill()
                    _audit_saved_games(bot.database, parties)
                    if dice.random() < plan.long_outages:
                        await asyncio.sleep(plan.habits.seconds + 5)
                    await bot.start()
                    if kill % KILLS_BETWEEN_LULLS == 0:
                        await asyncio.gather(*(_moves_on(party) for party in parties))
                for party in parties:
                    party.last_game = True
            await _last_edits(bot.database, findings)
            await bot.kill()
        for party in parties:
            if isinstance(party, WordspinParty):
                party.audit()
        _audit_records(bot.database, parties, findings)
        findings.errors += errors_in(bot.log)
    return findings


async def _moves_on(party: Party) -> None:
    """Otherwise the next restart might free a stuck game, and so hide it."""
    posted = party.channel.watch_for(bool, after=party.discord.clock.snowflake())
    try:
        await asyncio.wait_for(posted, PATIENCE_SECONDS)
    except TimeoutError:
        party.findings.stuck.append(f"Channel {party.channel.id} fell silent after a restart")


async def _last_edits(database: Path, findings: Findings) -> None:
    """A game is closed once the bot has nothing more to say in it."""
    for _ in range(10 * PATIENCE_SECONDS):
        with _read_only(database) as connection:
            still_open = connection.execute("SELECT id FROM games WHERE NOT closed").fetchall()
        if not still_open:
            return
        await asyncio.sleep(0.1)
    findings.stuck += [f"Game {game} was never closed" for (game,) in still_open]


def _parties(discord: StandIn, plan: Plan, findings: Findings) -> list[Party]:
    """Every third plays Full Circle."""
    circle = replace(plan.habits, people=3, finish=max(plan.habits.finish, 10))
    return [
        FullCircleParty(discord, circle, findings, seed)
        if seed % 3 == 2
        else WordspinParty(discord, plan.habits, findings, seed)
        for seed in range(plan.seed, plan.seed + plan.tables)
    ]


def _read_only(database: Path) -> closing[sqlite3.Connection]:
    """So that it is the bot, and not this, that recovers from the kill."""
    return closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True))


def _audit_saved_games(database: Path, parties: Sequence[Party]) -> None:
    latest = "SELECT kind, state FROM games WHERE channel = ? ORDER BY id DESC LIMIT 1"
    with _read_only(database) as connection:
        for party in parties:
            for kind, state in connection.execute(latest, (party.channel.id,)):
                party.audit_saved(load_game(kind, state))


def _audit_records(database: Path, parties: Sequence[Party], findings: Findings) -> None:
    totals = "SELECT coalesce(sum(games), 0) FROM totals WHERE guild = ?"
    with _read_only(database) as connection:
        for party in parties:
            [(recorded,)] = connection.execute(totals, (party.channel.guild,))
            findings.checked["games"] += party.wins
            if recorded != party.wins * len(party.people):
                findings.misscored.append(
                    f"Channel {party.channel.id} saw {party.wins} wins among "
                    f"{len(party.people)} people, but their records add up to {recorded} games"
                )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    plan = Plan(**vars(parser.parse_args()))
    report = Report(f"{plan.kills} kills, with {plan.tables} games in play")
    findings = asyncio.run(play_through_kills(plan))
    for kind, number in sorted(findings.checked.items()):
        report.note(f"{kind} checked", number)
    report.none("acknowledged actions lost", findings.lost)
    report.none("games stuck", findings.stuck)
    report.none("scored wrongly or twice", findings.misscored)
    report.none("messages posted twice", findings.posted_twice)
    report.none("errors in the log", findings.errors)
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
