"""Brings a database up to date. Its `user_version` is the number of the last migration applied."""

from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.store.errors import StoreError

APPLICATION_ID = int.from_bytes(b"Wspn")


def migrations() -> list[str]:
    scripts = (each for each in (files("data") / "migrations").iterdir() if each.name[0].isdigit())
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda each: each.name)]


async def format_version(connection: aiosqlite.Connection, path: Path) -> int:
    """Refuses a database that this version must not touch."""
    [(version, application, tables)] = await connection.execute_fetchall(
        """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
           FROM pragma_user_version, pragma_application_id"""
    )
    if tables and application != APPLICATION_ID:
        raise StoreError(
            f"The database {path} belongs to another program. Set WORDSPIN_DATABASE to a new file."
        )
    if version > len(migrations()):
        raise StoreError(
            f"The database {path} is from a newer version of Wordspin (format {version}; this one "
            f"reads up to {len(migrations())}). Upgrade Wordspin, or restore an older backup."
        )
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    """Each migration is one transaction, so a crash leaves a whole format, old or new."""
    for number, script in list(enumerate(migrations(), start=1))[version:]:
        await connection.executescript(
            f"""BEGIN IMMEDIATE;
                {script}
                PRAGMA user_version = {number};
                PRAGMA application_id = {APPLICATION_ID};
                COMMIT;"""
        )
