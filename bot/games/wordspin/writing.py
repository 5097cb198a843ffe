"""The minute: writing on a sheet, and calling it done."""

from dataclasses import replace

from bot.games import carrying
from bot.games.refusals import Refusal
from bot.games.wordspin import computer, judging
from bot.games.wordspin.actions import Done, OpenForm, WordspinReason, WriteWords
from bot.games.wordspin.answers import used_answers
from bot.games.wordspin.sheets import Rejection, Sheet, amend
from bot.games.wordspin.state import FORM_GRACE_SECONDS, IN_FLIGHT_SECONDS, Phase, Wordspin
from bot.words import Referee


def write(
    game: Wordspin, action: WriteWords, referee: Referee
) -> tuple[Wordspin, tuple[Rejection, ...]]:
    sheet = _sheet_open_to(game, action)
    spin, used = game.round.spin, used_answers(game.used, referee)
    sheet, rejections = amend(sheet, action.strokes, spin, used, action.at, action.message)
    if game.options.spelling_help and not spin.table_judges:
        checked = (replace(e, flagged=not referee.rule(e.word).spelt) for e in sheet.entries)
        sheet = replace(sheet, entries=tuple(checked))
    game = game.with_sheet(replace(sheet, form_open=False) if action.by_form else sheet)
    if action.inbox and game.require_seat(action.player).inbox is None:
        game = game.with_seat(action.player, inbox=action.inbox)
    if game.phase is Phase.REVIEW:
        game = judging.rule_on_sheets(game, referee, only=action.player)
    return game, rejections


def open_form(game: Wordspin, action: OpenForm) -> Wordspin:
    sheet = _sheet_in_minute(game, action.player)
    if game.clock.is_up(action.at):
        raise Refusal(WordspinReason.MINUTE_OVER)
    return game.with_sheet(replace(sheet, form_open=True))


def finish(game: Wordspin, action: Done) -> Wordspin:
    sheet = _sheet_in_minute(game, action.player)
    return game.with_sheet(replace(sheet, done=True, form_open=False))


def everyone_is_done(game: Wordspin) -> bool:
    done = {sheet.player for sheet in game.round.sheets if sheet.done}
    return all(person.player in done for person in game.people)


def match_sheets_to_seats(game: Wordspin) -> Wordspin:
    """Until the reveal, whoever joins gets a sheet, and whoever leaves takes theirs away.

    A computer has none in a round that the table judges, which it sits out at no cost.
    """
    if any(seat.watching and not seat.carried for seat in game.seats):
        game = replace(game, seats=tuple(replace(s, watching=s.carried) for s in game.seats))
    writers = game.people if game.round.spin.table_judges else game.seats
    seated = dict.fromkeys(seat.player for seat in writers)
    kept = [sheet for sheet in game.round.sheets if sheet.player in seated]
    if len(kept) == len(seated) == len(game.round.sheets):
        return game
    new = [Sheet(player, joined_late=True) for player in seated if not game.round.sheet_of(player)]
    return game.with_round(sheets=(*kept, *new))


def without_sleepers(game: Wordspin) -> Wordspin:
    """For the end of the minute. If the bot was away, they have the next one to show up in."""
    if not (asleep := {seat.player for seat in game.seats if seat.carried}):
        return game
    game = game.with_round(sheets=tuple(s for s in game.round.sheets if s.player not in asleep))
    return game if game.round.interrupted else carrying.without_sleepers(game)


def let_computers_write(game: Wordspin, referee: Referee) -> Wordspin:
    for seat in game.seats:
        if seat.level and (sheet := game.round.sheet_of(seat.player)) and not sheet.done:
            dice = game.dice(f"computer {seat.order}")
            used = used_answers(game.used, referee)
            entries = computer.fill_sheet(seat.level, game.round.spin, used, referee, dice)
            game = game.with_sheet(replace(sheet, entries=entries, done=True))
    return game


def _sheet_in_minute(game: Wordspin, player: int) -> Sheet:
    game.require_seat(player)
    if game.phase is Phase.REVIEW:
        raise Refusal(WordspinReason.MINUTE_OVER)
    if game.phase is not Phase.WRITING or not (sheet := game.round.sheet_of(player)):
        raise Refusal(WordspinReason.NO_MINUTE)
    return sheet


def _sheet_open_to(game: Wordspin, action: WriteWords) -> Sheet:
    """What counts is when the words were sent, so a slow one still gets into the reveal."""
    game.require_seat(action.player)
    if game.latest_round and action.at < game.round.spun_at - IN_FLIGHT_SECONDS:
        raise Refusal(WordspinReason.TOO_LATE)  # meant for the round before
    if game.phase is Phase.REVIEW:
        sheet, closed_at = game.round.sheet_of(action.player), game.round.closed_at
        if sheet is None or closed_at is None:
            raise Refusal(WordspinReason.TOO_LATE)
        if action.at >= closed_at + FORM_GRACE_SECONDS * (action.by_form and sheet.form_open):
            raise Refusal(WordspinReason.TOO_LATE)
        return sheet
    sheet = _sheet_in_minute(game, action.player)
    deadline = game.clock.deadline
    if deadline is not None and action.at >= deadline + FORM_GRACE_SECONDS * action.by_form:
        raise Refusal(WordspinReason.TOO_LATE)
    return sheet
