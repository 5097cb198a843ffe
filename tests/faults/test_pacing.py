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
