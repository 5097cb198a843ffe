"""How a computer fills its sheet. It is given the spin and the used words, and nothing else."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from bot.games.seats import Level
from bot.games.wordspin.sheets import BOXES, Entry
from bot.games.wordspin.spins import Spin
from bot.words import Answer, Category, Familiarity, Referee


@dataclass(frozen=True, slots=True)
class _Skill:
    vocabulary: Familiarity
    words_written: tuple[int, ...]
    """One of these is drawn for each sheet."""
    ideas: int
    """How many answers come to mind. It writes the best of them."""
    lapses: float
    """The chance that a box gets a word from outside the category."""


_SKILLS = {
    Level.EASY: _Skill(Familiarity.EVERYDAY, (1, 1, 2, 2), ideas=2, lapses=0.3),
    Level.NORMAL: _Skill(Familiarity.COMMON, (2, 2, 3), ideas=3, lapses=0.15),
    Level.HARD: _Skill(Familiarity.KNOWN, (BOXES,), ideas=14, lapses=0),
}


def fill_sheet(
    level: Level, spin: Spin, used: Collection[str], referee: Referee, dice: Random
) -> tuple[Entry, ...]:
    skill = _SKILLS[level]

    def ideas(category: Category | None) -> list[Answer]:
        answers = referee.answers(spin.first, spin.other, category)
        unused = [answer for answer in answers if answer.letters not in used]
        # Where its vocabulary has nothing, the most familiar answer is still within reach.
        known = [each for each in unused if each.familiarity >= skill.vocabulary] or unused[:1]
        thought_of = dice.sample(known, min(skill.ideas, len(known)))
        return sorted(thought_of, key=lambda each: not each.letters.endswith(spin.other))

    in_category, any_word = ideas(spin.category), ideas(None)
    written: dict[str, Entry] = {}
    for _ in range(dice.choice(skill.words_written)):
        lapsed = dice.random() < skill.lapses
        options = [*any_word, *in_category] if lapsed else [*in_category, *any_word]
        if answer := next((each for each in options if each.letters not in written), None):
            written[answer.letters] = Entry(answer.word, answer.letters)
    return tuple(written.values())
