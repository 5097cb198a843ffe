"""Whether padding pays: a player who only puts modifiers before nouns meets the normal computer.

The padder knows 50 modifiers and the common nouns of each category. For every box they join a
modifier that begins with FIRST to a noun that ends with OTHER, as in BLUE PEN.
"""

import argparse
import statistics
import sys
from dataclasses import dataclass
from functools import partial
from itertools import product
from string import ascii_uppercase

from benchmarks.contests import HOST, play_wordspin
from bot.games.seats import Level
from bot.games.wordspin.sheets import BOXES
from bot.games.wordspin.state import Wordspin
from bot.words import Familiarity, Referee, letters_of, load_referee

GAMES = 500
LEAST_LOSS_RATE = 0.95
JOINERS = {"spaced": " ", "joined": ""}
MODIFIERS = (
    *("AMBER", "BLUE", "BLACK", "CRIMSON", "EMERALD", "GREEN", "GOLD", "INDIGO", "JADE", "KHAKI"),
    *("LILAC", "MAROON", "NAVY", "ORANGE", "PINK", "RED", "SILVER", "TAN", "VIOLET", "WHITE"),
    *("YELLOW", "ANNA", "CHRIS", "DAVID", "EMMA", "FRANK", "HENRY", "JOHN", "KATE", "MARY"),
    *("NICK", "PETER", "QUENTIN", "ROSE", "TOM", "URSULA", "XAVIER", "ZOE", "DESERT", "FOREST"),
    *("HOUSE", "ISLAND", "LAKE", "MOUNT", "OCEAN", "SEA", "UPPER", "VALLEY", "WATER", "BABY"),
)


def padded_words(joiner: str, referee: Referee, game: Wordspin) -> list[str]:
    spin = game.round.spin
    modifiers = [each for each in MODIFIERS if each.startswith(spin.first)]
    nouns = [
        answer.word
        for first in ascii_uppercase
        for answer in referee.answers(first, spin.other, spin.category)
        if answer.familiarity >= Familiarity.COMMON and answer.letters.endswith(spin.other)
    ]
    phrases = [joiner.join(pair) for pair in product(modifiers, nouns)]
    unused = [phrase for phrase in phrases if letters_of(phrase) not in game.used]
    return game.dice("padder").sample(unused, min(BOXES, len(unused)))


@dataclass(frozen=True)
class Outcome:
    loss_rate: float
    """A shared win is no loss."""
    points_a_round: float


def play_padder(joiner: str, games: int, referee: Referee) -> Outcome:
    writes = partial(padded_words, joiner, referee)
    played = [play_wordspin([Level.NORMAL], seed, referee, writes) for seed in range(games)]
    tallies = [game.last_seat_of(HOST).tally for game in played]
    return Outcome(
        statistics.fmean(bool(game.winners) and HOST not in game.winners for game in played),
        statistics.fmean(tally.points / tally.rounds for tally in tallies),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each way of typing")
    games = parser.parse_args().games
    referee = load_referee()

    print(f"{'typed':8}{'lost':>7}   points a round")
    missed = []
    for typed, joiner in JOINERS.items():
        outcome = play_padder(joiner, games, referee)
        print(f"{typed:8}{outcome.loss_rate:7.1%}   {outcome.points_a_round:.1f}", flush=True)
        if outcome.loss_rate < LEAST_LOSS_RATE:
            missed.append(typed)
    if missed:
        sys.exit(f"The padder lost under {LEAST_LOSS_RATE:.0%} of games: {'; '.join(missed)}")
    print(f"The padder lost at least {LEAST_LOSS_RATE:.0%} of {games} games, however they typed.")


if __name__ == "__main__":
    main()
