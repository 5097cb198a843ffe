"""Many four-player games of Wordspin at once, at a human pace, and what they measure."""

import argparse
import asyncio
import math
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.players import Findings, Habits, WordspinParty
from benchmarks.report import Report, errors_in, percentile
from benchmarks.standin import BotProcess, Interaction, StandIn

LAG = 0.05
RAISED_LIMIT = 1200
"""Requests a second, for a bot whose stand-in has no global limit."""
RAMP_SECONDS = 75  # about one round, so that the games are spread over every phase
SETTLING_SECONDS = 4
"""Longer than anything may take, so that what is still unanswered at the end is late."""


@dataclass(frozen=True, slots=True)
class Run:
    discord: StandIn
    parties: list[WordspinParty]
    findings: Findings
    log: str
    in_play: int
    """Games, at the end of the ramp."""
    measured_from: float
    """The end of the ramp, or of the stall that followed it."""
    stopped_at: float
    idle_megabytes: float
    peak_megabytes: float
    share_of_a_core: float

    @property
    def milliseconds_per_game(self) -> float:
        """Of processor time, for each second of play."""
        return 1000 * self.share_of_a_core / len(self.parties)

    @property
    def kilobytes_per_game(self) -> float:
        return 1000 * (self.peak_megabytes - self.idle_megabytes) / len(self.parties)

    def interactions(self, since: float = 0) -> list[Interaction]:
        return [each for each in self.discord.interactions.by_token.values() if each.at >= since]

    def late(self, since: float = 0) -> int:
        return sum(each.answered_at is None for each in self.interactions(since))

    def percent_on_time(self, since: float = 0) -> float:
        made = len(self.interactions(since))
        return 100 * (made - self.late(since)) / made if made else math.nan

    def waits_for_replies(self) -> list[float]:
        """A DM that was never answered waits for ever."""
        waits = []
        for person in (person for party in self.parties for person in party.people):
            answered_at = math.inf
            for message in reversed(person.inbox.messages.values()):
                if message.author.bot:
                    answered_at = message.at
                else:
                    waits.append(answered_at - message.at)
        return waits

    def waits_for_reveals(self) -> list[float]:
        """So does a reveal that was well overdue when the players stopped."""
        return [
            (played.reveal.at if played.reveal else math.inf) - time_up
            for party in self.parties
            for played in party.rounds
            if (time_up := played.time_up(len(party.people))) < self.stopped_at - SETTLING_SECONDS
        ]


async def run_games(
    games: int, seconds: float, *, global_limit: int | None, ramp: float, stall: float = 0
) -> Run:
    """Starts the games over `ramp` seconds, stalls the bot if asked, and plays `seconds` more."""
    findings = Findings()
    with TemporaryDirectory() as folder:
        discord = StandIn(global_limit=global_limit, lag=LAG)
        bot = BotProcess(discord, Path(folder))
        bot.settings["WORDSPIN_REQUESTS_PER_SECOND"] = str(global_limit or RAISED_LIMIT)
        async with discord, bot:
            await asyncio.sleep(SETTLING_SECONDS)
            idle = bot.megabytes
            parties = [WordspinParty(bot, Habits(), findings, seed) for seed in range(games)]
            async with asyncio.TaskGroup() as group:
                playing = [
                    group.create_task(_play_after(party, ramp * number / games))
                    for number, party in enumerate(parties)
                ]
                await asyncio.sleep(ramp + 1)
                in_play = sum(party.has_game for party in parties)
                if stall:
                    await bot.stall(stall)
                began, cpu_before = discord.clock.now(), bot.cpu_seconds
                await asyncio.sleep(seconds)
                stopped, share = discord.clock.now(), (bot.cpu_seconds - cpu_before) / seconds
                for task in playing:
                    task.cancel()
            await asyncio.sleep(SETTLING_SECONDS)
            peak = bot.peak_megabytes
            await bot.kill()
            for party in parties:
                party.audit()
            return Run(
                discord, parties, findings, bot.log, in_play, began, stopped, idle, peak, share
            )


async def _play_after(party: WordspinParty, seconds: float) -> None:
    await asyncio.sleep(seconds)
    await party.play()


def report_losses(run: Run, report: Report) -> None:
    findings = run.findings
    report.note("rounds, words", f"{findings.checked['rounds']}, {findings.checked['words']}")
    report.none("words and votes lost", findings.lost)
    report.none("games stuck", findings.stuck)
    report.none("scored wrongly, or posted twice", findings.doubled)
    report.none("players penalised", findings.penalised)
    report.none("errors in the log", errors_in(run.log))
    report.note("processor", f"{run.share_of_a_core:.0%} of a core")
    report.note(
        "memory, idle and at its peak", f"{run.idle_megabytes:.0f}, {run.peak_megabytes:.0f} MB"
    )


def report_on(run: Run, report: Report) -> None:
    """The losses, and how long everything took."""
    report_losses(run, report)
    requests, interactions = run.discord.requests, run.interactions()
    answers = [each.answered_at - each.at for each in interactions if each.answered_at]
    refused = sum(request.status == 429 for request in requests)
    limited = sum(request.is_limited for request in requests)
    replies, reveals = run.waits_for_replies(), run.waits_for_reveals()

    report.note("interactions, other requests", f"{len(interactions)}, {limited}")
    report.at_most(f"429s ({refused}), of those other requests", 100 * refused / limited, 0.1, "%")
    report.at_most("time up to reveal, p99", percentile(reveals, 99), 3, " s")
    report.note("time up to reveal, slowest", f"{percentile(reveals, 100):.2f} s")
    report.note("interaction to answer, median", f"{percentile(answers, 50):.2f} s")
    report.note("interaction to answer, p99", f"{percentile(answers, 99):.2f} s")
    report.note("DM to reply, median", f"{percentile(replies, 50):.2f} s")
    report.at_most("DM to reply, p99", percentile(replies, 99), 3, " s")
    report.at_most(f"DMs never answered, of {len(replies)}", replies.count(math.inf), 0)


def parser_for(description: str | None, games: int | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seconds", type=float, default=45, help="with every game in play")
    parser.add_argument("--ramp", type=float, default=RAMP_SECONDS, help="seconds to start them in")
    return parser
