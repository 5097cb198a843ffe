import pytest_asyncio

from benchmarks.report import errors_in
from benchmarks.standin import BotProcess, StandIn


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(request):
    """Its clock is a minute off the bot's, one way or the other."""
    async with StandIn(clock_ahead=request.module.CLOCK_AHEAD) as stand_in:
        yield stand_in


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(discord, tmp_path_factory):
    """`wordspin run`, shared by a module's tests, since it takes seconds to start."""
    async with BotProcess(discord, tmp_path_factory.mktemp("bot"), warm=True) as process:
        yield process
    assert not errors_in(process.log)


@pytest_asyncio.fixture
async def own_bot(tmp_path):
    """With a stand-in of its own, for a test whose faults would spill into the next."""
    async with StandIn() as discord, BotProcess(discord, tmp_path, warm=True) as process:
        yield process
