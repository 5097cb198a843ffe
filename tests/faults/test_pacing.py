"""The pacer by itself, since SimCord has no rate limit to keep under."""

import asyncio

from cogs.delivery.pacer import USUAL_LIMIT, Pacer, Priority


async def test_when_the_limit_is_reached_the_games_own_messages_go_first():
    pacer, order = Pacer(), []
    for _ in range(USUAL_LIMIT):
        pacer.count_answer()

    async def request(priority):
        async with pacer.turn(priority):
            order.append(priority)

    waiting = [
        asyncio.create_task(request(each)) for each in [Priority.REPLY] * 4 + [Priority.GAME]
    ]
    await asyncio.sleep(0)
    assert not order
    assert pacer.scarce
    await asyncio.gather(*waiting)
    assert order == [Priority.GAME] + [Priority.REPLY] * 4


async def test_a_request_that_is_cancelled_as_its_turn_comes_gives_its_place_to_the_next():
    pacer, admitted = Pacer(1), []

    async def request(name):
        async with pacer.turn():
            admitted.append(name)

    async with pacer.turn():
        second, third = (asyncio.create_task(request(name)) for name in ("second", "third"))
        await asyncio.sleep(0)
    second.cancel()
    await asyncio.wait_for(third, 5)
    assert admitted == ["third"]
