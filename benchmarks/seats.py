"""How often each seat wins Full Circle between equal computers, under each set of rules.

A shared win is divided among its winners. Only the even rules are held to a fair share.
"""

import argparse
import sys
from itertools import product

from benchmarks.contests import play_full_circle
from bot.games.fullcircle.state import FEWEST_PLAYERS, FullCircle, Options, Rules
from bot.games.seats import Level
from bot.words import Referee, load_referee

GAMES = 1000
MOST_POINTS_OFF = 7
LEVELS = (Level.NORMAL, Level.HARD)
TABLES = range(FEWEST_PLAYERS, FullCircle.most_seats + 1)


def shares_of_wins(
    level: Level, players: int, options: Options, games: int, referee: Referee
) -> list[float]:
    """In percent, from the seat that goes first."""
    shares = [0.0] * players
    for seed in range(games):
        game = play_full_circle([level] * players, seed, referee, options)
        for place, seat in enumerate(game.seats):
            if seat.player in game.winners:
                shares[place] += 100 / games / len(game.winners)
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each row")
    parser.add_argument("--target", type=int, default=Options().target)
    parser.add_argument("--rules", type=Rules, choices=list(Rules), help="both, unless set")
    asked = parser.parse_args()
    referee = load_referee()

    print(f"{'rules':9}{'level':8}{'players':9}{'wins by seat, %':26}furthest from a fair share")
    missed = []
    for rules, level, players in product([asked.rules] if asked.rules else Rules, LEVELS, TABLES):
        options = Options(target=asked.target, rules=rules)
        shares = shares_of_wins(level, players, options, asked.games, referee)
        off = max(abs(share - 100 / players) for share in shares)
        by_seat = "  ".join(f"{share:4.1f}" for share in shares)
        print(f"{rules:9}{level:8}{players:<9}{by_seat:26}{off:4.1f}", flush=True)
        if rules is Rules.EVEN and off > MOST_POINTS_OFF:
            missed.append(f"{players} {level} computers")
    if missed:
        sys.exit(f"Over {MOST_POINTS_OFF} points off under the even rules: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
