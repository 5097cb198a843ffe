"""Whether a house ruling would change anything."""

from collections import Counter
from collections.abc import Collection
from enum import auto

from bot.games.fullcircle.tiles import RING_SLOTS
from bot.games.refusals import Reason, Refusal
from bot.games.wordspin.spins import FEWEST_LETTERS
from bot.words import HouseRuling, Language, Referee


class NoEffect(Reason):
    MASKED = auto()
    TOO_SHORT = auto()
    FITS_NO_SPIN = auto()
    TOO_LONG = auto()
    NO_TILES = auto()
    TABLE_JUDGES = auto()
    ALREADY_RULED = auto()
    OUTRANKED = auto()
    ALREADY_SO = auto()


def check_has_effect(
    ruling: HouseRuling,
    word: str,
    standing: Collection[HouseRuling],
    referee: Referee,
    *,
    family_filter: bool,
) -> None:
    """`referee` is the server's own, which knows the `standing` rulings."""
    forms = {word, ruling.letters}  # players may type it with its spaces or without
    if family_filter and all(referee.rule(form).offensive for form in forms):
        raise Refusal(NoEffect.MASKED)
    if ruling.dictionary:
        _check_can_be_laid(ruling.letters, referee.language)
    else:
        _check_can_score(ruling.letters, referee.language)
    if ruling.category and not referee.knows(ruling.category):
        raise Refusal(NoEffect.TABLE_JUDGES)
    if ruling in standing:
        raise Refusal(NoEffect.ALREADY_RULED)
    misspelt = HouseRuling(ruling.letters, None, accepted=False)
    if ruling.category and not ruling.accepted and misspelt in standing:
        raise Refusal(NoEffect.OUTRANKED)
    if all(_accepts(referee, form, ruling) == ruling.accepted for form in forms):
        raise Refusal(NoEffect.ALREADY_SO)


def _check_can_be_laid(letters: str, language: Language) -> None:
    if len(letters) > RING_SLOTS:
        raise Refusal(NoEffect.TOO_LONG, most=RING_SLOTS)
    if lacking := Counter(letters) - Counter(language.tiles):
        raise Refusal(NoEffect.NO_TILES, letter=min(lacking))


def _check_can_score(letters: str, language: Language) -> None:
    if len(letters) < FEWEST_LETTERS:
        raise Refusal(NoEffect.TOO_SHORT, fewest=FEWEST_LETTERS)
    if not (
        letters[0] in language.alphabet and any(each in language.alphabet for each in letters[1:])
    ):
        raise Refusal(NoEffect.FITS_NO_SPIN)


def _accepts(referee: Referee, word: str, question: HouseRuling) -> bool:
    if question.dictionary:
        return referee.bar(word) is None
    ruling = referee.rule(word)
    if question.accepted and ruling.guessed:
        return False  # in free-for-all, an unknown phrase scores in full only once it is backed
    return ruling.spelt and (question.category is None or ruling.is_in(question.category))
