"""The time by Discord's clock, whatever the host's own says."""

import time

# How fast the two clocks may drift apart: far more than any quartz does.
_DRIFT = 1e-3
_DISCORD_EPOCH_MS = 1_420_070_400_000


class DiscordClock:
    def __init__(self, now: float) -> None:
        self._offset = now - time.monotonic()
        self._set_at: float | None = None

    @property
    def is_exact(self) -> bool:
        return self._set_at is not None

    def now(self) -> float:
        return time.monotonic() + self._offset

    def guess(self, now: float) -> None:
        """A rough reading, which serves until there is an exact one."""
        self._offset = now - time.monotonic()

    def time_of(self, snowflake: int) -> float:
        """When Discord stamped something that has just arrived, by its id."""
        return self.saw(((snowflake >> 22) + _DISCORD_EPOCH_MS) / 1000)

    def saw(self, stamp: float) -> float:
        """Learns from something that Discord has just stamped, and returns the stamp.

        Delay only ever makes a stamp look older, so the one that looks newest is the truest.
        """
        here = time.monotonic()
        if self._set_at is None:
            self._offset = stamp - here
        else:
            self._offset = max(stamp - here, self._offset - _DRIFT * (here - self._set_at))
        self._set_at = here
        return stamp
