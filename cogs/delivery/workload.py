"""Shares out the processor, so that an interaction is answered in time however much else waits.

An answer takes about ten passes of the event loop, and each pass runs everything that is ready.
So a pass takes on only a little new work: the gateway's events first, and then whatever can wait.
No clock starts until its card is posted, so games that wait slow down, and the load falls.
"""

import asyncio
import time
from collections import deque

MOST_IN_A_PASS = 12
STRAINED_AFTER_SECONDS = 0.5
OVERLOADED_AFTER_SECONDS = 2.0
_STRAINED_FOR_SECONDS = 30.0
_OVERLOADED_FOR_SECONDS = 10.0


class Workload:
    def __init__(self) -> None:
        self._taken = 0
        self._is_counting = False
        self._waiting: deque[tuple[float, asyncio.Future[None]]] = deque()
        self._full_passes = 0
        self._full_since = 0.0
        self._strained_until = self._overloaded_until = 0.0

    @property
    def behind(self) -> bool:
        """Whether pass after pass is full, so that events may be queueing at the gateway."""
        return self._full_passes > 1

    @property
    def strained(self) -> bool:
        """Whether work has lately had to wait, so that what is optional should be shed."""
        return time.monotonic() < self._strained_until

    @property
    def overloaded(self) -> bool:
        """Whether shedding has not been enough, so that no more games should be taken on."""
        return time.monotonic() < self._overloaded_until

    def count(self) -> None:
        """For work that starts in this pass. A quiet bot spares itself counting each pass apart."""
        self._taken += 1
        if self._taken >= MOST_IN_A_PASS:
            self._watch_this_pass()

    async def room_for_an_event(self) -> None:
        """Unread events keep their order, so a heartbeat still vouches for all before it."""
        if self._taken >= MOST_IN_A_PASS:
            await asyncio.sleep(0)

    async def spare_time(self) -> None:
        """For work that can wait. It goes in the order that it came."""
        if not self._waiting and self._taken < MOST_IN_A_PASS:
            self.count()
            return
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((time.monotonic(), turn))
        await turn

    def _watch_this_pass(self) -> None:
        if not self._is_counting:
            self._is_counting = True
            asyncio.get_running_loop().call_soon(self._pass_ended)

    def _pass_ended(self) -> None:
        now, spare = time.monotonic(), MOST_IN_A_PASS - self._taken
        self._taken, self._is_counting = 0, False
        self._full_passes = 0 if spare > 0 else self._full_passes + 1
        if not self.behind:
            self._full_since = now
        waiting_since = self._waiting[0][0] if self._waiting else now
        delay = now - min(waiting_since, self._full_since)
        if delay > STRAINED_AFTER_SECONDS:
            self._strained_until = now + _STRAINED_FOR_SECONDS
        if delay > OVERLOADED_AFTER_SECONDS:
            self._overloaded_until = now + _OVERLOADED_FOR_SECONDS
        # At least one goes, so that no flood of events can stop the games altogether.
        for _ in range(min(max(spare, 1), len(self._waiting))):
            _, turn = self._waiting.popleft()
            if not turn.cancelled():
                turn.set_result(None)
        if self._waiting or self._full_passes:
            self._watch_this_pass()
