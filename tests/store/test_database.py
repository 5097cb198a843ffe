"""Opening the file, and writing to it when the disk will not."""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing
from subprocess import PIPE

import aiosqlite
import pytest

from bot.store import Store, StoreError, database, migrations
from tests.store.files import sql


async def refusal(path):
    with pytest.raises(StoreError) as refused:
        await Store.open(path)
    message = str(refused.value)
    assert str(path) in message
    assert "\n" not in message
    return message


async def test_a_new_database_is_created_with_its_folder_at_the_latest_format(tmp_path):
    path = tmp_path / "new folder" / "wörd spin?.sqlite3"
    await (await Store.open(path)).close()
    assert sql(path, "PRAGMA user_version") == [(len(migrations.migrations()),)]


@pytest.mark.parametrize("version", range(1, len(migrations.migrations())))
async def test_an_older_database_is_brought_up_to_date_and_keeps_its_rows(
    path, monkeypatch, version
):
    with monkeypatch.context() as older:
        scripts = migrations.migrations()[:version]
        older.setattr(migrations, "migrations", lambda: scripts)
        await (await Store.open(path)).close()
    sql(path, "INSERT INTO notes VALUES ('kept', 'yes')")
    store = await Store.open(path)
    assert await store.note("kept") == "yes"
    await store.close()
    assert sql(path, "PRAGMA user_version") == [(len(migrations.migrations()),)]


async def test_a_migration_that_fails_leaves_the_old_format_whole(path, monkeypatch):
    await (await Store.open(path)).close()
    scripts = migrations.migrations()
    failing = "DROP TABLE notes; DROP TABLE no_such_table;"
    monkeypatch.setattr(migrations, "migrations", lambda: [*scripts, failing])
    await refusal(path)
    assert sql(path, "PRAGMA user_version") == [(len(scripts),)]
    assert sql(path, "SELECT count(*) FROM notes") == [(1,)]


async def test_a_newer_database_is_refused_untouched(path):
    await (await Store.open(path)).close()
    sql(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    assert "from a newer version" in await refusal(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", [0, 1, 999])
async def test_another_programs_database_is_refused_untouched(path, version):
    sql(path, "CREATE TABLE recipes (name)")
    sql(path, f"PRAGMA user_version = {version}")
    before = path.read_bytes()
    assert "belongs to another program" in await refusal(path)
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(path):
    path.write_text("My shopping list\n" * 50)
    assert "is not a database" in await refusal(path)
    assert path.read_text() == "My shopping list\n" * 50


async def test_a_damaged_database_is_refused(path):
    await (await Store.open(path)).close()
    path.write_bytes(path.read_bytes()[:5000])
    assert "is damaged" in await refusal(path)


async def test_a_path_that_cannot_hold_a_database_is_refused(tmp_path, monkeypatch):
    # A thread that outlived the refusal would print a traceback after it.
    monkeypatch.delattr(aiosqlite.Connection, "__await__")
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    assert "cannot be written" in await refusal(tmp_path / "folder")
    assert "cannot be written" in await refusal(tmp_path / "file" / "wordspin.sqlite3")


async def test_a_read_only_database_is_refused_at_the_start(path):
    await (await Store.open(path)).close()
    path.chmod(0o444)
    if os.access(path, os.W_OK):  # root writes anyway, so mark it read-only in SQLite's header
        header = bytearray(path.read_bytes())
        header[18] = 3
        path.write_bytes(header)
    assert "cannot be written" in await refusal(path)


FIRST_PROCESS = """
import asyncio, pathlib, sys
from bot.store import Store

async def hold():
    store = await Store.open(pathlib.Path(sys.argv[1]))
    await store.keep_note("acknowledged", "yes")
    print("open", flush=True)
    sys.stdin.read()
    await store.close()

asyncio.run(hold())
"""


async def test_a_second_process_is_refused_until_the_first_is_killed(path):
    (alias := path.with_name("alias")).symlink_to(path)
    first = await asyncio.create_subprocess_exec(
        sys.executable, "-c", FIRST_PROCESS, path, stdin=PIPE, stdout=PIPE
    )
    try:
        assert await first.stdout.readline()
        assert "in use by another Wordspin process" in await refusal(path)
        assert "in use by another Wordspin process" in await refusal(alias)
    finally:
        first.kill()
        await first.wait()
    second = await Store.open(path)
    note = await second.note("acknowledged")
    await second.close()
    assert note == "yes"


@pytest.mark.parametrize("writes", [30, 1500], ids=["as one statement", "too many for one"])
async def test_writes_that_wait_together_are_all_kept_in_order(store, writes):
    await asyncio.gather(*(store.keep_note(f"key {n % 10}", str(n)) for n in range(writes)))
    kept = [await store.note(f"key {n}") for n in range(10)]
    assert kept == [str(n) for n in range(writes - 10, writes)]


async def test_of_many_writes_behind_a_lock_only_the_first_waits(store, path):
    """Each waiting in turn would keep the last player from any answer within 3 seconds."""
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = [store.keep_note(str(number), "") for number in range(20)]
        failures = await asyncio.gather(*writes, return_exceptions=True)
        assert all("locked by another program" in str(failure) for failure in failures)
        assert await store.note("opened"), "reading goes on"
    assert await patience_of(store) == 0
    assert await patience_of(store) == database._BUSY_SECONDS


async def patience_of(store):
    [(milliseconds,)] = await store.database.write("PRAGMA busy_timeout")
    return milliseconds / 1000


async def test_a_full_disk_is_named_and_loses_nothing(store):
    await store.keep_note("kept", "yes")
    await store.database.write("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="the disk is full"):
        await write_two_notes(store, "x" * 100_000)
    assert [await store.note("kept"), await store.note("first")] == ["yes", None]
    await store.database.write("PRAGMA max_page_count = 100000")
    await write_two_notes(store, "x" * 100_000)
    assert await store.note("first")


async def write_two_notes(store, second, between=None):
    async with store.database.transaction() as connection:
        await connection.execute_fetchall("INSERT INTO notes VALUES ('first', 'yes')")
        await (between() if between else asyncio.sleep(0))
        await connection.execute_fetchall("INSERT INTO notes VALUES ('second', ?)", (second,))


async def test_a_cancelled_transaction_takes_no_other_write_with_it(store):
    half_way = asyncio.Event()

    async def stall():
        half_way.set()
        await asyncio.Event().wait()

    doomed = asyncio.create_task(write_two_notes(store, "", stall))
    await half_way.wait()
    other = asyncio.create_task(store.keep_note("other", "yes"))
    await asyncio.sleep(0)
    doomed.cancel()
    await other
    assert [await store.note("other"), await store.note("first")] == ["yes", None]


async def test_a_write_after_closing_is_a_store_error(store):
    await store.close()
    with pytest.raises(StoreError, match="closed"):
        await store.keep_note("late", "")
