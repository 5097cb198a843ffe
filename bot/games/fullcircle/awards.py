"""Full Circle's awards."""

from bot.games.awards import Award, Feat, best_word, comeback, foremost
from bot.games.fullcircle.state import FullCircle, Turn
from bot.games.seats import Seat

LEAST_STEAL = 2  # nearly every word takes one point
LEAST_COMEBACK = 4


def awards_of(game: FullCircle) -> list[Award]:
    def gap_of(seat: Seat) -> int:
        """After their own turns, since whoever moves second begins behind."""
        pegs = (turn.pegs for turn in _turns_of(game, seat))
        return max((max(each.values()) - each[seat.order] for each in pegs), default=0)

    awards = [best_word(game)]
    if has_whole_history(game):
        awards += [_biggest_steal(game), comeback(game, gap_of, LEAST_COMEBACK)]
    return [award for award in awards if award]


def has_whole_history(game: FullCircle) -> bool:
    """A game that an earlier version began does not."""
    return len(game.history) >= max(1, sum(seat.tally.rounds for seat in game.entrants))


def _biggest_steal(game: FullCircle) -> Award | None:
    def most_taken(seat: Seat) -> int:
        return max((turn.taken for turn in _turns_of(game, seat)), default=0)

    holders = foremost(game, lambda seat: (most_taken(seat),))
    if not holders or most_taken(holders[0]) < LEAST_STEAL:
        return None
    return Award(Feat.BIGGEST_STEAL, holders, most_taken(holders[0]))


def _turns_of(game: FullCircle, seat: Seat) -> list[Turn]:
    return [turn for turn in game.history if turn.mover == seat.order]
