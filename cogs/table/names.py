"""How a player is referred to."""

from bot.games.forgetting import FORGOTTEN_NAME, is_forgotten
from bot.games.game import Game
from bot.games.seats import Seat
from cogs.kit.text import LONGEST_NAME, clipped, escaped


def name_of(seat: Seat) -> str:
    """For embeds, where a phone may show a mention as a bare number."""
    return escaped(clipped(seat.name, LONGEST_NAME)) or f"Player {seat.piece + 1}"


def mention_of(seat: Seat) -> str:
    return f"<@{seat.player}>" if seat.is_person and seat.player > 0 else name_of(seat)


def piece_of(seat: Seat) -> str:
    """The number on their piece in the pictures, in a circle."""
    return chr(ord("①") + seat.piece)


def name_in_orders(game: Game, player: int) -> str:
    """Whoever gives an order may be a moderator who never sat down."""
    seat = next((each for each in (*game.seats, *game.departed) if each.player == player), None)
    if seat:
        return f"**{name_of(seat)}**"
    return FORGOTTEN_NAME if is_forgotten(player) else f"<@{player}>"
