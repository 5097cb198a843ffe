"""Why a word scores what it does."""

from bot.catalogue import say
from bot.games.ballots import Motion
from bot.games.wordspin import judging, review
from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.judging import MarkedWord
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Wordspin
from cogs.kit.text import fitted
from cogs.wordspin.category_phrases import phrases_of
from cogs.wordspin.wording import points


def reason_for(word: MarkedWord, spin: Spin, *, may_appeal: bool) -> str:
    judgement, other = word.judgement, spin.other
    if word.repeats:
        return say("the same answer again, which scores once")
    if judgement.masked:
        return say("family filter")
    if judgement.disqualified:
        return say("voted out")
    if not judgement.spelt:
        likely = judgement.likely_word
        # Translators: {word} is what the player probably meant.
        return say("misspelt: {word}?", word=fitted(likely)) if likely else say("not a word I know")
    if judging.needs_backing(word.letters, judgement, spin):
        return _unknown_phrase(may_appeal=may_appeal)
    ends_with_other = word.letters.endswith(other)
    if spin.category is None:
        return (
            say("ends in {other}", other=other)
            if ends_with_other
            else say("{other} inside", other=other)
        )
    phrases = phrases_of(spin)
    if judgement.in_category:
        reason = say(phrases.three_points if ends_with_other else phrases.two_points, other=other)
        # Only a round saved by an earlier version has a guess that is in the category.
        return say("{reason} (a guess)", reason=reason) if judgement.guessed else reason
    if not judgement.guessed:
        return say(phrases.one_point)
    if may_appeal:
        return say("not one that I know: appeal it if it's real")
    return say("not one that I know")


def reason_in(game: Wordspin, word: MarkedWord) -> str:
    """Adds what ballots and house rulings have done to it."""
    spin, judgement = game.round.spin, word.judgement
    appeal = Motion.IN_CATEGORY if spin.category else Motion.SPELT_RIGHT
    may_appeal = review.objection(game, word.letters, appeal) is not WordspinReason.SETTLED
    reason = reason_for(word, spin, may_appeal=may_appeal)
    if judgement.disqualified or judgement.masked or word.repeats:
        return reason
    if judgement.spelt and judging.awaits_backing(game, word.letters, judgement):
        reason = _unknown_phrase(may_appeal=may_appeal)
    if judgement != game.round.rulings[word.letters]:
        return say("{reason} (by vote)", reason=reason)
    return say("{reason} (house ruling)", reason=reason) if judgement.by_house else reason


def is_plain(game: Wordspin, word: MarkedWord) -> bool:
    """Whether its points tell the reason."""
    ruling = game.round.rulings[word.letters]
    return (
        bool(word.points) and word.judgement == ruling and not (ruling.guessed or ruling.by_house)
    )


def ruling_on(game: Wordspin, letters: str) -> str:
    word = judging.best_mark(game, letters)
    reason = reason_in(game, word)
    if word.original and game.rewards_originals:
        # Translators: {reason} is as in "a place, ends in N". No rival had the word.
        reason = say("{reason}, and original", reason=reason)
    return f"{points(word.points)} · {reason}"


def _unknown_phrase(*, may_appeal: bool) -> str:
    if may_appeal:
        return say("not a phrase that I know: appeal its spelling if it's real")
    return say("not a phrase that I know")
