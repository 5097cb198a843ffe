"""The awards, the night's score and the race's picture, for a winner's card."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from bot.art import RaceLine
from bot.catalogue import listed, number, plural, say
from bot.games.awards import Award, Feat
from bot.games.game import Game
from bot.games.nights import Guest
from bot.games.rematches import POINTS_BY_PLACE, night_after
from bot.games.seats import Seat
from cogs.kit.text import fitted, how_many_fit, lines
from cogs.table.names import guest_name, name_of, some_of, team_name
from cogs.table.wording import pieces

_ROOM_FOR_NAMES = 60
_MARKS = ("🥇", "🥈", "🥉", "▫️", "▫️")
"""One for each line of the night's score."""


def award_line(award: Award, *, in_points: bool) -> str:
    names = some_of([f"**{name_of(seat)}**" for seat in award.holders], _ROOM_FOR_NAMES)
    match award.feat:
        case Feat.BEST_WORD:
            return plural(
                "⭐ Best word: {words}, {count} point, by {names}",
                "⭐ Best word: {words}, {count} points, by {names}",
                award.amount,
                words=listed([f"**{fitted(word)}**" for word in award.words]),
                names=names,
            )
        case Feat.MOST_ORIGINAL:
            return plural(
                "💎 Most original: {names}, with {count} word that no rival had",
                "💎 Most original: {names}, with {count} words that no rival had",
                award.amount,
                names=names,
            )
        case Feat.BIGGEST_STEAL:
            return plural(
                "✂️ Biggest steal: {names} cost a rival {count} point with one word",
                "✂️ Biggest steal: {names} cost a rival {count} points with one word",
                award.amount,
                names=names,
            )
    if teams := sorted({seat.team for seat in award.holders if seat.team}):
        names = listed([f"**{team_name(team)}**" for team in teams])
    if in_points:
        return plural(
            "🚀 Comeback: {names}, from {count} point behind",
            "🚀 Comeback: {names}, from {count} points behind",
            award.amount,
            names=names,
        )
    return plural(
        "🚀 Comeback: {names}, from {count} space behind",
        "🚀 Comeback: {names}, from {count} spaces behind",
        award.amount,
        names=names,
    )


def night_lines(game: Game) -> str | None:
    """Equal scores share a line, so that a team takes only one."""
    night = night_after(game)
    if not night.scores:
        return None
    if night.games < 2:
        return say("-# 🌙 **Play again** keeps everyone's seat, and a score for the night.")
    rows = []
    by_points = groupby(night.scores, key=lambda each: each.points)
    for mark, (points, scores) in zip(_MARKS, by_points, strict=False):
        names = _names_in(game, [each.guest for each in scores])
        rows.append(f"{mark} **{number(points)}** · {some_of(names, _ROOM_FOR_NAMES)}")
    first, second, third = POINTS_BY_PLACE
    return lines(
        plural(
            "🌙 **Tonight, after {count} game**", "🌙 **Tonight, after {count} games**", night.games
        ),
        *rows,
        say(
            "-# Each game: {first} for a win, {second} for second, {third} for third.",
            first=first,
            second=second,
            third=third,
        ),
    )


def own_night_line(game: Game, player: int) -> str | None:
    """For `status`, since the winner's card cannot name everyone."""
    night = night_after(game)
    has_played = any(seat.player == player for seat in (*game.seats, *game.departed))
    points = next((each.points for each in night.scores if each.guest.player == player), 0)
    if not game.night.games or not (points or has_played):
        return None
    return plural(
        "🌙 Your score tonight, after {count} game: **{score}**",
        "🌙 Your score tonight, after {count} games: **{score}**",
        night.games,
        score=number(points),
    )


def _names_in(game: Game, guests: Sequence[Guest]) -> list[str]:
    """A team that is all there goes by its own name, if its members' would not fit."""
    names = {guest.key: guest_name(guest) for guest in guests}
    if how_many_fit(names.values(), _ROOM_FOR_NAMES) == len(names):
        return list(names.values())
    whole_teams = []
    for team in game.teams:
        members = {Guest.of(seat).key for seat in game.members_of(team)}
        if len(members) > 1 and members <= names.keys():
            whole_teams.append(team_name(team))
            names = {key: name for key, name in names.items() if key not in members}
    return [*whole_teams, *names.values()]


def race_lines(game: Game, trail_of: Callable[[Seat], Mapping[int, int]]) -> tuple[RaceLine, ...]:
    """A piece that has passed from someone who left to a newcomer is drawn as the newcomer's."""
    drawn: dict[int, RaceLine] = {}
    by_merit = sorted(game.entrants, key=game.standing, reverse=True)
    for seat in sorted(by_merit, key=lambda seat: seat in game.departed):
        [piece] = pieces([seat])
        if piece.number not in drawn and (trail := trail_of(seat)):
            positions = tuple(trail.get(after) for after in range(1, max(trail) + 1))
            drawn[piece.number] = RaceLine(piece.number, piece.name, positions)
    return tuple(drawn.values())
