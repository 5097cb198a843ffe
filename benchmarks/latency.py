"""From a DM to its answer: Wordspin against a bare discord.py bot, taking turns in one run."""

import argparse
import asyncio
import gc
import sys
import time
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from benchmarks.players.cards import ROUND, is_card
from benchmarks.players.seating import seat_and_spin
from benchmarks.report import Report, percentile
from benchmarks.standin import BotProcess, Person, StandIn
from benchmarks.standin.limits import ROUTE_LIMITS
from benchmarks.standin.process import WORDSPIN_RUN

BARE_BOT = ("-m", "benchmarks.bare_bot")
SEATS = 4
# Each changes the sheet, so each must be committed before it is answered.
DMS = (
    ("boston", "BOSTON"),
    ("berlin", "BERLIN"),
    ("bangkok", "BANGKOK"),
    ("berlin > bergen", "BERGEN"),
    ("boston > brighton", "BRIGHTON"),
)
LONGEST_DM = 4000
PAUSE = 0.015  # keeps each bot under the global limit


async def measure(tables: int, report: Report) -> None:
    async with AsyncExitStack() as stack:
        ours, bare = await _start(stack, WORDSPIN_RUN), await _start(stack, BARE_BOT)
        times: dict[StandIn, list[float]] = {ours: [], bare: []}
        # In batches, so that a table's minute outlasts its DMs however many tables there are.
        for first in range(0, tables, 10):
            seated = []
            for _ in range(first, min(first + 10, tables)):
                seated += await _seat_a_table(ours)
            await asyncio.sleep(2)
            pairs = [(person, Person(bare, person.user.name)) for person in seated]
            for (text, word), (player, twin) in product(DMS, pairs):
                for discord, person in ((ours, player), (bare, twin)):
                    times[discord].append(await _time_reply(person, text, word))
                    await asyncio.sleep(PAUSE)
        await asyncio.sleep(ROUTE_LIMITS["send"][1])  # a sixth reply would wait for its channel
        dice = Random(0)
        long_ones = [await _time_reply(person, _nonsense(dice), "") for person in seated]

    report.note("DMs to each bot", len(times[ours]))
    for name, percent, target in (("median", 50, 1.4), ("p99", 99, 2)):
        wordspin, floor = (1000 * percentile(times[each], percent) for each in (ours, bare))
        report.note(f"{name}: Wordspin, the bare bot", f"{wordspin:.2f}, {floor:.2f} ms")
        report.at_most(f"{name}: the ratio", wordspin / floor, target, "×")
    extra = 1000 * (percentile(long_ones, 90) - percentile(times[ours], 50))
    report.at_most(f"a DM of {LONGEST_DM} characters: p90, above the median", extra, 10, " ms")


def _nonsense(dice: Random) -> str:
    """Two-word answers that fit the spin, which are the dearest to read."""

    def letters(number: int) -> str:
        return "".join(dice.choices(ascii_lowercase, k=number))

    return " ".join(f"b{letters(2)} {letters(3)}n," for _ in range(LONGEST_DM // 10))


async def _start(stack: AsyncExitStack, arguments: tuple[str, ...]) -> StandIn:
    folder = Path(stack.enter_context(TemporaryDirectory()))
    discord = await stack.enter_async_context(StandIn())
    await stack.enter_async_context(BotProcess(discord, folder, arguments))
    return discord


async def _seat_a_table(discord: StandIn) -> list[Person]:
    channel = discord.add_channel()
    people = [Person(discord, f"Player{seat}") for seat in range(SEATS)]
    await seat_and_spin(channel, people)
    await asyncio.wait_for(channel.watch_for(is_card(ROUND)), 10)
    return people


async def _time_reply(person: Person, text: str, word: str) -> float:
    async with asyncio.timeout(10):
        started = time.perf_counter()
        dm = person.dm(text)
        reply = await person.inbox.watch_for(lambda _: True, after=dm.id)
        seconds = time.perf_counter() - started
    if word not in reply.text:
        raise RuntimeError(f"{text!r} was answered with {reply.text!r}")
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="each sends 20 DMs")
    gc.disable()  # a pause of the stand-in's would be counted against a bot
    report = Report("DM to acknowledgement")
    asyncio.run(measure(parser.parse_args().tables, report))
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
