import pytest

from bot.store import Store


@pytest.fixture
async def store(tmp_path):
    store = await Store.open(tmp_path / "records.db")
    yield store
    await store.close()
