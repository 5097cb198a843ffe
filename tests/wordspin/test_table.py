from bot.games.game import EndReason, Happening
from bot.games.refusals import TableReason
from bot.games.wordspin.state import Wordspin
from cogs.table.names import name_of
from tests.wordspin.play import (
    move_on,
    play_round,
    points_in,
    reveal,
    sheet_in,
    sit_down,
    spin,
    standing,
    start_minute,
    title_of,
)


async def test_a_channel_has_one_game_at_a_time(server):
    refusal = await server.ada.use("wordspin status")
    assert refusal.refused is TableReason.NO_GAME
    assert "/wordspin start" in refusal
    await sit_down(server.ada)
    refusal = await server.ben.use("wordspin start")
    assert refusal.private
    assert refusal.refused is TableReason.CHANNEL_BUSY
    assert "/wordspin join" in refusal
    assert (await server.ada.use("wordspin join")).refused is TableReason.ALREADY_SEATED


async def test_computers_are_limited_and_make_room_at_a_full_table(server, monkeypatch):
    monkeypatch.setattr(Wordspin, "most_seats", 16)
    await sit_down(server.ada)
    for _ in range(15):
        await server.ada.use("wordspin add-computer", level="easy")
    refusal = await server.ada.use("wordspin add-computer")
    assert (refusal.refused, refusal.numbers) == (TableReason.ENOUGH_COMPUTERS, [15])
    await server.ben.use("wordspin join")
    status = await server.ben.use("wordspin status")
    assert status.count("space 0") == 16
    assert status.count(name_of(server.game.seats[1])) == 14
    assert await standing(server.ben) == (0, 0)


async def test_a_lobby_closes_after_ten_quiet_minutes(server):
    await sit_down(server.ada)
    await server.wait(500)
    await server.ben.press("join")
    await server.wait(500)
    assert server.kinds == ["lobby"]
    await server.wait(101)
    assert server.newest.ending is EndReason.LOBBY_CLOSED
    assert not (await server.ben.use("wordspin start")).private


async def test_joining_after_the_spin_gives_a_sheet_and_spares_an_empty_one(server):
    await start_minute(server.ada)
    await server.ben.use("wordspin join")
    await server.cleo.use("wordspin join")
    shown = await reveal({server.ada: "", server.ben: "boston", server.cleo: ""})
    ada, ben, cleo = (shown.line(name).partition(" · ")[2] for name in ("Ada", "Ben", "Cleo"))
    assert ben == "+3"
    assert ada != cleo
    assert shown.line("Ada").numbers == shown.line("Cleo").numbers == []


