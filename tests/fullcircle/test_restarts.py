"""A game carries on from a restart in each phase, and from a deleted message."""

from tests.fullcircle.play import appeal, begin, lay, mover, points, stack_pool, status_line


async def test_in_the_lobby(server):
    await server.ada.use("fullcircle start")
    await server.restart(after=3600)
    await server.ben.press("Join")
    await server.ben.press("Begin")
    assert "Turn 1" in server.newest
    assert len(server.messages) == 2


async def test_in_a_turn_with_a_form_open(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await stack_pool(server, "EL")
    form = await second.press("Play")
    posted = len(server.messages)
    await server.restart(after=600)
    await server.wait(80)
    assert len(server.messages) == posted
    await second.submit(form, "bagel")
    assert await points(first, second) == [0, 5]


async def test_in_a_ballot_with_votes_cast_while_the_bot_was_down(server):
    first, second = await begin(server.ada, server.ben)
    ballot = await appeal(first, "GLORP")
    await first.react(ballot, "✅")
    async with server.bot_down():
        await second.react(ballot, "✅")
        await server.wait(3600)
    assert await points(first, second) == [5, 0]
    assert server.count("played GLORP") == 1
    await server.wait(89)
    assert await mover(first, second) is second


async def test_in_a_ballot_that_ran_out_while_the_bot_was_down(server):
    first, second = await begin(server.ada, server.ben)
    await appeal(first, "GLORP")
    await server.restart(after=3600)
    await server.wait(50)
    assert "The vote did not allow GLORP" in server.newest
    assert await mover(first, second) is first


async def test_in_a_pause(server):
    first, _ = await begin(server.ada, server.ben)
    await server.ada.use("fullcircle pause")
    await server.restart(after=3600)
    assert "paused" in await first.use("fullcircle pass")
    await server.ada.use("fullcircle resume")
    await lay(first, "BAG")
    assert await points(first) == [3]


async def test_after_the_end(server):
    first, second = await begin(server.ada, server.ben, target=10)
    await lay(first, "PLAYGROUND")
    await server.restart()
    assert await status_line(second, "Winner") == first.mention
    assert server.count("we have a winner") == 1
    await first.press("Play again")
    await second.press("Play again")
    await first.press("Begin")
    assert await mover(first, second) is second


async def test_a_deleted_turn_message_is_posted_again(server):
    first, _ = await begin(server.ada, server.ben)
    await server.mo.member.delete(server.messages[-1])
    await server.wait(10)
    await first.use("fullcircle status")
    assert "Turn 1" in server.newest
    await lay(first, "BAG")
    assert await points(first) == [3]
