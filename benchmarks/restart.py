"""Two restarts with 400 games in mid-minute: how long a new game waits, and the DMs opened."""

import argparse
import asyncio
import math
import sys
from bisect import bisect_left
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd import LAG
from benchmarks.players.cards import ROUND, is_card
from benchmarks.players.saved import saved_game
from benchmarks.players.seating import SECONDS, seat_and_spin
from benchmarks.report import Report, errors_in
from benchmarks.standin import BotProcess, Channel, Person, StandIn
from benchmarks.standin.limits import DM_OPENINGS_A_SECOND
from bot.games.wordspin.state import Wordspin

SEATS = 4
TABLES_AT_ONCE = 15
QUIET_SECONDS = 4
PATIENCE_SECONDS = 90


async def measure(games: int, report: Report) -> None:
    with TemporaryDirectory() as folder:
        async with StandIn(lag=LAG) as discord, BotProcess(discord, Path(folder), warm=True) as bot:
            few, began = asyncio.Semaphore(TABLES_AT_ONCE), discord.clock.now()
            tables = await asyncio.gather(*(_open_table(discord, few) for _ in range(games)))
            # At every other table the last seat sends nothing, so the bot lacks its DM channel.
            for number, (_, people) in enumerate(tables):
                for person in people if number % 2 else people[:-1]:
                    person.dm("boston")
            await asyncio.sleep(1 + games / 100)
            await bot.kill()
            report.at_most(
                "the oldest minute, at the kill", discord.clock.now() - began, SECONDS, " s"
            )
            for _, people in tables[::4]:
                people[-1].dm("berlin")

            opened = await _restart(bot, report, "first")
            lost = [
                f"BERLIN in channel {channel.id}"
                for channel, people in tables[::4]
                if "BERLIN" not in _words_of(people[-1], saved_game(bot, channel, Wordspin))
            ]
            report.none("words sent while it was down, and lost", lost)
            await bot.kill()
            again = opened & await _restart(bot, report, "second")
            report.at_most("DM channels opened at both restarts", len(again), 0)
            report.none("errors in the log", errors_in(bot.log))


async def _open_table(discord: StandIn, few: asyncio.Semaphore) -> tuple[Channel, list[Person]]:
    channel, people = _new_table(discord)
    async with few, asyncio.timeout(PATIENCE_SECONDS):
        while not any(map(is_card(ROUND), channel.from_bot())):  # the bot may have been busy
            await seat_and_spin(channel, people)
            with suppress(TimeoutError):
                await asyncio.wait_for(channel.watch_for(is_card(ROUND)), QUIET_SECONDS)
    return channel, people


def _new_table(discord: StandIn) -> tuple[Channel, list[Person]]:
    return discord.add_channel(), [Person(discord, f"Player{seat}") for seat in range(SEATS)]


async def _restart(bot: BotProcess, report: Report, which: str) -> set[Channel]:
    """Returns the DM channels that it opened."""
    discord, first = bot.discord, len(bot.discord.requests)
    await bot.start()
    began = discord.clock.now()
    await asyncio.sleep(1)  # so that its catching up has had time to queue
    report.at_most(f"{which} restart: a new game's card", await _new_card(discord), 3, " s")

    for _ in range(PATIENCE_SECONDS):
        await asyncio.sleep(1)
        if discord.clock.now() > discord.requests[-1].at + QUIET_SECONDS:
            break
    requests = discord.requests[first:]
    openings = [each.at for each in requests if each.route == "open-dm"]
    reads = sum(each.route == "history" for each in requests)
    report.note("  seconds until it was quiet", f"{requests[-1].at - began:.0f}")
    report.note("  history reads, DM channels asked for", f"{reads}, {len(openings)}")
    busiest = max((bisect_left(openings, at + 1) - n for n, at in enumerate(openings)), default=0)
    report.at_most("  DM channels asked for in one second", busiest, DM_OPENINGS_A_SECOND)
    return {inbox for at, inbox in discord.channel_routes.dms_opened if at >= requests[0].at}


async def _new_card(discord: StandIn) -> float:
    """From `start`, through the joins and the spin, to the round's card."""
    channel, people = _new_table(discord)
    asked_at = discord.clock.now()
    await seat_and_spin(channel, people)
    with suppress(TimeoutError):
        card = await asyncio.wait_for(channel.watch_for(is_card(ROUND)), PATIENCE_SECONDS / 2)
        return card.at - asked_at
    return math.inf


def _words_of(person: Person, game: Wordspin) -> list[str]:
    sheet = game.round.sheet_of(person.user.id)
    return [entry.letters for entry in sheet.entries] if sheet else []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    report = Report(f"Two restarts with {games} games in mid-minute")
    asyncio.run(measure(games, report))
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
