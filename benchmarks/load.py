"""Many four-player games of Wordspin at once, at a human pace.

`python -m benchmarks.load` plays 400 under Discord's limits. `python -m benchmarks.scale` lifts
the global one.
"""

import argparse
import asyncio
import gc
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.players import Findings, Habits, WordspinParty
from benchmarks.report import Report, errors_in, percentile
from benchmarks.standin import BotProcess, StandIn
from benchmarks.standin.limits import GLOBAL_LIMIT

LAG = 0.05
RAMP_SECONDS = 90  # about one round, so that the games are spread over every phase
SETTLING_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Run:
    discord: StandIn
    parties: list[WordspinParty]
    findings: Findings
    log: str
    idle_megabytes: float
    peak_megabytes: float
    share_of_a_core: float
    """Over the time for which every game was in play."""

    @property
    def milliseconds_per_game(self) -> float:
        """Of processor time, for each second of play."""
        return 1000 * self.share_of_a_core / len(self.parties)

    @property
    def kilobytes_per_game(self) -> float:
        return 1000 * (self.peak_megabytes - self.idle_megabytes) / len(self.parties)


async def run_games(
    games: int, seconds: float, habits: Habits, *, global_limit: int | None, ramp: float
) -> Run:
    """Starts the games over `ramp` seconds, plays for `seconds` more, and finishes each round."""
    findings = Findings()
    with TemporaryDirectory() as folder:
        async with StandIn(global_limit=global_limit, lag=LAG) as discord:
            async with BotProcess(discord, Path(folder)) as bot, asyncio.TaskGroup() as group:
                await asyncio.sleep(SETTLING_SECONDS)
                idle = bot.megabytes
                parties = [WordspinParty(discord, habits, findings, seed) for seed in range(games)]
                playing = [
                    group.create_task(_play_after(party, ramp * number / games))
                    for number, party in enumerate(parties)
                ]
                await asyncio.sleep(ramp)
                cpu_before = bot.cpu_seconds
                await asyncio.sleep(seconds)
                share = (bot.cpu_seconds - cpu_before) / seconds
                for party in parties:
                    party.last_step = True
                await asyncio.wait(playing)
                await asyncio.sleep(SETTLING_SECONDS)
                peak = bot.peak_megabytes
            for party in parties:
                party.audit()
            return Run(discord, parties, findings, bot.log, idle, peak, share)


async def _play_after(party: WordspinParty, seconds: float) -> None:
    await asyncio.sleep(seconds)
    await party.play()


def report_on(run: Run, report: Report) -> None:
    findings, requests = run.findings, run.discord.requests
    interactions = run.discord.interactions.by_token.values()
    answers = [each.answered_at - each.at for each in interactions if each.answered_at]
    reveals = [
        played.reveal.at - played.time_up(len(party.people))
        for party in run.parties
        for played in party.rounds
        if played.reveal
    ]
    refused = sum(request.status == 429 for request in requests)
    limited = sum(request.is_limited for request in requests)
    waits = _waits_for_replies(run)

    report.note("rounds, words", f"{findings.checked['rounds']}, {findings.checked['words']}")
    report.note("interactions, other requests", f"{len(interactions)}, {limited}")
    report.none("words and votes lost", findings.lost)
    report.none("games stuck", findings.stuck)
    report.none("scored wrongly, or posted twice", findings.misscored + findings.posted_twice)
    report.none("errors in the log", errors_in(run.log))
    report.at_most("interactions late", len(interactions) - len(answers), 0)
    report.at_most(f"429s ({refused}), of those other requests", 100 * refused / limited, 0.1, "%")
    report.at_most("time up to reveal, p99", percentile(reveals, 99), 3, " s")
    report.note("time up to reveal, slowest", f"{percentile(reveals, 100):.2f} s")
    report.note("interaction to answer, median and p99", _spread(answers))
    report.note("DM to reply, median and p99", _spread(waits))
    report.note("processor", f"{run.share_of_a_core:.0%} of a core")
    report.note(
        "memory, idle and at its peak", f"{run.idle_megabytes:.0f}, {run.peak_megabytes:.0f} MB"
    )


def _waits_for_replies(run: Run) -> list[float]:
    """A DM that was never answered waits for ever."""
    waits = []
    for person in (person for party in run.parties for person in party.people):
        answered_at = float("inf")
        for message in reversed(person.inbox.messages.values()):
            if message.author.bot:
                answered_at = message.at
            else:
                waits.append(answered_at - message.at)
    return waits


def _spread(seconds: list[float]) -> str:
    return f"{percentile(seconds, 50):.2f}, {percentile(seconds, 99):.2f} s"


def parser_for(description: str | None, games: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seconds", type=float, default=180, help="with every game in play")
    parser.add_argument("--ramp", type=float, default=RAMP_SECONDS, help="seconds to start them in")
    return parser


def main() -> int:
    parser = parser_for(__doc__, games=400)
    options = parser.parse_args()
    gc.disable()  # a pause of the stand-in's would be counted against the bot
    report = Report(f"{options.games} games under the rate limits")
    playing = run_games(
        options.games, options.seconds, Habits(), global_limit=GLOBAL_LIMIT, ramp=options.ramp
    )
    report_on(asyncio.run(playing), report)
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
