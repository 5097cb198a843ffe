"""How long a game waits for its people: minutes if they are all there, and days if it is slow."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.games.ballots import BALLOT_SECONDS
from bot.games.game import IDLE_SECONDS, LOBBY_SECONDS, SLOW_IDLE_SECONDS, Game

G = TypeVar("G", bound=Game)

HOUR = 60 * 60
DAY = 24 * HOUR

LEAST_LEFT = HOUR
"""What a slow game's clock shows, at the least, after any interruption."""
LEFT_AFTER_ABSENCE = 12 * HOUR
"""For someone who cannot have known when their clock would start again, and may be asleep."""
_MERELY_LATE = 60


@dataclass(frozen=True, slots=True)
class Patience:
    """Each is in seconds."""

    lobby: int
    ballot: int
    any_player_resumes: int
    anyone_stops: int
    idle: int


LIVE = Patience(LOBBY_SECONDS, BALLOT_SECONDS, 10 * 60, HOUR, IDLE_SECONDS)
SLOW = Patience(2 * DAY, DAY, DAY, 3 * DAY, SLOW_IDLE_SECONDS)


def patience_of(game: Game) -> Patience:
    return SLOW if game.is_slow else LIVE


def made_up_for_gap(game: G, at: float) -> G:
    """The bot was not there for its players. A slow deadline moves only if it is near or past."""
    after = _with_time_to_notice(game, at) if game.is_slow else game.with_fresh_clock(at)
    if after.clock == game.clock:
        return game
    return replace(after, clock=replace(after.clock, made_up=True))


def _with_time_to_notice(game: G, at: float) -> G:
    clock, due = game.clock, game.clock_due
    was_missed = due is not None and at > due + _MERELY_LATE
    earliest = at + (LEFT_AFTER_ABSENCE if was_missed else LEAST_LEFT)
    if not clock.is_up(earliest):
        return game
    return replace(game, clock=replace(clock, deadline=earliest, restarts=clock.restarts + 1))


def awaiting_a_new_message(game: G, at: float) -> G:
    """A live clock will start afresh. A slow one keeps what it had left."""
    clock = game.clock
    if game.is_slow:
        clock = replace(clock, seconds=max(clock.ends(at) - at, LEAST_LEFT))
    return replace(game, clock=clock.stopped())
