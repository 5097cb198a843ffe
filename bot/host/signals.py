"""Stopping cleanly on SIGTERM, which service managers send, as well as on Ctrl-C."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_until_stopped(
    work: Coroutine[Any, Any, None], new_loop: Callable[[], asyncio.AbstractEventLoop] | None = None
) -> None:
    """Runs `work`. The first signal cancels it, so that it tidies up; a second ends the process."""
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_supervise(work))


async def _supervise(work: Coroutine[Any, Any, None]) -> None:
    loop = asyncio.get_running_loop()
    task = asyncio.create_task(work)

    def stop() -> None:
        for number in STOP_SIGNALS:
            loop.remove_signal_handler(number)
            signal.signal(number, signal.SIG_DFL)
        task.cancel()

    with suppress(NotImplementedError):  # on Windows, the runner itself cancels on Ctrl-C
        for number in STOP_SIGNALS:
            loop.add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await task
