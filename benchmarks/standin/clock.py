"""The stand-in's own time, which need not agree with the bot's."""

import time
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000
SEQUENCE_BITS = 22


class Clock:
    def __init__(self, ahead: float = 0) -> None:
        self.ahead = ahead
        self._last_id = 0

    def now(self) -> float:
        return time.time() + self.ahead

    def snowflake(self) -> int:
        earliest = (int(self.now() * 1000) - EPOCH_MS) << SEQUENCE_BITS
        self._last_id = max(earliest, self._last_id + 1)
        return self._last_id


def time_of(snowflake: int) -> float:
    return ((snowflake >> SEQUENCE_BITS) + EPOCH_MS) / 1000


def timestamp(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat()
