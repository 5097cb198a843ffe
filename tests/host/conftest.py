import os

import pytest


@pytest.fixture(autouse=True)
def empty_host(tmp_path, monkeypatch):
    """A host with no settings, whose data folder and working folder are the test's own."""
    for name in list(os.environ):
        if name.startswith(("DISCORD_", "WORDSPIN_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.chdir(tmp_path)
