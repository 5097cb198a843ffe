"""Where the spinner lands."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import islice, product
from random import Random

from bot.games.wordspin.answers import UsedAnswers, unused_answers
from bot.games.wordspin.spins import Spin
from bot.words import ENGLISH, Category, Language, Referee

FEWEST_ANSWERS = 5
FEWEST_CHOICES = 3
PLENTY_OF_ANSWERS = 15

Landing = tuple[Spin, tuple[Category, ...]]
"""A spin and, if it landed on Your Choice, the categories on offer."""

_YOUR_CHOICE = None
_SECTORS = (*Category, _YOUR_CHOICE)


def wild_spin(dice: Random, language: Language = ENGLISH, *, classic: bool) -> Landing:
    first, other = dice.choice(_letter_pairs(language))
    category = dice.choice(_SECTORS) if classic else None
    is_choice = classic and category is _YOUR_CHOICE
    return Spin(first, other, category, language.code), tuple(Category) if is_choice else ()


def fair_spin(
    dice: Random,
    referee: Referee,
    *,
    classic: bool,
    used: Collection[str] = (),
    earlier: Sequence[Spin] = (),
) -> Landing:
    """Lands only where enough familiar, unused answers exist.

    The category is drawn first, so that one with few answers comes up as often as the rest.
    Letters that are only just fair make a hard round, so they come up less often.
    """
    used = UsedAnswers(used, referee)
    spun = {(spin.first, spin.other) for spin in earlier}
    pairs = dice.sample(_letter_pairs(referee.language), len(referee.language.alphabet) ** 2)
    pairs.sort(key=spun.__contains__)  # a pair repeats only when no fresh one is left
    sectors = dice.sample(_SECTORS, len(_SECTORS)) if classic else [None]
    if classic and earlier and sectors[0] is earlier[-1].category:
        sectors.append(sectors.pop(0))

    for category, (first, other) in product(sectors, pairs):
        spin = Spin(first, other, category, referee.language.code)
        if classic and category is _YOUR_CHOICE:
            choices = tuple(
                each
                for each in Category
                if _count_unused(Spin(first, other, each), referee, used) >= FEWEST_ANSWERS
            )
            if len(choices) >= FEWEST_CHOICES:
                return spin, choices
        elif _count_unused(spin, referee, used) >= dice.randint(FEWEST_ANSWERS, PLENTY_OF_ANSWERS):
            return spin, ()
    return wild_spin(dice, referee.language, classic=classic)  # the game has used up the lexicon


@cache
def _letter_pairs(language: Language) -> list[tuple[str, str]]:
    return list(product(language.alphabet, language.alphabet))


def _count_unused(spin: Spin, referee: Referee, used: UsedAnswers) -> int:
    """Counts no further than plenty."""
    return len(list(islice(unused_answers(spin, referee, used), PLENTY_OF_ANSWERS)))
