import secrets

import pytest


@pytest.fixture(autouse=True)
def same_tiles_every_run(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 7)
