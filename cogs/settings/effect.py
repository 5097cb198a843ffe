"""Whether a house ruling would change anything."""

from collections import Counter
from collections.abc import Collection

from bot.games.fullcircle.tiles import BOX, RING_SLOTS
from bot.games.refusals import Reason, Refusal
from bot.games.wordspin.spins import FEWEST_LETTERS
from bot.words import HouseRuling, Referee


class NoEffect(Reason):
    MASKED = (
        "Nothing was added: the family filter masks that word, and a house ruling cannot overrule "
        "it. The filter's switch is in `/wordspin settings`."
    )
    TOO_SHORT = (
        "Nothing was added: in Wordspin a word needs at least {fewest} letters to score. "
        "For Full Circle, rule on whether it is allowed there."
    )
    FITS_NO_SPIN = "Nothing was added: that word fits no spin, as the spinner has only A to Z."
    TOO_LONG = "Nothing was added: Full Circle's ring holds only {most} letters."
    NO_TILES = "Nothing was added: Full Circle's box has too few {letter} tiles for that word."
    ALREADY_RULED = "Nothing was added: this server already has that house ruling."
    OUTRANKED = (
        "Nothing was added: a house ruling already says that the word is not spelt right, "
        "so it is in no category."
    )
    ALREADY_SO = "Nothing was added: I already rule that way on that word."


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
        _check_can_be_laid(ruling.letters)
    else:
        _check_can_score(ruling.letters)
    if ruling in standing:
        raise Refusal(NoEffect.ALREADY_RULED)
    misspelt = HouseRuling(ruling.letters, None, accepted=False)
    if ruling.category and not ruling.accepted and misspelt in standing:
        raise Refusal(NoEffect.OUTRANKED)
    if all(_accepts(referee, form, ruling) == ruling.accepted for form in forms):
        raise Refusal(NoEffect.ALREADY_SO)


def _check_can_be_laid(letters: str) -> None:
    if len(letters) > RING_SLOTS:
        raise Refusal(NoEffect.TOO_LONG, most=RING_SLOTS)
    if lacking := Counter(letters) - Counter(BOX):
        raise Refusal(NoEffect.NO_TILES, letter=min(lacking))


def _check_can_score(letters: str) -> None:
    if len(letters) < FEWEST_LETTERS:
        raise Refusal(NoEffect.TOO_SHORT, fewest=FEWEST_LETTERS)
    if not (letters[0].isascii() and any(each.isascii() for each in letters[1:])):
        raise Refusal(NoEffect.FITS_NO_SPIN)


def _accepts(referee: Referee, word: str, question: HouseRuling) -> bool:
    if question.dictionary:
        return referee.bar(word) is None
    ruling = referee.rule(word)
    return ruling.spelt and (question.category is None or question.category in ruling.categories)
