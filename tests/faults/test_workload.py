"""Each pass of the event loop takes on little, and events go before work that can wait."""

import asyncio
from collections import Counter
from types import SimpleNamespace

import discord
import pytest

from bot.internals import events
from cogs.delivery import workload as workload_module
from cogs.delivery.workload import MOST_IN_A_PASS, Workload


@pytest.fixture
def workload():
    return Workload()


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(workload_module, "time", clock)
    return clock


@pytest.fixture
async def passes():
    """Its `number` goes up by one with each pass."""
    passes = SimpleNamespace(number=0)

    async def count():
        while True:
            passes.number += 1
            await asyncio.sleep(0)

    counting = asyncio.create_task(count())
    yield passes
    counting.cancel()


async def chore(workload, done, note):
    await workload.spare_time()
    done.append(note())


async def flood(workload, many, done):
    for _ in range(many):
        await workload.room_for_an_event()
        workload.count()
        done.append("event")


async def test_with_time_to_spare_nothing_waits(workload, passes):
    began = passes.number
    await workload.spare_time()
    await workload.room_for_an_event()
    assert passes.number == began


async def test_a_backlog_goes_in_order_and_a_little_in_each_pass(workload, passes):
    done = []
    await asyncio.gather(
        *(chore(workload, done, lambda n=n: (n, passes.number)) for n in range(200))
    )
    assert [n for n, _ in done] == list(range(200))
    assert max(Counter(number for _, number in done).values()) == MOST_IN_A_PASS


async def test_a_flood_of_events_goes_first_but_never_stops_the_rest(workload):
    done = []
    chores = [chore(workload, done, lambda: "chore") for _ in range(200)]
    await asyncio.gather(flood(workload, 20 * MOST_IN_A_PASS, done), *chores)
    last_event = max(index for index, each in enumerate(done) if each == "event")
    assert 15 <= done[:last_event].count("chore") <= 20
    assert done.count("chore") == 200


async def test_work_that_is_cancelled_while_it_waits_holds_up_no_other(workload):
    done = []
    chores = [asyncio.create_task(chore(workload, done, lambda: "chore")) for _ in range(50)]
    await asyncio.sleep(0)
    chores[20].cancel()
    await asyncio.wait(chores)
    assert len(done) == 49


@pytest.mark.parametrize("backlog", ["events", "chores"])
@pytest.mark.parametrize(
    ("delay", "strained", "overloaded"), [(0.4, False, False), (0.6, True, False), (3, True, True)]
)
async def test_a_long_wait_is_remembered_for_a_while(
    workload, clock, backlog, delay, strained, overloaded
):
    if backlog == "events":
        working = asyncio.gather(flood(workload, 100, []))
    else:
        working = asyncio.gather(*(workload.spare_time() for _ in range(100)))
    for _ in range(3):
        await asyncio.sleep(0)
    clock.now += delay
    await working
    await asyncio.sleep(0.01)
    assert (workload.strained, workload.overloaded, workload.behind) == (
        strained,
        overloaded,
        False,
    )
    clock.now += 31
    assert (workload.strained, workload.overloaded) == (False, False)


async def test_the_gateway_is_read_a_little_in_each_pass(workload, passes, monkeypatch):
    client = discord.Client(intents=discord.Intents.none())
    socket, read_in = SimpleNamespace(_connection=client._connection), []
    events.read_sparingly(client, workload, lambda event: True, lambda: False)

    async def read_one_that_has_already_come(socket):
        client._connection.parsers["MESSAGE_CREATE"]({"author": {}})
        read_in.append(passes.number)

    monkeypatch.setattr(events, "_read_event", read_one_that_has_already_come)
    for _ in range(100):
        await discord.gateway.DiscordWebSocket.poll_event(socket)
    assert max(Counter(read_in).values()) == MOST_IN_A_PASS
