"""Drops the interactions that are not worth building discord.py's objects for."""

from collections.abc import Callable, Mapping
from typing import Any

from cogs.delivery.workload import Workload
from cogs.kit.stamps import stamp_of

Event = Mapping[str, Any]

# Under half the shortest clock, which the one that gets through has restarted.
_REPEATS_FOR_SECONDS = 9
_MOST_REMEMBERED = 20_000


class Sieve:
    def __init__(
        self,
        workload: Workload,
        is_in_time: Callable[[int], bool],
        put_off: Callable[[Event], bool],
    ) -> None:
        """`put_off` may note a press as unanswered, far more cheaply than its handler would."""
        self._workload = workload
        self._is_in_time = is_in_time
        self._put_off = put_off
        self._expired: dict[str, tuple[float, object]] = {}
        """By person: when they last did something that expired, and what it was."""

    def wants(self, event: Event) -> bool:
        """People repeat what failed, and reading every repeat can keep the bot behind for good."""
        interaction, person = int(event["id"]), person_in(event)
        if self._is_in_time(interaction):
            self._expired.pop(person, None)
            return True
        if self._workload.behind and self._put_off(event):
            return False
        at, act = stamp_of(interaction), (event.get("channel_id"), event.get("data"))
        first_at, first = self._expired.get(person, (0, None))
        if act == first and at - first_at < _REPEATS_FOR_SECONDS:
            return False
        if len(self._expired) >= _MOST_REMEMBERED:
            self._expired.clear()
        self._expired[person] = at, act
        return True


def person_in(event: Event) -> str:
    person: str = event.get("member", event)["user"]["id"]
    return person
