"""What whoever is in charge may do. No order improves the record of the player who gives it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

from bot.games import seating
from bot.games.actions import (
    AnswerStop,
    AskToStop,
    Kick,
    Order,
    Pause,
    Resign,
    Resume,
    SetOptions,
    Stop,
)
from bot.games.game import EndReason, Game, Happening, StopRequest
from bot.games.patience import LIVE, patience_of
from bot.games.refusals import Refusal, TableReason
from bot.games.seats import Seat

G = TypeVar("G", bound=Game)

ANY_PLAYER_RESUMES_SECONDS = LIVE.any_player_resumes

Forecast = Callable[[G], G]
"""The game as it will stand once the points that everyone can already see have been scored."""


def obey(game: G, order: Order, forecast: Forecast[G]) -> G:
    match order:
        case Stop() if game.stop_request and game.seat_of(order.player):
            return _stop_or_agree(game, order, forecast)
        case Stop():
            return _stop(game, order, forecast)
        case AskToStop():
            return _ask_to_stop(game, order)
        case Kick():
            return _kick(game, order, forecast)
        case Pause():
            return _pause(game, order)
        case Resume():
            return _resume(game, order)
        case SetOptions():
            return _set_options(game, order)
    raise TypeError(f"No rule for {type(order).__name__}")


def answer_stop(game: G, answer: AnswerStop) -> G:
    """One refusal ends the request. It carries once every seated person has agreed."""
    if (request := game.stop_request) is None:
        raise Refusal(TableReason.NOBODY_ASKED)
    game.require_seat(answer.player)
    if answer.agrees:
        request = replace(request, agreed=request.agreed | {answer.player})
    else:
        request = replace(request, refused_by=answer.player)
    game = replace(game, stop_requests=(*game.stop_requests[:-1], request))
    if answer.agrees and all(person.player in request.agreed for person in game.people):
        return game.ended(EndReason.AGREED, answer.at, by=request.asker)
    return game


def resign(game: G, action: Resign) -> G:
    """With one player left, there is nothing more to play for. A late computer is no rival."""
    game.require_seat(action.player)
    if game.in_lobby:
        raise Refusal(TableReason.NOT_BEGUN)
    game = replace(game, placed_last=game.placed_last | {action.player})
    game = seating.unseat(game, action.player, Happening.RESIGNED)
    left = [seat for seat in game.seats if seat.is_person or not seat.latecomer]
    if len(left) == 1 and left[0] in game.contenders:
        return game.ended(EndReason.WON, action.at, (left[0].player,))
    return game


def remove_computer(game: G, player: int, forecast: Forecast[G]) -> G:
    game.require_seat(player)
    computer = seating.newest_computer(game)
    if _is_behind(game, player, computer, forecast) and not computer.latecomer:
        game = replace(game, rival_removed=True)
    return seating.unseat(game, computer.player, Happening.KICKED, by=player)


def check_may_set_options(game: Game, order: Order) -> None:
    if not game.in_lobby:
        raise Refusal(TableReason.STALE)
    _check_in_charge(game, order)


def _set_options(game: G, order: SetOptions) -> G:
    check_may_set_options(game, order)
    changes: dict[str, Any] = {"options": replace(cast(Any, game).options, **order.values)}
    if game.overrides is not None:
        changes["overrides"] = game.overrides.union(order.values)
    game = replace(game, **changes)
    return game.with_categories(order.own_categories) if "categories" in order.values else game


def _stop(game: G, order: Stop, forecast: Forecast[G]) -> G:
    if _paused_for(game, order) < (wait := patience_of(game).anyone_stops):
        if game.paused and not is_in_charge(game, order):
            at = round(_paused_at(game) + wait)
            raise Refusal(TableReason.TOO_SOON_TO_STOP, at=at)
        _check_in_charge(game, order)
    # Whoever could have paused the game must not escape a loss by waiting out the hour.
    if is_in_charge(game, order) and _would_dodge_a_loss(game, order.player, forecast):
        raise Refusal(TableReason.BEHIND)
    return game.ended(EndReason.STOPPED, order.at, by=order.player)


def _stop_or_agree(game: G, order: Stop, forecast: Forecast[G]) -> G:
    """From a player who could not stop the game alone, `stop` is a yes to the open request."""
    try:
        return _stop(game, order, forecast)
    except Refusal:
        if game.stop_request and order.player in game.stop_request.agreed:
            raise
        return answer_stop(game, AnswerStop(order.at, order.player, agrees=True))


def _ask_to_stop(game: G, order: AskToStop) -> G:
    _check_in_charge(game, order)
    if any(each.asker == order.player for each in game.stop_requests):
        raise Refusal(TableReason.ALREADY_ASKED)
    if game.stop_request is None:
        request = StopRequest(order.player, agreed=frozenset())
        game = replace(game, stop_requests=(*game.stop_requests, request))
    if game.seat_of(order.player):
        return answer_stop(game, AnswerStop(order.at, order.player, agrees=True))
    return game


def _kick(game: G, order: Kick, forecast: Forecast[G]) -> G:
    _check_in_charge(game, order)
    if order.target == order.player:
        raise Refusal(TableReason.OWN_KICK)
    if (target := game.seat_of(order.target)) is None:
        raise Refusal(TableReason.NO_SUCH_PLAYER)

    kicker = _stake_of(game, order.player)
    is_behind = _is_behind(game, order.player, target, forecast)
    playing = [each for each in game.people if not each.watching]
    others = [each for each in playing if each.player not in (order.player, order.target)]
    pays = is_behind and target.is_person and order.player not in game.placed_last
    if is_behind and target.is_person and not others:
        raise Refusal(TableReason.ONLY_RIVAL)
    if pays and not order.warned:
        raise Refusal(TableReason.KICK_COSTS)
    if kicker and not game.in_lobby and not target.watching:
        # A computer that came late plays no part in the ratings, so removing it gains nothing.
        was_a_rival = target.is_person or not target.latecomer
        clears_the_way = not others or (is_behind and not target.is_person)
        game = replace(game, rival_removed=game.rival_removed or (was_a_rival and clears_the_way))

    game = replace(game, kicked=game.kicked | {order.target})
    if order.moderator and not kicker:
        game = replace(game, expelled=game.expelled | {order.target})
    game = seating.unseat(game, order.target, Happening.KICKED, by=order.player)
    if pays:
        game = replace(game, placed_last=game.placed_last | {order.player})
        return seating.noticed(game, Happening.PLACED_LAST, order.player)
    return game


def _pause(game: G, order: Pause) -> G:
    _check_in_charge(game, order)
    if game.paused:
        raise Refusal(TableReason.ALREADY_PAUSED)
    if game.pause_broken and not order.moderator:
        raise Refusal(TableReason.NO_MORE_PAUSES)
    if order.moderator or game.resumed_step != game.clock.step:
        return replace(game, paused=True, paused_at=order.at)
    # Play has not moved on, so this is still the last pause, or resuming would renew it for ever.
    if order.at - _paused_at(game) >= patience_of(game).any_player_resumes:
        raise Refusal(TableReason.PLAY_ON_FIRST)
    return replace(game, paused=True)


def _resume(game: G, order: Resume) -> G:
    if not game.paused:
        _check_in_charge(game, order)
        raise Refusal(TableReason.NOT_PAUSED)
    if not is_in_charge(game, order):
        if _paused_for(game, order) < (wait := patience_of(game).any_player_resumes):
            at = round(_paused_at(game) + wait)
            raise Refusal(TableReason.TOO_SOON_TO_RESUME, at=at)
        game.require_seat(order.player)
        game = replace(game, pause_broken=True)
    game = replace(game, paused=False).with_fresh_clock(order.at)
    return replace(game, resumed_step=game.clock.step)


def _paused_at(game: Game) -> float:
    return game.active_at if game.paused_at is None else game.paused_at


def _paused_for(game: Game, order: Order) -> float:
    return order.at - _paused_at(game) if game.paused else 0


def _check_in_charge(game: Game, order: Order) -> None:
    if not is_in_charge(game, order):
        was = order.player == game.starter
        raise Refusal(TableReason.NO_LONGER_IN_CHARGE if was else TableReason.NOT_IN_CHARGE)


def is_in_charge(game: Game, order: Order) -> bool:
    """Once the starter has gone, the first seat is in charge too."""
    if order.moderator:
        return True
    if order.player == game.starter:
        resigned = order.player in game.placed_last and not game.seat_of(order.player)
        return not (resigned or order.player in game.kicked)
    return not game.seat_of(game.starter) and order.player == game.people_to_lead[0].player


def _stake_of(game: Game, player: int) -> Seat | None:
    """Their seat, if the result will place them. Leaving first does not make them neutral."""
    return next((seat for seat in game.contenders if seat.player == player), None)


def _would_dodge_a_loss(game: G, player: int, forecast: Forecast[G]) -> bool:
    rivals = game.contenders if game.unrated is None else []
    foreseen = forecast(game)  # once, since a crowd has a hundred sheets to mark
    return any(_is_behind(game, player, rival, lambda _: foreseen) for rival in rivals)


def _is_behind(game: G, player: int, rival: Seat, forecast: Forecast[G]) -> bool:
    """Now, or as soon as the pieces move."""
    if _stake_of(game, player) is None or rival.player in (player, *game.placed_last):
        return False
    if player in game.placed_last or (game.seat_of(rival.player) and not game.seat_of(player)):
        return True
    return any(
        each.standing(each.last_seat_of(rival.player)) > each.standing(each.last_seat_of(player))
        for each in (game, forecast(game))
    )
