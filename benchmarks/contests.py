"""Whole games between computers and scripted players, through the real rules."""

from collections.abc import Callable, Sequence

from bot.games.actions import Action, Shown
from bot.games.fullcircle.actions import Begin, Pass, Play
from bot.games.fullcircle.computer import choose_move
from bot.games.fullcircle.state import FullCircle, Options
from bot.games.registry import step
from bot.games.seating import seat, seat_computer
from bot.games.seats import Level
from bot.games.wordspin.actions import Done, Ready, SpinWheel, WriteWords
from bot.games.wordspin.state import Phase, Wordspin
from bot.words import Referee
from bot.words.typed import Write

HOST = 1000


def play_wordspin(
    levels: Sequence[Level],
    seed: int,
    referee: Referee,
    host_writes: Callable[[Wordspin], Sequence[str]] = lambda game: (),
) -> Wordspin:
    """A computer never hosts, so the first seat is a person's, who spins for them."""
    game = Wordspin(id=1, guild=1, channel=1, starter=HOST, seed=seed, active_at=0)
    game = seat(game, HOST, "Host")
    for level in levels:
        game = seat_computer(game, level)
    while not game.ending:
        game = step(game, Shown(0, game.clock.step), referee)
        if game.phase is Phase.WRITING and (words := host_writes(game)):
            game = step(game, WriteWords(0, HOST, tuple(map(Write, words))), referee)
        game = step(game, _what_the_host_does(game), referee)
    return game


def _what_the_host_does(game: Wordspin) -> Action:
    if game.awaits_spin:
        return SpinWheel(0, HOST)
    if game.phase is Phase.CHOOSING:
        return SpinWheel(0, HOST, category=game.dice("choice").choice(game.round.choices))
    return Done(0, HOST) if game.phase is Phase.WRITING else Ready(0, HOST)


def play_full_circle(
    levels: Sequence[Level], seed: int, referee: Referee, options: Options | None = None
) -> FullCircle:
    """A game needs a person, so the computers' moves are played from people's seats, in order."""
    players = dict(enumerate(levels, HOST))
    game = FullCircle(
        id=1,
        guild=1,
        channel=1,
        starter=HOST,
        seed=seed,
        active_at=0,
        options=options or Options(),
        due_first=(HOST,),
    )
    for player, level in players.items():
        game = seat(game, player, level)
    game = step(game, Begin(0, HOST), referee)
    while not game.ending:
        player = game.mover.player
        move = choose_move(players[player], game, referee, game.dice("computer"))
        game = step(game, Play(0, player, move.word) if move else Pass(0, player), referee)
    return game
