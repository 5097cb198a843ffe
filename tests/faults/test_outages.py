"""Discord answers 5xx."""

from bot.games.game import Cause
from cogs.table.obstacles import CANNOT_POST
from tests.faults.mishaps import (
    MESSAGES,
    ONE_MESSAGE,
    counting_requests,
    failing,
    seat_is_free,
    tells_of,
)
from tests.server import text_of, verbs_of
from tests.wordspin.play import points_in, reveal, sheet_in, sit_down, spin, start_minute


async def test_each_message_is_retried_and_its_clock_waits_for_it(server, tour):
    phases = tour.phases()
    await tour.sit_down()
    for phase, following in zip(phases, [*phases[1:], None], strict=True):
        with (
            counting_requests(server) as requests,
            failing(server, "POST", f"/channels/{server.channel.id}/messages", 503),
            failing(server, "PATCH", ONE_MESSAGE, 503),
            failing(server, "PATCH", "/webhooks/*", 503),
        ):
            await phase.move_on()
            await server.wait(181)
        assert len(requests) < 20, "it should back off"
        await server.wait(30)
        if following:
            assert tour.card(following)
    await tour.check_scores()


async def test_a_lobby_whose_answer_failed_is_posted_in_the_channel(server):
    with failing(server, "POST", "/interactions/*", 503):
        await server.ada.member.slash(server.channel, "wordspin start")
    assert server.kinds == ["lobby"]


async def test_a_message_whose_picture_is_refused_goes_without_it(server):
    await sit_down(server.ada)
    server.env.inject_error("POST", MESSAGES, status=413, code=40005)
    await spin(server.ada)
    assert not server.card("round:1").attachments


async def test_an_action_counts_once_even_if_its_answer_fails(server):
    ada = server.ada
    await start_minute(ada)
    with failing(server, "POST", "/interactions/*", 503):
        await ada.member.slash(server.channel, "wordspin write", words="boston")
    assert points_in(await reveal({ada: ""})) == {"BOSTON": 3}


async def test_the_answer_to_a_dm_is_retried(server):
    ada = server.ada
    await start_minute(ada)
    with failing(server, "POST", MESSAGES, 503):
        assert not await ada.dm("boston")
    await server.wait(1)
    assert [sheet_in(text_of(reply)) for reply in ada.replies] == [["BOSTON"]]


async def test_a_ballots_reactions_are_retried(server, tour):
    with failing(server, "PUT", ONE_MESSAGE, 503):
        phase = await tour.reach("ballot")
    await server.wait(2)
    assert [each.emoji for each in tour.card(phase).reactions] == ["✅", "❌"]


async def test_after_hours_of_it_the_game_is_set_aside_and_its_seats_freed(server):
    ada = server.ada
    await sit_down(ada)
    with failing(server, "POST", MESSAGES, 503):
        await spin(ada)
        await server.wait(2 * 3600 + 60)
    assert tells_of(await ada.use("wordspin status"), Cause.OUTAGE)
    assert await seat_is_free(server, ada)


async def test_a_game_outlasts_its_interaction_tokens(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await ada.use("wordspin pause")
    await server.wait(16 * 60)
    await ada.use("wordspin resume")
    assert "spin" in verbs_of(server.messages[0])
    edits = [each for each in server.env.http_requests if each.method == "PATCH"]
    assert edits[-1].path.startswith("/channels")
    assert edits[-2].path.startswith("/webhooks")


async def test_status_says_that_the_clock_waits_for_a_message(server):
    ada = server.ada
    await sit_down(ada)
    with failing(server, "POST", MESSAGES, 503):
        await spin(ada)
        during = await ada.use("wordspin status")
    await server.wait(5)
    after = await ada.use("wordspin status")
    assert (during.says(CANNOT_POST), after.says(CANNOT_POST)) == (True, False)
