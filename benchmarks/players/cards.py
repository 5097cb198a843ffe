"""Telling a game's messages apart by their controls, whose ids are `game:verb:id:number`."""

from collections.abc import Callable, Hashable

from benchmarks.standin import Message

LOBBY, BOARD, ROUND, REVEAL, TURN, ENDING = "join", "spin", "write", "ready", "play", "again"


def number_of(message: Message, card: str) -> int:
    """Its round or turn, or 0 if it is not that kind of card. A board has the next round's."""
    details = message.offered.get(card, [])
    return int(details[1]) if len(details) > 1 else 0


def is_card(card: str, at_least: int = 0) -> Callable[[Message], bool]:
    return lambda message: card in message.offered and number_of(message, card) >= at_least


def is_ballot_on(word: str) -> Callable[[Message], bool]:
    return lambda message: word in message.title and not message.offered


def identity(message: Message, before: Message | None) -> Hashable:
    """The same for two copies of a message.

    A plain announcement may be made again later, so it is a copy only of the one just before it.
    """
    for card in (BOARD, ROUND, REVEAL, TURN, LOBBY, ENDING):
        if card in message.offered:
            return card, number_of(message, card)
    if message.title:
        return message.title
    return before.id if before and before.text == message.text else message.id
