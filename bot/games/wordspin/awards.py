"""Wordspin's awards."""

from bot.games.awards import Award, Feat, best_word, comeback, foremost
from bot.games.seats import Seat
from bot.games.wordspin.state import Wordspin

LEAST_COMEBACK = 3


def awards_of(game: Wordspin) -> list[Award]:
    def gap_of(seat: Seat) -> int:
        laps = (lap.spaces for lap in game.history if seat.side in lap.spaces)
        return max((max(spaces.values()) - spaces[seat.side] for spaces in laps), default=0)

    awards = [best_word(game)]
    if has_whole_history(game):
        awards += [_most_original(game), comeback(game, gap_of, LEAST_COMEBACK)]
    return [award for award in awards if award]


def has_whole_history(game: Wordspin) -> bool:
    """A game that an earlier version began does not."""
    return bool(game.history) and game.history[0].round == 1


def _most_original(game: Wordspin) -> Award | None:
    holders = foremost(game, lambda seat: (game.originals_of(seat),))
    if not holders or len({seat.side for seat in game.entrants}) < 2:
        return None
    words = game.originals_of(holders[0])
    is_slight = words == 1 and len(holders) > 1
    return None if is_slight else Award(Feat.MOST_ORIGINAL, holders, words)
