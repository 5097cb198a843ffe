"""What a won game has to boast of. An award that everyone would share is given to nobody."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.games.forgetting import is_forgotten
from bot.games.game import Game
from bot.games.seats import Seat

_MOST_WORDS = 2


class Feat(Enum):
    BEST_WORD = auto()
    MOST_ORIGINAL = auto()
    BIGGEST_STEAL = auto()
    COMEBACK = auto()


@dataclass(frozen=True, slots=True)
class Award:
    feat: Feat
    holders: tuple[Seat, ...]
    amount: int
    """The word's points, the words that no rival had, the points taken or the gap closed."""
    words: tuple[str, ...] = ()


def foremost(game: Game, merit: Callable[[Seat], tuple[int, ...]]) -> tuple[Seat, ...]:
    """Those with the most merit. One who cannot be named passes it on to nobody."""
    merits = [(merit(seat), seat) for seat in game.entrants]
    most = max(each for each, _ in merits)
    best = [seat for each, seat in merits if each == most]
    if not any(most) or 1 < len(best) == len(merits):
        return ()
    return tuple(s for s in best if not (game.was_kicked(s) or is_forgotten(s.player)))


def best_word(game: Game) -> Award | None:
    """By points, then length. A masked word scores nothing, so it is in no tally."""

    def merit(seat: Seat) -> tuple[int, ...]:
        return max(((each.points, len(each.word)) for each in seat.tally.best), default=(0, 0))

    holders = foremost(game, merit)
    words = tuple(dict.fromkeys(seat.tally.best[0].word for seat in holders))
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    return Award(Feat.BEST_WORD, holders, holders[0].tally.best[0].points, words)


def comeback(game: Game, gap_of: Callable[[Seat], int], least: int) -> Award | None:
    """For the winner who was furthest behind, unless their rivals merely went away."""
    front = max(seat.position for seat in game.entrants)
    winners = [s for s in game.seats if s.player in game.winners and s.position == front]
    gaps = {seat.side: gap_of(seat) for seat in winners}
    gap = max(gaps.values(), default=0)
    holders = tuple(s for s in winners if gaps[s.side] == gap and not is_forgotten(s.player))
    if gap < least or not 0 < len(holders) < len(game.entrants):
        return None
    return Award(Feat.COMEBACK, holders, gap)
