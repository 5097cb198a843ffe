"""What each revealed word is worth, by the referee's ruling and the players' ballots."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.games.ballots import Ballot, Motion
from bot.games.seats import Seat
from bot.games.wordspin.answers import UsedAnswers, unused_answers
from bot.games.wordspin.sheets import Entry, Sheet
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import SPACES_BACK, Judgement, Phase, Wordspin
from bot.words import Referee

MISSED_WORDS_SHOWN = 3
ORIGINAL_BONUS = 1


@dataclass(frozen=True, slots=True)
class MarkedWord:
    word: str
    letters: str
    judgement: Judgement
    points: int
    repeats: bool = False
    """It would score, but another form of the same answer scores in its place."""
    original: bool = False
    """It is in the category, and no rival wrote that answer. Original scoring pays for that."""


def judge(word: str, spin: Spin, referee: Referee, *, family_filter: bool) -> Judgement:
    ruling = referee.rule(word)
    masked = family_filter and ruling.offensive
    if spin.table_judges:
        stands = ruling.spelt or not masked
        return Judgement(stands, stands, masked=masked, answer=referee.answer_key(word))
    return Judgement(
        spelt=ruling.spelt,
        in_category=ruling.spelt and referee.is_in(word, spin.category),
        guessed=ruling.guessed,
        masked=masked,
        likely_word=None if ruling.spelt or masked else referee.likely_word(word),
        by_house=referee.has_house_ruling(word, spin.category),
        answer=referee.answer_key(word),
    )


def worth(letters: str, judgement: Judgement, spin: Spin) -> int:
    if not judgement.spelt or judgement.masked or judgement.disqualified:
        return 0
    if needs_backing(letters, judgement, spin):
        return 1
    return spin.points(letters, in_category=judgement.in_category)


def needs_backing(letters: str, judgement: Judgement, spin: Spin) -> bool:
    """In free-for-all, an unknown phrase earns nothing for its ending until a ballot backs it.

    Otherwise BLUE PEN, BLUE PIN and BLUE PAN would make a perfect sheet.
    """
    return spin.category is None and judgement.guessed and letters.endswith(spin.other)


def mark(judged: Sequence[tuple[Entry, Judgement]], spin: Spin) -> tuple[MarkedWord, ...]:
    """One sheet's points. Of several forms of one answer, only the best scores, or the first."""
    words = [MarkedWord(e.word, e.letters, j, worth(e.letters, j, spin)) for e, j in judged]
    scored: set[str] = set()
    for box, word in sorted(enumerate(words), key=lambda each: -each[1].points):
        answer = word.judgement.answer or word.letters
        if word.points and answer in scored:
            words[box] = replace(word, points=0, repeats=True)
        scored.add(answer)
    return tuple(words)


def best_answers(spin: Spin, referee: Referee, taken: Collection[str]) -> tuple[str, ...]:
    """The words worth most and, among those, the most familiar."""
    free = list(unused_answers(spin, referee, UsedAnswers(taken, referee)))
    free.sort(key=lambda answer: not answer.letters.endswith(spin.other))
    return tuple(answer.word for answer in free[:MISSED_WORDS_SHOWN])


def rule_on_sheets(game: Wordspin, referee: Referee, *, only: int | None = None) -> Wordspin:
    """The same letters get the same ruling, whoever wrote them and however they were typed.

    `only` is a player whose sheet has changed since the others were ruled on.
    """
    spin = game.round.spin
    rulings, rudely_typed = dict(game.round.rulings), set()
    unruled = (sheet for sheet in game.round.sheets if only in (None, sheet.player))
    for entry in {entry.word: entry for sheet in unruled for entry in sheet.entries}.values():
        ruling = judge(entry.word, spin, referee, family_filter=game.family_filter)
        rulings[entry.letters] = max(rulings.get(entry.letters, ruling), ruling, key=_leniency)
        if ruling.masked:
            rudely_typed.add(entry.word)
    if game.round.missed:
        found = UsedAnswers(rulings, referee)
        missed = tuple(word for word in game.round.missed if word not in found)
    else:
        missed = best_answers(spin, referee, game.used | rulings.keys())
    sheets = tuple(_by_letters(sheet, rudely_typed) for sheet in game.round.sheets)
    return game.with_round(rulings=rulings, missed=missed, sheets=sheets)


