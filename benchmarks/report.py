"""Printing figures beside their targets."""

import math
import os
from collections.abc import Sequence

import psutil

FAULTS_SHOWN = 10


class Report:
    def __init__(self, title: str) -> None:
        self.exit_status = 0
        print(f"{title}, on a stand-in for Discord")
        self.note("cores, and load average at the start", f"{os.cpu_count()}, {_load():.1f}")

    def note(self, name: str, figure: object) -> None:
        print(f"  {name:<52}{figure!s:>14}", flush=True)

    def at_most(self, name: str, figure: float, target: float, unit: str = "") -> None:
        self._judge(name, figure, unit, f"at most {target:g}", met=figure <= target)

    def at_least(self, name: str, figure: float, target: float, unit: str = "") -> None:
        self._judge(name, figure, unit, f"at least {target:g}", met=figure >= target)

    def none(self, name: str, faults: Sequence[str]) -> None:
        self.at_most(name, len(faults), 0)
        for fault in faults[:FAULTS_SHOWN]:
            print(f"    {fault}")

    def _judge(self, name: str, figure: float, unit: str, target: str, *, met: bool) -> None:
        self.exit_status |= not met
        shown = f"{round(figure, 3):g}{unit}"
        print(f"  {name:<52}{shown:>14}   {target}{unit}: {'met' if met else 'MISSED'}", flush=True)


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank. With no values it is NaN, which meets no target."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else math.nan


def errors_in(log: str) -> list[str]:
    return [line for line in log.splitlines() if " ERROR " in line or "Traceback" in line]


def _load() -> float:
    return psutil.getloadavg()[0]
