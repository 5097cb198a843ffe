"""What can go wrong with the database, in words for whoever hosts the bot."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_FIXES = {
    "SQLITE_BUSY": "is locked by another program. Close that program",
    "SQLITE_FULL": "cannot grow, because the disk is full. Free some space",
    "SQLITE_NOTADB": "is not a database. Set WORDSPIN_DATABASE to another file",
    "SQLITE_CORRUPT": "is damaged. Restore a backup, or set WORDSPIN_DATABASE to a new file",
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
        fix = _CANNOT_WRITE.format(cause=error.strerror)
        raise StoreError(f"The database {path} {fix}.") from error
    except sqlite3.DatabaseError as error:
        code = "_".join((getattr(error, "sqlite_errorname", None) or "").split("_")[:2])
        if isinstance(error, sqlite3.ProgrammingError | sqlite3.IntegrityError):
            raise
        fix = _FIXES.get(code) or _CANNOT_WRITE.format(cause=error)
        raise StoreError(f"The database {path} {fix}.") from error
