"""Whether the event loop is falling behind, so that even edits that cost no request are shed."""

import asyncio
import time
from weakref import WeakSet

_MANY_GAMES = 100  # with fewer, a slow moment is no sign of more to come
_SLOW_PASS_SECONDS = 0.02
_OVERLOADED_PASS_SECONDS = 0.15
_HIGH_FOR_SECONDS = 30.0


class LoopLag:
    def __init__(self) -> None:
        self._games: WeakSet[object] = WeakSet()
        self._timing = False
        self.usual_pass = 0.0
        """Seconds, for one pass of the loop."""
        self._high_until = self._recovering_until = 0.0

    def add(self, game: object) -> None:
        self._games.add(game)

    @property
    def high(self) -> bool:
        now = time.monotonic()
        if len(self._games) >= _MANY_GAMES and not self._timing:
            self._timing = True
            asyncio.get_running_loop().call_soon(self._pass_ended, now)
        return now < self._high_until

    @property
    def overloaded(self) -> bool:
        """Whether shedding edits has not been enough."""
        return self.high and self.usual_pass > _OVERLOADED_PASS_SECONDS

    @property
    def recovering(self) -> bool:
        """Whether it was lately overloaded, so that the edits it shed would overload it again."""
        return self.high and time.monotonic() < self._recovering_until

    def _pass_ended(self, started: float) -> None:
        now, self._timing = time.monotonic(), False
        self.usual_pass += (now - started - self.usual_pass) / 10
        if self.usual_pass > _SLOW_PASS_SECONDS:
            self._high_until = now + _HIGH_FOR_SECONDS
        if self.usual_pass > _OVERLOADED_PASS_SECONDS:
            self._recovering_until = now + _HIGH_FOR_SECONDS
