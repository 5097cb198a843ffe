"""A bot in a process of its own, pointed at the stand-in."""

import asyncio
import multiprocessing
import os
import re
import runpy
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import psutil

from benchmarks.standin.server import StandIn

WORDSPIN_RUN = ("-m", "bot", "run")
PROJECT = Path(__file__).parents[2]
START_SECONDS = 60


class BotProcess:
    _pid: int
    _status: asyncio.Future[int]

    def __init__(
        self,
        discord: StandIn,
        folder: Path,
        arguments: Sequence[str] = WORDSPIN_RUN,
        *,
        warm: bool = False,
    ) -> None:
        """It runs in `folder`, with its database and its log, and so reads nobody's `.env`.

        A `warm` bot is forked with its code and lexicon loaded, which saves seconds at each start.
        Its memory and its time to start are not those of a real one.
        """
        self._warm = warm
        self.settings: dict[str, str] = {}
        """More of the environment, for its next start."""
        self.discord = discord
        self._folder = folder
        self._arguments = arguments
        self.database = folder / "wordspin.sqlite3"
        self._log = folder / "log.txt"

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    async def launch(self) -> None:
        places = {"WORDSPIN_DATABASE": str(self.database), "PYTHONPATH": str(PROJECT)}
        environment = os.environ | self.discord.environment | places | self.settings
        self._log.touch()
        await (self._fork if self._warm else self._spawn)(environment)

    async def _spawn(self, environment: dict[str, str]) -> None:
        with self._log.open("ab") as log:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, *self._arguments),
                env=environment,
                cwd=self._folder,
                stdout=log,
                stderr=log,
            )
        self._pid, self._status = process.pid, asyncio.create_task(process.wait())

    async def _fork(self, environment: dict[str, str]) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["benchmarks.standin.warm"])
        process = context.Process(
            target=_run_module, args=(self._arguments, environment, self._log), daemon=True
        )

        def wait() -> int:
            process.join()
            return process.exitcode or 0

        await asyncio.to_thread(process.start)
        assert process.pid is not None
        # A thread of its own, since a shared pool would fill up with bots being waited for.
        waiter = ThreadPoolExecutor(1)
        self._pid, self._status = process.pid, asyncio.wrap_future(waiter.submit(wait))
        waiter.shutdown(wait=False)

    async def start(self) -> None:
        """Returns once the bot is on the gateway."""
        self.discord.gateway.connected.clear()
        await self.launch()
        connected = asyncio.create_task(self.discord.gateway.connected.wait())
        ended = asyncio.create_task(self.wait())
        done, waiting = await asyncio.wait(
            (connected, ended), timeout=START_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        for task in waiting:
            task.cancel()
        if connected not in done:
            await self.kill()
            raise RuntimeError(f"The bot did not connect. Its log:\n{self.log}")

    async def wait(self) -> int:
        return await asyncio.shield(self._status)

    async def stop(self) -> int:
        """SIGTERM. Gives the exit status."""
        self._signal(signal.SIGTERM)
        return await self.wait()

    async def kill(self) -> None:
        """SIGKILL."""
        self._signal(signal.SIGKILL)
        await self.wait()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """SIGSTOP, then SIGCONT. Move Discord's clock on inside it, and the host has slept."""
        self._signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._signal(signal.SIGCONT)

    async def stall(self, seconds: float) -> None:
        with self.suspended():
            await asyncio.sleep(seconds)

    def _signal(self, number: signal.Signals) -> None:
        if not self._status.done():
            with suppress(ProcessLookupError):
                os.kill(self._pid, number)

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def cpu_seconds(self) -> float:
        times = psutil.Process(self._pid).cpu_times()
        return times.user + times.system

    @property
    def megabytes(self) -> float:
        return psutil.Process(self._pid).memory_info().rss / 1e6

    @property
    def peak_megabytes(self) -> float:
        """Linux keeps the high-water mark. Elsewhere this is the present figure."""
        status = Path(f"/proc/{self._pid}/status")
        peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
        return int(peak[1]) * 1024 / 1e6 if peak else self.megabytes


def _run_module(arguments: Sequence[str], environment: dict[str, str], log: Path) -> None:
    """What `python -m` does, in a process that has been forked."""
    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    _, module, *sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__")
