"""Whether words that the lexicon does not list together are at least shaped like one answer.

Such a phrase is spelt right but in no category: nothing in its words tells a CAKE PAN from an
OCEAN PAN, so the real ones are listed.
"""

from collections.abc import Sequence

from bot.words.lexicon import Lexicon, Traits
from bot.words.rulings import Bar, Category, Familiarity

MAX_WORDS = 5
# Below these lengths, too many misspellings come apart into two words.
_SHORTEST_PART = 3
_SHORTEST_COMPOUND = 7
_ALSO_SUFFIXES = frozenset({"SHIP", "HOOD", "HEAD", "WARD"})

_JOINERS = frozenset({"AND", "N", "WITH", "ON", "IN", "OF"})
_BEFORE_A_PLACE = frozenset(
    {"LAKE", "LOCH", "MOUNT", "MT", "RIVER", "CAPE", "PORT", "FORT", "CENTRAL", "NORTH"}
    | {"SOUTH", "EAST", "WEST", "NORTHERN", "SOUTHERN", "EASTERN", "WESTERN", "DOWNTOWN"}
    | {"COUNTY", "GREATER"}
)
_BEFORE_A_NAME = frozenset(
    {"MR", "MRS", "MS", "MISS", "DR", "DOCTOR", "SIR", "DAME", "LADY", "LORD", "KING", "QUEEN"}
    | {"PRINCE", "PRINCESS", "SAINT", "ST", "POPE", "PRESIDENT", "CAPTAIN", "PROFESSOR"}
)
_INSIDE_A_NAME = frozenset({"DE", "DA", "DI", "DEL", "LA", "LE", "VAN", "VON", "DER", "BIN", "AL"})
# Words that are in order inside a phrase, though some are no word on their own.
PARTICLES = _JOINERS | _BEFORE_A_PLACE | _BEFORE_A_NAME | _INSIDE_A_NAME

Word = tuple[str, Traits]


def could_be_a_compound(words: Sequence[Word]) -> bool:
    """OCEAN PAN could be a kind of pan and MARY TEXAS a name, but BAD LEMON is only two words."""
    if _could_be_a_name(words):
        return True  # even with a rude word in it, as PHILIP DICK has
    if any(traits.rude for _, traits in words):
        return False
    return _could_be_a_kind(words) or _could_be_a_place(words)


def could_be_joined_words(letters: str, lexicon: Lexicon) -> bool:
    """The same for two well-known words that are typed with no space between them."""
    if len(letters) < _SHORTEST_COMPOUND:
        return False
    for cut in range(_SHORTEST_PART, len(letters) - _SHORTEST_PART + 1):
        start, end = letters[:cut], letters[cut:]
        if (first := lexicon.core.get(start)) and (last := lexicon.core.get(end)):
            usual = first.traits.familiarity >= Familiarity.KNOWN or start in _BEFORE_A_PLACE
            known = usual and last.traits.familiarity > Familiarity.RARE
            words = [(start, first.traits), (end, last.traits)]
            if known and end not in _ALSO_SUFFIXES and _go_together(words):
                return True
    return False


def _go_together(words: Sequence[Word]) -> bool:
    """Stricter than for words that are typed apart, since a misspelling may come apart by luck."""
    (_, first), (_, last) = words
    if first.rude or last.rude:
        return False
    if first.bar is None and last.bar is None and first.modifier and last.kinds:
        return True
    if Category.NAME in first.offered_in and Category.NAME in last.offered_in:
        return True
    return Category.PLACE in last.offered_in and _could_be_a_place(words)


def _could_be_a_kind(words: Sequence[Word]) -> bool:
    for position, (letters, _) in enumerate(words[1:-1], start=1):
        if letters in _JOINERS:
            sides = words[:position], words[position + 1 :]
            if all(side[-1][1].kinds and _could_be_a_kind(side) for side in sides):
                return True
    return all(traits.modifier for _, traits in words[:-1])


def _could_be_a_name(words: Sequence[Word]) -> bool:
    (first, first_traits), *middle, (_, last_traits) = words
    # Before CHENEY, DICK can only be a name.
    plainly_named = first_traits.rude and _is_chiefly_a_name(last_traits)
    return (
        (
            first in _BEFORE_A_NAME
            or _is_chiefly_a_name(first_traits)
            or (plainly_named and Category.NAME in first_traits.categories)
        )
        and all(Category.NAME in each.categories or word in _INSIDE_A_NAME for word, each in middle)
        and Category.NAME in last_traits.categories
    )


def _is_chiefly_a_name(traits: Traits) -> bool:
    # BROWN and RICE are surnames, but nobody is called Brown Rice.
    return Category.NAME in traits.offered_in or (
        Category.NAME in traits.categories and traits.bar is Bar.PROPER_NOUN
    )


def _could_be_a_place(words: Sequence[Word]) -> bool:
    (first, _), *rest = words
    return first in _BEFORE_A_PLACE and len(rest) == 1 and Category.PLACE in rest[0][1].categories
