"""How a player is referred to."""

from collections.abc import Sequence

from bot.catalogue import listed, number, plural, say, translatable
from bot.games.forgetting import is_forgotten
from bot.games.game import Game
from bot.games.nights import Guest
from bot.games.seats import Level, Seat
from cogs.kit.text import LONGEST_NAME, clipped, escaped, how_many_fit

MOST_MENTIONS = 30
_CIRCLED_NUMBERS = 20
_COMPUTERS = {
    # Translators: the name of a computer player.
    Level.EASY: translatable("Easy Bot"),
    Level.NORMAL: translatable("Normal Bot"),
    Level.HARD: translatable("Hard Bot"),
}


def plain_name(seat: Seat | Guest) -> str:
    """Not escaped, so it is for pictures only."""
    if is_forgotten(seat.player):
        return _forgotten_name()
    if seat.name or seat.level is None:
        return seat.name
    name = say(_COMPUTERS[seat.level])
    if seat.computer_number == 1:
        return name
    # Translators: tells apart computer players of one level, as in "Easy Bot 2".
    return say("{name} {number}", name=name, number=number(seat.computer_number))


def name_of(seat: Seat) -> str:
    """For embeds, where a phone may show a mention as a bare number."""
    name = escaped(clipped(plain_name(seat), LONGEST_NAME))
    return name or say("Player {number}", number=number(seat.piece + 1))


def guest_name(guest: Guest) -> str:
    return escaped(clipped(plain_name(guest), LONGEST_NAME))


def mention_of(seat: Seat) -> str:
    return f"<@{seat.player}>" if seat.is_person and seat.player > 0 else name_of(seat)


def piece_of(seat: Seat) -> str:
    """The number on their piece in the pictures, in a circle where fonts have one."""
    piece = seat.team - 1 if seat.team else seat.piece
    return chr(ord("①") + piece) if piece < _CIRCLED_NUMBERS else f"({piece + 1})"


def team_name(team: int) -> str:
    return say("Team {number}", number=number(team))


def some_of(names: Sequence[str], room: int) -> str:
    """A list of the first that fit in about `room` characters, which counts the rest."""
    shown = list(names[: how_many_fit(names, room) or 1])
    if rest := len(names) - len(shown):
        # Translators: ends a list of players or words, as in "Ada, Ben and 12 more".
        shown.append(plural("{count} more", "{count} more", rest))
    return listed(shown)


def mentions_of(seats: Sequence[Seat], between: str = " ") -> str:
    """Of the first `MOST_MENTIONS`, since a crowd's would not fit in a message."""
    mentions = between.join(map(mention_of, seats[:MOST_MENTIONS]))
    if (rest := len(seats) - MOST_MENTIONS) <= 0:
        return mentions
    return plural(
        "{players} and {count} more", "{players} and {count} more", rest, players=mentions
    )


def name_or_mention(game: Game, player: int) -> str:
    """For whoever stopped a game or kicked someone, who may be a moderator with no seat."""
    seat = next((each for each in (*game.seats, *game.departed) if each.player == player), None)
    if seat:
        return f"**{name_of(seat)}**"
    return _forgotten_name() if is_forgotten(player) else f"<@{player}>"


def _forgotten_name() -> str:
    # Translators: replaces the name of someone who had their data deleted.
    return say("Former player")
