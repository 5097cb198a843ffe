"""What a lobby that Play again opened says of the last game's table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.catalogue import say, translatable
from bot.games.game import Game
from bot.games.nights import Hindrance
from cogs.delivery.cards import Card, Moment
from cogs.kit.content import Content
from cogs.kit.text import lines
from cogs.table.names import guest_name, some_of

_PINGS_ON_THE_LOBBY = 35  # a hundred mentions do not fit in one message
_ROOM_FOR_NAMES = 100
LEFT_OUT = {
    Hindrance.ELSEWHERE: translatable("Playing somewhere else, so not seated: {names}"),
    Hindrance.BARRED: translatable("Cannot be seated here: {names}"),
    Hindrance.NO_ROOM: translatable("No room at a table for {seats}: {names}"),
}


def with_roll_call(game: Game, cards: Sequence[Card]) -> list[Card]:
    """It heads the lobby's message, and goes when the game begins."""
    if not game.in_lobby or game.ending or not (game.night.called or game.night.left_out):
        return list(cards)
    cards = [
        card if card.step is None else replace(card, render=partial(_headed, game, card))
        for card in cards
    ]
    if rest := _seated(game, game.night.called[_PINGS_ON_THE_LOBBY:]):
        also = say("🪑 Seats are kept for these too: {players}", players=_mentions(rest))
        cards.append(Card("roll-call", lambda moment: Content(also, ping=rest)))
    return cards


def _headed(game: Game, lobby: Card, moment: Moment) -> Content:
    content = lobby.render(moment)
    told = []
    if called := _seated(game, game.night.called[:_PINGS_ON_THE_LOBBY]):
        told += [
            say("🪑 Another game! Seats are kept for {players}", players=_mentions(called)),
            say("-# Done for tonight? Do nothing: you drop out, with nothing on your record."),
        ]
    left_out = [each for each in game.night.left_out if not game.seat_of(each.guest.player)]
    for why, sentence in LEFT_OUT.items():
        if names := [guest_name(each.guest) for each in left_out if each.why is why]:
            told.append(say(sentence, names=some_of(names, _ROOM_FOR_NAMES), seats=game.most_seats))
    if any(each.why is Hindrance.NO_ROOM for each in left_out):
        told.append(say("-# They get their seats back in the next game that has room."))
    return replace(content, text=lines(*told, content.text), ping=called)


def _seated(game: Game, players: Sequence[int]) -> list[int]:
    return [player for player in players if game.seat_of(player)]


def _mentions(players: Sequence[int]) -> str:
    return " ".join(f"<@{player}>" for player in players)
