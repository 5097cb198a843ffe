"""The messages that tell a channel of changes at the table: seats, and requests to stop."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from discord import ButtonStyle

from bot.games.game import EndReason, Game, Happening, Notice, StopRequest
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import Content, button, control_id
from cogs.kit.text import lines, size
from cogs.table.names import mention_of, name_in_orders, name_of

_MOST_TEXT = 1800  # of a message's 2,000 characters
_HAPPENINGS = {
    Happening.JOINED: "👋 **{name}** joined.",
    Happening.LEFT: "🚪 **{name}** left.",
    Happening.KICKED: "🚪 **{name}** was removed.",
    Happening.ABSENT: "💤 **{name}** was away, and gave up their seat.",
    Happening.RESIGNED: "🏳️ **{name}** resigned.",
    Happening.MADE_ROOM: "🪑 **{name}** gave up its seat to a person.",
    Happening.PLACED_LAST: "⚖️ **{name}** is placed last, for removing a player who was ahead.",
}


def announcement_cards(game: Game) -> list[Card]:
    """A step's notices share one message, so that joining and leaving cannot flood a channel."""
    cards = []
    for step, of_step in groupby(game.notices, key=lambda notice: notice.step):
        notices = tuple(of_step)
        render = partial(_notices, game, notices)
        cards.append(Card(f"notices:{step}", render, Version(essential=notices), urgent=True))
    for number, request in list(enumerate(game.stop_requests))[-2:]:
        live = request.refused_by is None and not game.ending
        version = Version(essential=live, helpful=live and tuple(_undecided(game, request)))
        cards.append(Card(f"stop:{number}", partial(_request, game, request), version, live=live))
    return cards


def notice_line(game: Game, notice: Notice) -> str:
    name = name_of(game.last_seat_of(notice.player))
    if notice.by is not None:
        return f"🚪 **{name}** was removed by {name_in_orders(game, notice.by)}."
    return _HAPPENINGS[notice.happening].format(name=name)


def _notices(game: Game, notices: Sequence[Notice], moment: Moment) -> Content:
    told = [notice_line(game, notice) for notice in notices]
    while size(lines(*told)) > _MOST_TEXT:
        del told[0]
    return Content(lines(*told))


def _undecided(game: Game, request: StopRequest) -> list[int]:
    return [person.player for person in game.people if person.player not in request.agreed]


def _request(game: Game, request: StopRequest, moment: Moment) -> Content:
    asked = (
        f"✋ {name_in_orders(game, request.asker)} asks to stop the game, with nothing recorded."
    )
    if request.refused_by is not None:
        name = name_of(game.last_seat_of(request.refused_by))
        return Content(lines(asked, f"**{name}** chose to play on."))
    if game.ending:
        agreed = game.ending.reason is EndReason.AGREED
        return Content(lines(asked, "Everyone agreed." if agreed else "The game ended first."))
    waiting = _undecided(game, request)
    mentions = " ".join(mention_of(game.last_seat_of(player)) for player in waiting)
    buttons = [
        button(
            "Agree to stop", control_id(game.kind, "stop", game.id, "agree"), ButtonStyle.danger
        ),
        button("Play on", control_id(game.kind, "stop", game.id, "play-on"), ButtonStyle.success),
    ]
    text = lines(asked, f"Play goes on until everyone agrees. Still to answer: {mentions}")
    return Content(text, rows=[buttons], ping=waiting)
