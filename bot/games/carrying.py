"""A seat that Play again kept counts for nothing until its player shows that they are there."""

from typing import TypeVar

from bot.games import seating
from bot.games.actions import Action, Leave, Order, PlayerAction, Resign, Unanswered
from bot.games.game import Game, Happening

G = TypeVar("G", bound=Game)


def claimed_by(game: G, action: Action) -> G:
    """Leaving, or giving an order as a moderator on the way to bed, is not taking part."""
    if isinstance(action, PlayerAction | Unanswered) and not isinstance(
        action, Leave | Resign | Order
    ):
        seat = game.seat_of(action.player)
        if seat and seat.carried:
            return game.with_seat(seat.player, carried=False, watching=False)
    return game


def without_sleepers(game: G) -> G:
    for seat in game.seats:
        if seat.carried:
            game = seating.unseat(game, seat.player, Happening.ABSENT)
    return game
