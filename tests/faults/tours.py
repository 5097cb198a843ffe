"""A short game of each kind that passes through every phase, for a fault to strike in each."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.fullcircle import play as fullcircle
from tests.wordspin import play as wordspin


@dataclass
class Phase:
    name: str
    shows: str
    """Text that is in this phase's message, and in no other."""
    seconds: int
    """How long it waits for the players."""
    move_on: Callable


class Tour:
    """Ada and Ben play. Iterating stops in each phase, and at the end checks the scores."""

    def __init__(self, server):
        self.server, self.ada, self.ben = server, server.ada, server.ben

    async def __aiter__(self):
        await self.sit_down()
        for phase in self.phases():
            yield phase
            await phase.move_on()
        await self.check_scores()

    async def reach(self, name):
        await self.sit_down()
        for phase in self.phases():
            if phase.name == name:
                return phase
            await phase.move_on()
        raise LookupError(name)

    async def status(self):
        return await self.ada.use(f"{self.game} status")

    async def vote(self):
        ballot = self.server.saying("react to vote")
        for person in (self.ada, self.ben):
            await person.react(ballot, self.carries)


class WordspinTour(Tour):
    game = "wordspin"
    carries = "❌"

    async def sit_down(self):
        await wordspin.sit_down(self.ada, self.ben)

    def phases(self):
        return [
            Phase("lobby", "Press Join", 600, self.spin_letters),
            Phase("choice", "Your Choice!", 10, self.choose),
            Phase("minute", "Round 1: B + N", 60, self.write),
            Phase("review", "Round 1 revealed", 30, self.challenge),
            Phase("ballot", "react to vote", 45, self.vote),
            Phase("spin", "After round 1", 20, self.spin_again),
        ]

    async def spin_letters(self):
        await self.ada.use("wordspin spin", first="B", other="N")

    async def choose(self):
        await self.ada.use("wordspin spin", category="place")

    async def write(self):
        await self.ada.dm("boston banjo")
        await self.ben.use("wordspin write", words="bangkok")
        await self.done()

    async def done(self):
        for person in (self.ada, self.ben):
            await person.use("wordspin done")

    async def challenge(self):
        await self.ben.use("wordspin challenge", word="banjo")
        await self.done()

    async def spin_again(self):
        await wordspin.spin(self.ben, "C", "T")

    async def check_scores(self):
        assert await wordspin.standing(self.ada) == (3, 3)
        assert await wordspin.standing(self.ben) == (2, 2)
        assert self.server.count("Round 2: C + T") == 1


class FullCircleTour(Tour):
    game = "fullcircle"
    carries = "✅"

    async def sit_down(self):
        await self.ada.use("fullcircle start")
        await self.ben.press("Join")

    def phases(self):
        return [
            Phase("lobby", "Press Join", 600, self.begin),
            Phase("turn", "Turn 1 ·", 90, self.appeal),
            Phase("ballot", "react to vote", 45, self.vote),
            Phase("second turn", "Turn 2 ·", 90, self.build_on_it),
        ]

    async def begin(self):
        await self.ada.use("fullcircle begin")

    async def appeal(self):
        self.first = await fullcircle.mover(self.ada, self.ben)
        self.second = self.ben if self.first is self.ada else self.ada
        await fullcircle.appeal(self.first, "ZBAG")

    async def build_on_it(self):
        await fullcircle.stack_pool(self.server, "AIN")
        await self.second.use("fullcircle play", word="again")

    async def check_scores(self):
        assert await fullcircle.points(self.first, self.second) == [2, 5]
        assert self.server.count("Turn 3 ·") == 1


TOURS = {tour.game: tour for tour in (WordspinTour, FullCircleTour)}
EVERY_PHASE = [
    *(("wordspin", name) for name in ("lobby", "choice", "minute", "review", "ballot", "spin")),
    *(("fullcircle", name) for name in ("lobby", "turn", "ballot")),
]
