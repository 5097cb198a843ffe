"""Whether words that the lexicon does not list together are at least shaped like one answer.

Such a phrase is spelt right but in no category: nothing in its words tells a CAKE PAN from an
OCEAN PAN, so the real ones are listed.
"""

from collections.abc import Iterator, Sequence

from bot.words.language import Grammar
from bot.words.lexicon import Lexicon, Traits
from bot.words.rulings import Bar, Category, Familiarity

MAX_WORDS = 5
# Below these lengths, too many misspellings come apart into two words.
_SHORTEST_PART = 3
_SHORTEST_NAME = 4
_SHORTEST_COMPOUND = 7
_LONGEST_PART = 14
_MOST_JOINED_WORDS = 3

Word = tuple[str, Traits]


def could_be_a_compound(words: Sequence[Word], grammar: Grammar) -> bool:
    """OCEAN PAN could be a kind of pan and MARY TEXAS a name, but BAD LEMON is only two words."""
    if _could_be_a_name(words, grammar):
        return True  # even with a rude word in it, as PHILIP DICK has
    if any(traits.rude for _, traits in words):
        return False
    return _could_be_a_kind(words, grammar) or _could_be_a_place(words, grammar)


def could_be_joined_words(letters: str, lexicon: Lexicon) -> bool:
    """The same for well-known words that are typed with no space between them."""
    return len(letters) >= _SHORTEST_COMPOUND and any(
        len(words) > 1 and _go_together(words, lexicon.language.grammar)
        for words in _partings(letters, lexicon, _MOST_JOINED_WORDS)
    )


def _partings(letters: str, lexicon: Lexicon, most: int) -> Iterator[list[Word]]:
    """The ways to read `letters` as `most` well-known words or fewer."""
    if (last := lexicon.core.get(letters)) and last.traits.familiarity > Familiarity.RARE:
        yield [(letters, last.traits)]
    longest = min(len(letters) - _SHORTEST_PART, _LONGEST_PART) if most > 1 else 0
    for cut in range(2, longest + 1):
        particle = (start := letters[:cut]) in lexicon.language.grammar.joined_particles
        if not (first := lexicon.find(start) if particle else lexicon.core.get(start)):
            continue
        if particle or (cut >= _SHORTEST_PART and first.traits.familiarity >= Familiarity.KNOWN):
            for rest in _partings(letters[cut:], lexicon, most - 1):
                yield [(start, first.traits), *rest]


def _go_together(words: Sequence[Word], grammar: Grammar) -> bool:
    """Stricter than for words that are typed apart, since a misspelling may come apart by luck."""
    if words[-1][0] in grammar.also_suffixes or any(traits.rude for _, traits in words):
        return False
    # Three letters are very often somebody's name.
    if any(
        traits.bar and len(word) < _SHORTEST_NAME and not grammar.is_a_particle(word)
        for word, traits in words
    ):
        return False
    _, head = words[0 if grammar.head_first else -1]
    return bool(head.kinds or head.offered_in) and head.noun and could_be_a_compound(words, grammar)


def _could_be_a_kind(words: Sequence[Word], grammar: Grammar) -> bool:
    if grammar.head_first:
        (_, head), *rest = words
        return (
            bool(head.kinds)
            and words[-1][0] not in grammar.joiners
            and all(traits.modifier or word in grammar.joiners for word, traits in rest)
        )
    for position, (letters, _) in enumerate(words[1:-1], start=1):
        if letters in grammar.joiners:
            sides = words[:position], words[position + 1 :]
            if all(side[-1][1].kinds and _could_be_a_kind(side, grammar) for side in sides):
                return True
    return all(traits.modifier for _, traits in words[:-1])


def _could_be_a_name(words: Sequence[Word], grammar: Grammar) -> bool:
    (first, first_traits), *middle, (_, last_traits) = words
    # Before CHENEY, DICK can only be a name.
    plainly_named = first_traits.rude and _is_chiefly_a_name(last_traits)
    return (
        (
            first in grammar.before_a_name
            or _is_chiefly_a_name(first_traits)
            or (plainly_named and Category.NAME in first_traits.categories)
        )
        and all(
            Category.NAME in each.categories or word in grammar.inside_a_name
            for word, each in middle
        )
        and Category.NAME in last_traits.categories
    )


def _is_chiefly_a_name(traits: Traits) -> bool:
    # BROWN and RICE are surnames, but nobody is called Brown Rice.
    return Category.NAME in traits.offered_in or (
        Category.NAME in traits.categories and traits.bar is Bar.PROPER_NOUN
    )


def _could_be_a_place(words: Sequence[Word], grammar: Grammar) -> bool:
    (first, _), *rest = words
    return (
        first in grammar.before_a_place
        and len(rest) == 1
        and Category.PLACE in rest[0][1].categories
    )
