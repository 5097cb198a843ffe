"""The end of a round: pieces move, and someone may win."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.games import seating
from bot.games.game import EndReason, Happening
from bot.games.seats import ScoredWord, Seat
from bot.games.wordspin import judging
from bot.games.wordspin.judging import MarkedWord
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.state import SPACES_BACK, SPIN_SECONDS, Lap, Phase, Wordspin

ABSENCES_ALLOWED = 1

Marks = Mapping[int, Sequence[MarkedWord]]
"""Each sheet's words, by its player."""


def move_pieces(game: Wordspin, at: float) -> Wordspin:
    game = replace(
        _moved(game).with_round(pieces_moved=True),
        used=game.used.union(game.round.rulings, map(game.letters_of, game.round.missed)),
    )
    if finished := finishers(game):
        best = max(map(game.standing, finished))
        winners = tuple(seat.player for seat in finished if game.standing(seat) == best)
        return game.ended(EndReason.WON, at, winners)

    for person in game.people:
        if person.absences > ABSENCES_ALLOWED:
            game = seating.unseat(game, person.player, Happening.ABSENT)
    if not game.people:
        return game.ended(EndReason.DESERTED, at)
    return await_spin(replace(game, lead=game.lead + 1))


def finishers(game: Wordspin) -> list[Seat]:
    """Whoever joined a team after its last words were written has no share in its finish."""
    length = game.options.length
    return [seat for seat in game.seats if seat.position >= length and not seat.watching]


def moves(game: Wordspin, marks: Marks) -> dict[int, int]:
    """How far each piece goes, by `Seat.side`, if neither Start nor Finish stops it.

    A revealed sheet counts even if its player has left, so that leaving cannot lift a team's mean.
    """
    side_of = {seat.player: seat.side for seat in (*game.seats, *game.departed)}
    sides = defaultdict(list)
    for sheet in game.round.sheets:
        if sheet.entries or not sheet.joined_late:
            sides[side_of[sheet.player]].append(sheet)
    return {side: _move(game, sheets, marks) for side, sheets in sides.items()}


def forecast(game: Wordspin) -> Wordspin:
    """Where the pieces will stand if the reveal's rulings hold."""
    return _moved(game) if game.phase is Phase.REVIEW and not game.ending else game


def await_spin(game: Wordspin) -> Wordspin:
    clock = game.clock.next(SPIN_SECONDS)
    return replace(game, phase=Phase.SPINNING, lead=game.host.order, clock=clock)


def _move(game: Wordspin, sheets: Sequence[Sheet], marks: Marks) -> int:
    """The sheets' mean, to the nearest space and with halves up."""
    is_spared = any(judging.formed_a_word(game, sheet) for sheet in sheets)
    if not is_spared and any(judging.moves_back(game, sheet) for sheet in sheets):
        return -SPACES_BACK
    points = sum(word.points for sheet in sheets for word in marks[sheet.player])
    return (2 * points + len(sheets)) // (2 * len(sheets))


def _moved(game: Wordspin) -> Wordspin:
    marks = judging.marked_sheets(game)
    spaces = moves(game, marks)

    def moved(seat: Seat) -> Seat:
        to = max(0, min(seat.position + spaces.get(seat.side, 0), game.options.length))
        return _credited(game, seat.moved_to(to), marks)

    seats = tuple(map(moved, game.seats))
    earned = {seat.team: max(spaces.get(seat.side, 0), 0) for seat in seats if seat.team}
    totals = {team: game.team_totals.get(team, 0) + earned.get(team, 0) for team in game.teams}
    originals = {s.order: sum(word.original for word in marks.get(s.player, ())) for s in seats}
    lap = Lap(
        game.round.number,
        spaces={seat.side: seat.position for seat in seats},
        originals={order: count for order, count in originals.items() if count},
    )
    return replace(game, seats=seats, team_totals=totals, history=(*game.history, lap))


def _credited(game: Wordspin, seat: Seat, marks: Marks) -> Seat:
    if (sheet := game.round.sheet_of(seat.player)) is None:
        return seat
    words = [ScoredWord(each.word, each.points) for each in marks[seat.player]]
    excused = seat.acted or sheet.joined_late or game.round.interrupted
    return replace(
        seat,
        total=seat.total + sum(word.points for word in words),
        acted=False,
        absences=0 if excused else seat.absences + 1,
        tally=seat.tally.after_round(words, game.round.spin.category),
    )
