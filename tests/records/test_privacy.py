import re
from pathlib import Path

import pytest

from bot.games.daily import DailyReason
from bot.games.refusals import TableReason
from cogs.privacy.commands import _DONE
from cogs.table.names import _forgotten_name
from tests.fullcircle.play import begin, lay
from tests.records.club import (
    DAY,
    another_server,
    fix_daily_spin,
    play_daily,
    streak_in,
    tables_naming,
    win_wordspin,
)
from tests.server import text_of, verbs_of
from tests.wordspin.play import move_on, points_in, reveal, spin, standing, start_minute


@pytest.fixture
def zed(server):
    return server.add_person("Zebedee Quux")


async def forget(person):
    question = await person.use("wordspin forget-me")
    await person.press("forget", question)
    seen = person.server.channel.history(viewer=person.member)
    assert any(text_of(message).says(_DONE) for message in seen)


async def traces_of(person):
    """The tables that hold their id, their name, or the id of their DM channel or of a DM."""
    inbox = person.member.user.dm_channel
    marks = [person.id, person.member.name, inbox.id, *(dm.id for dm in inbox.history())]
    store = person.server.bot.services.store
    return {table for mark in marks for table in await tables_naming(store, mark)}


@pytest.mark.parametrize("game", ["wordspin", "fullcircle"])
async def test_the_rules_lead_to_the_privacy_page(server, game):
    page = await server.ada.press("privacy", await server.ada.use(f"{game} rules"))
    assert {30, 90} <= set(page.numbers)
    assert "/wordspin forget-me" in page
    assert page == await server.ada.use("wordspin privacy")


async def test_it_asks_first(server, zed):
    await play_daily(zed)
    question = await zed.use("wordspin forget-me")
    assert question.private
    answer = await zed.press("keep-data", question)
    assert (answer.says(_DONE), verbs_of(answer)) == (False, [])
    assert "streaks" in await traces_of(zed)


@pytest.mark.wording
async def test_cancelling_says_that_nothing_was_deleted(zed):
    question = await zed.use("wordspin forget-me")
    assert "Nothing was deleted" in await zed.press("keep-data", question)


async def test_forgetting_after_a_game_leaves_the_others_records_whole(server, zed):
    ada = server.ada
    await win_wordspin(zed, ada)
    await play_daily(zed)
    stats = await ada.use("wordspin stats")
    await forget(zed)

    assert await traces_of(zed) == set()
    rank = stats.line(*stats.facts("rating"))
    assert rank.numbers[1:] == [2, 2]
    assert await ada.use("wordspin stats") == stats.replace(rank, re.sub(r"\b2\b", "1", rank))
    assert f"Winner: {_forgotten_name()}" in await ada.use("wordspin status")
    assert (await zed.use("wordspin daily")).refused is DailyReason.SPENT
    await server.wait(DAY)
    assert streak_in(await play_daily(zed)) == 1


@pytest.mark.parametrize("stage", ["minute", "ballot", "next round"])
async def test_forgetting_in_a_game_in_lets_it_go_on(server, zed, stage):
    ada, ben = server.ada, server.ben
    await start_minute(zed, ada, ben)
    await zed.dm("boston")
    if stage != "minute":
        await reveal({zed: "", ada: "blorpton berlin", ben: "banjo"})
        await zed.use("wordspin appeal", word="blorpton")
        ballot = server.messages[-1]
        await zed.react(ballot, "✅")
    if stage == "next round":
        await ada.react(ballot, "✅")
        await move_on(zed, ada, ben)

    await forget(zed)
    assert await traces_of(zed) == set()
    await server.restart()

    if stage == "minute":
        await reveal({ada: "berlin", ben: "banjo"})
    if stage == "ballot":
        await ada.react(ballot, "❌")
    await move_on(ada, ben)
    await spin(ada, "C", "T", "food")
    assert points_in(await reveal({ada: "carrot", ben: "carrot"})) == {"CARROT": 3}
    assert await standing(ben) == (1, 1)
    assert await traces_of(zed) == set()
    assert server.count("<@-") == 0


async def test_forgetting_in_full_circle_hands_the_other_player_a_rated_win(server, zed):
    first, _ = await begin(zed, server.ada)
    await lay(first, "BAG")
    await forget(zed)
    assert await traces_of(zed) == set()
    assert f"🥇 {server.ada.mention}" in await server.ada.use("fullcircle leaderboard")
    assert "<@-" not in await server.ada.use("fullcircle status")


async def test_forgetting_in_the_daily_minute_leaves_nothing_to_score(server, zed):
    await fix_daily_spin(server)
    opening = await zed.use("wordspin daily")
    await zed.dm("boston")
    await forget(zed)
    await server.wait(70)
    assert (await zed.press("daily-write", opening)).refused is DailyReason.NO_TRY
    assert await traces_of(zed) == set()


@pytest.mark.parametrize("bot_is_down", [False, True])
async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(server, bot_is_down):
    await win_wordspin(server.ada, server.ben)
    elsewhere, cleo = another_server(server, server.cleo)
    await play_daily(cleo, channel=elsewhere)
    if bot_is_down:
        async with server.bot_down():
            server.env.backend.remove_guild(server.guild.id)
    else:
        server.env.backend.remove_guild(server.guild.id)
        await server.env.settle()

    await server.wait(29 * DAY)
    assert "totals" in await tables_naming(server.bot.services.store, server.guild.id)
    await server.wait(2 * DAY)
    assert await tables_naming(server.bot.services.store, server.guild.id) == set()
    assert "daily_scores" in await tables_naming(server.bot.services.store, cleo.id)


async def test_a_finished_game_goes_after_90_days_and_its_totals_stay(server):
    await win_wordspin(server.ada, server.ben)
    stats = await server.ada.use("wordspin stats")
    await server.restart(after=91 * DAY)
    assert (await server.ada.use("wordspin status")).refused is TableReason.NO_GAME
    last_change = stats.line(*stats.facts("change"))
    assert await server.ada.use("wordspin stats") == stats.replace(f"{last_change}\n", "")


async def test_the_written_policy_names_every_table(store):
    policy = (Path(__file__).parents[2] / "docs" / "privacy.md").read_text("utf-8")
    tables = await store.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert [name for [name] in tables if f"`{name}`" not in policy] == []
