"""Drops the gateway's events that are not worth building discord.py's objects for."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from bot.tables import DiscordClock
from cogs.kit.stamps import ANSWER_SECONDS, stamp_of

Event = Mapping[str, Any]

# Under half the shortest clock, which the one that gets through has restarted.
_REPEATS_FOR_SECONDS = 9
_IN_A_FLOOD = 30  # when every deadline is late, and so is made up for
_MOST_REMEMBERED = 20_000
_FLOOD = 100  # expired interactions, within the time that Discord allows for one answer
_MOST_IN_A_PASS = 20  # of the event loop, in a flood. Any more would all expire together


class Sieve:
    def __init__(self, clock: DiscordClock, put_off: Callable[[Event], bool]) -> None:
        """`put_off` may note a press as unanswered, far more cheaply than its handler would."""
        self._clock = clock
        self._put_off = put_off
        self._expired: dict[str, tuple[float, object]] = {}
        """By person: when they last did something that expired, and what it was."""
        self._expiries: deque[float] = deque(maxlen=_FLOOD)
        self._in_this_pass = 0

    def wants_message(self, event: Event) -> bool:
        """Each reply to a DM comes back as an event."""
        return not event["author"].get("bot")

    def wants_interaction(self, event: Event) -> bool:
        """People repeat what failed, and reading every repeat can keep the bot behind for good."""
        at, person = stamp_of(int(event["id"])), person_in(event)
        now = self._clock.now()
        is_flood = len(self._expiries) == _FLOOD and now - self._expiries[0] < ANSWER_SECONDS
        is_late = now - at >= (ANSWER_SECONDS / 2 if is_flood else ANSWER_SECONDS)
        if is_late:
            self._expiries.append(now)
        elif not is_flood or self._has_room():
            self._expired.pop(person, None)
            return True
        if is_flood and self._put_off(event):
            return False
        act = (event.get("channel_id"), event.get("data"))
        first_at, first = self._expired.get(person, (0, None))
        if act == first and at - first_at < (_IN_A_FLOOD if is_flood else _REPEATS_FOR_SECONDS):
            return False
        if len(self._expired) >= _MOST_REMEMBERED:
            self._expired.clear()
        self._expired[person] = at, act
        return True

    def _has_room(self) -> bool:
        if not self._in_this_pass:
            asyncio.get_running_loop().call_soon(self._pass_ended)
        self._in_this_pass += 1
        return self._in_this_pass <= _MOST_IN_A_PASS

    def _pass_ended(self) -> None:
        self._in_this_pass = 0


def person_in(event: Event) -> str:
    person: str = event.get("member", event)["user"]["id"]
    return person
