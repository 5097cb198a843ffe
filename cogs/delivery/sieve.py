"""Drops the gateway's events that are not worth building discord.py's objects for."""

from collections.abc import Mapping
from typing import Any

from bot.tables import DiscordClock
from cogs.kit.stamps import ANSWER_SECONDS, stamp_of

# Under half the shortest clock, which the one that gets through has restarted.
_REPEATS_FOR_SECONDS = 9
_MOST_REMEMBERED = 20_000


class Sieve:
    def __init__(self, clock: DiscordClock) -> None:
        self._clock = clock
        self._expired: dict[str, tuple[float, object]] = {}
        """By person: when they last did something that expired, and what it was."""

    def wants_message(self, event: Mapping[str, Any]) -> bool:
        """Each reply to a DM comes back as an event."""
        return not event["author"].get("bot")

    def wants_interaction(self, event: Mapping[str, Any]) -> bool:
        """People repeat what failed, and reading every repeat can keep the bot behind for good."""
        at, person = stamp_of(int(event["id"])), event.get("member", event)["user"]["id"]
        if self._clock.now() - at < ANSWER_SECONDS:
            self._expired.pop(person, None)
            return True
        act = (event.get("channel_id"), event.get("data"))
        first_at, first = self._expired.get(person, (0, None))
        if act == first and at - first_at < _REPEATS_FOR_SECONDS:
            return False
        if len(self._expired) >= _MOST_REMEMBERED:
            self._expired.clear()
        self._expired[person] = at, act
        return True
