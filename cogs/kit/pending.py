"""The interactions that are waiting for an answer, so that no deadline passes over one."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager


class Pending:
    def __init__(self) -> None:
        self._by_channel: defaultdict[int, set[asyncio.Future[None]]] = defaultdict(set)

    @contextmanager
    def answering_in(self, channel: int) -> Iterator[None]:
        settled: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._by_channel[channel].add(settled)
        try:
            yield
        finally:
            settled.set_result(None)
            self._by_channel[channel].discard(settled)
            if not self._by_channel[channel]:
                del self._by_channel[channel]

    async def settled_in(self, channel: int) -> None:
        """Waits until each that has arrived so far is answered, or known not to have been."""
        if waiting := self._by_channel.get(channel):
            await asyncio.wait(set(waiting))
