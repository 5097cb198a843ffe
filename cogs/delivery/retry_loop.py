"""Runs a job whenever it is woken, one run at a time, and again later if the job asks."""

import asyncio
from collections.abc import Awaitable, Callable


class RetryLoop:
    """There is a task only while there is work, so that an idle game costs nothing."""

    def __init__(self, job: Callable[[], Awaitable[None]]) -> None:
        self._job = job
        self._task: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None

    def wake(self) -> None:
        """Does nothing while the job is running, or waiting to be tried again."""
        if self._task is None and self._retry is None:
            self._task = asyncio.create_task(self._run())

    def retry_in(self, seconds: float) -> None:
        self._cancel_retry()
        self._retry = asyncio.get_running_loop().call_later(seconds, self.retry_now)

    def retry_now(self) -> None:
        if self._task:  # it is still dealing with its last failure
            self.retry_in(0.1)
        else:
            self._cancel_retry()
            self.wake()

    async def idle(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    async def stop(self) -> None:
        """Lets the job finish: cancelling one request can hang all the others in discord.py."""
        await self.idle()
        self._cancel_retry()

    async def _run(self) -> None:
        try:
            await asyncio.sleep(0)  # so that the answer to whoever caused the work goes out first
            await self._job()
        finally:
            self._task = None

    def _cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = None
