"""Lines and buttons that every game's messages share."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.art import Piece
from bot.art.names import drawn_name
from bot.games.game import Game, Happening
from bot.games.seats import Seat
from cogs.kit.content import Control, button, control_id
from cogs.kit.text import lines, name_of, piece_of

_HAPPENINGS = {
    Happening.JOINED: "👋 {name} joined.",
    Happening.LEFT: "🚪 {name} left.",
    Happening.KICKED: "🚪 {name} was removed.",
    Happening.ABSENT: "💤 {name} was away, and gave up their seat.",
}


def paused_line(game: Game) -> str:
    return f"⏸️ **Paused.** `/{game.kind} resume` carries on."


def notices(game: Game) -> str:
    return lines(
        *(
            _HAPPENINGS[notice.happening].format(name=name_of(game.last_seat_of(notice.player)))
            for notice in game.notices
        )
    )


def lobby_seats(game: Game) -> str:
    seats = lines(*(f"{piece_of(seat)} {name_of(seat)}" for seat in game.seats))
    if len(game.seats) == 1 and game.in_lobby and not game.ending:
        return f"{seats}\n*On your own? Press **Add computer** for an opponent.*"
    return seats or "Nobody"


def name_in_standings(seat: Seat) -> str:
    """Adds what the picture calls them, where its font cannot draw their name."""
    stand_in = f"Player {seat.piece + 1}"
    needs_key = drawn_name(*pieces([seat])) == stand_in != name_of(seat)
    return f"**{name_of(seat)}**" + (f" ({stand_in})" if needs_key else "")


def leaders_first(game: Game) -> list[Seat]:
    return sorted(game.seats, key=game.standing, reverse=True)


def pieces(seats: Iterable[Seat]) -> tuple[Piece, ...]:
    return tuple(Piece(seat.piece, seat.name, seat.position, seat.previous) for seat in seats)


def winning_pieces(game: Game) -> tuple[int, ...]:
    return tuple(seat.piece for seat in game.seats if seat.player in game.winners)


def join_button(game: Game, style: ButtonStyle = ButtonStyle.secondary) -> Control:
    return button("Join", control_id(game.kind, "join", game.id), style)


def rules_button(game: Game) -> Control:
    return button("Rules", control_id(game.kind, "rules"))


def computer_buttons(game: Game) -> list[Control]:
    buttons = []
    if len(game.seats) < game.most_seats:
        buttons.append(button("Add computer", control_id(game.kind, "add-computer", game.id)))
    if len(game.people) < len(game.seats):
        buttons.append(button("Remove computer", control_id(game.kind, "remove-computer", game.id)))
    return buttons
