"""A short game of each kind that passes through every phase, for a fault to strike in each."""

from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatch

from tests.fullcircle import play as fullcircle
from tests.server import controls_of
from tests.wordspin import play as wordspin


@dataclass
class Phase:
    name: str
    key: str
    """Of its card."""
    control: str | None
    """A pattern for the id of a control that its card has during this phase alone."""
    seconds: int
    """How long it waits for the players."""
    move_on: Callable

    def is_on(self, card):
        if self.control is None:
            return fullcircle.verdict_on(card) == "open"
        return any(fnmatch(each.custom_id or "", self.control) for each in controls_of(card))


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

    def card(self, phase):
        """The one message that shows this phase."""
        assert None not in self.server.kinds, "a message is no card, or a stray copy of one"
        [card] = filter(phase.is_on, self.server.cards(phase.key))
        return card

    @property
    def ballot(self):
        """What the game's one ballot shows: "open", "carried", or else `verdict_on` it."""
        assert None not in self.server.kinds, "a message is no card, or a stray copy of one"
        [verdict] = map(fullcircle.verdict_on, self.server.cards("ballot"))
        return "carried" if verdict == self.carries else verdict

    async def vote(self):
        ballot = self.server.card("ballot")
        for person in (self.ada, self.ben):
            await person.react(ballot, self.carries)


class WordspinTour(Tour):
    game = "wordspin"
    carries = "❌"

    async def sit_down(self):
        await wordspin.sit_down(self.ada, self.ben)

    def phases(self):
        return [
            Phase("lobby", "lobby", "*:join:*", 600, self.spin_letters),
            Phase("choice", "lobby", "*:choose:*", 10, self.choose),
            Phase("minute", "round:1", "*:write:*", 60, self.write),
            Phase("review", "reveal:1", "*:ready:*", 30, self.challenge),
            Phase("ballot", "ballot", None, 45, self.vote),
            Phase("spin", "turn:2", "*:spin:*", 20, self.spin_again),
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
        assert len(self.server.cards("round:2")) == self.server.count("C + T") == 1


class FullCircleTour(Tour):
    game = "fullcircle"
    carries = "✅"

    async def sit_down(self):
        await self.ada.use("fullcircle start")
        await self.ben.press("join")

    def phases(self):
        return [
            Phase("lobby", "lobby", "*:join:*", 600, self.begin),
            Phase("turn", "turn", "*:play:*:1", 90, self.appeal),
            Phase("ballot", "ballot", None, 45, self.vote),
            Phase("second turn", "turn", "*:play:*:2", 90, self.build_on_it),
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
        assert fullcircle.open_turns(self.server) == [3]


TOURS = {tour.game: tour for tour in (WordspinTour, FullCircleTour)}
EVERY_PHASE = [
    *(("wordspin", name) for name in ("lobby", "choice", "minute", "review", "ballot", "spin")),
    *(("fullcircle", name) for name in ("lobby", "turn", "ballot")),
]
