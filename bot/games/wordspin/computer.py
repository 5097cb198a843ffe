"""How a computer fills its sheet. It is given the spin and the used words, and nothing else."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from random import Random

from bot.games.seats import Level
from bot.games.wordspin.sheets import BOXES, Entry
from bot.games.wordspin.spins import Spin
from bot.words import (
    Answer,
    Category,
    Familiarity,
    MoreCategory,
    Referee,
    RefereedCategory,
)
from bot.words.own import AnyCategory, OwnCategory


@dataclass(frozen=True, slots=True)
class _Skill:
    vocabulary: Familiarity
    words_written: tuple[int, ...]
    """One of these is drawn for each sheet."""
    ideas: int
    """How many answers come to mind. It writes the best of them."""
    near_misses: float
    """The chance that a box after the first gets a near miss, if the spin has one."""
    slips: float
    """The chance that a word after the first loses one of a pair of letters, if it has a pair."""


_SKILLS = {
    Level.EASY: _Skill(Familiarity.EVERYDAY, (1, 1, 2, 2, 3, 3), 3, near_misses=0.3, slips=0.25),
    Level.NORMAL: _Skill(Familiarity.COMMON, (1, 2, 2, 3, 3, 3), 3, near_misses=0.15, slips=0.1),
    Level.HARD: _Skill(Familiarity.KNOWN, (2, 2, 3, 3, 3), 5, near_misses=0.05, slips=0),
}
# What a person might try for a category, such as MUTTON for a creature: a neighbouring category,
# and the kinds of word in it, as the referee describes them.
_NEAR_MISSES: dict[AnyCategory | None, tuple[RefereedCategory, tuple[str, ...]]] = {
    Category.NAME: (Category.PLACE, ("a city",)),
    Category.PLACE: (Category.NAME, ("a surname",)),
    Category.OBJECT: (Category.FOOD, ("a bread", "a cake", "a sweet")),
    Category.FOOD: (Category.CREATURE, ("a fish", "a sea creature", "a farm animal", "a bird")),
    Category.CREATURE: (Category.FOOD, ("a meat", "seafood")),
    MoreCategory.JOB: (Category.PLACE, ("a place of work", "a shop")),
    MoreCategory.SPORT: (Category.OBJECT, ("sports or outdoor gear", "a toy")),
    MoreCategory.CLOTHING: (Category.OBJECT, ("a fabric",)),
    MoreCategory.PLANT: (Category.FOOD, ("a grain", "a nut or seed", "an ingredient")),
    MoreCategory.BODY: (Category.FOOD, ("a meat",)),
    MoreCategory.BRAND: (Category.OBJECT, ("a gadget", "an appliance")),
    MoreCategory.VERB: (Category.OBJECT, ("a tool", "an appliance")),
    MoreCategory.ADJECTIVE: (Category.OBJECT, ("a material", "a fabric")),
}
_DOUBLE_CONSONANT = re.compile(r"([^AEIOU])\1(?=[A-Z])")


def fill_sheet(
    level: Level, spin: Spin, used: Collection[str], referee: Referee, dice: Random
) -> tuple[Entry, ...]:
    skill = _SKILLS[level]
    if isinstance(spin.category, OwnCategory):  # it keeps to the list while that has an answer
        skill = replace(skill, near_misses=0, slips=0)

    def ideas(answers: Iterable[Answer]) -> list[Answer]:
        return _ideas(skill, (each for each in answers if each.letters not in used), spin, dice)

    in_category = ideas(referee.answers(spin.first, spin.other, spin.category))
    written: dict[str, Entry] = {}
    for _ in range(dice.choice(skill.words_written)):
        # The first word is the best that it has, so that a slip never moves the piece back.
        strays = not in_category or (written and dice.random() < skill.near_misses)
        near_misses = ideas(_near_misses(spin, referee)) if strays else []
        options = (each.word for each in (*near_misses, *in_category))
        fresh = (w for w in options if referee.answer_key(w) not in written)
        if (word := next(fresh, None)) is None:
            break
        key = referee.answer_key(word)
        if written and dice.random() < skill.slips:
            slip = _DOUBLE_CONSONANT.sub(r"\1", word, count=1)
            if spin.letters_of(slip) not in used and _is_a_slip(slip, spin, referee):
                word = slip
        written[key] = Entry(word, spin.letters_of(word))
    return tuple(written.values())


def _ideas(skill: _Skill, answers: Iterable[Answer], spin: Spin, dice: Random) -> list[Answer]:
    """Some of `answers`, which come most familiar first. Those worth most are put first."""
    # Where its vocabulary cannot fill a sheet, the most familiar answers are still within reach.
    known = [
        each
        for place, each in enumerate(answers)
        if each.familiarity >= skill.vocabulary or place < BOXES
    ]
    thought_of = dice.sample(known, min(skill.ideas, len(known)))
    return sorted(thought_of, key=lambda each: not each.letters.endswith(spin.other))


def _near_misses(spin: Spin, referee: Referee) -> list[Answer]:
    if isinstance(spin.category, OwnCategory):
        return list(referee.answers(spin.first, spin.other, None))
    if spin.category not in _NEAR_MISSES:
        return []
    neighbour, kinds = _NEAR_MISSES[spin.category]
    answers = referee.answers(spin.first, spin.other, neighbour)
    return [each for each in answers if referee.describe(each.word).startswith(kinds)]


def _is_a_slip(word: str, spin: Spin, referee: Referee) -> bool:
    """As BUTERFLY is: it fits the spin, and is neither another word nor a rude one."""
    ruling = referee.rule(word)
    return not (spin.flaw(spin.letters_of(word)) or ruling.spelt or ruling.offensive)
