import logging
import os

import pytest

from bot.host.logs import OUR_LOGGERS


@pytest.fixture(autouse=True)
def empty_host(tmp_path, monkeypatch):
    """A host with no settings, whose data folder and working folder are the test's own."""
    for name in list(os.environ):
        if name.startswith(("DISCORD_", "WORDSPIN_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def restore_logging(monkeypatch):
    """The commands set up logging for the whole process, which other tests share."""
    levels = {logger: logger.level for logger in map(logging.getLogger, ("", *OUR_LOGGERS))}
    monkeypatch.setattr(logging.root, "handlers", [])
    yield
    for logger, level in levels.items():
        logger.setLevel(level)
