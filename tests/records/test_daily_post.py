"""Yesterday's daily spin, posted in the channel that a manager chose."""

import discord
import pytest

from cogs.settings.access import SettingsReason
from tests.records.club import DAY, another_server, fix_daily_spin, play_daily
from tests.server import text_of, verbs_of


def posts(server):
    return [text_of(message) for message in server.results.history()]


def until_midnight(server):
    return DAY - server.env.now().timestamp() % DAY


async def past_midnight(server):
    await server.wait(until_midnight(server) + 10)


@pytest.fixture
async def server(server):
    await fix_daily_spin(server, days=9)
    server.results = server.guild.create_text_channel("results")
    await server.mo.use("wordspin-admin daily-post", channel=server.results)
    return server


async def test_the_post_has_the_ranking_the_words_and_the_streak_and_starts_todays(server):
    assert server.results.mention in await server.ada.use("wordspin daily")
    await play_daily(server.ada, "boston banjo")
    await play_daily(server.ben, "boston bergen bangkok")
    assert posts(server) == []
    await past_midnight(server)
    [post] = posts(server)
    assert post.line("🥇") == "🥇 Ben · 8 points"
    assert post.line("🥈") == "🥈 Ada · 4 points"
    assert post.line("BERGEN") == "`3` BERGEN · Ben"
    assert "BERLIN" in post.line("💡")
    assert post.line("🔥").numbers == [1]
    assert "daily-write" in verbs_of(await server.cleo.press("daily", server.results.history()[0]))


async def test_it_names_only_those_who_played_there_and_were_told(server):
    elsewhere, ada = another_server(server, server.ada)
    await play_daily(ada, "bergen", elsewhere)
    await server.ada.use("wordspin daily", share=True)
    await server.mo.use("wordspin-admin daily-post")
    await play_daily(server.ben, "berlin")
    await server.mo.use("wordspin-admin daily-post", channel=server.results)
    for person in (server.cleo, server.dev, server.mo):
        await play_daily(person, "boston")
    await server.mo.use("wordspin-admin bar", player=server.dev)
    await server.mo.press("forget", await server.mo.use("wordspin forget-me"))
    await past_midnight(server)
    [post] = posts(server)
    assert [name for name in ("Ada", "Ben", "Cleo", "Dev", "Mo") if name in post] == ["Cleo"]
    assert "BERLIN" not in post


async def test_it_waits_for_a_minute_that_spans_midnight_in_any_server(server):
    elsewhere, ada = another_server(server, server.ada)
    await server.wait(until_midnight(server) - 10)
    await ada.use("wordspin daily", elsewhere)
    await server.wait(55)
    assert posts(server) == []
    await server.wait(60)
    assert len(posts(server)) == 1


async def test_it_is_posted_once_through_an_outage_and_restarts(server):
    await play_daily(server.ada, "boston")
    await server.restart(after=until_midnight(server) + 7200)
    await server.restart(after=600)
    assert len(posts(server)) == 1


async def test_a_post_that_was_sent_just_before_a_crash_is_not_sent_again(server):
    await past_midnight(server)
    await server.bot.services.store.database.write("UPDATE daily_posts SET finished = finished - 1")
    await server.restart(after=3600)
    assert len(posts(server)) == 1


async def test_it_goes_quiet_after_three_days_with_no_player_and_wakes_with_the_next(server):
    counts = []
    for plays in (True, True, False, False, False, False, True):
        if plays:
            await play_daily(server.ada, "boston")
        await past_midnight(server)
        counts.append(len(posts(server)))
    assert counts == [1, 2, 3, 4, 4, 4, 5]
    assert ["💤" in post for post in posts(server)] == [False, False, False, True, False]
    assert [posts(server)[day].line("🔥").numbers for day in (1, 4)] == [[2], [1]]


async def test_a_channel_that_the_bot_cannot_post_in_is_refused_and_no_channel_stops_it(server):
    closed = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    locked = server.guild.create_text_channel("locked", overwrites=closed)
    refusal = await server.mo.use("wordspin-admin daily-post", channel=locked)
    assert refusal.refused is SettingsReason.CANNOT_POST
    await server.mo.use("wordspin-admin daily-post")
    await past_midnight(server)
    assert posts(server) == []