def _leniency(ruling: Judgement) -> tuple[bool, ...]:
    return not ruling.masked, ruling.in_category, ruling.spelt, not ruling.guessed


def _by_letters(sheet: Sheet, words: Collection[str]) -> Sheet:
    """Rude spacing must not show, even where a rival's clean spelling has unmasked the word."""
    if not words:
        return sheet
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
                ruling = replace(ruling, spelt=True, guessed=False)
    return ruling


def marked_sheets(
    game: Wordspin,
    sheets: Iterable[Sheet] | None = None,
    ballots: Sequence[Ballot] | None = None,
) -> dict[int, tuple[MarkedWord, ...]]:
    """By player, as they stand after the ballots. Both are the round's own unless given."""
    ballots, rulings = game.ballots if ballots is None else ballots, game.round.rulings
    sides, marked = _sides_by_answer(game), {}
    for sheet in game.round.sheets if sheets is None else sheets:
        judged = [(e, after_ballots(rulings[e.letters], e.letters, ballots)) for e in sheet.entries]
        words = mark(judged, game.round.spin)
        marked[sheet.player] = tuple(_if_original(game, word, sides) for word in words)
    return marked


def _sides_by_answer(game: Wordspin) -> dict[str, set[int]]:
    """Who wrote each answer, in any form. A team is one side."""
    side_of = {seat.player: seat.side for seat in (*game.seats, *game.departed)}
    rulings, sides = game.round.rulings, defaultdict(set)
    for sheet in game.round.sheets:
        for entry in sheet.entries:
            sides[rulings[entry.letters].answer or entry.letters].add(side_of[sheet.player])
    return sides


def _if_original(game: Wordspin, word: MarkedWord, sides: Mapping[str, set[int]]) -> MarkedWord:
    """Nobody else has an invented phrase, so it is not original until a ballot backs it."""
    judgement = word.judgement
    fits = judgement.in_category if game.round.spin.category else not judgement.guessed
    if not (word.points and fits and len(sides[judgement.answer or word.letters]) == 1):
        return word
    bonus = ORIGINAL_BONUS if game.rewards_originals else 0
    return replace(word, points=word.points + bonus, original=True)


def awaits_backing(game: Wordspin, letters: str, judgement: Judgement) -> bool:
    """Whether an appeal on its spelling could earn an unknown phrase more."""
    spin = game.round.spin
    lacks_bonus = game.rewards_originals and spin.category is None and judgement.guessed
    return needs_backing(letters, judgement, spin) or (
        lacks_bonus and len(_sides_by_answer(game)[judgement.answer or letters]) == 1
    )


def marked_sheet(game: Wordspin, sheet: Sheet) -> tuple[MarkedWord, ...]:
    return marked_sheets(game, [sheet])[sheet.player]


def best_mark(game: Wordspin, letters: str, ballots: Sequence[Ballot] | None = None) -> MarkedWord:
    """How a revealed word does on the sheet where it does best."""
    sheets = [s for s in game.round.sheets if any(e.letters == letters for e in s.entries)]
    marks = (word for words in marked_sheets(game, sheets, ballots).values() for word in words)
    return max((word for word in marks if word.letters == letters), key=lambda word: word.points)


def sheet_points(game: Wordspin, sheet: Sheet) -> int:
    return sum(word.points for word in marked_sheet(game, sheet))


def formed_a_word(game: Wordspin, sheet: Sheet) -> bool:
    return any(judgement_of(game, entry.letters).spelt for entry in sheet.entries)


def moves_back(game: Wordspin, sheet: Sheet) -> bool:
    """Whether the player formed no word, and has no excuse. A teammate may yet spare the piece."""
    return not (sheet.joined_late or game.round.interrupted or formed_a_word(game, sheet))


def spaces_at_stake(game: Wordspin, sheet: Sheet) -> int:
    """How far back this sheet alone sends its piece, or sent it, if it holds no word."""
    seat = game.seat_of(sheet.player)
    if seat is None or sheet.joined_late or game.round.interrupted:
        return 0
    return 0 if seat.team and len(game.members_of(seat.team)) > 1 else spaces_to_lose(game, seat)


def spaces_to_lose(game: Wordspin, seat: Seat) -> int:
    has_moved = game.round.pieces_moved or game.phase is Phase.SPINNING
    return min(seat.previous if has_moved else seat.position, SPACES_BACK)
