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


async def test_a_request_keeps_its_place_while_a_slow_loop_may_not_have_sent_it():
    pacer, admitted = Pacer(1), []
    pacer.loop_lag.usual_pass = 0.5

    async def request():
        async with pacer.turn():
            admitted.append(True)
            await asyncio.Event().wait()

    requests = [asyncio.create_task(request()) for _ in range(2)]
    await asyncio.sleep(1.7)  # on a quick loop, the second would have gone by now
    assert len(admitted) == 1
    for each in requests:
        each.cancel()
