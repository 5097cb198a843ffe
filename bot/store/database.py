"""The SQLite file: one connection that writes, and one that reads without holding it up."""

import asyncio
import re
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Self

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.errors import StoreError, explained
from bot.store.files import OpenFiles
from bot.store.migrations import format_version, migrate

Parameters = Sequence[object] | Mapping[str, object]

# A player must hear "not saved" within the 3 seconds that Discord allows for an answer.
_BUSY_SECONDS = 0.5
_VALUES = re.compile(r"(?<=VALUES )\(\?(, \?)*\)")
_MOST_ROWS_MERGED = 1000


class Database:
    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        files: OpenFiles,
        resources: AsyncExitStack,
    ) -> None:
        self.path = path
        self._writer = writer
        self._reader = reader
        self._files = files
        self._resources = resources
        # Tasks that share a connection share its transaction, so they take turns.
        self._turn = asyncio.Lock()
        self._patient = True
        self._closed = False
        self._batches: dict[str, tuple[list[Parameters], asyncio.Task[None]]] = {}

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as resources:
            with explained(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                resources.enter_context(_sole_use_of(path))
                files = resources.enter_context(closing(OpenFiles(path)))
                writer = await resources.enter_async_context(connect(path))
                version = await format_version(writer, path)
                await writer.executescript(
                    """PRAGMA journal_mode = WAL;
                       PRAGMA synchronous = NORMAL;
                       PRAGMA foreign_keys = ON;
                       PRAGMA secure_delete = ON;"""
                )
                await migrate(writer, version)
                # A read-only file opens without complaint, so find out now.
                await writer.execute_fetchall("REPLACE INTO notes VALUES ('opened', datetime())")
                reader = await resources.enter_async_context(connect(path))
                files.remember()
            return cls(path, writer, reader, files, resources.pop_all())

    async def close(self) -> None:
        async with self._turn:
            if self._closed:
                return
            self._closed = True
            async with self._resources:
                await self._files.last_check(self._writer)

    async def read(self, query: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with explained(self.path):
            return list(await self._reader.execute_fetchall(query, parameters))

    async def write(self, statement: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """Runs and commits one statement.

        Those who wait to run the same one share a commit. Taking turns would let only one through
        on each pass of the event loop, so the busier the bot became, the fewer it could save.
        """
        is_alone = not (self._batches or self._turn.locked())
        if is_alone or not parameters or "RETURNING" in statement:
            async with self._turn:
                return await self._write_now(statement, parameters)
        if statement not in self._batches:
            self._batches[statement] = [], asyncio.create_task(self._write_batch(statement))
        rows, writing = self._batches[statement]
        rows.append(parameters)
        await asyncio.shield(writing)
        return []

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """Every live game waits for this to end, so keep it short."""
        async with self._turn, self._all_or_nothing():
            yield self._writer

    async def _write_batch(self, statement: str) -> None:
        async with self._turn:
            rows, _ = self._batches.pop(statement)
            if merged := _as_one_statement(statement, rows):
                await self._write_now(*merged)
                return
            async with self._all_or_nothing():
                await self._writer.executemany(statement, rows)

    @asynccontextmanager
    async def _all_or_nothing(self) -> AsyncIterator[None]:
        try:
            await self._write_now("BEGIN IMMEDIATE")
            with explained(self.path):
                yield
                await self._writer.commit()
        except BaseException:
            # Also on cancellation: a cancelled call still runs, and this queues behind it.
            if not self._closed:
                with explained(self.path):
                    await self._writer.rollback()
            raise

    async def _write_now(self, statement: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """For whoever has the turn.

        Once one write has waited for a lock in vain, those queued behind it fail at once.
        """
        if self._closed:
            raise StoreError(f"The database {self.path} is closed: the bot is stopping.")
        try:
            with explained(self.path):
                await self._files.check(self._writer)
                rows = await self._writer.execute_fetchall(statement, parameters)
        except StoreError:
            await self._set_patience(patient=False)
            raise
        await self._set_patience(patient=True)
        return list(rows)

    async def _set_patience(self, *, patient: bool) -> None:
        if patient != self._patient:
            self._patient = patient
            milliseconds = round(_BUSY_SECONDS * 1000) if patient else 0
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {milliseconds}")


def _as_one_statement(statement: str, rows: list[Parameters]) -> tuple[str, Parameters] | None:
    """`executemany` waits for Python's lock at every row, which is slow when the bot is busy."""
    if len(rows) == 1:
        return statement, rows[0]
    values = _VALUES.search(statement)
    if not values or values[0].count("?") != len(rows[0]) or len(rows) > _MOST_ROWS_MERGED:
        return None
    merged = statement.replace(values[0], ", ".join([values[0]] * len(rows)))
    return merged, [value for row in rows for value in row]


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    # If aiosqlite itself fails to open a file, its thread prints a traceback as the process exits.
    sqlite3.connect(path).close()
    async with aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None) as connection:
        connection.row_factory = sqlite3.Row
        # Otherwise one damaged row would fail every query that reads it along with others.
        connection.text_factory = lambda text: text.decode(errors="replace")
        yield connection


@contextmanager
def _sole_use_of(path: Path) -> Iterator[None]:
    """Two bots on one database would each run every game. The system frees the lock on a crash."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False, is_singleton=True)
    try:
        with lock:
            yield
    except Timeout:
        raise StoreError(
            f"The database {path} is in use by another Wordspin process. Stop that one first, "
            "or set WORDSPIN_DATABASE to another file."
        ) from None
