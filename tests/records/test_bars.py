from dataclasses import replace

import discord
import pytest

from bot.games import forgetting
from bot.games.days import day_of
from bot.games.refusals import TableReason
from bot.tables import tables
from cogs.settings.access import SettingsReason
from tests.fullcircle.play import begin
from tests.records.club import (
    ANN,
    BOB,
    CAT,
    another_server,
    game_in,
    game_of,
    is_refusal,
    play_daily,
    seat,
    tables_naming,
)
from tests.wordspin.play import start_minute


async def bar(server, person, command="bar"):
    return await server.mo.use(f"wordspin-admin {command}", player=person)


async def forget(person):
    await person.press("forget", await person.use("wordspin forget-me"))


def seated(server, channel=None):
    return {each.player for each in game_in(server, channel or server.channel).seats}


async def test_a_starter_who_left_before_being_barred_gives_no_orders(server):
    await start_minute(server.ada, server.ben)
    await server.ada.use("wordspin leave")
    await bar(server, server.ada)
    for order in ("pause", "stop"):
        assert (await server.ada.use(f"wordspin {order}")).refused is TableReason.BARRED


async def test_only_managers_are_shown_the_command_or_obeyed(server):
    command = server.bot.tree.get_command("wordspin-admin")
    assert command.default_permissions == discord.Permissions(manage_guild=True)
    synced = discord.utils.get(await server.bot.tree.fetch_commands(), name=command.name)
    shown_to = {server.ada.member: True, server.cleo.member: True}
    server.guild.set_command_permissions(synced, shown_to)
    await bar(server, server.cleo)
    for answer in (
        await server.ada.use("wordspin-admin bar", player=server.ben),
        await server.cleo.use("wordspin-admin unbar", player=server.cleo),
        await server.ada.use("wordspin-admin barred"),
    ):
        assert is_refusal(answer, SettingsReason.NOT_AN_ADMIN)
    assert is_refusal(await bar(server, server.mo), SettingsReason.OWN_BAR)
    assert is_refusal(await bar(server, server.ben, "unbar"), SettingsReason.NOT_BARRED)
    assert await server.bot.services.store.bars.of(server.guild.id) == [server.cleo.id]


async def test_a_barred_member_leaves_every_game_and_gets_into_none(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    second, free = (server.guild.create_text_channel(name) for name in ("second", "free"))
    await start_minute(ada, ben, cleo)
    await ada.use("fullcircle start", second)
    await ben.use("fullcircle join", second)

    answer = await bar(server, ben)
    assert all(f"<#{channel.id}>" in answer for channel in (server.channel, second))
    assert (seated(server), seated(server, second)) == ({ada.id, cleo.id}, {ada.id})

    await forget(ben)
    await server.restart()
    for game in ("wordspin", "fullcircle"):
        assert is_refusal(await ben.use(f"{game} start", free), TableReason.BARRED)
    await server.dev.use("wordspin start", free)
    for command in ("join", "play-again"):
        assert is_refusal(await ben.use(f"wordspin {command}", free), TableReason.BARRED)

    elsewhere, visitor = another_server(server, ben)
    await visitor.use("fullcircle start", elsewhere)
    assert seated(server, elsewhere) == {ben.id}
    await bar(server, ben, "unbar")
    await ben.use("wordspin join", free)
    assert seated(server, free) == {server.dev.id, ben.id}


async def test_managers_see_who_is_barred(server):
    mo = server.mo
    await bar(server, server.ben)
    from_panel = await mo.press("barred", await mo.use("wordspin settings"))
    assert from_panel == await mo.use("wordspin-admin barred")
    assert (from_panel.count("<@"), server.ben.mention in from_panel) == (1, True)


async def test_a_barred_member_is_out_of_the_daily_ranking_and_cannot_share(server):
    ada, ben = server.ada, server.ben
    for person in (ada, ben):
        await play_daily(person)
    await bar(server, ben)
    ranking = server.bot.services.store.daily.ranking(
        server.guild.id, day_of(server.env.now().timestamp())
    )
    page = await ranking.page(1, ben.id)
    assert ([rank.player for rank in page.ranks], page.own, page.players) == ([ada.id], None, 1)
    assert is_refusal(await ben.use("wordspin daily", share=True), TableReason.BARRED)
    await bar(server, ben, "unbar")
    assert await ranking.size() == 2


@pytest.mark.parametrize("in_lobby", [True, False])
async def test_being_forgotten_lifts_no_kick(server, in_lobby):
    ada, ben = server.ada, server.ben
    if in_lobby:
        await ada.use("wordspin start")
        await ben.use("wordspin join")
    else:
        await start_minute(ada, ben, server.cleo)
    await server.mo.use("wordspin kick", player=ben)
    await forget(ben)
    await server.restart()
    assert is_refusal(await ben.use("wordspin join"), TableReason.KICKED)
    assert await tables_naming(server.bot.services.store, ben.id) == {"games"}
    assert await tables_naming(server.bot.services.store, '"Ben"') == set()


def test_a_kick_never_passes_to_someone_who_is_forgotten_later():
    game = game_of(ANN, CAT, departed=(seat(BOB),), kicked=frozenset({BOB}))
    for player in (BOB, BOB, CAT):
        game = forgetting.forget(game, player)
    assert game.kicked == {BOB}
    assert game.contenders == list(game.seats)


async def test_whoever_a_moderator_has_just_kicked_cannot_take_the_channel_back(server):
    ben = server.ben
    await ben.use("wordspin start")
    table = server.bot.services.tables.in_channel(server.channel.id)
    await table.rewrite(lambda game: replace(game, expelled=frozenset({ben.id})))
    await server.mo.use("wordspin stop")
    await forget(ben)
    for command in ("wordspin start", "wordspin play-again", "fullcircle start"):
        await ben.use(command)
        assert game_in(server, server.channel) is None
    await server.wait(601)
    await ben.use("wordspin start")
    assert seated(server) == {ben.id}


async def test_a_game_that_ends_as_someone_is_forgotten_does_not_name_them(server):
    zed = server.add_person("Zebedee")
    await begin(zed, server.ada)
    before = len(server.messages)
    await forget(zed)
    assert len(server.messages) > before
    assert "Ada" in server.newest
    assert "Zebedee" not in server.newest


async def test_a_server_runs_only_so_many_games_at_once(server, monkeypatch):
    monkeypatch.setattr(tables, "MOST_GAMES_IN_A_SERVER", 2)
    second, third = (server.guild.create_text_channel(name) for name in ("second", "third"))
    await server.ada.use("wordspin start")
    await server.ada.use("fullcircle start", second)
    answer = await server.ben.use("wordspin start", third)
    assert is_refusal(answer, TableReason.SERVER_BUSY, most=2)

    elsewhere, cleo = another_server(server, server.cleo)
    await cleo.use("wordspin start", elsewhere)
    await server.ada.use("wordspin stop")
    await server.ben.use("wordspin start", third)
    assert (seated(server, elsewhere), seated(server, third)) == ({cleo.id}, {server.ben.id})
