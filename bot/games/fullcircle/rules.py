"""One step of Full Circle."""

from dataclasses import replace

from bot.games.actions import (
    Action,
    AddComputer,
    CameBack,
    Join,
    RemoveComputer,
    Resume,
    Shown,
    TimeUp,
    Unanswered,
)
from bot.games.fullcircle import appeals, checking, turns
from bot.games.fullcircle.actions import Appeal, Begin, FullCircleReason, Pass, Play, TurnAction
from bot.games.fullcircle.state import Event, EventKind, FullCircle, Phase
from bot.games.refusals import Refusal
from bot.games.running import apply_common, clock_ran_out, take_step
from bot.words import Referee


def step(game: FullCircle, action: Action, referee: Referee) -> FullCircle:
    """The game after `action`. Raises `Refusal` if it is not allowed."""
    after = take_step(game, action, referee, _apply, _advance)
    if _mover_has_arrived(game, after):
        whole_turn = replace(after.clock, seconds=after.turn_seconds)
        after = replace(after, clock=whole_turn.restarted(action.at))
    moved_on = (after.clock.step, after.turn, after.news) != (game.clock.step, game.turn, game.news)
    if moved_on and not game.in_lobby:
        return replace(after, last_bulletin=game.bulletin)
    return after


def _apply(game: FullCircle, action: Action, referee: Referee) -> FullCircle:
    if isinstance(action, TurnAction):
        checking.check_may_move(game, action)
    match action:
        case Begin():
            return turns.begin(game, action, referee)
        case Play(at=at, typed=typed):
            return turns.play(game, checking.legal_move(game, typed, referee), at, referee)
        case Pass(at=at):
            return turns.play(game, None, at, referee)
        case Appeal():
            return appeals.appeal(game, action, referee)
        case Join(player=player) if not game.in_lobby and not game.seat_of(player):
            raise Refusal(FullCircleReason.SEATS_FIXED)
        case AddComputer() | RemoveComputer() if not game.in_lobby:
            raise Refusal(FullCircleReason.SEATS_FIXED)
        case Resume() if game.phase is Phase.TURN and not _mover_has_gone(game):
            # A new step, so that the turn is posted again, and its player pinged.
            game = game.with_news_told().with_news(Event(EventKind.RESUMED))
            game = replace(game, clock=game.clock.next(game.turn_seconds))
        case Unanswered(player=player) if not game.in_lobby and player != game.mover.player:
            return game
        case Shown(step=shown) if shown == game.clock.step and game.owes_reminder:
            # The turn's own message started the clock long ago, so this is the reminder.
            game = replace(game, reminded_turn=game.turn)
        case CameBack() if game.phase is Phase.TURN and not game.is_slow:
            # A whole turn, even where an appeal had left only part of one.
            game = replace(game, clock=replace(game.clock, seconds=game.options.seconds))
    return apply_common(game, action)


def _advance(game: FullCircle, action: Action, referee: Referee) -> FullCircle:
    if (game := turns.ended_if_decided(game, action.at)).ending:
        return game
    if game.phase is Phase.APPEAL:
        game = appeals.count_ballot(game, action.at if isinstance(action, TimeUp) else None)
    if game.paused:
        return game
    if _mover_has_gone(game):
        game = game.with_news_told().with_news(Event(EventKind.MOVER_GONE))
        return turns.hand_on(game, action.at, referee)
    if game.phase is Phase.APPEAL:
        return appeals.follow_ballot(game, action.at, referee)
    if clock_ran_out(game, action):
        return turns.time_out(game, action.at, referee)
    if clock_ran_out(game, action, plus=-game.warning_seconds):
        return replace(game, clock=replace(game.clock, warned=True))
    return game


def _mover_has_arrived(before: FullCircle, after: FullCircle) -> bool:
    is_same_turn = after.phase is Phase.TURN and after.clock.step == before.clock.step
    if not is_same_turn or after.ending:
        return False
    return (
        before.mover.carried and before.mover.order == after.mover.order and not after.mover.carried
    )


def _mover_has_gone(game: FullCircle) -> bool:
    return game.mover.order != game.lead
