"""A game of Full Circle on the bare rules, with a clock and a pool that a test can set."""

from dataclasses import replace

import pytest

from bot.games.actions import BallotShown, Shown, TimeUp, Vote
from bot.games.ballots import Mark
from bot.games.fullcircle.actions import Appeal, Begin, Pass, Play
from bot.games.fullcircle.computer import choose_move
from bot.games.fullcircle.state import FullCircle, Options
from bot.games.fullcircle.tiles import BOX, POOL_SIZE, without
from bot.games.refusals import Refusal
from bot.games.registry import step
from bot.games.seating import seat, seat_computer
from bot.words import load_referee
from cogs.fullcircle.refusals import REFUSALS
from cogs.table import refusals
from tests.reading import Text, plain

ANN, BEN, CAT, DAN = PEOPLE = (101, 102, 103, 104)
OUTSIDER = 999


def with_pool(game, letters, *, lacking=""):
    """The game with `letters` in its pool, and other tiles from off the ring to make up 24."""
    free = without(BOX, game.tiles.ring)
    assert not without(letters, free), "the box has too few of those tiles"
    spare = [tile for tile in without(free, letters) if tile not in lacking]
    spare = sorted(enumerate(spare), key=lambda each: spare[: each[0]].count(each[1]))
    pool = "".join(sorted([*letters, *(tile for _, tile in spare)][:POOL_SIZE]))
    return replace(game, tiles=replace(game.tiles, pool=pool, bag=without(free, pool)))


class Table:
    """Ann goes first, and every message is posted at once."""

    def __init__(self, people=2, *, computers=(), begin=True, referee=None, seed=1, **options):
        self.referee = referee or load_referee()
        self.now = 1000.0
        self.posting = True
        game = FullCircle(id=1, guild=1, channel=1, starter=ANN, seed=seed, active_at=self.now)
        for player in PEOPLE[:people]:
            game = seat(game, player, f"Player {player}")
        for level in computers:
            game = seat_computer(game, level)
        self.game = replace(game, options=Options(**options), due_first=(ANN,))
        self.post()
        if begin:
            self.do(Begin, ANN)

    @property
    def points(self):
        return [each.position for each in self.game.seats]

    @property
    def mover(self):
        return self.game.mover.player

    def change(self, **changes):
        self.game = replace(self.game, **changes)

    def take(self, action):
        self.game = step(self.game, action, self.referee)
        if self.posting:
            self.post()

    def do(self, kind, *arguments, **options):
        self.take(kind(self.now, *arguments, **options))

    def post(self):
        self.game = step(self.game, Shown(self.now, self.game.clock.step), self.referee)
        for ballot in self.game.ballots:
            if ballot.is_open and ballot.deadline is None:
                self.game = step(self.game, BallotShown(self.now, ballot.number), self.referee)

    def wait(self, seconds):
        until = self.now + seconds
        while (due := self.game.due) is not None and due <= until:
            self.now = max(self.now, due)
            self.do(TimeUp)
        self.now = until

    def pool(self, letters, *, lacking=""):
        self.game = with_pool(self.game, letters, lacking=lacking)

    def lay(self, word, *, lacking=""):
        """The mover plays `word`, from a pool that has its tiles."""
        self.pool(self.game.position.move(word).new_tiles, lacking=lacking)
        self.do(Play, self.mover, word)

    def play_as(self, level):
        """The mover does what a computer would."""
        move = choose_move(level, self.game, self.referee, self.game.dice("test"))
        self.take(Play(self.now, self.mover, move.word) if move else Pass(self.now, self.mover))
        return move

    def appeal(self, word):
        self.pool(self.game.position.move(word).new_tiles)
        self.do(Appeal, self.mover, word)

    def vote(self, *voters, backs_word=True):
        for voter in voters:
            self.do(Vote, self.game.ballots[-1].number, Mark(voter, backs_word))

    def refusal(self, kind, *arguments, **options):
        with pytest.raises(Refusal) as refused:
            self.do(kind, *arguments, **options)
        return refused.value

    def why_not(self, word):
        return Text(
            plain(refusals.explain(self.refusal(Play, self.mover, word), FullCircle, REFUSALS))
        )
