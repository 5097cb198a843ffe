"""A game carries on from a restart in each phase, and from a deleted message."""

from bot.games.fullcircle.state import EventKind
from bot.games.refusals import TableReason
from tests.fullcircle.play import (
    appeal,
    begin,
    lay,
    mover,
    news_in,
    open_turns,
    points,
    stack_pool,
    status_line,
    story,
)


async def test_in_the_lobby(server):
    await server.ada.use("fullcircle start")
    await server.restart(after=3600)
    await server.ben.press("join")
    await server.ben.press("begin")
    assert (server.kinds, open_turns(server)) == (["lobby", "turn"], [1])


async def test_in_a_turn_with_a_form_open(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await stack_pool(server, "EL")
    form = await second.press("play")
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
    assert story(server) == [EventKind.GOES_FIRST, "GLORP"]
    await server.wait(89)
    assert await mover(first, second) is second


async def test_in_a_ballot_that_ran_out_while_the_bot_was_down(server):
    first, second = await begin(server.ada, server.ben)
    await appeal(first, "GLORP")
    await server.restart(after=3600)
    await server.wait(50)
    assert news_in(server.newest) == [EventKind.APPEAL_FAILED]
    assert await mover(first, second) is first


async def test_in_a_pause(server):
    first, _ = await begin(server.ada, server.ben)
    await server.ada.use("fullcircle pause")
    await server.restart(after=3600)
    assert (await first.use("fullcircle pass")).refused is TableReason.PAUSED
    await server.ada.use("fullcircle resume")
    await lay(first, "BAG")
    assert await points(first) == [3]


async def test_after_the_end(server):
    first, second = await begin(server.ada, server.ben, target=10)
    await lay(first, "PLAYGROUND")
    await server.restart()
    assert await status_line(second, "Winner") == first.mention
    assert server.kinds == ["lobby", "turn", "ending"]
    await first.press("again")
    await second.press("again")
    await first.press("begin")
    assert await mover(first, second) is second


async def test_a_deleted_turn_message_is_posted_again(server):
    first, _ = await begin(server.ada, server.ben)
    await server.mo.member.delete(server.messages[-1])
    await server.wait(10)
    await first.use("fullcircle status")
    assert (server.kinds, open_turns(server)) == (["lobby", "turn"], [1])
    await lay(first, "BAG")
    assert await points(first) == [3]
