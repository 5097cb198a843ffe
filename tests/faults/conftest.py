import pytest

from bot.art import draw
from cogs.delivery import painter
from tests.faults.tours import TOURS

_PICTURES = {}


@pytest.fixture(autouse=True)
def quick_pictures(monkeypatch):
    """Drawing would be most of a test's time, so each kind of picture is drawn once and reused."""

    def first_of_its_kind(scene):
        if type(scene) not in _PICTURES:
            _PICTURES[type(scene)] = draw(scene)
        return _PICTURES[type(scene)]

    monkeypatch.setattr(painter, "draw", first_of_its_kind)


@pytest.fixture(params=TOURS)
def tour(request, server):
    return TOURS[request.param](server)
