"""Finding the legal moves in a position. It never finds an offensive word."""

from collections.abc import Iterator

from bot.games.fullcircle.index import index_for
from bot.games.fullcircle.moves import Move, Position
from bot.words import Familiarity, Referee


def legal_moves(
    position: Position, referee: Referee, familiarity: Familiarity = Familiarity.RARE
) -> Iterator[Move]:
    """Every move whose word is at least that familiar, each found only when it is asked for."""
    index, house = index_for(referee), referee.house_dictionary()
    passed_over = {position.lone_s, *(word for word, allowed in house.items() if not allowed)}
    # The longest start comes first, so a word with two overlaps is found with the longer.
    for start in position.starts:
        for word in index.extensions(start, position.pool, familiarity):
            if word not in passed_over:
                passed_over.add(word)
                yield Move(word, len(start))
    if familiarity is Familiarity.RARE:
        for word in house.keys() - passed_over:
            if not position.misfit(word) and not referee.rule(word).offensive:
                yield position.move(word)


def has_legal_move(position: Position, referee: Referee) -> bool:
    return any(legal_moves(position, referee))


def best_familiar_move(position: Position, referee: Referee) -> Move | None:
    """The longest word that an ordinary adult knows and, of those, the one that reuses most."""
    moves = legal_moves(position, referee, Familiarity.KNOWN)
    return max(moves, key=lambda move: (len(move.word), move.overlap), default=None)
