"""The end of a round: pieces move, and someone may win."""

from dataclasses import replace

from bot.games import seating
from bot.games.game import EndReason, Happening
from bot.games.seats import ScoredWord, Seat
from bot.games.wordspin import judging
from bot.games.wordspin.state import SPACES_BACK, SPIN_SECONDS, Phase, Wordspin
from bot.words import letters_of

ABSENCES_ALLOWED = 1


def move_pieces(game: Wordspin, at: float) -> Wordspin:
    game = replace(
        game.with_round(pieces_moved=True),
        seats=tuple(_moved(game, seat) for seat in game.seats),
        used=game.used.union(game.round.rulings, map(letters_of, game.round.missed)),
    )
    if finishers := [seat for seat in game.seats if seat.position >= game.options.length]:
        best = max(seat.total for seat in finishers)
        winners = tuple(seat.player for seat in finishers if seat.total == best)
        return game.ended(EndReason.WON, at, winners)

    for person in game.people:
        if person.absences > ABSENCES_ALLOWED:
            game = seating.unseat(game, person.player, Happening.ABSENT)
    if not game.people:
        return game.ended(EndReason.DESERTED, at)
    return await_spin(replace(game, lead=game.lead + 1))


def forecast(game: Wordspin) -> Wordspin:
    """Where the pieces will stand if the reveal's rulings hold."""
    if game.phase is not Phase.REVIEW:
        return game
    return replace(game, seats=tuple(_moved(game, seat) for seat in game.seats))


def await_spin(game: Wordspin) -> Wordspin:
    clock = game.clock.next(SPIN_SECONDS)
    return replace(game, phase=Phase.SPINNING, lead=game.host.order, clock=clock)


def _moved(game: Wordspin, seat: Seat) -> Seat:
    sheet = game.round.sheet_of(seat.player)
    if sheet is None:
        return seat.moved_to(seat.position)
    words = [ScoredWord(each.word, each.points) for each in judging.marked_sheet(game, sheet)]
    points = sum(word.points for word in words)
    spaces = -SPACES_BACK if judging.moves_back(game, sheet) else points
    excused = seat.acted or sheet.joined_late or game.round.interrupted
    return replace(
        seat.moved_to(max(0, min(seat.position + spaces, game.options.length))),
        total=seat.total + points,
        acted=False,
        absences=0 if excused else seat.absences + 1,
        tally=seat.tally.after_round(words, game.round.spin.category),
    )
