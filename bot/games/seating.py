"""Taking and giving up seats."""

from dataclasses import replace
from itertools import count
from typing import TypeVar

from bot.games import teams
from bot.games.game import Game, Happening, Notice
from bot.games.refusals import Refusal, TableReason
from bot.games.seats import Level, Seat

G = TypeVar("G", bound=Game)

_NOTICES_KEPT = 200  # enough for the largest table to be away all at once
COOLING_OFF_SECONDS = 10 * 60


def check_may_start(last: Game | None, player: int, at: float) -> None:
    """`last` is the channel's latest game. Anyone a moderator removed from it must wait."""
    if last and last.ending and player in last.expelled:
        until = last.ending.at + COOLING_OFF_SECONDS
        if at < until:
            raise Refusal(TableReason.JUST_KICKED, until=round(until))


def check_may_join(game: Game, player: int) -> None:
    if game.seat_of(player):
        raise Refusal(TableReason.ALREADY_SEATED)
    if player in game.kicked:
        raise Refusal(TableReason.KICKED)
    if player in game.placed_last:
        raise Refusal(TableReason.PLACED_LAST)
    if len(game.people) >= game.most_seats:
        raise Refusal(TableReason.TABLE_FULL, seats=game.most_seats)


def seat(
    game: G, player: int, name: str, level: Level | None = None, *, team: int | None = None
) -> G:
    """At a full table, a computer gives up its seat to a person. `team` is else the smallest."""
    check_may_join(game, player)
    if len(game.seats) >= game.most_seats:
        if level:
            raise Refusal(TableReason.TABLE_FULL, seats=game.most_seats)
        last = min(reversed(computers(game)), key=game.standing)
        game = unseat(game, last.player, Happening.MADE_ROOM)
    pieces = {each.piece for each in game.seats}
    newcomer = Seat(
        player=player,
        name=name,
        order=_next_order(game),
        piece=next(piece for piece in count() if piece not in pieces),
        level=level,
        computer_number=_free_computer_number(game, level) if level else 1,
        watching=not game.in_lobby,
        latecomer=not game.in_lobby,
    )
    # Someone who rejoins keeps their place in the order and their tally, so leaving gains nothing.
    if was := next((each for each in game.departed if each.player == player), None):
        newcomer = replace(
            newcomer, order=was.order, team=was.team, watching=was.watching, tally=was.tally
        )
    newcomer = teams.placed(game, newcomer, team)
    game = replace(
        game,
        seats=tuple(sorted((*game.seats, newcomer), key=lambda each: each.order)),
        departed=tuple(each for each in game.departed if each.player != player),
    )
    return noticed(game, Happening.JOINED, player)


def seat_computer(game: G, level: Level, *, team: int | None = None, by: int | None = None) -> G:
    if len(computers(game)) >= game.most_computers:
        raise Refusal(TableReason.ENOUGH_COMPUTERS, most=game.most_computers)
    player = _next_order(game) + 1
    return seat(game, player, "", level, team=team).with_seat(player, added_by=by)


def unseat(game: G, player: int, happening: Happening, by: int | None = None) -> G:
    leaver = game.require_seat(player)
    seats = tuple(each for each in game.seats if each is not leaver)
    seated = {each.player for each in seats}
    game = replace(
        game,
        seats=seats,
        # Someone who leaves a lobby never played, so the records must not place them.
        departed=game.departed if game.in_lobby else (*game.departed, leaver),
        ballots=tuple(ballot.among(seated) for ballot in game.ballots),
    )
    return noticed(game, happening, player, by)


def computers(game: Game) -> list[Seat]:
    return [each for each in game.seats if not each.is_person]


def newest_computer(game: Game) -> Seat:
    if seated := computers(game):
        return seated[-1]
    raise Refusal(TableReason.NO_COMPUTER)


def noticed(game: G, happening: Happening, player: int, by: int | None = None) -> G:
    """A lobby lists its seats, and needs no notices."""
    if game.in_lobby:
        return game
    notice = Notice(happening, player, game.clock.step, by)
    others = [each for each in game.notices if each != notice]
    return replace(game, notices=(*others, notice)[-_NOTICES_KEPT:])


def _free_computer_number(game: Game, level: Level) -> int:
    def number_of(computer: Seat) -> int:
        # An earlier version saved the number only as the end of the name.
        ending = computer.name.rpartition(" ")[2]
        return int(ending) if ending.isdecimal() else computer.computer_number

    taken = {number_of(each) for each in game.seats if each.level is level}
    return next(number for number in count(1) if number not in taken)


def _next_order(game: Game) -> int:
    return max((each.order for each in (*game.seats, *game.departed)), default=-1) + 1
