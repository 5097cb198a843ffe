"""What keeps one process responsive when it has thousands of games."""

import time

import discord

_BUSY_SHARE = 0.5  # of one core
_MEASURED_OVER_SECONDS = 1.0
_SWEEP_EVERY_SECONDS = 30


class Strain:
    def __init__(self) -> None:
        self._since, self._spent = time.monotonic(), time.process_time()
        self._high = False

    @property
    def high(self) -> bool:
        """Whether the process has lately been busy enough to keep players waiting."""
        if (elapsed := time.monotonic() - self._since) >= _MEASURED_OVER_SECONDS:
            spent = time.process_time()
            self._high = spent - self._spent > _BUSY_SHARE * elapsed
            self._since, self._spent = self._since + elapsed, spent
        return self._high


def sweep_buckets_seldom(client: discord.Client) -> None:
    """discord.py looks through all its rate-limit buckets each time that it makes one."""
    sweep, swept_at = client.http._try_clear_expired_ratelimits, time.monotonic()  # an internal

    def sweep_if_due() -> None:
        nonlocal swept_at
        if time.monotonic() >= swept_at + _SWEEP_EVERY_SECONDS:
            swept_at = time.monotonic()
            sweep()

    client.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]
