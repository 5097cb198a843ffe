"""What can go wrong with the database, in words for whoever hosts the bot."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_FULL = "cannot grow, because the disk is full. Free some space"
_FIXES = {
    "SQLITE_BUSY": "is locked by another program. Close that program",
    "SQLITE_FULL": _FULL,
    "SQLITE_IOERR": "cannot be read or written. See if its disk is full, read-only or failing",
    "SQLITE_NOTADB": "is not a database. Set WORDSPIN_DATABASE to another file",
    "SQLITE_CORRUPT": "is damaged. Restore a backup, or set WORDSPIN_DATABASE to a new file",
}
_SYSTEM_FIXES: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: "cannot grow, because this user's disk quota is used up. Free some space",
    errno.EROFS: "is on a read-only disk. Mount it for writing, or set WORDSPIN_DATABASE elsewhere",
}
_CANNOT_WRITE = (
    "cannot be written ({cause}). Let this user write to it and to its folder, "
    "or set WORDSPIN_DATABASE to another file"
)


class StoreError(Exception):
    """The message is one line, and names the fix."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns the faults of the disk into a `StoreError`. A fault in our own SQL passes through."""
    try:
        yield
    except OSError as error:
        fix = _SYSTEM_FIXES.get(error.errno) or _CANNOT_WRITE.format(cause=error.strerror)
        raise StoreError(f"The database {path} {fix}.") from error
    except sqlite3.DatabaseError as error:
        code = "_".join((getattr(error, "sqlite_errorname", None) or "").split("_")[:2])
        if isinstance(error, sqlite3.ProgrammingError | sqlite3.IntegrityError):
            raise
        fix = _FIXES.get(code) or _CANNOT_WRITE.format(cause=error)
        raise StoreError(f"The database {path} {fix}.") from error
