"""A game's last message."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.games.game import EndReason, Game
from bot.games.seats import Seat
from bot.store import Store
from bot.store.results import RatingChange
from bot.words import HouseRuling
from bot.words.prose import listed
from cogs.delivery.cards import Card
from cogs.kit.content import GREY, YELLOW, Content, Control, button, control_id
from cogs.kit.text import lines, paragraphs, size
from cogs.table.lessons import lesson_lines
from cogs.table.names import mention_of, name_in_orders, name_of
from cogs.table.obstacles import obstacle_text
from cogs.table.presenter import Presenter
from cogs.table.wording import final_table, name_in_standings, unrated_line

_MOST_FOR_THE_TABLE = 2600  # of an embed's 4,096 characters
_WHY = {
    EndReason.NO_SCORE: "Nobody scored, so nobody wins and nothing is recorded.",
    EndReason.STOPPED: "The game was stopped.",
    EndReason.AGREED: "The players agreed to stop. Nothing is recorded.",
    EndReason.DESERTED: "Nobody is left at the table, so the game is over.",
    EndReason.LOBBY_CLOSED: "The lobby closed after 10 quiet minutes.",
    EndReason.IDLE: "Nobody played for a day, so the game has closed.",
    EndReason.UNREACHABLE: "The game was set aside, because I could not post its messages.",
    EndReason.FAULT: "Sorry! I hit a bug and had to end this game. It is in my log.",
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
    return Card("ending", lambda moment: _content(game, presenter, aftermath()), scene=scene)


def apology_card(game: Game) -> Card:
    """Tells nothing of the game itself, since that is where the bug may be."""
    embed = discord.Embed(title=f"{game.title} is over", description=ending_status(game))
    return Card("apology", lambda moment: Content(embeds=[embed], rows=[[_play_again(game)]]))


def ending_status(game: Game) -> str | None:
    """The last line of `status`, once a game is over."""
    if game.winners:
        return f"Winner: {', '.join(mention_of(game.last_seat_of(each)) for each in game.winners)}"
    if (ending := game.ending) is None:
        return None
    if ending.reason is EndReason.STOPPED and ending.by is not None:
        return f"{name_in_orders(game, ending.by)} stopped the game. Nothing is recorded."
    detail = obstacle_text(ending.obstacle) if ending.obstacle else ending.detail
    return f"{_WHY[ending.reason]} {detail}".strip()


def _content(game: Game, presenter: Presenter[Any], aftermath: Aftermath) -> Content:
    def row(seat: Seat) -> str:
        rating = _rating(aftermath.ratings.get(seat.player))
        standing = [name_in_standings(seat), presenter.score(seat), _fate(game, seat)]
        return lines(" · ".join(filter(None, standing)), rating)

    table = [] if game.in_lobby else [row(seat) for seat in final_table(game)]
    while size(lines(*table)) > _MOST_FOR_THE_TABLE:
        table.pop()
    lessons = lesson_lines(aftermath.lessons, family_filter=game.family_filter)
    unrated = unrated_line(game) if game.winners else None
    embed = discord.Embed(
        title=f"🏆 {game.title}: we have a winner!" if game.winners else f"{game.title} is over",
        description=paragraphs(
            _headline(game), lines(*table), presenter.last_words(game), lessons, unrated
        ),
        colour=YELLOW if game.winners else GREY,
    )
    return Content(embeds=[embed], rows=[[_play_again(game)]])


def _fate(game: Game, seat: Seat) -> str | None:
    if game.was_kicked(seat):
        return "removed"
    if seat.player in game.placed_last:
        return "placed last"
    return None if game.seat_of(seat.player) else "left"


def _play_again(game: Game) -> Control:
    return button("Play again", control_id(game.kind, "again"), discord.ButtonStyle.primary)


def _headline(game: Game) -> str | None:
    if not game.winners:
        return ending_status(game)
    if game.placed_last.issuperset(game.winners):
        name = name_of(game.last_seat_of(game.winners[0]))
        return f"**{name}** finished first, but is placed last for removing a player who was ahead."
    names = listed([f"**{name_of(game.last_seat_of(each))}**" for each in game.winners])
    return f"{names} wins!" if len(game.winners) == 1 else f"{names} share the win!"


def _rating(change: RatingChange | None) -> str | None:
    return f"↳ rating {change.after} ({change.after - change.before:+})" if change else None
