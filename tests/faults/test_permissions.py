"""Each permission is missing at the start, or is taken away during play."""

import pytest

from bot.games.game import EndReason
from bot.games.refusals import TableReason
from cogs.delivery.permissions import FOR_BALLOTS
from cogs.table.obstacles import ask_for
from tests.faults.mishaps import counting_requests, deny, move_to_thread, seat_is_free
from tests.faults.tours import WordspinTour
from tests.reading import plain
from tests.server import text_of
from tests.wordspin.play import reveal, sit_down, spin, standing, start_minute

NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "add_reactions": "Add Reactions",
    "read_message_history": "Read Message History",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}


def all_told(answer):
    return "\n".join([answer, *map(text_of, answer.result.followups)])


def asks_for(text, *permissions):
    return plain(ask_for(permissions)) in text


@pytest.mark.wording
def test_each_permission_is_asked_for_as_discord_names_it():
    for permission, name in NAMES.items():
        assert f"I need **{name}** in this channel" in ask_for([permission])
    assert "I need Add Reactions and Read Message History" in plain(ask_for(FOR_BALLOTS))


async def test_start_names_the_permission_that_is_missing(server, tour):
    for permission in ("view_channel", "send_messages", "embed_links", *FOR_BALLOTS):
        await deny(server, permission)
        answer = await server.ada.use(f"{tour.game} start")
        assert answer.refused is TableReason.CANNOT_PLAY_HERE
        assert asks_for(answer, permission)
        assert answer.private
    assert not server.messages


async def test_in_a_thread_it_is_the_threads_own_permission(server):
    await move_to_thread(server)
    await deny(server, "send_messages_in_threads")
    assert asks_for(await server.ada.use("wordspin start"), "send_messages_in_threads")
    await deny(server, "send_messages")
    await start_minute(server.ada)
    assert server.newest_key == "round:1"


async def test_without_attach_files_the_game_goes_on_in_text(server, tour):
    await deny(server, "attach_files")
    async for _ in tour:
        assert asks_for(server.newest, "attach_files")
    assert not any(message.attachments for message in server.messages)


async def test_every_phase_waits_for_a_permission_and_then_carries_on(server, tour):
    phases = tour.phases()
    await tour.sit_down()
    for phase, following in zip(phases, [*phases[1:], None], strict=True):
        await deny(server, "view_channel")
        await phase.move_on()
        assert asks_for(all_told(await tour.status()), "view_channel")
        if following and following.name != "choice":
            with counting_requests(server) as requests:
                await server.wait(500)
            assert not requests, "a 4xx is not repeated"
        await deny(server)
        if following:
            assert tour.card(following)
    await tour.check_scores()


async def test_whoever_acts_is_told_what_the_game_is_waiting_for(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await deny(server, "send_messages")
    *_, warning, remedy = all_told(await spin(ada)).splitlines()
    assert warning.startswith("⚠️")
    assert asks_for(remedy, "send_messages")
    assert asks_for(all_told(await server.cleo.use("wordspin join")), "send_messages")


async def test_without_embed_links_it_says_so_once_in_plain_text(server):
    await start_minute(server.ada)
    await server.ada.dm("boston")
    await deny(server, "embed_links")
    with counting_requests(server) as requests:
        await server.wait(200)
    assert [method for method, _ in requests] == ["POST"], "an edit would lose its embed"
    assert asks_for(server.newest, "embed_links")
    await deny(server)
    assert "BOSTON" in await reveal({server.ada: ""})


async def test_without_add_reactions_the_players_add_their_own(server):
    tour = WordspinTour(server)
    await tour.reach("review")
    await deny(server, "add_reactions", "read_message_history")
    await tour.challenge()
    assert asks_for(server.newest, "add_reactions", "read_message_history")
    await server.restart()
    await tour.vote()
    assert await standing(tour.ada) == (3, 3)


async def test_after_ten_minutes_the_game_is_set_aside_and_status_says_why(server):
    ada = server.ada
    await sit_down(ada)
    await deny(server, "send_messages")
    await spin(ada)
    await server.wait(602)
    status = await ada.use("wordspin status")
    assert status.ending is EndReason.UNREACHABLE
    assert asks_for(status, "send_messages")
    assert await seat_is_free(server, ada)


async def test_a_waiting_game_can_be_stopped(server, tour):
    await tour.sit_down()
    await deny(server, "view_channel")
    await tour.phases()[0].move_on()
    await tour.ada.use(f"{tour.game} stop")
    await deny(server)
    assert not (await tour.ada.use(f"{tour.game} start")).private
