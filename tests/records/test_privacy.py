from pathlib import Path

import pytest

from tests.fullcircle.play import begin, lay
from tests.records.club import (
    DAY,
    another_server,
    fix_daily_spin,
    play_daily,
    tables_naming,
    win_wordspin,
)
from tests.wordspin.play import move_on, points_in, reveal, spin, standing, start_minute


@pytest.fixture
def zed(server):
    return server.add_person("Zebedee Quux")


async def forget(person):
    question = await person.use("wordspin forget-me")
    await person.press("Delete my data", question.message)
    seen = person.server.channel.history(viewer=person.member)
    assert any("your data is deleted" in message.content for message in seen)


async def traces_of(person):
    """The tables that hold their id, their name, or the id of their DM channel or of a DM."""
    inbox = person.member.user.dm_channel
    marks = [person.id, person.member.name, inbox.id, *(dm.id for dm in inbox.history())]
    store = person.server.bot.services.store
    return {table for mark in marks for table in await tables_naming(store, mark)}


@pytest.mark.parametrize("game", ["wordspin", "fullcircle"])
async def test_the_rules_lead_to_the_privacy_page(server, game):
    page = await server.ada.press("Privacy", (await server.ada.use(f"{game} rules")).message)
    assert all(fact in page for fact in ("30 days", "90 days", "/wordspin forget-me"))
    assert page == await server.ada.use("wordspin privacy")


async def test_it_asks_first(server, zed):
    await play_daily(zed)
    question = await zed.use("wordspin forget-me")
    assert question.private
    assert "Nothing was deleted" in await zed.press("Cancel", question.message)
    assert "streaks" in await traces_of(zed)


async def test_forgetting_after_a_game_leaves_the_others_records_whole(server, zed):
    ada = server.ada
    await win_wordspin(zed, ada)
    await play_daily(zed)
    stats = await ada.use("wordspin stats")
    await forget(zed)

    assert await traces_of(zed) == set()
    assert await ada.use("wordspin stats") == stats.replace("2nd of 2", "1st of 1")
    assert "Winner: Former player" in await ada.use("wordspin status")
    assert "had today's try" in await zed.use("wordspin daily")
    await server.wait(DAY)
    assert "Streak: 1 day" in await play_daily(zed)


@pytest.mark.parametrize("stage", ["minute", "ballot", "next round"])
async def test_forgetting_in_a_live_game_lets_it_go_on(server, zed, stage):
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
    assert "no longer kept" in await zed.press("Write words", opening.message)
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
    assert "no Wordspin game here" in await server.ada.use("wordspin status")
    assert await server.ada.use("wordspin stats") == stats


async def test_the_written_policy_names_every_table(store):
    policy = (Path(__file__).parents[2] / "docs" / "privacy.md").read_text("utf-8")
    tables = await store.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert [name for [name] in tables if f"`{name}`" not in policy] == []
