"""Looking at a database, and copying it, while a bot may be running on it."""

import os
import tempfile
from pathlib import Path

import aiosqlite

from bot.store.database import connect
from bot.store.errors import StoreError, explained
from bot.store.migrations import APPLICATION_ID, format_version


async def inspect_database(path: Path) -> str:
    """One line on the database's health. It changes nothing."""
    with explained(path):
        if not _exists_and_is_writable(path):
            return f"{path} will be created on the first run"
        async with connect(path) as connection:
            if not (version := await format_version(connection, path)):
                return f"{path} is empty, and will be set up on the first run"
            await _check_not_damaged(connection, path)
            [(live,)] = await connection.execute_fetchall(
                "SELECT count(*) FROM games WHERE NOT closed AND ended_at IS NULL"
            )
    return f"{path}, format {version}, games in progress: {live}"


async def back_up(source: Path, target: Path) -> None:
    """Writes a consistent copy. `target` appears only once it is whole."""
    _check_backup_paths(source, target)
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            copy = Path(folder) / target.name
            async with connect(source) as connection:
                with explained(source):
                    await format_version(connection, source)
                    await _check_not_damaged(connection, source)
                with explained(target):
                    await connection.execute_fetchall("VACUUM INTO ?", (str(copy),))
            _move_into_place(copy, target)
    except OSError as error:
        raise StoreError(f"Cannot write {target} ({error.strerror}). Name another file.") from error


async def _check_not_damaged(connection: aiosqlite.Connection, path: Path) -> None:
    [(verdict,)] = await connection.execute_fetchall("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise StoreError(f"The database {path} is damaged. Restore a backup.")


def _exists_and_is_writable(path: Path) -> bool:
    nearest = next(folder for folder in path.absolute().parents if folder.exists())
    tempfile.TemporaryFile(dir=nearest).close()
    # Not by opening it: closing a file drops every lock that this process's SQLite holds on it.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(None, "Permission denied")
    return path.exists()


def _check_backup_paths(source: Path, target: Path) -> None:
    if not source.is_file():
        raise StoreError(f"There is no database at {source}. Check WORDSPIN_DATABASE.")
    if target.is_dir():
        raise StoreError(f"{target} is a folder. Name a file, such as {target / source.name}.")
    in_use = {f"{source.resolve()}{end}" for end in ("", "-wal", "-shm", ".lock")}
    if str(target.resolve()) in in_use:
        raise StoreError(f"{target} is the live database itself. Name another file.")
    if target.is_file() and not _may_be_replaced(target):
        raise StoreError(f"{target} exists, and is not a backup. Name another file.")


def _may_be_replaced(file: Path) -> bool:
    """Whether it is empty, or an earlier backup. SQLite keeps the application's id at byte 68."""
    with explained(file), file.open("rb") as opened:
        header = opened.read(72)
    return not header or header[68:] == APPLICATION_ID.to_bytes(4)


def _move_into_place(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    copy.replace(target)
