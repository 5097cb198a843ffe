"""The database's files on disk: noticing that they have been taken away, and saving what they held.

SQLite goes on writing to a file that has been deleted or replaced, and reports success. Those
writes, and the whole database, would vanish when the bot stopped.
"""

import logging
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path

import aiosqlite

from bot.store.errors import StoreError, explained

log = logging.getLogger(__name__)

# SQLite's signature, the page size and the journal mode, which a backup does not share.
_HEADER_BYTES = 20

Identity = tuple[int, int] | None


class OpenFiles:
    """The database, its write-ahead log and that log's index, as they were when opened."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._log = Path(f"{path.resolve()}-wal")
        self._files = (str(path), str(self._log), f"{path.resolve()}-shm")
        self._identities: list[Identity] = []
        self._file: FileIO | None = None
        self._header = b""
        self._intact_at: object = None
        self._mode = 0o600
        self._fault: str | None = None
        self._is_unsaved = False

    def remember(self) -> None:
        self._identities = _identities(map(_status, self._files))
        self._file = FileIO(self._path)
        self._header = self._read_header()
        self._mode = self._path.stat().st_mode

    def close(self) -> None:
        """Only after the connections: closing a file drops this process's locks on it."""
        if self._file:
            self._file.close()

    async def check(self, writer: aiosqlite.Connection) -> None:
        """Raises `StoreError` unless a write would last. Once it has, it always does."""
        if self._fault is None:
            await self._look(writer)
        if self._fault:
            raise StoreError(self._fault)

    async def last_check(self, writer: aiosqlite.Connection) -> None:
        """Closing lets go of a deleted database for good, so this is the last chance to save it."""
        if self._fault is None or self._is_unsaved:
            with suppress(OSError):
                await self._look(writer)

    async def _look(self, writer: aiosqlite.Connection) -> None:
        main, wal, _ = found = list(map(_status, self._files))
        if self._was_overwritten(main):
            fault = (
                "was overwritten while the bot ran. Stop the bot, delete the file with its -wal "
                "and -shm files, and put a backup in its place"
            )
        elif (identities := _identities(found)) != self._identities:
            each = zip(self._files, identities, self._identities, strict=True)
            lost = [Path(file) for file, now, before in each if now != before]
            fault = await self._rescue(writer, lost)
        elif wal and not wal.st_size and await _misses_its_log(writer):
            fault = (
                f"has lost its latest changes, because {self._log.name} was emptied while the bot "
                "ran. Restart the bot, and restore a backup if `wordspin doctor` finds damage"
            )
        else:
            return
        self._fault = f"The database {self._path} {fault}."
        log.critical("%s", self._fault)

    def _was_overwritten(self, status: os.stat_result | None) -> bool:
        """The header is read only if the file has changed, as it does at each checkpoint."""
        changed_at = status and (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        if changed_at and changed_at == self._intact_at:
            return False
        if self._read_header() != self._header:
            return True
        self._intact_at = changed_at
        return False

    async def _rescue(self, writer: aiosqlite.Connection, lost: list[Path]) -> str:
        """Saves all that was committed, and says what the host must do."""
        is_replaced = self._path in lost and self._path.exists()
        copy = self._path.resolve()
        if is_replaced:
            copy = copy.with_stem(f"{copy.stem}-rescued-{time.strftime('%Y%m%d-%H%M%S')}")
        self._is_unsaved = True
        try:
            with explained(self._path):
                [(is_busy, _, _)] = await writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                if self._path in lost:
                    self._remove_log(lost)
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    await write_copy(writer, copy)
                    copy.chmod(self._mode)
                elif is_busy:
                    raise StoreError("Another program is reading it. Close that program.")
        except StoreError as error:
            return (
                f"lost a file while the bot ran, and is not yet rescued. {error} "
                "Only then restart the bot, which tries again as it stops"
            )
        self._is_unsaved = False
        if is_replaced:
            return (
                f"was replaced while the bot ran. All that the old one held is in {copy}. "
                "Restart the bot to use the new one, or stop it and move the old one back"
            )
        what = "was deleted or moved" if self._path in lost else f"lost {lost[0].name}"
        return f"{what} while the bot ran. All that it held has been put back. Restart the bot"

    def _remove_log(self, lost: list[Path]) -> None:
        """Left behind, it would be applied to whichever database has that name next."""
        for file in set(map(Path, self._files)) - set(lost):
            file.unlink()

    def _read_header(self) -> bytes:
        assert self._file is not None
        self._file.seek(0)
        return self._file.read(_HEADER_BYTES)


async def write_copy(connection: aiosqlite.Connection, target: Path) -> None:
    """`target` appears only once it is whole."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        copy = Path(folder) / target.name
        with explained(target):
            await connection.execute_fetchall("VACUUM INTO ?", (str(copy),))
        _move_into_place(copy, target)


def _move_into_place(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    copy.replace(target)


async def _misses_its_log(writer: aiosqlite.Connection) -> bool:
    """For an empty log. SQLite empties it too, but then does not look for changes in it."""
    try:
        await writer.execute_fetchall("PRAGMA wal_checkpoint")
    except sqlite3.DatabaseError:
        return True
    return False


def _status(file: str) -> os.stat_result | None:
    try:
        return os.stat(file)  # noqa: PTH116 (it is quicker, and every save waits for three)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _identities(found: Iterable[os.stat_result | None]) -> list[Identity]:
    return [status and (status.st_dev, status.st_ino) for status in found]
