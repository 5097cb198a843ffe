"""The categories of a phrase that the lexicon does not list, worked out from its words."""

from collections.abc import Sequence

from bot.words.lexicon import Lexicon, Traits
from bot.words.rulings import Bar, Category, Familiarity

MAX_WORDS = 5
# Below these lengths, too many misspellings come apart into two words.
_SHORTEST_PART = 3
_SHORTEST_COMPOUND = 7
_ALSO_SUFFIXES = frozenset({"SHIP", "HOOD", "HEAD", "WARD"})

_JOINERS = frozenset({"AND", "N", "WITH", "ON", "IN"})
_BEFORE_A_PLACE = frozenset(
    {"LAKE", "LOCH", "MOUNT", "MT", "RIVER", "CAPE", "PORT", "FORT", "THE", "CENTRAL", "NORTH"}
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


def categories_of_phrase(words: Sequence[Word]) -> frozenset[Category]:
    """BEDSIDE TABLE is a kind of table and MARY BERRY a name, but BAD LEMON is only two words."""
    found = {Category.NAME} if _is_a_name(words) else set()
    if any(traits.rude for _, traits in words):
        return frozenset(found)  # PHILIP DICK is still a name
    if not found or Category.NAME not in words[0][1].offered_in:
        found |= _as_a_kind(words)
    if _is_a_named_place(words):
        found.add(Category.PLACE)
    return frozenset(found)


def categories_of_compound(letters: str, lexicon: Lexicon) -> frozenset[Category]:
    """The same for two well-known words that are typed with no space between them."""
    if len(letters) < _SHORTEST_COMPOUND:
        return frozenset()
    for cut in range(_SHORTEST_PART, len(letters) - _SHORTEST_PART + 1):
        if (first := lexicon.core.get(letters[:cut])) and (last := lexicon.core.get(letters[cut:])):
            ordinary = first.ruling.dictionary and first.traits.familiarity >= Familiarity.KNOWN
            known = last.ruling.dictionary and last.traits.familiarity > Familiarity.RARE
            lent = frozenset() if letters[cut:] in _ALSO_SUFFIXES else last.traits.lends
            rude = first.traits.rude or last.traits.rude
            if ordinary and known and first.traits.modifier and lent and not rude:
                return lent
    return frozenset()


def _as_a_kind(words: Sequence[Word]) -> frozenset[Category]:
    for position, (letters, _) in enumerate(words[1:-1], start=1):
        if letters == "OF" or letters in _JOINERS:
            before, after = _as_a_kind(words[:position]), _as_a_kind(words[position + 1 :])
            # A BOTTLE OF WINE is a bottle, and wine; EGG AND CHIPS is what both of them are.
            return before | (after & {Category.FOOD}) if letters == "OF" else before & after
    *modifiers, (_, head) = words
    return head.lends if all(traits.modifier for _, traits in modifiers) else frozenset()


def _is_a_name(words: Sequence[Word]) -> bool:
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


def _is_a_named_place(words: Sequence[Word]) -> bool:
    (first, _), *rest = words
    if first not in _BEFORE_A_PLACE or len(rest) > 1:
        return False
    _, named = rest[0]
    return Category.PLACE in named.categories - named.lends
