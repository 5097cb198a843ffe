"""How long Full Circle's search takes, on the positions of real games."""

import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator

from bot.games.fullcircle import search
from bot.games.fullcircle.actions import Begin, Pass, Play
from bot.games.fullcircle.computer import choose_move
from bot.games.fullcircle.index import WordIndex
from bot.games.fullcircle.moves import Position
from bot.games.fullcircle.state import FullCircle, Options
from bot.games.registry import step
from bot.games.seating import seat
from bot.games.seats import Level
from bot.words import Referee, load_referee

GAMES = 100
RUNS = 3
MOST_MS = 50
RICH_POOL = Position("AACDEEEGHIILMNNOOPRRSSTU")  # far more words than a drawn pool makes


def turns(referee: Referee) -> Iterator[FullCircle]:
    """Each turn of some long games between two normal computers."""
    for seed in range(GAMES):
        game = FullCircle(
            id=1, guild=1, channel=1, starter=1, seed=seed, active_at=0, options=Options(target=40)
        )
        game = step(seat(seat(game, 1, "One"), 2, "Two"), Begin(0, 1), referee)
        while not game.ending:
            yield game
            player = game.mover.player
            move = choose_move(Level.NORMAL, game, referee, game.dice("computer"))
            game = step(game, Play(0, player, move.word) if move else Pass(0, player), referee)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """The median of a few runs, in CPU time, which other work on the machine disturbs least."""
    times = []
    for _ in range(RUNS):
        start = time.thread_time()
        work(*arguments)
        times.append(1000 * (time.thread_time() - start))
    return statistics.median(times)


def report_index(referee: Referee) -> None:
    dictionary = referee.dictionary_words()
    built_in = milliseconds(WordIndex, dictionary)
    tracemalloc.start()
    index = WordIndex(dictionary)
    size = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    print(f"Index of {len(index.dictionary):,} words: {built_in:.0f} ms to build, {size:.1f} MB")


def main() -> None:
    referee = load_referee()
    report_index(referee)
    games = list(turns(referee))

    def every_move(position: Position) -> object:
        return search.legal_moves(position, referee)

    def hard_move(game: FullCircle) -> object:
        return choose_move(Level.HARD, game, referee, game.dice("computer"))

    positions = [game.position for game in games]
    times = {
        "every move, opening": [milliseconds(every_move, p) for p in positions if not p.last_word],
        "every move, later": [milliseconds(every_move, p) for p in positions if p.last_word],
        "every move, a rich pool": [milliseconds(every_move, RICH_POOL)],
        "is there a move": [milliseconds(search.has_legal_move, p, referee) for p in positions],
        "best missed word": [
            milliseconds(search.best_familiar_move, p, referee) for p in positions
        ],
        "hard computer's move": [milliseconds(hard_move, game) for game in games],
    }
    print(f"{'search':26}{'positions':>10}{'median ms':>11}{'worst ms':>10}")
    for name, taken in times.items():
        print(f"{name:26}{len(taken):10}{statistics.median(taken):11.1f}{max(taken):10.1f}")
    if slow := [name for name, taken in times.items() if max(taken) >= MOST_MS]:
        sys.exit(f"Over {MOST_MS} ms: {'; '.join(slow)}")
    print(f"Every search took under {MOST_MS} ms.")


if __name__ == "__main__":
    main()
