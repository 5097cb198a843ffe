"""The messages that tell a channel of changes at the table: seats, and requests to stop."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from discord import ButtonStyle

from bot.catalogue import number, say, translatable
from bot.games.game import EndReason, Game, Happening, Notice, StopRequest
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import Content, button, control_id
from cogs.kit.text import lines, size
from cogs.table.names import (
    MOST_MENTIONS,
    mentions_of,
    name_of,
    name_or_mention,
    some_of,
    team_name,
)

_MOST_TEXT = 1800  # of a message's 2,000 characters
_HAPPENINGS = {
    Happening.JOINED: translatable("👋 **{name}** joined."),
    Happening.LEFT: translatable("🚪 **{name}** left."),
    Happening.KICKED: translatable("🚪 **{name}** was removed."),
    Happening.ABSENT: translatable("💤 **{name}** was away, and gave up their seat."),
    Happening.RESIGNED: translatable("🏳️ **{name}** resigned."),
    Happening.MADE_ROOM: translatable("🪑 **{name}** gave up its seat to a person."),
    Happening.PLACED_LAST: translatable(
        "⚖️ **{name}** is placed last, for removing a player who was ahead."
    ),
}
_ROOM_FOR_NAMES = 150
_MOST_LINES = 10
_IN_BULK = {
    # Translators: in these, {total} is how many players there are in the list {names}.
    Happening.JOINED: translatable("👋 Joined ({total}): {names}"),
    Happening.LEFT: translatable("🚪 Left ({total}): {names}"),
    Happening.KICKED: translatable("🚪 Removed ({total}): {names}"),
    Happening.ABSENT: translatable("💤 Away, and gave up their seats ({total}): {names}"),
    Happening.RESIGNED: translatable("🏳️ Resigned ({total}): {names}"),
    Happening.MADE_ROOM: translatable("🪑 Gave up their seats to people ({total}): {names}"),
    Happening.PLACED_LAST: translatable("⚖️ Placed last ({total}): {names}"),
}


def announcement_cards(game: Game) -> list[Card]:
    """A step's notices share one message, so that joining and leaving cannot flood a channel."""
    cards = []
    for step, of_step in groupby(game.notices, key=lambda notice: notice.step):
        notices = tuple(of_step)
        render = partial(_notices, game, notices)
        cards.append(Card(f"notices:{step}", render, Version(essential=notices), urgent=True))
    for index, request in list(enumerate(game.stop_requests))[-2:]:
        live = request.refused_by is None and not game.ending
        version = Version(essential=live, helpful=live and tuple(_undecided(game, request)))
        cards.append(Card(f"stop:{index}", partial(_request, game, request), version, live=live))
    return cards


def notice_line(game: Game, notice: Notice) -> str:
    seat = game.last_seat_of(notice.player)
    name = name_of(seat)
    if notice.happening is Happening.JOINED and seat.team:
        return say("👋 **{name}** joined {team}.", name=name, team=team_name(seat.team))
    if notice.by is not None:
        return removal_line(name, by=name_or_mention(game, notice.by))
    return say(_HAPPENINGS[notice.happening], name=name)


def removal_line(name: str, by: str) -> str:
    return say("🚪 **{name}** was removed by {remover}.", name=name, remover=by)


def _notices(game: Game, notices: Sequence[Notice], moment: Moment) -> Content:
    told = [notice_line(game, notice) for notice in notices]
    if len(told) > _MOST_LINES or size(lines(*told)) > _MOST_TEXT:
        told = [_in_bulk(game, [n for n in notices if n.happening is each]) for each in _IN_BULK]
    return Content(lines(*told))


def _in_bulk(game: Game, notices: Sequence[Notice]) -> str:
    """One line for notices of one kind, the newest first."""
    if len(notices) <= 1:
        return notice_line(game, notices[0]) if notices else ""
    names = [name_of(game.last_seat_of(notice.player)) for notice in reversed(notices)]
    listing = some_of(names, _ROOM_FOR_NAMES)
    return say(_IN_BULK[notices[0].happening], total=number(len(names)), names=listing)


def _undecided(game: Game, request: StopRequest) -> list[int]:
    return [person.player for person in game.people if person.player not in request.agreed]


def _request(game: Game, request: StopRequest, moment: Moment) -> Content:
    asker = name_or_mention(game, request.asker)
    asked = say("✋ {name} asks to stop the game, with nothing recorded.", name=asker)
    if request.refused_by is not None:
        name = name_of(game.last_seat_of(request.refused_by))
        return Content(lines(asked, say("**{name}** chose to play on.", name=name)))
    if game.ending:
        if game.ending.reason is EndReason.AGREED:
            return Content(lines(asked, say("Everyone agreed.")))
        return Content(lines(asked, say("The game ended first.")))
    waiting = _undecided(game, request)
    mentions = mentions_of([game.last_seat_of(player) for player in waiting])
    answer = partial(control_id, game.kind, "stop", game.id)
    buttons = [
        button(say("Agree to stop"), answer("agree"), ButtonStyle.danger),
        button(say("Play on"), answer("play-on"), ButtonStyle.success),
    ]
    text = say("Play goes on until everyone agrees. Still to answer: {players}", players=mentions)
    return Content(lines(asked, text), rows=[buttons], ping=waiting[:MOST_MENTIONS])
