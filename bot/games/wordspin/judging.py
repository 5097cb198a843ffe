"""What each revealed word is worth, by the referee's ruling and the players' ballots."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.games.ballots import Ballot, Motion
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Judgement, Wordspin
from bot.words import Referee, letters_of

MISSED_WORDS_SHOWN = 3


def judge(word: str, spin: Spin, referee: Referee, *, family_filter: bool) -> Judgement:
    ruling = referee.rule(word)
    masked = family_filter and ruling.offensive
    return Judgement(
        spelt=ruling.spelt,
        in_category=ruling.spelt and spin.category in ruling.categories,
        guessed=ruling.guessed,
        masked=masked,
        likely_word=None if ruling.spelt or masked else referee.likely_word(word),
        by_house=referee.has_house_ruling(word, spin.category),
    )


def worth(letters: str, judgement: Judgement, spin: Spin) -> int:
    if not judgement.spelt or judgement.masked or judgement.disqualified:
        return 0
    return spin.points(letters, in_category=judgement.in_category)


def best_answers(spin: Spin, referee: Referee, taken: Collection[str]) -> tuple[str, ...]:
    """The words worth most and, among those, the most familiar."""
    answers = referee.answers(spin.first, spin.other, spin.category)
    free = [answer for answer in answers if answer.letters not in taken]
    free.sort(key=lambda answer: not answer.letters.endswith(spin.other))
    return tuple(answer.word for answer in free[:MISSED_WORDS_SHOWN])


def rule_on_sheets(game: Wordspin, referee: Referee) -> Wordspin:
    """The same letters get the same ruling, whoever wrote them and however they were typed."""
    spin = game.round.spin
    rulings, rudely_typed = dict(game.round.rulings), set()
    for entry in (entry for sheet in game.round.sheets for entry in sheet.entries):
        ruling = judge(entry.word, spin, referee, family_filter=game.family_filter)
        rulings[entry.letters] = max(rulings.get(entry.letters, ruling), ruling, key=_leniency)
        if ruling.masked:
            rudely_typed.add(entry.word)
    if game.round.missed:
        missed = tuple(word for word in game.round.missed if letters_of(word) not in rulings)
    else:
        missed = best_answers(spin, referee, game.used | rulings.keys())
    sheets = tuple(_by_letters(sheet, rudely_typed) for sheet in game.round.sheets)
    return game.with_round(rulings=rulings, missed=missed, sheets=sheets)


def _leniency(ruling: Judgement) -> tuple[bool, ...]:
    return not ruling.masked, ruling.in_category, ruling.spelt


def _by_letters(sheet: Sheet, words: Collection[str]) -> Sheet:
    """Rude spacing must not show, even where a rival's clean spelling has unmasked the word."""
    entries = (replace(e, word=e.letters) if e.word in words else e for e in sheet.entries)
    return replace(sheet, entries=tuple(entries))


def judgement_of(game: Wordspin, letters: str) -> Judgement:
    return after_ballots(game.round.rulings[letters], letters, game.ballots)


def after_ballots(ruling: Judgement, letters: str, ballots: Iterable[Ballot]) -> Judgement:
    for motion in (each.motion for each in ballots if each.carried and each.letters == letters):
        match motion:
            case Motion.DISQUALIFY:
                ruling = replace(ruling, disqualified=True)
            case Motion.NOT_IN_CATEGORY:
                ruling = replace(ruling, in_category=False, guessed=False)
            case Motion.IN_CATEGORY:
                ruling = replace(ruling, spelt=True, in_category=True, guessed=False)
            case Motion.SPELT_RIGHT:
                ruling = replace(ruling, spelt=True)
    return ruling


def points_for(game: Wordspin, letters: str) -> int:
    return worth(letters, judgement_of(game, letters), game.round.spin)


def sheet_points(game: Wordspin, sheet: Sheet) -> int:
    return sum(points_for(game, entry.letters) for entry in sheet.entries)


def moves_back(game: Wordspin, sheet: Sheet) -> bool:
    """Whether the player formed no word, and has no excuse."""
    if sheet.joined_late or game.round.interrupted:
        return False
    return not any(judgement_of(game, entry.letters).spelt for entry in sheet.entries)
