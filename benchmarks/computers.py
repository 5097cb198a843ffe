"""How often each computer beats the one below it, in both games.

Every game is played through the real rules, from its own seed, with the seats alternated.
"""

import argparse
import statistics
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from benchmarks.contests import play_full_circle, play_wordspin
from bot.games.fullcircle.state import Options, Rules
from bot.games.game import Game
from bot.games.seats import Level, Seat
from bot.words import Referee, load_referee

GAMES = 500
LEAST_WIN_RATE = 0.7
MOST_WIN_RATE = 0.9
PAIRINGS = ((Level.HARD, Level.NORMAL), (Level.NORMAL, Level.EASY))

Contest = Callable[[Sequence[Level], int, Referee], Game]
"""Plays a game to its end. Its last two seats are the two levels', in the order given."""

CONTESTS: dict[str, Contest] = {
    "Wordspin": play_wordspin,
    "Full Circle": play_full_circle,
    "Full Circle, even": partial(play_full_circle, options=Options(rules=Rules.EVEN)),
}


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

    print(f"{'game':19}{'pairing':18}{'won':>7}   points a round or turn")
    missed = []
    for title, contest in CONTESTS.items():
        for stronger, weaker in PAIRINGS:
            match = play_match(contest, stronger, weaker, games, referee)
            pairing = f"{stronger} v {weaker}"
            points = "{:.1f} v {:.1f}".format(*match.points_a_round)
            print(f"{title:19}{pairing:18}{match.win_rate:7.1%}   {points}", flush=True)
            if not LEAST_WIN_RATE <= match.win_rate <= MOST_WIN_RATE:
                missed.append(f"{title}, {pairing}")
    wanted = f"{LEAST_WIN_RATE:.0%} to {MOST_WIN_RATE:.0%}"
    if missed:
        sys.exit(f"Outside {wanted}: {'; '.join(missed)}")
    print(f"The stronger level won {wanted} of {games} games in each pairing.")


if __name__ == "__main__":
    main()
