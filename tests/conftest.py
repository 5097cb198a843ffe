import logging

import pytest
import simcord
from hypothesis import HealthCheck, settings

from bot.app import create_bot
from bot.config import Settings
from bot.demo.simulation import virtual_timers
from bot.words import load_referee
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


@pytest.fixture(scope="session")
def referee():
    return load_referee()


@pytest.fixture
async def server(tmp_path, caplog, referee):
    """The real bot on SimCord. An error in its log fails the test, unless the test expects it."""
    host = Settings.model_construct(database=tmp_path / "wordspin.sqlite3")
    env = simcord.Env(create_bot(host), settle_timeout=60)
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
