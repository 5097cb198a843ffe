"""Play again: who keeps a seat, and the score for the night."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from bot.games import seating
from bot.games.forgetting import is_forgotten
from bot.games.game import EndReason, Game
from bot.games.nights import Guest, Hindrance, LeftOut, Night, NightScore
from bot.games.options import Value
from bot.games.registry import DESCRIPTORS
from bot.games.results import result_of
from bot.games.seats import Seat

G = TypeVar("G", bound=Game)

POINTS_BY_PLACE = (3, 2, 1)
LONGEST_GAP_SECONDS = 3 * 60 * 60


def night_after(game: Game) -> Night:
    """With this game's points, if it counts. A team's members each get the team's."""
    if result_of(game) is None:
        return game.night
    placed = [s for s in game.seats if not s.watching and s.player not in game.placed_last]
    merits = {seat.side: (seat.player in game.winners, game.standing(seat)) for seat in placed}
    scores = {each.guest.key: each for each in game.night.scores}
    for seat in placed:
        ahead = sum(merit > merits[seat.side] for merit in merits.values())
        has_earned_it = seat.position or seat.total or seat.player in game.winners
        if ahead < len(POINTS_BY_PLACE) and has_earned_it and not is_forgotten(seat.player):
            guest = Guest.of(seat)
            earlier = scores[guest.key].points if guest.key in scores else 0
            scores[guest.key] = NightScore(guest, earlier + POINTS_BY_PLACE[ahead])
    ranked = tuple(sorted(scores.values(), key=lambda each: -each.points))
    return replace(game.night, games=game.night.games + 1, scores=ranked)


def overrides_after(last: Game) -> dict[str, dict[str, Value]]:
    """For each kind of game that the evening has had."""
    return {**last.night.overrides, last.kind: DESCRIPTORS[last.kind].overrides_of(last)}


def reseated(last: Game, lobby: G, hindered: Mapping[int, Hindrance]) -> G:
    """The lobby, in which only its starter sits, with the rest of the last game's table."""
    teams = last.night.teams | {seat.player: seat.team for seat in last.people if seat.team}

    def kept(team: int | None) -> int | None:
        return team if team in lobby.teams else None

    if team := kept(teams.get(lobby.starter)):
        lobby = lobby.with_seat(lobby.starter, team=team)
    people, left_out = _guest_list(last, lobby, hindered)
    # Those who have a team go first, so that the rest can even the teams up.
    for seat in sorted(people, key=lambda seat: seat.player not in teams):
        lobby = seating.seat(lobby, seat.player, seat.name, team=kept(teams.get(seat.player)))
        lobby = lobby.with_seat(seat.player, carried=True, watching=True)
    for seat in _party(last):
        if seat.level is None or not _is_welcome(last, seat):
            continue
        has_room = len(lobby.seats) < lobby.most_seats
        if has_room and len(seating.computers(lobby)) < lobby.most_computers:
            lobby = seating.seat_computer(lobby, seat.level, team=kept(seat.team), by=seat.added_by)
        else:
            left_out.append(LeftOut(Guest.of(seat), Hindrance.NO_ROOM))

    staying = {seat.player for seat in lobby.people} | {each.guest.player for each in left_out}
    night = night_after(last)
    if last.ending and lobby.active_at - last.ending.at > LONGEST_GAP_SECONDS:
        night = Night()
    night = replace(
        night,
        overrides=overrides_after(last),
        teams={player: team for player, team in teams.items() if player in staying},
        # Whoever has yet to answer one ping gets no other, however often a lobby is reopened.
        called=tuple(seat.player for seat in people if not seat.carried),
        left_out=tuple(left_out),
    )
    return replace(lobby, night=night)


def _party(last: Game) -> list[Seat]:
    """The last game's table, then those for whom it had no room."""
    had_a_seat = {seat.player for seat in (*last.seats, *last.departed)} | last.kicked
    waiting = [
        Seat(
            player=each.guest.player,
            name=each.guest.name,
            order=0,
            piece=0,
            level=each.guest.level,
            computer_number=each.guest.computer_number,
            carried=each.carried,
        )
        for each in last.night.left_out
        if each.why is Hindrance.NO_ROOM and each.guest.player not in had_a_seat
    ]
    return [*last.seats, *waiting]


def _guest_list(
    last: Game, lobby: Game, hindered: Mapping[int, Hindrance]
) -> tuple[list[Seat], list[LeftOut]]:
    """If there are too many, those who finished highest keep their seats."""
    was_cut_short = last.ending is not None and last.ending.reason is EndReason.STOPPED
    people = [
        seat
        for seat in _party(last)
        if seat.is_person
        and seat.player != lobby.starter
        and not is_forgotten(seat.player)
        and (was_cut_short or not seat.carried)
    ]
    free = [seat for seat in people if seat.player not in hindered]
    free.sort(key=lambda seat: (not seat.carried, last.standing(seat), seat.total), reverse=True)
    why = {seat.player: Hindrance.NO_ROOM for seat in free[lobby.most_seats - 1 :]} | {**hindered}
    left_out = [LeftOut(Guest.of(s), why[s.player], s.carried) for s in people if s.player in why]
    return [seat for seat in people if seat.player not in why], left_out


def _is_welcome(last: Game, computer: Seat) -> bool:
    """Someone who was forgotten may have been kicked first."""
    by = computer.added_by
    return by is None or not (by in last.kicked or is_forgotten(by))
