"""A game of Wordspin on the bare rules, for tables too large to seat through a server."""

from bot.games.actions import BallotShown, Shown, TimeUp
from bot.games.seating import seat
from bot.games.wordspin.actions import SpinWheel, WriteWords
from bot.games.wordspin.rules import step
from bot.games.wordspin.state import Options, Phase, Spinner, Wordspin
from bot.words import Category, load_referee
from bot.words.typed import Write

FIRST_ID = 10**18


class Table:
    """Every message is posted at once."""

    def __init__(self, people, name="Player{}".format, **options):
        self.now, self.players = 1000.0, range(FIRST_ID, FIRST_ID + people)
        options = Options(spinner=Spinner.MANUAL, **options)
        game = Wordspin(
            id=FIRST_ID, guild=1, channel=1, starter=FIRST_ID, seed=1, active_at=0, options=options
        )
        for number, player in enumerate(self.players):
            game = seat(game, player, name(number))
        self.game = game

    @property
    def seconds_left(self):
        return self.game.clock.deadline - self.now

    def do(self, action, *details):
        game = step(self.game, action(self.now, *details), load_referee())
        for ballot in game.ballots:
            if ballot.is_open and ballot.deadline is None:
                game = step(game, BallotShown(self.now, ballot.number), load_referee())
        if not game.clock.running:
            game = step(game, Shown(self.now, game.clock.step), load_referee())
        self.game = game

    def wait(self, seconds):
        self.now += seconds
        self.do(TimeUp)

    def write(self, *sheets):
        """Spins B, N, Places. Each sheet is one player's words, in seat order."""
        self.do(SpinWheel, self.game.host.player, "B", "N", Category.PLACE)
        for player, words in zip(self.players, sheets, strict=False):
            if words:
                self.do(WriteWords, player, tuple(Write(word.upper()) for word in words))

    def reveal(self, *sheets):
        self.write(*sheets)
        self.wait(61)
        assert self.game.phase is Phase.REVIEW
