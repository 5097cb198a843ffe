"""What happened in a race: who finished where, and the alt text that tells it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bot.art import banner, pack
from bot.art.alt_text import NameOf
from bot.art.scenes import Piece, RaceLine, RaceScene
from bot.catalogue import number, plural, say

MOST_NAMED = 8
LEADERS = 6  # the lines that are named when there are too many to name all


class Runner(NamedTuple):
    piece: Piece
    """Its position is the last that it had."""
    path: dict[int, int]
    """Its position after each round that it played. Round 0 is the start."""
    won: bool
    left: bool

    @property
    def joined(self) -> int:
        """Its first round, or 0 if it was there from the start."""
        return min(self.path)


class Race:
    """A scene's lines in finishing order: the winners first, and those who left last."""

    def __init__(self, scene: RaceScene) -> None:
        self.goal, self.in_points = scene.goal, scene.in_points
        self.rounds = max((len(line.positions) for line in scene.lines), default=0)
        self.runners = sorted(
            (self._runner(line, line.number in scene.winners) for line in scene.lines),
            key=lambda each: (not each.won, each.left, -each.piece.position),
        )
        self.winners = [runner.piece for runner in self.runners if runner.won]
        named = MOST_NAMED if len(self.runners) <= MOST_NAMED else LEADERS
        self.named, self.pack = self.runners[:named], self.runners[named:]

    def score(self, runner: Runner) -> int:
        """As on the board, a piece that has passed Finish stays on it."""
        return runner.piece.position if self.in_points else min(runner.piece.position, self.goal)

    def _runner(self, line: RaceLine, won: bool) -> Runner:
        path = {after: at for after, at in enumerate(line.positions, 1) if at is not None}
        if min(path, default=1) == 1:
            path = {0: 0} | path
        last = max(path)
        piece = Piece(line.number, line.name, path[last], path[last])
        return Runner(piece, path, won, left=last < self.rounds and not won)


def describe(race: Race, name_of: NameOf) -> Iterator[str]:
    if race.winners:
        yield banner.describe(race.winners, name_of)
    yield _heading(race)
    if len(race.winners) == 1 and len(race.runners) > 1 and race.rounds > 1:
        yield _how_it_was_won(race, name_of(race.winners[0]))
    if changes := lead_changes(race):
        yield plural(
            "The lead changed hands once.", "The lead changed hands {count} times.", changes
        )
    for runner in race.named:
        yield _result(race, runner, name_of(runner.piece))
    yield from _describe_pack(race)


def lead_changes(race: Race) -> int:
    """How often the outright lead passed to someone else. A tie changes nothing."""
    leaders = []
    for after in range(1, race.rounds + 1):
        best = _best(race, after)
        front = [each.piece for each in race.runners if each.path.get(after) == best]
        if len(front) == 1:
            leaders += front
    return sum(one != other for one, other in pairwise(leaders))


def _best(race: Race, after: int) -> int:
    return max((runner.path[after] for runner in race.runners if after in runner.path), default=0)


def _heading(race: Race) -> str:
    if race.in_points:
        return plural(
            "A chart of the points over {count} turn, first to {goal}.",
            "A chart of the points over {count} turns, first to {goal}.",
            race.rounds,
            goal=number(race.goal),
        )
    return plural(
        "A chart of the race over {count} round, with Finish on space {goal}.",
        "A chart of the race over {count} rounds, with Finish on space {goal}.",
        race.rounds,
        goal=number(race.goal),
    )


def _how_it_was_won(race: Race, name: str) -> str:
    path = race.runners[0].path
    gap, after = max((_best(race, after) - at, after) for after, at in path.items())
    if not gap:
        return say("{name} was never behind.", name=name)
    if race.in_points:
        return plural(
            "{name} was {count} point behind after turn {turn}.",
            "{name} was {count} points behind after turn {turn}.",
            gap,
            name=name,
            turn=number(after),
        )
    return plural(
        "{name} was {count} space behind after round {round}.",
        "{name} was {count} spaces behind after round {round}.",
        gap,
        name=name,
        round=number(after),
    )


def _result(race: Race, runner: Runner, name: str) -> str:
    score = race.score(runner)
    if race.in_points and runner.left:
        return plural(
            "{name} left with {count} point.", "{name} left with {count} points.", score, name=name
        )
    if race.in_points:
        return plural("{name}: {count} point.", "{name}: {count} points.", score, name=name)
    if runner.left:
        return say("{name} left on space {space}.", name=name, space=number(score))
    if runner.joined:
        return say(
            "{name}: space {space}, having joined in round {round}.",
            name=name,
            space=number(score),
            round=number(runner.joined),
        )
    if score == race.goal:
        return say("{name}: Finish.", name=name)
    return say("{name}: space {space}.", name=name, space=number(score))


def _describe_pack(race: Race) -> Iterator[str]:
    stayed = [race.score(runner) for runner in race.pack if not runner.left]
    if stayed and race.in_points:
        yield plural(
            "{count} more scored up to {best}.",
            "{count} more scored up to {best}.",
            len(stayed),
            best=number(max(stayed)),
        )
    elif stayed:
        yield pack.describe(stayed)
    if left := len(race.pack) - len(stayed):
        yield plural("{count} more left early.", "{count} more left early.", left)
