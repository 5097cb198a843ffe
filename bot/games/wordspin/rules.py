"""One step of Wordspin."""

from dataclasses import replace

from bot.games import teams
from bot.games.actions import Action, CameBack, TimeUp, Unanswered, Vanished
from bot.games.game import EndReason
from bot.games.refusals import Refusal, TableReason
from bot.games.running import apply_common, clock_ran_out, take_step
from bot.games.wordspin import judging, moving, picking, review, spinning, writing
from bot.games.wordspin.actions import (
    BeginDispute,
    Dispute,
    Done,
    OpenForm,
    PickCategories,
    Ready,
    RoundAction,
    SpinWheel,
    WordspinReason,
    WriteWords,
)
from bot.games.wordspin.sheets import Rejection
from bot.games.wordspin.state import CLOSING_SECONDS, WARNING_SECONDS, Phase, Wordspin
from bot.words import Referee


def step(game: Wordspin, action: Action, referee: Referee) -> Wordspin:
    """The game after `action`. Raises `Refusal` if it is not allowed."""
    return take_step(game, action, referee, _apply, _advance)


def write_words(
    game: Wordspin, action: WriteWords, referee: Referee
) -> tuple[Wordspin, list[Rejection]]:
    """Like `step`, but it also tells which words were not taken."""
    rejections: list[Rejection] = []

    def write(game: Wordspin, *_: object) -> Wordspin:
        game, rejected = writing.write(_admit(game, action), action, referee)
        rejections.extend(rejected)
        return game

    return take_step(game, action, referee, write, _advance), rejections


def _apply(game: Wordspin, action: Action, referee: Referee) -> Wordspin:
    if _interrupts_the_minute(game, action):
        return game.with_round(interrupted=True)
    if isinstance(action, Unanswered) and _was_in_the_minute(game, action.pressed_at):
        game = game.with_round(interrupted=True)
    if isinstance(action, PickCategories):
        return picking.pick(game, action)
    if not isinstance(action, RoundAction):
        after = apply_common(game, action, moving.forecast)
        return after if after.teams == game.teams else teams.dealt_afresh(after)

    game = _admit(game, action)
    match action:
        case SpinWheel():
            return spinning.spin(game, action, referee)
        case OpenForm():
            return writing.open_form(game, action)
        case WriteWords():
            return writing.write(game, action, referee)[0]
        case Done():
            return writing.finish(game, action)
        case Ready():
            return review.mark_ready(game, action)
        case BeginDispute():
            return review.begin_dispute(game, action)
        case Dispute():
            return review.dispute(game, action, referee)
    raise TypeError(f"Wordspin has no rule for {type(action).__name__}")


def _admit(game: Wordspin, action: RoundAction) -> Wordspin:
    """Refuses an old control or a bystander, and notes that the player is still here."""
    if action.round not in (None, game.round_number):
        is_words = isinstance(action, WriteWords)
        raise Refusal(WordspinReason.TOO_LATE if is_words else TableReason.STALE)
    if game.require_seat(action.player).acted:
        return game
    return game.with_seat(action.player, acted=True)


def _interrupts_the_minute(game: Wordspin, action: Action) -> bool:
    """The spin has been seen, so the deadline stands, but someone may have had no way to write."""
    vanished = isinstance(action, Vanished) and action.step == game.clock.step
    in_minute = game.phase is Phase.WRITING and game.clock.running
    return in_minute and (vanished or isinstance(action, CameBack))


def _was_in_the_minute(game: Wordspin, at: float) -> bool:
    if game.phase not in (Phase.WRITING, Phase.REVIEW):
        return False
    return game.round.spun_at <= at <= (game.round.closed_at or at)


def _advance(game: Wordspin, action: Action, referee: Referee) -> Wordspin:
    match game.phase:
        case Phase.SPINNING if game.host.order != game.lead:
            return moving.await_spin(game)
        case Phase.SPINNING if clock_ran_out(game, action):
            return spinning.spin_for_host(game, action.at, referee)
        case Phase.CHOOSING:
            return _advance_choice(writing.match_sheets_to_seats(game), action, referee)
        case Phase.WRITING if not isinstance(action, WriteWords):  # no word ends the minute
            return _advance_minute(writing.match_sheets_to_seats(game), action, referee)
        case Phase.REVIEW:
            return _advance_review(game, action)
    return game


def _advance_choice(game: Wordspin, action: Action, referee: Referee) -> Wordspin:
    host_has_left = game.host.order != game.lead
    if clock_ran_out(game, action) or (host_has_left and not game.paused):
        return spinning.choose_for_host(game, action.at, referee)
    return game


def _advance_minute(game: Wordspin, action: Action, referee: Referee) -> Wordspin:
    game = writing.let_computers_write(game, referee)
    all_done = game.clock.running and writing.everyone_is_done(game)
    if all_done or clock_ran_out(game, action, plus=game.grace):
        if not (game := writing.without_sleepers(game)).people:
            return game.ended(EndReason.DESERTED, action.at)
        game = game.with_round(closed_at=min(action.at, game.clock.ends(action.at)))
        clock = game.clock.next(review.review_seconds(len(game.people)))
        return judging.rule_on_sheets(replace(game, phase=Phase.REVIEW, clock=clock), referee)
    if clock_ran_out(game, action, plus=-WARNING_SECONDS):
        return replace(game, clock=replace(game.clock, warned=True))
    return game


def _advance_review(game: Wordspin, action: Action) -> Wordspin:
    game = review.count_ballots(game, action.at if isinstance(action, TimeUp) else None)
    if game.paused or not game.clock.running:
        return game
    # Words that come in now bear the time when they were sent, which may be long past.
    if not (game.round.review_over or isinstance(action, WriteWords)) and review.awaited(game):
        game = review.hurry(game, action.at)
    if clock_ran_out(game, action) or not review.awaited(game):
        game = game.with_round(review_over=True)
    elif clock_ran_out(game, action, plus=-CLOSING_SECONDS):
        game = replace(game, clock=replace(game.clock, warned=True))
    if game.round.review_over and all(ballot.is_settled for ballot in game.ballots):
        return moving.move_pieces(game, action.at)
    return game
