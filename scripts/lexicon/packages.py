"""Finds the data inside the pinned packages, without running their code."""

from importlib.metadata import distribution
from pathlib import Path


def package_file(package: str, name: str) -> Path:
    return Path(str(distribution(package).locate_file(f"{package}/{name}")))
