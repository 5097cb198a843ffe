"""Finding the legal moves in a position. It never finds an offensive word."""

from bot.games.fullcircle.index import index_for
from bot.games.fullcircle.moves import Move, Position
from bot.words import Familiarity, Referee


def legal_moves(
    position: Position, referee: Referee, familiarity: Familiarity = Familiarity.RARE
) -> dict[str, int]:
    """Each playable word that is at least that familiar, with its overlap."""
    index = index_for(referee)
    overlaps: dict[str, int] = {}
    for start in reversed(position.starts):  # so that a longer overlap replaces a shorter
        overlaps |= dict.fromkeys(index.extensions(start, position.pool, familiarity), len(start))
    for word in (*position.lone_s_words, *position.played):
        overlaps.pop(word, None)
    for word, allowed in referee.house_dictionary().items():
        if not allowed:
            overlaps.pop(word, None)
        elif familiarity is Familiarity.RARE and _is_playable(word, position, referee):
            overlaps[word] = position.move(word).overlap
    return overlaps


def has_legal_move(position: Position, referee: Referee) -> bool:
    # Everyday words are few, and nearly always enough.
    vocabularies = (Familiarity.EVERYDAY, Familiarity.RARE)
    return any(legal_moves(position, referee, familiarity) for familiarity in vocabularies)


def best_familiar_move(position: Position, referee: Referee) -> Move | None:
    """The longest word that an ordinary adult knows."""
    word = max(legal_moves(position, referee, Familiarity.KNOWN), key=len, default=None)
    return position.move(word) if word else None


def _is_playable(house_word: str, position: Position, referee: Referee) -> bool:
    return not position.misfit(house_word) and not referee.rule(house_word).offensive
