"""What a Wordspin ballot asks, and the plain buttons that call one."""

from dataclasses import replace
from functools import partial

from bot.catalogue import plural, say
from bot.games.ballots import Ballot, Motion, Outcome
from bot.games.wordspin.judging import best_mark
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Wordspin
from bot.words import RefereedCategory, load_referee
from bot.words.own import OwnCategory
from cogs.delivery.cards import Card
from cogs.kit.text import fitted
from cogs.table.ballots import Question, ballot_cards
from cogs.table.categories import title_in_text
from cogs.table.lessons import ruling_sentence
from cogs.wordspin.category_phrases import phrases_of


def dispute_cards(game: Wordspin) -> list[Card]:
    ballots = tuple(replace(each, evidence=_evidence(game, each)) for each in game.ballots)
    return ballot_cards(replace(game, ballots=ballots), partial(question_of, game))


def motion_label(spin: Spin, motion: Motion) -> str:
    if motion is Motion.IN_CATEGORY and spin.category:
        return say(phrases_of(spin).appeal)
    if motion is Motion.NOT_IN_CATEGORY and spin.category:
        return say(phrases_of(spin).challenge)
    # Translators: buttons that call a ballot on a word.
    return say("It is spelt right") if motion.backs_word else say("Should not count")


def question_of(game: Wordspin, ballot: Ballot) -> Question:
    text = _title(game.round.spin, ballot)
    earlier = [each for each in game.ballots if each.number < ballot.number]
    as_ruled = _scoring(game, ballot, earlier)
    if_carried = _scoring(game, ballot, [*earlier, replace(ballot, outcome=Outcome.CARRIED)])
    if ballot.motion.backs_word:
        return Question(text, if_yes=if_carried, if_no=as_ruled)
    return Question(text, if_yes=as_ruled, if_no=if_carried)


def _title(spin: Spin, ballot: Ballot) -> str:
    word = fitted(ballot.word)
    if ballot.motion is Motion.DISQUALIFY:
        return say("Should {word} count?", word=word)
    if ballot.motion is Motion.SPELT_RIGHT or spin.category is None:
        return say("Is {word} a real word, spelt right?", word=word)
    return say(phrases_of(spin).question, word=word, category=title_in_text(spin.category))


def _scoring(game: Wordspin, ballot: Ballot, ballots: list[Ballot]) -> str:
    points = best_mark(game, ballot.letters, ballots).points
    return plural("It scores {count} point.", "It scores {count} points.", points)


def _evidence(game: Wordspin, ballot: Ballot) -> str:
    """What the lexicon says of the word, and what the server has ruled."""
    if ballot.evidence:  # saved by an earlier version
        return ballot.evidence
    spin = game.round.spin
    if spin.table_judges:
        return ""
    category = spin.category if isinstance(spin.category, RefereedCategory) else None
    known = [load_referee(game.language).describe(ballot.word, category)]
    if isinstance(spin.category, OwnCategory):
        is_listed = game.round.rulings[ballot.letters].in_category
        known.insert(
            0, say("on the server's list") if is_listed else say("not on the server's list")
        )
    for ruling in ballot.grounds.house_rulings:
        sentence = ruling_sentence(ruling, ballot.word, family_filter=game.family_filter)
        # Translators: {ruling} is a whole sentence, such as "BOSTON is a place".
        known.append(say("{ruling} (house ruling)", ruling=sentence))
    return " · ".join(filter(None, known))
