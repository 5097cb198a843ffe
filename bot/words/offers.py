"""The words that the bot may itself put forward, in either game."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType

from bot.words.lexicon import Lexicon, letters_of_spelling
from bot.words.rulings import Answer, Familiarity, RefereedCategory

_SHORTEST_ANSWER = 4


class Offers:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._by_initial = _index_answers(lexicon)
        self._by_spin: dict[tuple[str, str, RefereedCategory | None], tuple[Answer, ...]] = {}

    def for_spin(
        self, first: str, other: str, category: RefereedCategory | None
    ) -> tuple[Answer, ...]:
        spin = (first, other, category)
        if spin not in self._by_spin:
            if not {first, other}.issubset(self._lexicon.language.alphabet):
                return ()
            starting = self._by_initial.get((first, category), [])
            self._by_spin[spin] = tuple(each for each in starting if other in each.letters[1:])
        return self._by_spin[spin]

    @cached_property
    def dictionary_words(self) -> Mapping[str, Familiarity]:
        return MappingProxyType(
            {
                letters: traits.dictionary_familiarity
                for letters, (ruling, traits, _, _) in self._lexicon.core.items()
                if ruling.dictionary and not ruling.offensive
            }
        )


def _index_answers(lexicon: Lexicon) -> dict[tuple[str, RefereedCategory | None], list[Answer]]:
    offered: dict[str, Answer] = {}
    for traits, _, spellings, *_ in lexicon.presentable:
        for spelling in spellings if traits.offered or traits.offered_in else ():
            letters = spelling if spelling.isalpha() else letters_of_spelling(spelling)
            if len(letters) >= _SHORTEST_ANSWER and letters not in offered:
                shown = lexicon.accented(letters) or spelling
                offered[letters] = Answer(shown, letters, traits.familiarity)
    index: dict[tuple[str, RefereedCategory | None], list[Answer]] = defaultdict(list)
    for answer in sorted(offered.values(), key=lambda each: (-each.familiarity, each.letters)):
        traits = lexicon.core[answer.letters].traits
        for category in (None, *traits.offered_in) if traits.offered else traits.offered_in:
            index[answer.letters[0], category].append(answer)
    return index
