"""Who is in which team."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from bot.games.seats import Seat

G = TypeVar("G", bound=Game)


def placed(game: Game, newcomer: Seat, team: int | None) -> Seat:
    """In the team that they asked for, or else the smallest, and wherever its piece stands."""
    if team is not None:
        _check_exists(game, team)
    if not game.teams:
        return newcomer
    # Otherwise whoever was losing would leave, and come back on the winning side.
    if newcomer.team and team not in (None, newcomer.team):
        raise Refusal(TableReason.TEAM_IS_FIXED, team=newcomer.team)
    team = newcomer.team or team or _smallest(game)
    mate = next(iter(game.members_of(team)), newcomer)
    return replace(newcomer, team=team, position=mate.position, previous=mate.previous)


def change_team(game: G, player: int, team: int) -> G:
    """The computers then fill in afresh."""
    _check_exists(game, team)
    if (own := game.require_seat(player).team) == team:
        raise Refusal(TableReason.ALREADY_IN_TEAM, team=team)
    if not game.in_lobby:
        raise Refusal(TableReason.TEAM_IS_FIXED, team=own)
    game = game.with_seat(player, team=team)
    return _dealt(game, (seat.player for seat in game.seats if not seat.is_person))


def dealt_afresh(game: G) -> G:
    """For a lobby whose number of teams has changed."""
    return _dealt(game, (seat.player for seat in game.seats))


def _dealt(game: G, players: Iterable[int]) -> G:
    players = list(players)
    for player in players:
        game = game.with_seat(player, team=None)
    for player in players if game.teams else ():
        game = game.with_seat(player, team=_smallest(game))
    return game


def _smallest(game: Game) -> int:
    """Of several, the one that is furthest behind."""

    def strength(team: int) -> tuple[int, int]:
        members = game.members_of(team)
        return len(members), members[0].position if members else 0

    return min(game.teams, key=strength)


def _check_exists(game: Game, team: int) -> None:
    if not game.teams:
        raise Refusal(TableReason.NO_TEAMS)
    if team not in game.teams:
        raise Refusal(TableReason.NO_SUCH_TEAM, last=game.teams[-1])
