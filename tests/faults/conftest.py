import pytest

from tests.faults.tours import TOURS
from tests.fullcircle.conftest import same_tiles_every_run  # noqa: F401 - so pictures are reused


@pytest.fixture(params=TOURS)
def tour(request, server):
    return TOURS[request.param](server)
