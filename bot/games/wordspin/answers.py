"""One answer has many forms: HORNET and HORNETS, GRAY and GREY, ST LUCIA and SAINT LUCIA."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from bot.games.wordspin.spins import Spin
from bot.words import Answer, Referee


@lru_cache(maxsize=20_000)
def _key_of_used(referee: Referee, word: str) -> str:
    """Every DM is checked against all that its game has used."""
    return referee.answer_key(word)


class UsedAnswers(Collection[str]):
    """Words that have been revealed. Every form of one of them is `in` it."""

    def __init__(self, words: Collection[str], referee: Referee) -> None:
        self._words = words
        self._key_of = referee.answer_key
        self._keys = frozenset(_key_of_used(referee, word) for word in words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._key_of(word) in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


@lru_cache(maxsize=32)
def used_answers(words: frozenset[str], referee: Referee) -> UsedAnswers:
    """A crowd uses up thousands of words, which are too many to look up again for each DM."""
    return UsedAnswers(words, referee)


def unused_answers(spin: Spin, referee: Referee, used: UsedAnswers) -> Iterator[Answer]:
    """What the bot may offer for a spin, the most familiar first, and each answer in one form."""
    offered: set[str] = set()
    for answer in referee.answers(spin.first, spin.other, spin.category):
        key = referee.answer_key(answer.letters)
        if key not in offered and answer.letters not in used:
            offered.add(key)
            yield answer
