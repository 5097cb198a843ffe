"""What a Wordspin ballot asks, and the plain buttons that call one."""

from dataclasses import replace

from bot.games.ballots import Ballot, Motion, Outcome
from bot.games.wordspin.judging import best_mark
from bot.games.wordspin.state import Wordspin
from cogs.kit.text import counted
from cogs.table.ballots import Question
from cogs.table.categories import CATEGORIES
from cogs.wordspin.wording import fitted


def question_of(game: Wordspin, ballot: Ballot) -> Question:
    word = fitted(ballot.word)
    if ballot.motion is Motion.DISQUALIFY:
        text = f"Should {word} count?"
    elif ballot.motion is Motion.SPELT_RIGHT:
        text = f"Is {word} a real word, spelt right?"
    else:
        text = f"Is {word} {_one_of_the_category(game)}?"
    earlier = [each for each in game.ballots if each.number < ballot.number]
    as_ruled = _scoring(game, ballot, earlier)
    if_carried = _scoring(game, ballot, [*earlier, replace(ballot, outcome=Outcome.CARRIED)])
    if ballot.motion.backs_word:
        return Question(text, if_yes=if_carried, if_no=as_ruled)
    return Question(text, if_yes=as_ruled, if_no=if_carried)


def motion_label(game: Wordspin, motion: Motion) -> str:
    match motion:
        case Motion.IN_CATEGORY:
            return f"It is {_one_of_the_category(game)}"
        case Motion.NOT_IN_CATEGORY:
            return f"Not {_one_of_the_category(game)}"
        case Motion.SPELT_RIGHT:
            return "It is spelt right"
    return "Should not count"


def _scoring(game: Wordspin, ballot: Ballot, ballots: list[Ballot]) -> str:
    return f"it scores {counted(best_mark(game, ballot.letters, ballots).points, 'point')}"


def _one_of_the_category(game: Wordspin) -> str:
    category = game.round.spin.category
    return CATEGORIES[category].one if category else "in the category"
