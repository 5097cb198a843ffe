"""The part of a step that is the same in every game."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.games import seating, voting
from bot.games.actions import (
    Action,
    AddComputer,
    BallotAction,
    CameBack,
    Join,
    Kick,
    Leave,
    Order,
    Pause,
    PlayerAction,
    RemoveComputer,
    Resume,
    SetAside,
    Shown,
    Stop,
    TimeUp,
    Vanished,
)
from bot.games.game import IDLE_SECONDS, EndReason, Game, Happening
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
    if isinstance(action, TimeUp | CameBack) and action.at >= game.active_at + IDLE_SECONDS:
        return game.ended(EndReason.IDLE, action.at)

    after = apply(game, action, referee)
    if isinstance(action, PlayerAction) and after != game:
        after = replace(after, active_at=action.at)
    if after.ending:
        return after
    if not after.people:
        return after.ended(EndReason.DESERTED, action.at)
    if after.in_lobby:
        return _advance_lobby(game, after, action)
    return advance(after, action, referee)


def apply_common(game: G, action: Action) -> G:
    """Takes one of the actions in `bot.games.actions`."""
    match action:
        case Join(player=player, name=name):
            return seating.seat(game, player, name)
        case Leave(player=player):
            return seating.unseat(game, player, Happening.LEFT)
        case AddComputer(player=player, level=level):
            game.require_seat(player)
            return seating.seat_computer(game, level)
        case RemoveComputer(player=player):
            game.require_seat(player)
            return seating.unseat_computer(game)
        case Order():
            return _obey(game, action)
        case BallotAction():
            return voting.mark(game, action)
        case Shown(at=at, step=step):
            return replace(game, clock=game.clock.started(at)) if step == game.clock.step else game
        case Vanished(step=step):
            return replace(game, clock=game.clock.stopped()) if step == game.clock.step else game
        case CameBack(at=at):
            return _with_fresh_clock(game, at)
        case SetAside(at=at, reason=reason, detail=detail):
            return game.ended(reason, at, detail=detail)
        case TimeUp():
            return game
    raise TypeError(f"{game.title} has no rule for {type(action).__name__}")


def clock_ran_out(game: Game, action: Action, *, plus: float = 0) -> bool:
    return isinstance(action, TimeUp) and not game.halted and game.clock.is_up(action.at, plus=plus)


def _advance_lobby(before: G, game: G, action: Action) -> G:
    if clock_ran_out(game, action):
        return game.ended(EndReason.LOBBY_CLOSED, action.at)
    return game if game.seats == before.seats else _with_fresh_clock(game, action.at)


def _obey(game: G, order: Order) -> G:
    if not order.moderator and not _is_in_charge(game, order.player):
        raise Refusal(TableReason.NOT_IN_CHARGE)
    match order:
        case Stop():
            return game.ended(EndReason.STOPPED, order.at)
        case Kick(target=target):
            if target == order.player:
                raise Refusal(TableReason.OWN_KICK)
            return seating.kick(game, target)
        case Pause():
            if game.paused:
                raise Refusal(TableReason.ALREADY_PAUSED)
            return replace(game, paused=True)
        case Resume():
            if not game.paused:
                raise Refusal(TableReason.NOT_PAUSED)
            return _with_fresh_clock(replace(game, paused=False), order.at)
    raise TypeError(f"No rule for {type(order).__name__}")


def _is_in_charge(game: Game, player: int) -> bool:
    """Once the starter has gone, so is the first seat, or a paused game could hold its channel."""
    if player == game.starter:
        return player not in game.kicked
    return not game.seat_of(game.starter) and player == game.people[0].player


def _with_fresh_clock(game: G, at: float) -> G:
    return game if game.clock_is_fixed else replace(game, clock=game.clock.restarted(at))
