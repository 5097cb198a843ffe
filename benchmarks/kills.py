"""`kill -9` at random moments of live games of both kinds, whose players never stop.

With `--faults`, Discord has every kind of bad day between the kills.
"""

import argparse
import asyncio
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.players import Findings, FullCircleParty, Habits, Party, WordspinParty
from benchmarks.players.party import PATIENCE_SECONDS
from benchmarks.players.saved import games_on_record, open_games
from benchmarks.report import Report, errors_in
from benchmarks.standin import BotProcess, StandIn
from benchmarks.standin.bad_days import NO_NEW_DMS, bad_days

LAG = 0.05  # so that a kill often falls between a request taking effect and its answer
KILLS_BETWEEN_LULLS = 25
KILLS_BETWEEN_FAULTS = 5
BRISK = Habits(seconds=20, finish=10, slowness=0.3, prompt=0.95, disputes=0.5)
# Two of the faults are rightly logged as errors: a ban, and a silent gateway's hung handshake.
_TELLS_OF_A_FAULT = re.compile(r"Cloudflare has banned|Attempting a reconnect .*\(TimeoutError\)$")


@dataclass(frozen=True, slots=True)
class Plan:
    kills: int = 60
    bots: int = 6
    """They share the kills and run side by side, each with its own stand-in and database."""
    tables: int = 6
    """For each bot."""
    faults: bool = False
    longest_life: float = 4
    """Seconds from connecting to the kill, at most."""
    long_outages: float = 0.03
    """The share of kills after which the bot stays down for longer than a minute of the game's."""
    habits: Habits = BRISK
    seed: int = 0


class Ordeal:
    """One bot's tables, and its share of the kills."""

    def __init__(self, bot: BotProcess, plan: Plan, findings: Findings, seed: int) -> None:
        self._bot = bot
        self._plan = plan
        self._findings = findings
        self._dice = Random(seed)
        circle = replace(plan.habits, people=3, finish=max(plan.habits.finish, 10))
        self._parties: list[Party] = [
            FullCircleParty(bot, circle, findings, each)
            if each % 3 == 2
            else WordspinParty(bot, plan.habits, findings, each)
            for each in range(seed, seed + plan.tables)
        ]

    async def undergo(self, kills: int, fault_numbers: Iterator[int]) -> None:
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(party.play()) for party in self._parties]
            for kill in range(1, kills + 1):
                await self._live_a_while()
                if self._plan.faults and kill % KILLS_BETWEEN_FAULTS == 3:
                    await self._kill_after_fault(next(fault_numbers))
                else:
                    await self._kill()
                if kill % KILLS_BETWEEN_LULLS == 0 and kill < kills:
                    tables = zip(self._parties, playing, strict=True)
                    await asyncio.gather(*(_moves_on(at) for at, task in tables if not task.done()))
            for party in self._parties:
                party.last_game = True
        await self._last_edits()
        await self._bot.kill()
        self._audit()

    async def _live_a_while(self) -> None:
        await asyncio.sleep(self._dice.uniform(0, self._plan.longest_life))

    async def _kill(self) -> None:
        await self._bot.kill()
        for party in self._parties:
            party.audit_presses()
        if self._dice.random() < self._plan.long_outages:
            await asyncio.sleep(self._plan.habits.seconds + 5)
        await self._bot.start()

    async def _kill_after_fault(self, number: int) -> None:
        """The faults take turns, so that a short run has each. Most outlast some deadline."""
        seconds = self._dice.uniform(0.5, 1.25) * self._plan.habits.seconds
        struck = self._dice.sample(self._parties, len(self._parties) // 2)
        days = bad_days(self._bot, [party.channel for party in struck], seconds)
        name = list(days)[number % len(days)]
        self._findings.checked["faults"] += 1
        with days[name]():
            if name == NO_NEW_DMS:  # the bot opens DMs only to catch up
                await self._kill()
            await asyncio.sleep(seconds)
        if name != NO_NEW_DMS:
            await self._live_a_while()
            await self._kill()

    async def _last_edits(self) -> None:
        """If a party has already reported its game as stuck, that one will never close."""
        is_stuck = bool(self._findings.stuck)
        for _ in range(30 if is_stuck else 10 * PATIENCE_SECONDS):
            if not (still_open := open_games(self._bot)):
                return
            await asyncio.sleep(0.1)
        if not is_stuck:
            self._findings.stuck += [f"Game {game} was never closed" for game in still_open]

    def _audit(self) -> None:
        for party in self._parties:
            party.audit()
            recorded = games_on_record(self._bot, party.channel)
            self._findings.checked["games"] += party.wins
            if recorded != party.placings:
                self._findings.misscored.append(
                    f"The {party.wins} wins in channel {party.channel.id} placed people "
                    f"{party.placings} times, but their records add up to {recorded} games"
                )
        self._findings.errors += errors_in(self._bot.log)


async def play_through_kills(plan: Plan) -> Findings:
    findings, fault_numbers = Findings(), count(plan.seed)

    async def run_bot(number: int) -> None:
        with TemporaryDirectory() as folder:
            async with (
                StandIn(lag=LAG) as discord,
                BotProcess(discord, Path(folder), warm=True) as bot,
            ):
                ordeal = Ordeal(bot, plan, findings, plan.seed + number * plan.tables)
                await ordeal.undergo(len(range(number, plan.kills, plan.bots)), fault_numbers)

    async with asyncio.TaskGroup() as group:
        for number in range(plan.bots):
            group.create_task(run_bot(number))
    return findings


async def _moves_on(party: Party) -> None:
    """Otherwise the next restart might free a stuck game, and so hide it."""
    posted = party.channel.watch_for(bool, after=party.discord.clock.snowflake())
    try:
        await asyncio.wait_for(posted, PATIENCE_SECONDS)
    except TimeoutError:
        party.findings.stuck.append(f"Channel {party.channel.id} fell silent after a restart")


def main() -> int:
    parser, usual = argparse.ArgumentParser(description=__doc__), Plan()
    parser.add_argument("--kills", type=int, default=usual.kills)
    parser.add_argument("--bots", type=int, default=usual.bots, help="run side by side")
    parser.add_argument("--tables", type=int, default=usual.tables, help="for each bot")
    parser.add_argument("--faults", action="store_true")
    parser.add_argument("--seed", type=int, default=usual.seed)
    plan = Plan(**vars(parser.parse_args()))
    report = Report(f"{plan.kills} kills, with {plan.bots * plan.tables} games in play")
    findings = asyncio.run(play_through_kills(plan))
    for kind, number in sorted(findings.checked.items()):
        report.note(f"checked: {kind}", number)
    report.none("acknowledged actions lost", findings.lost)
    report.none("games stuck", findings.stuck)
    report.none("scored wrongly or twice", findings.misscored)
    report.none("messages posted twice", findings.posted_twice)
    report.none("players penalised for a fault", findings.penalised)
    of_faults = [each for each in findings.errors if plan.faults and _TELLS_OF_A_FAULT.search(each)]
    report.note("bans and unanswered reconnections in the log", len(of_faults))
    report.none("other errors in the log", [e for e in findings.errors if e not in of_faults])
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
