"""The part of a step that is the same in every game."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.games import carrying, orders, seating, teams, voting
from bot.games.actions import (
    Action,
    AddComputer,
    AnswerStop,
    BallotAction,
    BallotShown,
    CameBack,
    Join,
    Leave,
    Order,
    PlayerAction,
    RemoveComputer,
    Resign,
    SetAside,
    SetOptions,
    Shown,
    Stay,
    TimeUp,
    Unanswered,
    Vanished,
)
from bot.games.copying import changed
from bot.games.game import EndReason, Game, Happening
from bot.games.patience import awaiting_a_new_message, made_up_for_gap, patience_of
from bot.games.refusals import Refusal, TableReason
from bot.words import Referee

G = TypeVar("G", bound=Game)


def take_step(
    game: G,
    action: Action,
    referee: Referee,
    apply: Callable[[G, Action, Referee], G],
    advance: Callable[[G, Action, Referee], G],
) -> G:
    """A game's `apply` takes the action, and its `advance` then moves play on as far as it can."""
    if game.ending:
        if isinstance(action, PlayerAction):
            raise Refusal(TableReason.GAME_OVER)
        return game
    is_idle = action.at >= game.active_at + patience_of(game).idle
    if is_idle and isinstance(action, TimeUp | CameBack):
        return game.ended(EndReason.IDLE, action.at)

    after = apply(carrying.claimed_by(game, action), action, referee)
    if isinstance(action, PlayerAction) and after != game:
        after = changed(after, active_at=action.at)
    if after.ending:
        return after
    if not after.people:
        return after.ended(EndReason.DESERTED, action.at)
    if after.in_lobby:
        return _advance_lobby(game, after, action)
    return advance(after, action, referee)


def apply_common(game: G, action: Action, forecast: orders.Forecast[G] = lambda game: game) -> G:
    """Takes one of the actions in `bot.games.actions`.

    `forecast` adds points that are shown but not yet scored, for telling who is behind.
    """
    match action:
        case Join(player=player, team=int(team)) if game.seat_of(player):
            return teams.change_team(game, player, team)
        case Join(player=player, name=name, team=team):
            return seating.seat(game, player, name, team=team)
        case Leave(player=player):
            return seating.unseat(game, player, Happening.LEFT)
        case AddComputer(player=player, level=level):
            game.require_seat(player)
            return seating.seat_computer(game, level, by=player)
        case RemoveComputer(player=player):
            return orders.remove_computer(game, player, forecast)
        case Order():
            return orders.obey(game, action, forecast)
        case AnswerStop():
            return orders.answer_stop(game, action)
        case Resign():
            return orders.resign(game, action)
        case BallotShown() if game.is_slow:
            return _with_slow_ballot(voting.mark(game, action), action)
        case BallotAction():
            return voting.mark(game, action)
        case Shown(at=at, step=step) if step == game.clock.step:
            # Notices are posted before a step's own message, so the earlier ones have been seen.
            notices = tuple(notice for notice in game.notices if notice.step >= step)
            return replace(game, clock=game.clock.started(at), notices=notices)
        case Vanished(at=at, step=step) if step == game.clock.step:
            return awaiting_a_new_message(game, at)
        case CameBack(at=at):
            return made_up_for_gap(game, at)
        case Unanswered():
            return _excused(game, action)
        case SetAside(at=at, reason=reason, obstacle=obstacle):
            return game.ended(reason, at, obstacle=obstacle)
        case Stay() | TimeUp() | Shown() | Vanished():
            return game
    raise TypeError(f"{game.title} has no rule for {type(action).__name__}")


def clock_ran_out(game: Game, action: Action, *, plus: float = 0) -> bool:
    return isinstance(action, TimeUp) and not game.halted and game.clock.is_up(action.at, plus=plus)


def _excused(game: G, action: Unanswered) -> G:
    """They were not away. If the clock was running when they pressed, it starts again."""
    if (seat := game.seat_of(action.player)) is None:
        return game
    if seat.absences or not seat.acted:
        game = game.with_seat(action.player, acted=True, absences=0)
    was_running = action.pressed_at >= game.clock.ends(action.at) - game.clock.seconds
    return made_up_for_gap(game, action.at) if was_running else game


def _with_slow_ballot(game: G, shown: BallotShown) -> G:
    """It has no last call, which nobody would be there to see."""
    deadline = shown.at + patience_of(game).ballot
    for ballot in game.ballots:
        if ballot.number == shown.ballot and ballot.is_open:
            return voting.with_ballot(game, replace(ballot, deadline=deadline, warned=True))
    return game


def _advance_lobby(before: G, game: G, action: Action) -> G:
    if clock_ran_out(game, action):
        return game.ended(EndReason.LOBBY_CLOSED, action.at)
    if game.opened_at is None:
        game = replace(game, opened_at=action.at)
    if game.clock.seconds != (seconds := patience_of(game).lobby):
        return replace(game, clock=replace(game.clock, seconds=seconds)).with_fresh_clock(action.at)
    is_quiet = game.seats == before.seats and not isinstance(action, SetOptions)
    return game if is_quiet else game.with_fresh_clock(action.at)
