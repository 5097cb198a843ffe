"""Inspecting and copying a database that is in use."""

import pytest

from bot.store import Store, StoreError, back_up, inspect_database
from tests.store.files import sql


async def test_a_backup_of_a_busy_database_holds_all_that_was_committed(store, path, tmp_path):
    copy = tmp_path / "it's a copy.sqlite3"
    await store.keep_note("committed", "yes")
    async with store.database.transaction() as connection:
        await connection.execute_fetchall("INSERT INTO notes VALUES ('under way', 'yes')")
        await back_up(path, copy)
    restored = await Store.open(copy)
    notes = [await restored.note("committed"), await restored.note("under way")]
    await restored.close()
    assert notes == ["yes", None]
    assert await store.note("under way")


async def test_a_backup_replaces_the_last_one_only_once_it_is_whole(store, path, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    copy, junk = folder / "copy", tmp_path / "junk"
    await back_up(path, copy)
    await store.keep_note("newer", "yes")
    await back_up(path, copy)
    junk.write_text("not a database" * 50)
    with pytest.raises(StoreError, match="junk is not a database"):
        await back_up(junk, copy)
    assert list(folder.iterdir()) == [copy]
    assert sql(copy, "SELECT value FROM notes WHERE name = 'newer'") == [("yes",)]


async def test_a_damaged_source_is_named_and_not_the_copy(store, path, tmp_path):
    await store.keep_note("big", "x" * 100_000)
    await store.close()
    whole = path.read_bytes()
    path.write_bytes(whole[:-50_000] + b"\xff" * 50_000)
    with pytest.raises(StoreError, match=f"{path.name} is damaged"):
        await back_up(path, tmp_path / "copy")
    with pytest.raises(StoreError, match=f"{path.name} is damaged"):
        await inspect_database(path)


@pytest.mark.parametrize(
    ("target", "why"),
    [
        ("wordspin.sqlite3", "is the live database itself"),
        ("wordspin.sqlite3-wal", "is the live database itself"),
        ("wordspin.sqlite3.lock", "is the live database itself"),
        ("", "is a folder"),
        ("missing/copy", "Cannot write"),
    ],
)
async def test_a_bad_target_is_refused(store, path, tmp_path, target, why):
    with pytest.raises(StoreError, match=why):
        await back_up(path, tmp_path / target)


async def test_neither_creates_a_database(path, tmp_path):
    with pytest.raises(StoreError, match="There is no database"):
        await back_up(path, tmp_path / "copy")
    assert "will be created" in await inspect_database(path)
    assert not list(tmp_path.iterdir())


async def test_inspecting_counts_the_games_in_progress(store, path):
    sql(path, "INSERT INTO games VALUES (1, 2, 3, 'wordspin', '', '', NULL, 0)")
    sql(path, "INSERT INTO games VALUES (2, 2, 4, 'wordspin', '', '', 5, 1)")
    assert (await inspect_database(path)).endswith("games in progress: 1")


async def test_a_backup_never_replaces_another_kind_of_file(store, path, tmp_path):
    (secrets := tmp_path / ".env").write_text("DISCORD_TOKEN=precious")
    with pytest.raises(StoreError, match="is not a backup"):
        await back_up(path, secrets)
    assert secrets.read_text() == "DISCORD_TOKEN=precious"
