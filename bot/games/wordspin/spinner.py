"""Where the spinner lands."""

from collections.abc import Collection, Sequence
from functools import cache, partial
from itertools import chain, islice, product
from random import Random
from typing import TypeVar

from bot.games.wordspin.answers import UsedAnswers, unused_answers
from bot.games.wordspin.spins import Spin
from bot.words import ENGLISH, Category, Language, Referee
from bot.words.own import AnyCategory, is_too_small

S = TypeVar("S", bound=AnyCategory | None)

FEWEST_ANSWERS = 5
FEWEST_CHOICES = 3
PLENTY_OF_ANSWERS = 15

Landing = tuple[Spin, tuple[AnyCategory, ...]]
"""A spin and, if it landed on Your Choice, the categories on offer."""

_YOUR_CHOICE = None
_PRINTED = tuple(Category)
_EASY_PAIRS = frozenset(product("BCDFGHLMPRST", "AEINORST"))


def has_your_choice(ring: Sequence[AnyCategory]) -> bool:
    return len(ring) >= FEWEST_CHOICES


def wild_spin(
    dice: Random,
    language: Language = ENGLISH,
    *,
    classic: bool,
    ring: Sequence[AnyCategory] = _PRINTED,
    earlier: Sequence[Spin] = (),
) -> Landing:
    first, other = dice.choice(_letter_pairs(language))
    category = dice.choice(not_again(_sectors(ring), earlier)) if classic else None
    is_choice = classic and category is _YOUR_CHOICE
    return Spin(first, other, category, language.code), tuple(ring) if is_choice else ()


def fair_spin(
    dice: Random,
    referee: Referee,
    *,
    classic: bool,
    used: Collection[str] = (),
    earlier: Sequence[Spin] = (),
    ring: Sequence[AnyCategory] = _PRINTED,
) -> Landing:
    """Lands only where enough familiar, unused answers exist, if there is such a place.

    The category is drawn first, so that one with few answers comes up as often as the rest.
    Letters that are only just fair make a hard round, so they come up less often.
    """
    count = partial(_count_unused, referee=referee, used=UsedAnswers(used, referee))
    spun = {(spin.first, spin.other) for spin in earlier}
    pairs = dice.sample(_letter_pairs(referee.language), len(referee.language.alphabet) ** 2)
    pairs.sort(key=spun.__contains__)  # a pair repeats only when no fresh one is left
    sectors = _sectors(ring) if classic else [None]
    sectors = dice.sample(sectors, len(sectors))
    fresh = not_again(ring, earlier)
    sectors.sort(key=lambda each: each not in (*fresh, _YOUR_CHOICE))

    language = referee.language.code
    offered = [each for each in fresh if not is_too_small(each)]
    for category in (each for each in sectors if not is_too_small(each)):
        if classic and category is _YOUR_CHOICE:
            for pair in pairs:
                choices = tuple(c for c in offered if count(Spin(*pair, c)) >= FEWEST_ANSWERS)
                if len(choices) >= min(FEWEST_CHOICES, len(fresh)):
                    return Spin(*pair, None, language), choices
            continue
        just_fair = None
        for spin in (Spin(*pair, category, language) for pair in pairs):
            answers = count(spin)
            if answers >= dice.randint(FEWEST_ANSWERS, PLENTY_OF_ANSWERS):
                return spin, ()
            if answers >= FEWEST_ANSWERS:
                just_fair = just_fair or spin
        if just_fair:
            return just_fair, ()
    # Every list is too small, or used up.
    bests = (
        max((Spin(*pair, each, language) for pair in pairs), key=count)
        for each in sectors
        if each or not classic
    )
    first = next(bests)
    return next(filter(count, chain([first], bests)), first), ()


def not_again(sectors: Sequence[S], earlier: Sequence[Spin]) -> Sequence[S]:
    """Without the last round's category, unless there is no other."""
    return [each for each in sectors if not earlier or each != earlier[-1].category] or sectors


def _sectors(ring: Sequence[AnyCategory]) -> list[AnyCategory | None]:
    return [*ring, _YOUR_CHOICE] if has_your_choice(ring) else [*ring]


@cache
def _letter_pairs(language: Language) -> list[tuple[str, str]]:
    return list(product(language.alphabet, language.alphabet))


def _count_unused(spin: Spin, referee: Referee, used: UsedAnswers) -> int:
    """Counts no further than plenty. Where the referee cannot count, easy letters have plenty."""
    if spin.category and not referee.knows(spin.category):
        return PLENTY_OF_ANSWERS if (spin.first, spin.other) in _EASY_PAIRS else 0
    return len(list(islice(unused_answers(spin, referee, used), PLENTY_OF_ANSWERS)))
