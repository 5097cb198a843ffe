"""Finds the data in the pinned packages."""

import hashlib
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple


class SourceError(Exception):
    """A source is missing, or is not the pinned version."""


class DebianPackage(NamedTuple):
    """Pinned by its content, so that a copy unpacked anywhere will do."""

    name: str
    version: str
    folder: str
    patterns: tuple[str, ...]
    digest: str

    def locate(self, share: Path) -> Path:
        folder = share / self.folder
        digest = hashlib.sha256()
        for path in sorted(path for pattern in self.patterns for path in folder.glob(pattern)):
            digest.update(path.read_bytes())
        if digest.hexdigest() != self.digest:
            raise SourceError(
                f"{folder} does not hold Debian's {self.name} {self.version}. Install that "
                "package, or unpack it and pass its usr/share folder as --share."
            )
        return folder


SCOWL = DebianPackage(
    "scowl",
    "2020.12.07-2",
    "dict/scowl",
    ("*.[0-9][0-9]",),
    "b00d0a9765e611dcbe82fc405d083be5efee9c18b41955a9f029edcfb27fd999",
)
WORDNET = DebianPackage(
    "wordnet-base",
    "1:3.0-37",
    "wordnet",
    ("*.exc", "cntlist.rev", "data.*", "index.adj", "index.adv", "index.noun", "index.verb"),
    "0edb56714d62cdd94fef964f1ee6ce024f7f4a05c827212b86984a8a73954026",
)
CLDR = DebianPackage(
    "unicode-cldr-core",
    "41-0.1",
    "unicode/cldr/common",
    ("dtd/ldml.dtd",),  # which states the release
    "90ad51f8ea20317ebf1c8f69aa66ea879f09a81eddc9d3fd1a7815d5ef86a1a5",
)


def package_file(package: str, name: str) -> Path:
    """A file of one of the Python packages in requirements.txt."""
    return Path(str(distribution(package).locate_file(f"{package}/{name}")))
