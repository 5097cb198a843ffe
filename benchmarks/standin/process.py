"""A bot in a process of its own, pointed at the stand-in."""

import asyncio
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import psutil

from benchmarks.standin.server import StandIn

WORDSPIN_RUN = ("-m", "bot", "run")
PROJECT = Path(__file__).parents[2]
START_SECONDS = 60


class BotProcess:
    def __init__(
        self, discord: StandIn, folder: Path, arguments: Sequence[str] = WORDSPIN_RUN
    ) -> None:
        """It runs in `folder`, with its database and its log, and so reads nobody's `.env`."""
        self._discord = discord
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
        settings = {"WORDSPIN_DATABASE": str(self.database), "PYTHONPATH": str(PROJECT)}
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, *self._arguments),
                env=os.environ | self._discord.environment | settings,
                cwd=self._folder,
                stdout=log,
                stderr=log,
            )

    async def start(self) -> None:
        """Returns once the bot is on the gateway."""
        self._discord.gateway.connected.clear()
        await self.launch()
        connected = asyncio.create_task(self._discord.gateway.connected.wait())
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
        return await self._process.wait()

    async def stop(self) -> int:
        """SIGTERM. Gives the exit status."""
        self._process.terminate()
        return await self.wait()

    async def kill(self) -> None:
        """SIGKILL."""
        if self._process.returncode is None:
            self._process.kill()
        await self.wait()

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def cpu_seconds(self) -> float:
        times = psutil.Process(self._process.pid).cpu_times()
        return times.user + times.system

    @property
    def megabytes(self) -> float:
        return psutil.Process(self._process.pid).memory_info().rss / 1e6

    @property
    def peak_megabytes(self) -> float:
        """Linux keeps the high-water mark. Elsewhere this is the present figure."""
        status = Path(f"/proc/{self._process.pid}/status")
        peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
        return int(peak[1]) * 1024 / 1e6 if peak else self.megabytes
