"""The database's files are deleted, moved or replaced under a running bot."""

import os
import shutil
from pathlib import Path

import pytest

from bot.store import Store, StoreError, back_up
from tests.faults.mishaps import is_not_saved_yet
from tests.store.files import sql
from tests.wordspin.play import start_minute

LOSSES = {
    "the file": lambda path: path.unlink(),
    "the folder": lambda path: shutil.rmtree(path.parent),
    "the log": lambda path: Path(f"{path}-wal").unlink(),
    "the log's index": lambda path: Path(f"{path}-shm").unlink(),
    "the file, moved": lambda path: path.rename(path.with_name("moved")),
    "the folder, moved": lambda path: path.parent.rename(path.parent.with_name("moved")),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "wordspin.sqlite3"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.sqlite3"


@pytest.fixture
async def store(path, backup):
    """It has one note that the backup has, and one that it lacks."""
    store = await Store.open(path)
    await store.keep_note("old", "mine")
    await back_up(path, backup)
    await store.keep_note("new", "mine")
    yield store
    await store.close()


def notes_in(path):
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    return {name for (name,) in sql(path, "SELECT name FROM notes WHERE value = 'mine'")}


async def test_a_word_is_not_acknowledged_once_the_database_is_deleted(server, caplog):
    server.expects_errors = True
    await start_minute(server.ada)
    await server.ada.dm("boston")
    server.host.database.unlink()
    assert is_not_saved_yet(await server.ada.dm("berlin"))
    assert "Restart the bot" in caplog.text
    [(game,)] = sql(server.host.database, "SELECT upper(state) FROM games")
    assert ("BOSTON" in game, "BERLIN" in game) == (True, False)


@pytest.mark.parametrize("loss", LOSSES)
async def test_what_was_saved_is_put_back_and_no_more_is_taken(store, path, loss):
    LOSSES[loss](path)
    for _ in range(2):
        with pytest.raises(StoreError, match=r"has been put back\. Restart the bot"):
            await store.keep_note("refused", "mine")
    await store.close()
    await (await Store.open(path)).close()
    assert notes_in(path) == {"old", "new"}


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_loss_that_no_write_met_is_put_back_as_the_bot_stops(store, path, loss, caplog):
    LOSSES[loss](path)
    await store.close()
    assert notes_in(path) == {"old", "new"}
    assert "has been put back" in caplog.text


async def test_a_database_and_its_replacement_are_both_kept_whole(store, path, backup):
    backup.replace(path)
    with pytest.raises(StoreError, match="was replaced") as refused:
        await store.keep_note("refused", "mine")
    await store.close()
    (rescued,) = path.parent.glob("*rescued*")
    assert str(rescued) in str(refused.value)
    assert (notes_in(path), notes_in(rescued)) == ({"old"}, {"old", "new"})


async def test_a_backup_copied_over_the_database_is_noticed(store, path, backup):
    shutil.copyfile(backup, path)
    with pytest.raises(StoreError, match=r"was overwritten .* put a backup in its place"):
        await store.keep_note("refused", "mine")


async def test_a_log_that_was_emptied_to_free_space_is_noticed(store, path):
    os.truncate(f"{path}-wal", 0)
    with pytest.raises(StoreError, match=r"-wal was emptied .* Restart the bot"):
        await store.keep_note("refused", "mine")


async def test_a_rescue_that_failed_is_tried_again_as_the_bot_stops(store, path):
    shutil.rmtree(path.parent)
    path.parent.touch()
    with pytest.raises(StoreError, match="not yet rescued"):
        await store.keep_note("refused", "mine")
    path.parent.unlink()
    await store.close()
    assert notes_in(path) == {"old", "new"}


async def test_a_private_database_is_put_back_private(path):
    path.parent.mkdir()
    path.touch(0o600)
    store = await Store.open(path)
    path.unlink()
    await store.close()
    assert path.stat().st_mode & 0o777 == 0o600


async def test_other_programs_may_use_the_database(store, path):
    path.touch()
    sql(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    sql(path, "VACUUM")
    await store.keep_note("later", "mine")
    assert notes_in(path) == {"old", "new", "later"}
