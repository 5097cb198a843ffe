"""The process is stopped, or started twice. Throughout, the host's clock is a minute fast."""

import pytest

from benchmarks.report import errors_in
from benchmarks.standin import BotProcess, StandIn
from tests.sockets.friends import Friends, answer_to, eventually, reply_to, until

CLOCK_AHEAD = -60

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_second_process_is_refused_and_the_first_plays_on(discord, bot):
    friends = Friends(bot)
    await friends.start_minute()
    identifies = discord.gateway.identifies
    second = BotProcess(discord, bot.database.parent)
    await second.launch()
    assert await eventually(second.wait()) == 1
    assert "in use by another Wordspin process" in second.log
    assert discord.gateway.identifies == identifies
    await reply_to(friends.ada.dm("boston"), "BOSTON")


async def test_after_sigterm_each_game_carries_on_where_its_clock_has_got_to(discord, bot):
    overdue, running = Friends(bot), Friends(bot)
    await overdue.start_minute()
    await reply_to(overdue.ada.dm("boston"))
    discord.clock.ahead += 100
    spin = await running.start_minute()
    form = await answer_to(running.ada.press(spin, "write"))

    assert await eventually(bot.stop()) == 0
    overdue.ben.dm("berlin")
    discord.clock.ahead += 81
    overdue.ben.dm("bangkok")
    await bot.start()

    assert await overdue.revealed() == {"Ada": ["BOSTON"], "Ben": ["BERLIN"]}
    submitted = running.ada.submit(form, "bergen")
    await until(lambda: "BERGEN" in submitted.text)
    assert await running.finish_minute() == {"Ada": ["BERGEN"], "Ben": []}


async def test_stopping_with_a_backlog_ends_no_game_and_logs_no_error(tmp_path):
    async with StandIn() as discord, BotProcess(discord, tmp_path, warm=True) as bot:
        tables = [Friends(bot) for _ in range(100)]
        for friends in tables:
            friends.ada.command(friends.channel, "wordspin start")
            friends.ben.dm("hello")
        await until(lambda: tables[0].game)
        assert await eventually(bot.stop()) == 0
        assert not errors_in(bot.log)
        assert not any(friends.game and friends.game.ending for friends in tables)