async def test_joining_elsewhere_offers_to_give_up_the_old_seat(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    other = server.guild.create_text_channel("other")
    await sit_down(ada, ben)
    await cleo.use("wordspin start", other, spinner="manual")
    offer = await ben.use("wordspin join", other)
    assert server.channel.mention in offer
    assert await standing(ben) == (0, 0)
    await ben.press("move", offer)
    assert await standing(ben) is None
    await cleo.use("wordspin spin", other, first="S", other="N", category="place")
    assert sheet_in(await ben.dm("spain")) == ["SPAIN"]


async def test_when_the_host_leaves_the_next_seat_is_asked_to_spin(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, ben, cleo)
    await play_round({ada: "boston", ben: "berlin", cleo: "bonn"})
    await server.wait(15)
    await ben.use("wordspin leave")
    assert server.messages[-1].mentions[0].id == cleo.id
    assert server.notices == [("Ben", Happening.LEFT)]
    await server.wait(15)
    assert title_of() in await spin(cleo)


async def test_the_last_one_not_done_leaving_ends_the_minute(server):
    await start_minute(server.ada, server.ben)
    await server.ben.dm("berlin")
    await server.ada.dm("boston")
    await server.ada.press("done")
    await server.ben.use("wordspin leave")
    assert points_in(server.newest) == {"BOSTON": 3}


async def test_two_idle_rounds_give_up_the_seat_and_an_empty_table_ends(server):
    ada, ben = server.ada, server.ben
    await start_minute(ada, ben)
    for word in ("boston", "?"):
        assert await standing(ben) == (0, 0)
        await ada.dm(word)
        await server.wait(62 + 30 + 20)
    assert await standing(ben) is None
    assert server.notices == [("Ben", Happening.ABSENT)]
    await server.wait(300)
    assert server.newest.ending is EndReason.DESERTED


async def test_only_the_starter_or_a_moderator_gives_orders(server):
    await sit_down(server.ada, server.ben)
    for order in ("stop", "pause", "resume"):
        assert (await server.ben.use(f"wordspin {order}")).refused is TableReason.NOT_IN_CHARGE
    assert (
        await server.ben.use("wordspin kick", player=server.ada)
    ).refused is TableReason.NOT_IN_CHARGE
    await server.mo.use("wordspin stop")
    assert server.newest.ending is EndReason.STOPPED
    assert (await server.ben.use("wordspin status")).ending is EndReason.STOPPED


async def test_when_the_starter_has_gone_the_first_seat_can_give_orders(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, ben, cleo)
    await ada.use("wordspin pause")
    await server.mo.use("wordspin kick", player=ada)
    assert (await ada.use("wordspin stop")).refused is TableReason.TOO_SOON_TO_STOP
    assert (await cleo.use("wordspin resume")).refused is TableReason.TOO_SOON_TO_RESUME
    resumed = await ben.use("wordspin resume")
    assert ben.mention in resumed
    assert not resumed.private
    assert not server.game.paused


async def test_leaving_and_rejoining_keeps_ones_place_in_the_order_of_hosts(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await play_round({ada: "boston", ben: "berlin"})
    await spin(ben)
    await ben.use("wordspin leave")
    await ben.use("wordspin join")
    await reveal({ada: "bonn", ben: ""})
    await move_on(ada)
    assert server.newest_key.startswith("turn:3:")
    assert [each.id for each in server.messages[-1].mentions] == [ada.id]
    assert await standing(ben) == (0, 0)


async def test_joining_between_rounds_is_announced(server):
    await sit_down(server.ada)
    await play_round({server.ada: "boston"})
    await server.ben.use("wordspin join")
    assert server.newest.notices == [("Ben", Happening.JOINED)]


async def test_a_computer_that_joins_during_the_minute_plays_it(server):
    await start_minute(server.ada)
    await server.ada.use("wordspin add-computer", level="hard")
    assert len(points_in(await reveal({server.ada: ""}))) in (2, 3)


async def test_a_kicked_player_cannot_rejoin_that_game(server):
    ada, ben = server.ada, server.ben
    await start_minute(ada, ben)
    assert (await ada.use("wordspin kick", player=server.dev)).refused is TableReason.NO_SUCH_PLAYER
    assert (await ada.use("wordspin kick", player=ada)).refused is TableReason.OWN_KICK
    await ada.use("wordspin kick", player=ben)
    assert (await ben.use("wordspin join")).refused is TableReason.KICKED
    await ada.use("wordspin stop")
    await sit_down(ada, ben)
    assert await standing(ben) == (0, 0)


async def test_stopping_during_the_minute_reveals_nothing(server):
    await start_minute(server.ada)
    await server.ada.dm("bergen")
    await server.ada.use("wordspin stop")
    await server.wait(120)
    assert server.kinds == ["lobby", "round", "ending"]
    assert server.count("BERGEN") == 0


async def test_a_pause_lets_the_minute_finish_then_holds_the_review(server):
    ada = server.ada
    await start_minute(ada)
    await ada.use("wordspin pause")
    await ada.dm("boston")
    await server.wait(3600)
    assert "/wordspin resume" in server.text("reveal")
    assert (await ada.use("wordspin challenge", word="boston")).refused is TableReason.PAUSED
    await ada.use("wordspin resume")
    await server.wait(24)
    assert await standing(ada) == (0, 0)
    await server.wait(2)
    assert await standing(ada) == (3, 3)


async def test_a_pause_lets_a_ballot_finish(server):
    ada = server.ada
    await start_minute(ada)
    await reveal({ada: "banjo"})
    await ada.use("wordspin appeal", word="banjo")
    await move_on(ada)
    await ada.use("wordspin pause")
    await ada.react(server.card("ballot"), "✅")
    assert await standing(ada) == (0, 0)
    await ada.use("wordspin resume")
    assert await standing(ada) == (2, 2)


async def test_a_paused_host_is_not_spun_for(server):
    await sit_down(server.ada)
    await play_round({server.ada: "boston"})
    await server.ada.use("wordspin pause")
    await server.wait(3600)
    assert (await spin(server.ada)).refused is TableReason.PAUSED
    await server.ada.use("wordspin resume")
    assert title_of() in await spin(server.ada)


async def test_a_button_from_an_earlier_round_is_refused_politely(server):
    ada = server.ada
    await start_minute(ada)
    await ada.dm("boston")
    old_sheet = ada.replies[-1]
    await reveal({ada: ""})
    await move_on(ada)
    await spin(ada)
    assert (await ada.press("done", old_sheet)).refused is TableReason.STALE
    assert len(server.cards("reveal")) == 1
