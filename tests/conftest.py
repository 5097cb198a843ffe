import logging
import secrets
from functools import lru_cache
from random import Random

import pytest
import simcord
from hypothesis import HealthCheck, settings

from bot import catalogue
from bot.app import create_bot
from bot.art import draw
from bot.config import Settings
from bot.demo.simulation import virtual_timers
from bot.store.games import SavedGames
from bot.words import load_referee
from cogs.delivery import painter
from tests.reading import forget_what_was_said, listening
from tests.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# SimCord internals: by default it naps for 50 ms between looks at whether the bot is idle yet.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001


def pytest_addoption(parser):
    parser.addoption(
        "--reworded",
        action="store_true",
        help="reword every sentence in the catalogue, and leave out the tests marked `wording`",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("reworded"):
        config.hook.pytest_deselected(items=[each for each in items if _is_wording(each)])
        items[:] = [each for each in items if not _is_wording(each)]


def _is_wording(item):
    return item.get_closest_marker("wording") is not None


@pytest.fixture(scope="session", autouse=True)
def _listening(pytestconfig):
    with listening(reword=pytestconfig.getoption("reworded")):
        yield


@pytest.fixture(autouse=True)
def _nothing_said_yet():
    forget_what_was_said()


@pytest.fixture(scope="session")
def referee():
    return load_referee()


@lru_cache(maxsize=512)
def _drawn(scene, language):
    return draw(scene)


@pytest.fixture(autouse=True)
def _each_scene_drawn_once(monkeypatch):
    """Drawing is a third of a game's cost, and most tests show the same few scenes."""
    monkeypatch.setattr(painter, "draw", lambda scene: _drawn(scene, catalogue._catalogue.get()))


@pytest.fixture
async def server(tmp_path, caplog, monkeypatch, referee):
    """The real bot on SimCord. An error in its log fails the test, unless the test expects it."""
    host = Settings.model_construct(database=tmp_path / "wordspin.sqlite3")
    env = simcord.Env(create_bot(host), settle_timeout=60)
    save = SavedGames.save

    async def note_and_save(games, saved, *details, **options):
        server.note_keys(saved)
        await save(games, saved, *details, **options)

    monkeypatch.setattr(SavedGames, "save", note_and_save)
    monkeypatch.setattr(secrets, "randbits", Random(0).getrandbits)  # each game's seed
    with virtual_timers():
        await env.start()
        server = Server(env, host)
        await env.settle()
        yield server
        await env.shutdown()
        await server.bot.close()
    assert not env.errors
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert server.expects_errors or not errors
