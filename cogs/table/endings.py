"""A game's last message."""

from collections.abc import Callable, Sequence
from typing import Any

import discord

from bot.catalogue import listed, number, say, translatable
from bot.games.game import EndReason, Game
from bot.games.registry import GAMES
from bot.games.seats import Seat
from bot.words import HouseRuling
from cogs.delivery.cards import Card
from cogs.kit.content import GREY, YELLOW, Content, Control, button, control_id
from cogs.kit.text import lines, paragraphs, size
from cogs.table.honours import night_lines
from cogs.table.lessons import lesson_lines
from cogs.table.names import mentions_of, name_of, name_or_mention, some_of, team_name
from cogs.table.obstacles import obstacle_text
from cogs.table.presenter import Presenter
from cogs.table.wording import (
    MOST_LISTED,
    final_table,
    name_in_standings,
    the_rest,
    unrated_line,
)

_LONGEST_DESCRIPTION = 4096
_ROOM_FOR_WINNERS = 400
_ROOM_FOR_MEMBERS = 100
_MOST_ROWS = 8
_LEADERS = 5
ENDING = "ending"
"""The key of its card."""

_WHY = {
    EndReason.NO_SCORE: translatable("Nobody scored, so nobody wins and nothing is recorded."),
    EndReason.STOPPED: translatable("The game was stopped."),
    EndReason.AGREED: translatable("The players agreed to stop. Nothing is recorded."),
    EndReason.DESERTED: translatable("Nobody is left at the table, so the game is over."),
    EndReason.NO_RIVAL: translatable("Nobody else came back to play, so nothing is recorded."),
    EndReason.LOBBY_CLOSED: translatable("The lobby was quiet for too long, so it has closed."),
    EndReason.IDLE: translatable("Nobody played for a long time, so the game has closed."),
    EndReason.UNREACHABLE: translatable(
        "The game was set aside, because I could not post its messages."
    ),
    EndReason.FAULT: translatable("Sorry! I hit a bug and had to end this game. It is in my log."),
}


def ending_card(
    game: Game, presenter: Presenter[Any], lessons: Callable[[], Sequence[HouseRuling]]
) -> Card:
    """`lessons` is asked only as the card is sent, since they have to be read from the store."""
    scene = presenter.winning_scene(game) if game.winners else None
    return Card(ENDING, lambda moment: _content(game, presenter, lessons()), scene=scene)


def apology_card(game: Game) -> Card:
    """Tells nothing of the game itself, since that is where the bug may be."""
    title = say("{title} is over", title=game.title)
    embed = discord.Embed(title=title, description=ending_status(game))
    return Card("apology", lambda moment: Content(embeds=[embed], rows=[[_play_again(game)]]))


def ending_status(game: Game) -> str | None:
    """The last line of `status`, once a game is over."""
    if game.winners:
        winners = [game.last_seat_of(each) for each in game.winners]
        return say("Winner: {players}", players=mentions_of(winners, ", "))
    if (ending := game.ending) is None:
        return None
    if ending.reason is EndReason.STOPPED and ending.by is not None:
        name = name_or_mention(game, ending.by)
        return say("{name} stopped the game. Nothing is recorded.", name=name)
    detail = obstacle_text(ending.obstacle) if ending.obstacle else ending.detail
    return f"{say(_WHY[ending.reason])} {detail}".strip()


def _content(game: Game, presenter: Presenter[Any], lessons: Sequence[HouseRuling]) -> Content:
    headline = _headline(game)
    honours = None
    if game.winners:
        honours = paragraphs(lines(*presenter.awards(game)), night_lines(game))
    notes = paragraphs(
        presenter.last_words(game),
        honours,
        lesson_lines(lessons, family_filter=game.family_filter),
        unrated_line(game) if game.winners else None,
    )
    table = [] if game.in_lobby else _final_table(game, presenter)
    while table and size(paragraphs(headline, lines(*table), notes)) > _LONGEST_DESCRIPTION:
        table.pop()
    embed = discord.Embed(
        title=_title(game),
        description=paragraphs(headline, lines(*table), notes),
        colour=YELLOW if game.winners else GREY,
    )
    return Content(embeds=[embed], rows=[[_play_again(game), *_other_games(game)]])


def _final_table(game: Game, presenter: Presenter[Any]) -> list[str]:
    def row(seat: Seat) -> str:
        standing = [name_in_standings(seat), presenter.score(seat), _remark(game, seat)]
        return " · ".join(filter(None, standing))

    seats = [seat for seat in final_table(game) if not seat.carried]
    if game.teams:
        teams = dict.fromkeys(seat.team for seat in seats if seat.team)
        return [_team_row(game, team, seats) for team in teams]
    if len(seats) <= _MOST_ROWS:
        return [row(seat) for seat in seats]
    # The card must fit a phone's screen, so the rest share some small print.
    leaders, rest = seats[:_LEADERS], seats[_LEADERS:]
    if len(seats) > MOST_LISTED:
        return [*map(row, leaders), f"-# {the_rest(game, len(rest))}"]
    others = listed([f"{name_of(seat)} ({_remark(game, seat) or seat.position})" for seat in rest])
    # Translators: follows the leaders. {players} is a list of names, each with its space.
    return [*map(row, leaders), say("-# Then {players}", players=others)]


def _team_row(game: Game, team: int, seats: Sequence[Seat]) -> str:
    members = [seat for seat in seats if seat.team == team]
    scorers = [f"{name_of(seat)} ({_remark(game, seat) or number(seat.total)})" for seat in members]
    name = f"**{team_name(team)}**"
    standing = say("{name} · space {space}", name=name, space=members[0].position)
    return lines(standing, f"-# {some_of(scorers, _ROOM_FOR_MEMBERS)}")


def _title(game: Game) -> str:
    if game.winners:
        return say("🏆 {title}: we have a winner!", title=game.title)
    return say("{title} is over", title=game.title)


def _remark(game: Game, seat: Seat) -> str | None:
    if game.was_kicked(seat):
        # Translators: follows the score of a player who was kicked.
        return say("removed")
    if seat.player in game.placed_last:
        # Translators: follows the score of a player who was put last as a penalty.
        return say("placed last")
    # Translators: follows the score of a player who left the game.
    return None if game.seat_of(seat.player) else say("left")


def _play_again(game: Game) -> Control:
    return button(say("Play again"), control_id(game.kind, "again"), discord.ButtonStyle.primary)


def _other_games(game: Game) -> list[Control]:
    return [
        button(say("Switch to {title}", title=other.title), control_id(kind, "switch"))
        for kind, other in GAMES.items()
        if kind != game.kind
    ]


def _headline(game: Game) -> str | None:
    if not game.winners:
        return ending_status(game)
    if game.placed_last.issuperset(game.winners):
        name = name_of(game.last_seat_of(game.winners[0]))
        return say(
            "**{name}** finished first, but is placed last for removing a player who was ahead.",
            name=name,
        )
    winners = map(game.last_seat_of, game.winners)
    sides = {seat.side: team_name(seat.team) if seat.team else name_of(seat) for seat in winners}
    names = [f"**{name}**" for name in sides.values()]
    if len(names) == 1:
        return say("{name} wins!", name=names[0])
    return say("{names} share the win!", names=some_of(names, _ROOM_FOR_WINNERS))
