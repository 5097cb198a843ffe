"""Whether there is room for another game.

A game asks for nothing until its minute is running, so a queue of requests comes too late as a
warning. The players are counted instead, against what Discord's global limit can answer.
"""

from bot.games.game import Game
from bot.tables import DiscordClock, Tables
from cogs.delivery.pacer import Pacer

# Both are for each request a second. A player sends a DM or two in a round of about 90 seconds,
# but those who start together send them all in the same minute.
_MOST_PLAYERS = 49
_MOST_STARTING_TOGETHER = 34
_TOGETHER_SECONDS = 50
_LOBBY_STIRS_FOR_SECONDS = 30
_LOBBY_FILLS_IN_SECONDS = 10
_USUAL_TABLE = 4
RECOUNT_SECONDS = 0.25


class Admission:
    def __init__(self, tables: Tables, pacer: Pacer, clock: DiscordClock) -> None:
        self._tables = tables
        self._pacer = pacer
        self._clock = clock
        self._counted_at = float("-inf")
        self._is_full = False

    @property
    def has_room(self) -> bool:
        if self._pacer.busy:
            return False
        now = self._clock.now()
        if abs(now - self._counted_at) >= RECOUNT_SECONDS:
            self._counted_at, self._is_full = now, self._has_too_many(now)
        return not self._is_full

    def _has_too_many(self, now: float) -> bool:
        playing = starting = 0
        for game in (table.game for table in self._tables):
            players = _players_to_serve(game, now)
            playing += players
            starting += players * (now - (game.opened_at or now) < _TOGETHER_SECONDS)
        limit = self._pacer.most_per_second
        return playing >= _MOST_PLAYERS * limit or starting >= _MOST_STARTING_TOGETHER * limit


def _players_to_serve(game: Game, now: float) -> int:
    """A lobby counts only while people are gathering, and at first for those who are yet to."""
    is_waiting = game.in_lobby and now - game.active_at > _LOBBY_STIRS_FOR_SECONDS
    if is_waiting or game.is_slow or game.paused or game.ending:
        return 0
    is_filling = game.in_lobby and now - (game.opened_at or now) < _LOBBY_FILLS_IN_SECONDS
    return max(len(game.people), _USUAL_TABLE if is_filling else 0)
