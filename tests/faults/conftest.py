import pytest

from cogs.delivery import painter
from tests.faults.tours import TOURS


@pytest.fixture(autouse=True)
def quick_pictures(monkeypatch):
    """Drawing is most of a test's time, so each kind of picture is drawn once and reused."""
    monkeypatch.setattr(painter, "draw", _first_of_its_kind)


@pytest.fixture(params=TOURS)
def tour(request, server):
    return TOURS[request.param](server)


def _first_of_its_kind(scene, draw=painter.draw, drawn={}):  # noqa: B006 (a cache)
    if type(scene) not in drawn:
        drawn[type(scene)] = draw(scene)
    return drawn[type(scene)]
