"""A table of 100 against a table of 4: the requests that a round costs, and a last-second rush."""

import asyncio
import gc
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.players.cards import BOARD, REVEAL, ROUND, is_card
from benchmarks.players.saved import saved_game
from benchmarks.report import Report, errors_in
from benchmarks.standin import BotProcess, Message, Person, StandIn
from bot.games.wordspin.state import Wordspin
from bot.words import load_referee

FEW, MANY = 4, 100
SECONDS = 20
LAG = 0.05
SETTLING_SECONDS = 5
MISSPELT_ONE_IN = 10


@dataclass(frozen=True, slots=True)
class Outcome:
    requests: int
    """Under the global limit, from the spin to the next board, apart from those in DMs."""
    lost: list[str]
    wait: float
    """From the end of the minute to the reveal."""


class Hall:
    """One table, whose players all do the same."""

    def __init__(self, discord: StandIn, bot: BotProcess, size: int) -> None:
        self.discord, self.bot, self.channel = discord, bot, discord.add_channel()
        self.people = [Person(discord, f"Player{seat}") for seat in range(size)]

    async def sit_down(self) -> None:
        host, *guests = self.people
        await host.command(
            self.channel, "wordspin start", spinner="manual", seconds=SECONDS, scoring="original"
        ).answered()
        for guest in guests:
            await guest.command(self.channel, "wordspin join").answered()
        await asyncio.sleep(SETTLING_SECONDS)

    async def steady_round(self) -> Outcome:
        """Three words each, and everyone presses Done."""

        async def write(card: Message, sheets: list[list[str]]) -> None:
            await self._each(6, lambda seat, person: person.dm(", ".join(sheets[seat])))
            await asyncio.sleep(1)
            await self._each(4, lambda seat, person: person.press(card, "done"))

        return await self._round(1, "S", "A", 3, write)

    async def rushed_round(self) -> Outcome:
        """One word each, all within the last second."""

        async def write(card: Message, sheets: list[list[str]]) -> None:
            await asyncio.sleep(card.at + SECONDS - 0.95 - self.discord.clock.now())
            await self._each(0.8, lambda seat, person: person.dm(sheets[seat][0]))

        return await self._round(2, "C", "E", 1, write)

    async def _round(
        self,
        number: int,
        first: str,
        other: str,
        words_each: int,
        write: Callable[[Message, list[list[str]]], Awaitable[None]],
    ) -> Outcome:
        sheets = _sheets(first, other, len(self.people), words_each)
        host, earlier = self.people[number - 1], len(self.discord.requests)
        host.command(self.channel, "wordspin spin", first=first, other=other, category="place")
        async with asyncio.timeout(4 * SECONDS):
            card = await self.channel.watch_for(is_card(ROUND, number))
            await write(card, sheets)
            reveal = await self.channel.watch_for(is_card(REVEAL, number))
            ruled = saved_game(self.bot, self.channel, Wordspin).round.rulings
            await asyncio.sleep(SETTLING_SECONDS)
            await self._each(4, lambda seat, person: person.press(reveal, "ready"))
            await self.channel.watch_for(is_card(BOARD, number + 1))
        await asyncio.sleep(2)
        inboxes = {person.inbox.id for person in self.people}
        made = self.discord.requests[earlier:]
        return Outcome(
            requests=sum(each.is_limited and each.channel not in inboxes for each in made),
            lost=[word for sheet in sheets for word in sheet if word not in ruled],
            wait=reveal.at - card.at - SECONDS,
        )

    async def _each(self, seconds: float, act: Callable[[int, Person], object]) -> None:
        """Everyone in turn, spread evenly over the time."""
        began = self.discord.clock.now()
        for seat, person in enumerate(self.people):
            at = began + seconds * seat / len(self.people)
            await asyncio.sleep(at - self.discord.clock.now())
            act(seat, person)


def _sheets(first: str, other: str, people: int, words_each: int) -> list[list[str]]:
    """No two words are the same, and some are misspelt, since those are the dearest to judge."""
    answers = load_referee().answers(first, other, None)
    words = [each.letters for each in answers if each.word == each.letters]
    words[::MISSPELT_ONE_IN] = [f"{word[:2]}Q{word[2:]}" for word in words[::MISSPELT_ONE_IN]]
    return [words[seat * words_each : (seat + 1) * words_each] for seat in range(people)]


async def play(size: int) -> tuple[list[Outcome], list[str]]:
    with TemporaryDirectory() as folder:
        async with StandIn(lag=LAG) as discord, BotProcess(discord, Path(folder)) as bot:
            hall = Hall(discord, bot, size)
            await hall.sit_down()
            rounds = [await hall.steady_round(), await hall.rushed_round()]
            late = [each for each in discord.interactions.by_token.values() if not each.answered_at]
            return rounds, [*errors_in(bot.log), *["An unanswered interaction"] * len(late)]


async def measure(report: Report) -> None:
    (few, few_faults), (many, many_faults) = await asyncio.gather(play(FEW), play(MANY))
    for name, small, large in zip(("steady", "rushed"), few, many, strict=True):
        report.note(f"{name} round: limited requests for {FEW}", small.requests)
        report.at_most(f"{name} round: limited requests for {MANY}", large.requests, small.requests)
        report.none(f"{name} round: words missing at the reveal", small.lost + large.lost)
    report.at_most(f"{MANY} words in the last second: wait for the reveal", many[1].wait, 3, " s")
    report.none("errors, and interactions not answered", few_faults + many_faults)


def main() -> int:
    gc.disable()  # a pause of the stand-in's would be counted against the bot
    load_referee()
    report = Report(f"A table of {MANY}")
    asyncio.run(measure(report))
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
