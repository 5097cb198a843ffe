"""The game's messages, its channel, its thread or its server go away."""

from contextlib import nullcontext

import pytest

from bot.games.game import Cause
from bot.games.refusals import TableReason
from tests.faults.mishaps import (
    MESSAGES,
    ONE_MESSAGE,
    change_thread,
    counting_requests,
    delete,
    failing,
    happen,
    move_to_thread,
    seat_is_free,
    tells_of,
    was_interrupted,
)
from tests.faults.tours import EVERY_PHASE, TOURS, WordspinTour
from tests.fullcircle.play import seconds_shown
from tests.server import verbs_of
from tests.wordspin.play import reveal, standing, start_minute

ARCHIVED, LOCKED = 50083, 160005


async def test_status_brings_back_a_deleted_message_in_every_phase(server, tour):
    async for phase in tour:
        await server.wait(6)
        await delete(server, tour.card(phase))
        await tour.status()
        assert tour.card(phase)
        if phase.name != "minute":  # every other clock starts again
            await server.wait(phase.seconds - 4)


@pytest.mark.parametrize(
    ("game", "name", "noticed_after"),
    [
        ("wordspin", "review", 29),
        ("wordspin", "ballot", 30),
        ("fullcircle", "turn", 80),
        ("fullcircle", "ballot", 30),
    ],
)
async def test_a_deleted_message_does_not_run_out_unseen(server, game, name, noticed_after):
    tour = TOURS[game](server)
    async for phase in tour:
        if phase.name == name:
            await delete(server, tour.card(phase))
            await server.wait(noticed_after + 0.1)
            copy = tour.card(phase)
            assert seconds_shown(server, copy) == pytest.approx(phase.seconds, abs=1)
            await server.wait(phase.seconds - 4)


async def test_a_minute_whose_message_is_deleted_keeps_its_deadline_and_spares_everyone(server):
    await start_minute(server.ada, server.ben)
    await server.ada.dm("boston")
    await delete(server, server.card("round:1"))
    await server.wait(51)
    assert seconds_shown(server, server.card("round:1")) == pytest.approx(9, abs=1)
    await server.wait(11)
    assert "BOSTON" in server.newest
    assert was_interrupted(server)
    assert server.newest.line("Ben").numbers == [], "he has no spaces to go back"


async def test_start_in_a_busy_channel_brings_back_the_lobby(server, tour):
    await tour.sit_down()
    await delete(server, server.card("lobby"))
    assert (await server.cleo.use("wordspin start")).refused is TableReason.CHANNEL_BUSY
    assert server.kinds == ["lobby"]
    assert "join" in verbs_of(server.card("lobby"))


async def test_votes_on_a_deleted_ballot_stand(server):
    tour = WordspinTour(server)
    phase = await tour.reach("ballot")
    await tour.ada.react(tour.card(phase), "❌")
    await delete(server, tour.card(phase))
    await server.wait(31)
    await tour.ben.react(tour.card(phase), "❌")
    assert await standing(tour.ada) == (3, 3)


async def test_a_channel_that_deletes_everything_is_not_posted_in_for_ever(server):
    await start_minute(server.ada)
    await reveal({server.ada: "boston"})
    for _ in range(4):
        await delete(server, server.card("reveal"))
        await server.wait(24.1)
    assert tells_of(server.newest, Cause.MESSAGES_DELETED)
    assert await seat_is_free(server, server.ada)


@pytest.mark.parametrize(("game", "name"), EVERY_PHASE)
async def test_deleting_the_channel_ends_its_game_without_another_request(server, game, name):
    await TOURS[game](server).reach(name)
    with counting_requests(server) as requests:
        await happen(server, server.env.backend.delete_channel, server.channel.id)
        await server.wait(700)
    assert not requests
    assert await seat_is_free(server, server.ada)


@pytest.mark.parametrize("bot_is_down", [False, True])
@pytest.mark.parametrize("what", ["thread", "parent", "server"])
async def test_losing_the_place_frees_the_seats(server, what, bot_is_down):
    backend, parent = server.env.backend, server.channel
    await move_to_thread(server)
    await start_minute(server.ada)

    async def lose_it():
        if what == "server":
            await happen(server, backend.remove_guild, server.guild.id)
            # Discord tells a bot that was removed "missing access", not "unknown channel".
            path = f"/channels/{server.channel.id}/*"
            server.env.inject_error("*", path, status=403, code=50001, times=None)
        elif what == "parent":
            await delete_with_threads(server, parent)
        else:
            await happen(server, backend.delete_channel, server.channel.id)

    async with server.bot_down() if bot_is_down else nullcontext():
        await lose_it()
    assert await seat_is_free(server, server.ada)


async def test_an_archived_thread_goes_with_its_parent(server):
    parent = server.channel
    await move_to_thread(server)
    await start_minute(server.ada)
    await change_thread(server, archived=True)
    await delete_with_threads(server, parent)
    assert await seat_is_free(server, server.ada)


async def delete_with_threads(server, parent):
    """Discord sends no event for the threads."""
    backend = server.env.backend
    for thread in parent.threads:
        del backend.channels[thread.id]
        backend.get_guild(server.guild.id).thread_ids.remove(thread.id)
    await happen(server, backend.delete_channel, parent.id)


async def test_a_servers_outage_is_no_removal(server):
    await start_minute(server.ada)
    outage = {"id": str(server.guild.id), "unavailable": True}
    await happen(server, server.env.backend.emit, "GUILD_DELETE", outage)
    await server.ada.dm("boston")
    await server.wait(62)
    assert "BOSTON" in server.text("reveal")


async def test_a_new_message_reopens_an_archived_thread(server):
    await move_to_thread(server)
    await start_minute(server.ada)
    await change_thread(server, archived=True)
    with failing(server, "PATCH", ONE_MESSAGE, 400, ARCHIVED):
        await server.wait(51)
    assert seconds_shown(server, server.messages[-1]) == pytest.approx(9, abs=1)
    assert "BOSTON" in await reveal({server.ada: "boston"})


async def test_a_game_in_a_locked_thread_waits_for_it_to_be_unlocked(server):
    await move_to_thread(server)
    await start_minute(server.ada)
    await server.ada.dm("boston")
    await change_thread(server, archived=True, locked=True)
    with (
        failing(server, "PATCH", ONE_MESSAGE, 400, ARCHIVED),
        failing(server, "POST", MESSAGES, 403, LOCKED),
        counting_requests(server) as requests,
    ):
        await server.wait(500)
    assert len(requests) <= 3
    await change_thread(server, archived=False, locked=False)
    assert seconds_shown(server, server.messages[-1]) == pytest.approx(25, abs=1)
    assert "BOSTON" in server.newest


@pytest.mark.parametrize("place", ["thread", "forum post", "voice channel"])
async def test_a_game_is_played_in_any_kind_of_channel(server, tour, place):
    if place == "voice channel":
        server.channel = server.guild.create_voice_channel("lounge")
        await server.env.settle()
    else:
        forum = server.guild.create_forum_channel("forum") if place == "forum post" else None
        await move_to_thread(server, forum)
    async for phase in tour:
        assert tour.card(phase)
