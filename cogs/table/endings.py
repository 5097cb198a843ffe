"""A game's last message."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.catalogue import say, translatable
from bot.games.game import EndReason, Game
from bot.games.seats import Seat
from bot.store import Store
from bot.store.results import RatingChange
from bot.words import HouseRuling
from cogs.delivery.cards import Card
from cogs.kit.content import GREY, YELLOW, Content, Control, button, control_id
from cogs.kit.text import lines, paragraphs, size
from cogs.table.lessons import lesson_lines
from cogs.table.names import mentions_of, name_of, name_or_mention, some_of, team_name
from cogs.table.obstacles import obstacle_text
from cogs.table.presenter import Presenter
from cogs.table.wording import final_table, name_in_standings, the_rest, those_listed, unrated_line

_LONGEST_DESCRIPTION = 4096
_ROOM_FOR_WINNERS = 400
ENDING = "ending"
"""The key of its card."""

_WHY = {
    EndReason.NO_SCORE: translatable("Nobody scored, so nobody wins and nothing is recorded."),
    EndReason.STOPPED: translatable("The game was stopped."),
    EndReason.AGREED: translatable("The players agreed to stop. Nothing is recorded."),
    EndReason.DESERTED: translatable("Nobody is left at the table, so the game is over."),
    EndReason.LOBBY_CLOSED: translatable("The lobby was quiet for too long, so it has closed."),
    EndReason.IDLE: translatable("Nobody played for a long time, so the game has closed."),
    EndReason.UNREACHABLE: translatable(
        "The game was set aside, because I could not post its messages."
    ),
    EndReason.FAULT: translatable("Sorry! I hit a bug and had to end this game. It is in my log."),
}


@dataclass(frozen=True, slots=True)
class Aftermath:
    """What a win did to the server's records."""

    ratings: Mapping[int, RatingChange] = field(default_factory=dict)
    lessons: Sequence[HouseRuling] = ()


async def aftermath_of(game: Game, store: Store) -> Aftermath:
    ratings = await store.results.rating_changes(game.id)
    return Aftermath(ratings, await store.rulings.lessons_of(game.id))


def ending_card(game: Game, presenter: Presenter[Any], aftermath: Callable[[], Aftermath]) -> Card:
    """`aftermath` is asked only as the card is sent, since it has to be read from the store."""
    scene = presenter.winning_scene(game) if game.winners else None
    return Card(ENDING, lambda moment: _content(game, presenter, aftermath()), scene=scene)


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


def _content(game: Game, presenter: Presenter[Any], aftermath: Aftermath) -> Content:
    def row(seat: Seat) -> str:
        rating = _rating(aftermath.ratings.get(seat.player))
        standing = [name_in_standings(seat), presenter.score(seat), _remark(game, seat)]
        return lines(" · ".join(filter(None, standing)), rating)

    headline = _headline(game)
    seats = [] if game.in_lobby else final_table(game)
    table = [row(seat) for seat in those_listed(seats)]
    notes = paragraphs(
        the_rest(game, len(seats) - len(table)),
        presenter.last_words(game),
        lesson_lines(aftermath.lessons, family_filter=game.family_filter),
        unrated_line(game) if game.winners else None,
    )
    while table and size(paragraphs(headline, lines(*table), notes)) > _LONGEST_DESCRIPTION:
        table.pop()
    embed = discord.Embed(
        title=_title(game),
        description=paragraphs(headline, lines(*table), notes),
        colour=YELLOW if game.winners else GREY,
    )
    return Content(embeds=[embed], rows=[[_play_again(game)]])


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


def _rating(change: RatingChange | None) -> str | None:
    if change is None:
        return None
    gain = f"{change.after - change.before:+}"
    # Translators: a player's new rating, and how far it moved: "1016 (+16)".
    return say("↳ rating {rating} ({change})", rating=change.after, change=gain)
