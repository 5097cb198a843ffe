"""Lines and buttons that every game's messages share."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.art import Piece
from bot.art.names import drawn_name, numbered_name
from bot.catalogue import plural, say, translatable
from bot.games.game import Game, Unrated
from bot.games.orders import ANY_PLAYER_RESUMES_SECONDS
from bot.games.seats import Seat
from cogs.kit.content import Control, button, control_id
from cogs.kit.text import lines
from cogs.table.names import name_of, piece_of, plain_name

_UNRATED = {
    Unrated.LONE_VOTE: translatable(
        "Practice: a lone voter overruled me, so this game is not recorded."
    ),
    Unrated.RIVAL_REMOVED: translatable(
        "Practice: a player removed their rival, so this game is not recorded."
    ),
    Unrated.MANUAL_SPINNER: translatable("Unrated: the Host names each spin."),
    Unrated.SPELLING_HELP: translatable("Unrated: spelling help is on."),
    Unrated.COMPUTER: translatable("Unrated: a computer has a seat."),
    Unrated.ALONE: translatable("Unrated: a rating needs two people."),
}


def paused_line(game: Game) -> str:
    return plural(
        "⏸️ **Paused.** `/{game} resume` carries on. After {count} minute, any player may.",
        "⏸️ **Paused.** `/{game} resume` carries on. After {count} minutes, any player may.",
        ANY_PLAYER_RESUMES_SECONDS // 60,
        game=game.kind,
    )


def unrated_line(game: Game) -> str | None:
    """A lobby is not called unrated for having one person, since more may join."""
    reason = game.unrated
    if reason is None or (game.in_lobby and reason is Unrated.ALONE):
        return None
    return f"-# {say(_UNRATED[reason])}"


def lobby_seats(game: Game) -> str:
    seats = lines(*(f"{piece_of(seat)} {name_of(seat)}" for seat in game.seats))
    if len(game.seats) == 1 and game.in_lobby and not game.ending:
        return lines(seats, say("*On your own? Press **Add computer** for an opponent.*"))
    # Translators: stands for the list of players, when it is empty.
    return lines(seats, unrated_line(game)) if seats else say("Nobody")


def name_in_standings(seat: Seat) -> str:
    """Adds what the picture calls them, where its font cannot draw their name."""
    [piece] = pieces([seat])
    name, numbered = name_of(seat), numbered_name(piece)
    if drawn_name(piece) == numbered and name != numbered:
        return f"**{name}** ({numbered})"
    return f"**{name}**"


def leaders_first(game: Game) -> list[Seat]:
    return sorted(game.seats, key=game.standing, reverse=True)


def final_table(game: Game) -> list[Seat]:
    """The seats, leaders first, and once the game is over those who scored and then left."""
    left = [seat for seat in game.departed if seat.total or seat in game.contenders]
    left.sort(key=game.standing, reverse=True)
    return [*leaders_first(game), *(left[: game.most_seats] if game.ending else ())]


def pieces(seats: Iterable[Seat]) -> tuple[Piece, ...]:
    return tuple(
        Piece(seat.piece, plain_name(seat), seat.position, seat.previous) for seat in seats
    )


def winning_pieces(game: Game) -> tuple[int, ...]:
    return tuple(seat.piece for seat in game.seats if seat.player in game.winners)


def join_button(game: Game, style: ButtonStyle = ButtonStyle.secondary) -> Control:
    # Translators: a button that takes a seat in the game.
    return button(say("Join"), control_id(game.kind, "join", game.id), style)


def rules_button(game: Game) -> Control:
    return button(say("Rules"), control_id(game.kind, "rules"))


def computer_buttons(game: Game) -> list[Control]:
    add = button(say("Add computer"), control_id(game.kind, "add-computer", game.id))
    remove = button(say("Remove computer"), control_id(game.kind, "remove-computer", game.id))
    buttons = []
    if len(game.seats) < game.most_seats:
        buttons.append(add)
    if len(game.people) < len(game.seats):
        buttons.append(remove)
    return buttons


def privacy_button() -> Control:
    return button(say("Privacy"), control_id("wordspin", "privacy"))
