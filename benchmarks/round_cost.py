"""How many requests under the global limit an undisputed round of Wordspin costs."""

import argparse
import asyncio
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.players import Findings, Habits, WordspinParty
from benchmarks.report import Report
from benchmarks.standin import BotProcess, StandIn

TABLE_SIZES = (1, 2, 4, 8, 16)
HABITS = Habits(seconds=20, finish=100, slowness=0.7, disputes=0)
# A press carries edits for free, so the dearest rounds are those in which few are made.
PROMPTNESS = (0, 0.5, 1)


async def measure(seconds: float, report: Report) -> None:
    findings = Findings()
    tables = [replace(HABITS, people=n, prompt=each) for n in TABLE_SIZES for each in PROMPTNESS]
    with TemporaryDirectory() as folder:
        async with StandIn() as discord, BotProcess(discord, Path(folder)) as bot:
            parties = [
                WordspinParty(bot, habits, findings, seed) for seed, habits in enumerate(tables)
            ]
            async with asyncio.TaskGroup() as group:
                for party in parties:
                    group.create_task(party.play())
                    await asyncio.sleep(1)  # a crowd would make the bot shed its optional edits
                await asyncio.sleep(seconds)
                for party in parties:
                    party.last_step = True

    for size in TABLE_SIZES:
        sized = [party for party in parties if len(party.people) == size]
        costs = [cost for party in sized for cost in costs_of_rounds(party)]
        report.at_most(f"table of {size}: the dearest of {len(costs)} rounds", max(costs), 6)
    inboxes = {person.inbox.id: person.inbox for party in parties for person in party.people}
    dms = sum(not each.author.bot for inbox in inboxes.values() for each in inbox.messages.values())
    channels = {party.channel.id for party in parties}
    began = min(party.rounds[0].turn.at for party in parties)
    others = sum(
        request.is_limited and request.at > began and request.channel not in channels
        for request in discord.requests
    )
    report.at_most(f"all other requests, for each of {dms} DMs", others / dms, 1)
    report.none("games stuck", findings.stuck)


def costs_of_rounds(party: WordspinParty) -> Iterator[int]:
    """From just after the message that asks for the spin, up to and including the next one."""
    here = [each for each in party.discord.requests if each.channel == party.channel.id]
    for played in party.rounds:
        if played.board:
            start, end = played.turn.at + 0.001, played.board.at + 0.001  # ids hold whole ms
            yield sum(start < request.at <= end for request in here)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    report = Report("Requests in an undisputed round")
    asyncio.run(measure(parser.parse_args().seconds, report))
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
