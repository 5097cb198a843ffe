"""Looking at a database, and copying it, while a bot may be running on it."""

import os
import shutil
import tempfile
from pathlib import Path

import aiosqlite

from bot.store.database import connect
from bot.store.errors import StoreError, explained
from bot.store.files import write_copy
from bot.store.migrations import APPLICATION_ID, format_version

_MEGABYTE = 1_000_000
_SPARE_BYTES = 100 * _MEGABYTE


def inspect_disk(path: Path) -> str:
    """One line on the room left. A migration may need as much again as the database holds."""
    with explained(path):
        folder = _nearest_folder(path)
        free = shutil.disk_usage(folder).free
        needed = _SPARE_BYTES + (path.stat().st_size if path.is_file() else 0)
    room = f"{free // _MEGABYTE:,} MB free in {folder}"
    if free < needed:
        raise StoreError(
            f"The disk is full, or nearly: {room}. Keep {needed // _MEGABYTE:,} MB free, "
            "or move the database and set WORDSPIN_DATABASE."
        )
    return room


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
        async with connect(source) as connection:
            with explained(source):
                await format_version(connection, source)
                await _check_not_damaged(connection, source)
            await write_copy(connection, target)
    except OSError as error:
        raise StoreError(f"Cannot write {target} ({error.strerror}). Name another file.") from error


async def _check_not_damaged(connection: aiosqlite.Connection, path: Path) -> None:
    [(verdict,)] = await connection.execute_fetchall("PRAGMA quick_check(1)")
    if verdict != "ok":
        raise StoreError(f"The database {path} is damaged. Restore a backup.")


def _nearest_folder(path: Path) -> Path:
    return next(folder for folder in path.resolve().parents if folder.exists())


def _exists_and_is_writable(path: Path) -> bool:
    with tempfile.TemporaryFile(dir=_nearest_folder(path), buffering=0) as trial:
        trial.write(bytes(4096))  # an empty file fits even on a full disk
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
