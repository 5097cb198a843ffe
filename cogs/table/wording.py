"""Lines and buttons that every game's messages share."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.art import Piece
from bot.art.names import drawn_name, numbered_name
from bot.catalogue import plural, say, translatable
from bot.games.game import Game, Unrated
from bot.games.orders import ANY_PLAYER_RESUMES_SECONDS
from bot.games.seats import Seat
from cogs.kit.content import Control, button, control_id
from cogs.kit.text import lines
from cogs.table.names import name_of, piece_of, plain_name, some_of, team_name

MOST_LISTED = 16
"""More players than this are a crowd, in which not everyone can have a line."""
LEADERS_LISTED = 8  # as many as the board's picture names
_ROOM_FOR_NAMES = 2000
IF_QUIET = translatable("-# If the game ever stands still, press **More…** to wake it.")
_UNRATED = {
    Unrated.LONE_VOTE: translatable(
        "Practice: a lone voter overruled me, so this game is not recorded."
    ),
    Unrated.RIVAL_REMOVED: translatable(
        "Practice: a player removed their rival, so this game is not recorded."
    ),
    Unrated.MANUAL_SPINNER: translatable("Unrated: the Host names each spin."),
    Unrated.SPELLING_HELP: translatable("Unrated: spelling help is on."),
    Unrated.TEAMS: translatable("Unrated: a rating is for one player, and this is a team game."),
    Unrated.OWN_CATEGORY: translatable(
        "Unrated: it has a prompt, or a category of the server's own."
    ),
    Unrated.TABLE_JUDGES: translatable(
        "Unrated: in this language, the table judges the further categories."
    ),
    Unrated.COMPUTER: translatable("Unrated: a computer has a seat."),
    Unrated.ALONE: translatable("Unrated: a rating needs two people."),
}
# Translators: do not translate this, but say how your language counts letters, with an example.
# German: Ä is A, ß is SS, and KÄSE, KAESE and KASE are one answer. Spanish: Ñ is its own letter.
LETTERS_RULE = translatable("Accents make no difference: CAFÉ ends in E.")


def paused_line(game: Game) -> str:
    return plural(
        "⏸️ **Paused.** `/{game} resume` carries on. After {count} minute, any player may.",
        "⏸️ **Paused.** `/{game} resume` carries on. After {count} minutes, any player may.",
        ANY_PLAYER_RESUMES_SECONDS // 60,
        game=game.kind,
    )


def quiet_hint(game: Game) -> str | None:
    """Said beforehand, since after a restart the bot has no token to say it with."""
    return say(IF_QUIET) if game.by_token and not game.ending else None


def unrated_line(game: Game) -> str | None:
    """One person is not called alone while others may join, or are seated and yet to play."""
    reason = game.unrated
    expects_more = game.in_lobby or (len(game.people) > 1 and not game.ending)
    if reason is None or (expects_more and reason is Unrated.ALONE):
        return None
    return f"-# {say(_UNRATED[reason])}"


def lobby_seats(game: Game) -> str:
    if game.teams:
        seats = lines(*(_team_in_lobby(game, team) for team in game.teams))
    elif len(game.seats) > MOST_LISTED:
        seats = _roll(game.seats, _ROOM_FOR_NAMES)
    else:
        seats = lines(*(f"{piece_of(seat)} {name_of(seat)}" for seat in game.seats))
    if len(game.seats) == 1 and game.in_lobby and not game.ending:
        return lines(seats, say("*On your own? Press **Add computer** for an opponent.*"))
    # Translators: stands for the list of players, when it is empty.
    return lines(seats, unrated_line(game)) if seats else say("Nobody")


def _team_in_lobby(game: Game, team: int) -> str:
    if members := game.members_of(team):
        roll = _roll(members, _ROOM_FOR_NAMES // len(game.teams))
        return f"**{team_name(team)}** · {roll}"
    return say("**{team}** · *empty, so it has no piece yet*", team=team_name(team))


def _roll(seats: Sequence[Seat], room: int) -> str:
    """A long one begins with the newest, who are looking for their own names."""
    if len(seats) <= LEADERS_LISTED:
        return some_of([name_of(seat) for seat in seats], room)
    names = some_of([name_of(seat) for seat in reversed(seats)], room)
    return plural("{count} player: {names}", "{count} players: {names}", len(seats), names=names)


def name_in_standings(seat: Seat) -> str:
    """Adds their team, or what the picture calls them where its font cannot draw their name."""
    if seat.team:
        return f"**{name_of(seat)}** ({team_name(seat.team)})"
    [piece] = pieces([seat])
    name, numbered = name_of(seat), numbered_name(piece)
    if drawn_name(piece) == numbered and name != numbered:
        return f"**{name}** ({numbered})"
    return f"**{name}**"


def leaders_first(game: Game) -> list[Seat]:
    """A team's members stay together, the highest scorer first."""

    def merit(seat: Seat) -> tuple[int, ...]:
        return (*game.standing(seat), *((-seat.team, seat.total) if seat.team else ()))

    return sorted(game.seats, key=merit, reverse=True)


def those_listed(seats: Sequence[Seat]) -> Sequence[Seat]:
    """All of them or, of a crowd, the first few."""
    return seats if len(seats) <= MOST_LISTED else seats[:LEADERS_LISTED]


def the_rest(game: Game, count: int) -> str | None:
    """Ends a list of players that leaves out this many."""
    if not count:
        return None
    return plural(
        "…and {count} more player. `/{game} status` always has your own line.",
        "…and {count} more players. `/{game} status` always has your own line.",
        count,
        game=game.kind,
    )


def final_table(game: Game) -> list[Seat]:
    """The seats, leaders first, and once the game is over those who scored and then left."""
    left = [seat for seat in game.departed if seat.total or seat in game.contenders]
    left.sort(key=game.standing, reverse=True)
    return [*leaders_first(game), *(left[: game.most_seats] if game.ending else ())]


def pieces(seats: Iterable[Seat]) -> tuple[Piece, ...]:
    """A team has one piece."""
    return tuple({seat.side: _piece(seat) for seat in seats}.values())


def _piece(seat: Seat) -> Piece:
    if seat.team:
        return Piece(seat.team - 1, team_name(seat.team), seat.position, seat.previous)
    return Piece(seat.piece, plain_name(seat), seat.position, seat.previous)


def winning_pieces(game: Game) -> tuple[int, ...]:
    winners = (seat for seat in game.seats if seat.player in game.winners)
    return tuple(piece.number for piece in pieces(winners))


def join_button(game: Game, style: ButtonStyle = ButtonStyle.secondary) -> Control:
    # Translators: a button that takes a seat in the game.
    return button(say("Join"), control_id(game.kind, "join", game.id), style)


def team_buttons(game: Game) -> list[Control]:
    """Each takes a seat in its team, or changes to it."""
    return [
        button(team_name(team), control_id(game.kind, "team", game.id, team)) for team in game.teams
    ]


def rules_button(game: Game) -> Control:
    return button(say("Rules"), control_id(game.kind, "rules"))


def computer_buttons(game: Game) -> list[Control]:
    add = button(say("Add computer"), control_id(game.kind, "add-computer", game.id))
    remove = button(say("Remove computer"), control_id(game.kind, "remove-computer", game.id))
    buttons: list[Control] = []
    if len(game.seats) < min(game.most_seats, len(game.people) + game.most_computers):
        buttons.append(add)
    if len(game.people) < len(game.seats):
        buttons.append(remove)
    return buttons


def privacy_button() -> Control:
    return button(say("Privacy"), control_id("wordspin", "privacy"))
