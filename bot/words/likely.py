"""The word that a misspelling most likely stands for.

Enchant's own suggestions take tens of milliseconds, too long for the event loop. Here the
candidates are the words one slip away and the words that sound alike, both found by look-up.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from bot.words.lexicon import Lexicon, letters_of_spelling
from bot.words.rulings import Familiarity

_VOWELS = frozenset("AEIOUY")
_LIKE_SOUNDS = frozenset({"CK", "KC", "CS", "SC", "SZ", "ZS", "GJ", "JG", "MN", "NM", "KQ", "QK"})
_SOUND_RULES = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        (r"PH", "F"),
        (r"(?<=[AEIOU])GH|(?<=\w)H", ""),
        (r"X", "KS"),
        (r"T(?=I[AO])|C(?=[EIY])|Z", "S"),
        (r"[CQ]", "K"),
        (r"DG|J", "G"),
        (r"(?<=\w)[AEIOUYW]", ""),
        (r"(\w)\1+", r"\1"),
    ]
]
_SHORTEST = 3
_MOST_SOUNDALIKES = 12
_COST_OF_A_STEP_IN_FAMILIARITY = 0.17
# In a round, the first letter is given, so it is seldom the mistake.
_COST_OF_ANOTHER_INITIAL = 0.6


def sound_of(letters: str) -> str:
    """The initial and the consonant sounds of a word, or of each of several words."""
    for pattern, sound in _SOUND_RULES:
        letters = pattern.sub(sound, letters)
    return letters


def one_slip_from(letters: str, alphabet: str) -> Iterator[str]:
    """Everything that one letter dropped, swapped, changed or added turns `letters` into."""
    for position in range(len(letters) + 1):
        before, after = letters[:position], letters[position:]
        rest = after[1:]
        yield before + rest
        yield before + rest[:1] + after[:1] + rest[1:]
        for letter in alphabet:
            yield before + letter + rest
            yield before + letter + after


def slip_cost(typed: str, meant: str) -> float:
    """An edit distance in which the slips that people really make are cheap."""
    extra, missing = _costs_of_dropping(typed), [0.85 * cost for cost in _costs_of_dropping(meant)]
    row = [0.0]
    for cost in missing:
        row.append(row[-1] + cost)
    earlier = row
    for i, got in enumerate(typed):
        above, row = row, [row[0] + extra[i]]
        for j, wanted in enumerate(meant):
            if got == wanted:
                cost = above[j]
            else:
                alike = (got in _VOWELS and wanted in _VOWELS) or got + wanted in _LIKE_SOUNDS
                change = 0.6 if alike else 1.1
                cost = min(above[j] + change, above[j + 1] + extra[i], row[j] + missing[j])
                if i and j and got == meant[j - 1] and wanted == typed[i - 1]:
                    cost = min(cost, earlier[j - 1] + 0.55)
            row.append(cost)
        earlier = above
    return row[-1]


def _costs_of_dropping(letters: str) -> list[float]:
    return [
        0.35 if letter == previous else 0.7 if letter in _VOWELS or letter == "H" else 1.0
        for previous, letter in zip(f" {letters}", letters, strict=False)
    ]


class LikelyWords:
    def __init__(self, lexicon: Lexicon) -> None:
        self._entries = lexicon.core
        self._alphabet = lexicon.language.alphabet
        self._accented = lexicon.accented
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        self._marked_spellings: dict[str, str] = {}
        for group in lexicon.presentable:
            plain = set(filter(str.isalpha, group.spellings))
            for spelling in group.spellings:
                letters = spelling if spelling in plain else letters_of_spelling(spelling)
                if letters not in plain:
                    self._marked_spellings.setdefault(letters, spelling)
                if group.traits.familiarity >= Familiarity.KNOWN:
                    self._by_initial[letters[0]].append(letters)
        self._by_sound: dict[str, dict[str, list[str]]] = {}

    def nearest(self, letters: str) -> str | None:
        """The likeliest word that the bot may say, or None if nothing is close."""
        if len(letters) < _SHORTEST or letters[0] not in self._alphabet:
            return None
        candidates = {*self._slips(letters), *self._soundalikes(letters)}
        candidates.discard(letters)
        if not candidates:
            return None
        cost, best = min((self._cost(letters, word), word) for word in candidates)
        if cost > 1.2 + 0.15 * len(letters):
            return None
        return self._accented(best) or self._marked_spellings.get(best, best)

    def is_near_a_known_word(self, letters: str) -> bool:
        near = (self._entries[word].traits for word in self._slips(letters))
        return any(traits.familiarity >= Familiarity.KNOWN for traits in near)

    def is_near_any_word(self, letters: str) -> bool:
        return bool(self._slips(letters))

    def _slips(self, letters: str) -> set[str]:
        slips = self._entries.keys() & one_slip_from(letters, self._alphabet)
        return {word for word in slips if self._entries[word].traits.presentable}

    def _cost(self, typed: str, meant: str) -> float:
        steps = Familiarity.EVERYDAY - self._entries[meant].traits.familiarity
        return (
            slip_cost(typed.replace("PH", "F"), meant.replace("PH", "F"))
            + _COST_OF_A_STEP_IN_FAMILIARITY * steps
            + _COST_OF_ANOTHER_INITIAL * (typed[0] != meant[0])
        )

    def _soundalikes(self, letters: str) -> list[str]:
        alike = self._sounds(letters[0]).get(sound_of(letters), [])
        used = set(letters)

        def unlikeness(word: str) -> int:
            return len(used.symmetric_difference(word)) + abs(len(word) - len(letters))

        return sorted(alike, key=unlikeness)[:_MOST_SOUNDALIKES]

    def _sounds(self, initial: str) -> dict[str, list[str]]:
        # Indexed an initial at a time, so that neither start-up nor any one call pays for all.
        if initial not in self._by_sound:
            words = self._by_initial.get(initial, [])
            index = defaultdict(list)
            for word, sound in zip(words, sound_of(" ".join(words)).split(), strict=True):
                index[sound].append(word)
            self._by_sound[initial] = index
        return self._by_sound[initial]
