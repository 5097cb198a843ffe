"""How often each computer beats the one below it, in both games.

Every game is played through the real rules, from its own seed, with the seats alternated.
"""

import argparse
import statistics
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.games.actions import Action, Shown
from bot.games.catalog import step
from bot.games.fullcircle.actions import Begin, Pass, Play
from bot.games.fullcircle.computer import choose_move
from bot.games.fullcircle.state import FullCircle
from bot.games.game import Game
from bot.games.seating import seat, seat_computer
from bot.games.seats import Level, Seat
from bot.games.wordspin.actions import Done, Ready, SpinWheel
from bot.games.wordspin.state import Phase, Wordspin
from bot.words import Referee, load_referee

GAMES = 500
LEAST_WIN_RATE = 0.75
PAIRINGS = ((Level.HARD, Level.NORMAL), (Level.NORMAL, Level.EASY))
HOST = 1000

Contest = Callable[[Sequence[Level], int, Referee], Game]
"""Plays a game to its end. Its last two seats are the two levels', in the order given."""


def play_wordspin(levels: Sequence[Level], seed: int, referee: Referee) -> Wordspin:
    """A computer never hosts, so a person spins for them, and writes nothing."""
    game = Wordspin(id=1, guild=1, channel=1, starter=HOST, seed=seed, active_at=0)
    game = seat(game, HOST, "Host")
    for level in levels:
        game = seat_computer(game, level)
    while not game.ending:
        game = step(game, Shown(0, game.clock.step), referee)
        game = step(game, _what_the_host_does(game), referee)
    return game


def _what_the_host_does(game: Wordspin) -> Action:
    if game.awaits_spin:
        return SpinWheel(0, HOST)
    if game.phase is Phase.CHOOSING:
        return SpinWheel(0, HOST, category=game.dice("choice").choice(game.round.choices))
    return Done(0, HOST) if game.phase is Phase.WRITING else Ready(0, HOST)


def play_full_circle(levels: Sequence[Level], seed: int, referee: Referee) -> FullCircle:
    """A game needs a person, so the computers' moves are played from two people's seats."""
    players = dict(enumerate(levels, HOST))
    game = FullCircle(
        id=1, guild=1, channel=1, starter=HOST, seed=seed, active_at=0, due_first=(HOST,)
    )
    for player, level in players.items():
        game = seat(game, player, level)
    game = step(game, Begin(0, HOST), referee)
    while not game.ending:
        player = game.mover.player
        move = choose_move(players[player], game, referee, game.dice("computer"))
        game = step(game, Play(0, player, move.word) if move else Pass(0, player), referee)
    return game


CONTESTS: dict[str, Contest] = {"Wordspin": play_wordspin, "Full Circle": play_full_circle}


@dataclass(frozen=True)
class Match:
    win_rate: float
    """The stronger level's. A shared win is not counted."""
    points_a_round: tuple[float, float]


def play_match(
    contest: Contest, stronger: Level, weaker: Level, games: int, referee: Referee
) -> Match:
    wins = 0
    strong_seats, weak_seats = [], []
    for seed in range(games):
        way_round = -1 if seed % 2 else 1
        game = contest((stronger, weaker)[::way_round], seed, referee)
        strong, weak = game.seats[-2:][::way_round]
        wins += game.winners == (strong.player,)
        strong_seats.append(strong)
        weak_seats.append(weak)
    return Match(wins / games, (_points_a_round(strong_seats), _points_a_round(weak_seats)))


def _points_a_round(seats: Sequence[Seat]) -> float:
    tallies = [each.tally for each in seats if each.tally.rounds]
    return statistics.fmean(tally.points / tally.rounds for tally in tallies)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="of each pairing")
    games = parser.parse_args().games
    referee = load_referee()

    print(f"{'game':13}{'pairing':18}{'won':>7}   points a round or turn")
    missed = []
    for title, contest in CONTESTS.items():
        for stronger, weaker in PAIRINGS:
            match = play_match(contest, stronger, weaker, games, referee)
            pairing = f"{stronger} v {weaker}"
            points = "{:.1f} v {:.1f}".format(*match.points_a_round)
            print(f"{title:13}{pairing:18}{match.win_rate:7.1%}   {points}", flush=True)
            if match.win_rate < LEAST_WIN_RATE:
                missed.append(f"{title}, {pairing}")
    if missed:
        sys.exit(f"Under {LEAST_WIN_RATE:.0%}: {'; '.join(missed)}")
    print(f"The stronger level won at least {LEAST_WIN_RATE:.0%} of {games} games in each pairing.")


if __name__ == "__main__":
    main()
