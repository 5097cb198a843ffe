"""The dictionary, arranged to say quickly which words some tiles can make.

The words are sorted, so those with one beginning lie together. A set of words is an integer with
a bit for each, so ruling out every word that needs a third E is a single operation.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from itertools import compress, repeat

from bot.games.fullcircle.moves import FEWEST_LETTERS
from bot.games.fullcircle.tiles import RING_SLOTS
from bot.words import ENGLISH, Familiarity, Referee

_AFTER_Z = "\uffff"
_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


class WordIndex:
    def __init__(
        self, dictionary: Mapping[str, Familiarity], alphabet: str = ENGLISH.alphabet
    ) -> None:
        self.dictionary = dictionary
        self._words = sorted(w for w in dictionary if FEWEST_LETTERS <= len(w) <= RING_SLOTS)
        familiarities = bytes(map(dictionary.__getitem__, self._words))
        self._familiar = {level: _at_least(level, familiarities) for level in Familiarity}
        self._needing_more: dict[str, list[int]] = {}
        """By a letter and a number of its tiles, the words for which that is too few."""
        for letter in alphabet:
            counts = bytes(map(str.count, self._words, repeat(letter)))
            most = max(counts, default=0)
            self._needing_more[letter] = [_at_least(tiles + 1, counts) for tiles in range(most)]

    def extensions(self, start: str, pool: str, familiarity: Familiarity) -> Iterator[str]:
        """The words that add one or more of the pool's tiles to `start`, in alphabetical order."""
        first, end = bisect_right(self._words, start), bisect_left(self._words, start + _AFTER_Z)
        if first == end:
            return iter(())
        tiles, out_of_reach = start + pool, 0
        for letter, needing_more in self._needing_more.items():
            if (count := tiles.count(letter)) < len(needing_more):
                out_of_reach |= needing_more[count]
        found = (self._familiar[familiarity] & ~out_of_reach) >> first & ((1 << end - first) - 1)
        flags = f"{found:b}"[::-1].encode().translate(_DIGITS_AS_FLAGS)
        return compress(self._words[first:end], flags)


def _at_least(least: int, values: bytes) -> int:
    """The set of the words whose value is `least` or more."""
    digits = values.translate(b"0" * least + b"1" * (256 - least))
    return int(b"0" + digits[::-1], 2)


# By the dictionary's identity, which is safe because each index keeps its dictionary alive.
_INDEXES: dict[int, WordIndex] = {}


def index_for(referee: Referee) -> WordIndex:
    """The first call builds it, so make that call at start-up. Every server shares it."""
    dictionary = referee.dictionary_words()
    if id(dictionary) not in _INDEXES:
        _INDEXES[id(dictionary)] = WordIndex(dictionary, referee.language.alphabet)
    return _INDEXES[id(dictionary)]
