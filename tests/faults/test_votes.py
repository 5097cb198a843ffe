"""Reactions that are untidy, early, special or taken away."""

import pytest
from simcord.http import router

from tests.faults.mishaps import ONE_MESSAGE, counting_requests, failing, happen


@pytest.fixture
async def ballot(server, tour):
    """Two votes for `tour.carries` will carry it."""
    return tour.card(await tour.reach("ballot"))


def tap(server, person, ballot, emoji, event="ADD", *, burst=False):
    """Sends the event alone, as SimCord has no super reactions."""
    reaction = {
        "user_id": str(person.id),
        "guild_id": str(server.guild.id),
        "channel_id": str(server.channel.id),
        "message_id": str(ballot.id),
        "emoji": {"id": None, "name": emoji},
        "burst": burst,
        "type": int(burst),
    }
    server.env.backend.emit(f"MESSAGE_REACTION_{event}", reaction)


async def test_fast_taps_are_taken_in_order(server, tour, ballot):
    def drum(*events):
        for event in events:
            tap(server, tour.ada, ballot, tour.carries, event)

    await happen(server, drum, *["ADD", "REMOVE"] * 20)
    await tour.ben.react(ballot, tour.carries)
    assert tour.ballot == "open"
    await happen(server, drum, "ADD")
    assert tour.ballot == "carried"


async def test_a_super_reaction_is_one_vote_and_outlasts_a_plain_one(server, tour, ballot):
    await happen(server, tap, server, tour.ada, ballot, tour.carries, burst=True)
    await tour.ada.react(ballot, tour.carries)
    assert tour.ballot == "open"
    await tour.ada.unreact(ballot, tour.carries)
    await tour.ben.react(ballot, tour.carries + "\ufe0f")
    assert tour.ballot == "carried"


async def test_super_reactions_made_while_the_bot_was_down_count(server, tour, ballot, monkeypatch):
    dispatch = router.dispatch

    def with_only_super_reactions(backend, method, path, **request):
        """Discord counts them apart, and lists them only when asked to."""
        answer = dispatch(backend, method, path, **request)
        if method == "GET" and "/reactions/" in path:
            return answer if request["params"].get("type") == 1 else []
        for each in answer["reactions"] if method == "GET" and "reactions" in answer else ():
            each["count_details"] = {"normal": 1, "burst": each["count"] - 1}
        return answer

    monkeypatch.setattr(router, "dispatch", with_only_super_reactions)
    async with server.bot_down():
        await tour.vote()
    assert tour.ballot == "carried"


async def test_outsiders_and_other_emoji_count_for_nothing_even_in_a_recount(server, tour, ballot):
    await tour.ada.react(ballot, tour.carries)
    await tour.ben.react(ballot, "👍")
    await server.cleo.react(ballot, tour.carries)
    await server.restart()
    assert tour.ballot == "open"
    await tour.ben.react(ballot, tour.carries)
    assert tour.ballot == "carried"


async def test_votes_before_the_bots_own_reactions_count(server, tour):
    with failing(server, "PUT", ONE_MESSAGE, 503):
        phase = await tour.reach("ballot")
        assert not tour.card(phase).reactions
        await phase.move_on()
    await server.wait(2)
    assert tour.ballot == "carried"


@pytest.mark.parametrize("cleared", ["all", "one emoji"])
async def test_a_moderator_clearing_reactions_clears_their_votes(server, tour, ballot, cleared):
    backend, where = server.env.backend, (server.channel.id, ballot.id)
    await tour.ada.react(ballot, tour.carries)
    if cleared == "all":
        await happen(server, backend.clear_reactions, *where)
    else:
        await happen(server, backend.clear_reaction, *where, tour.carries)
    assert {each.emoji for each in server.card("ballot").reactions} == {"✅", "❌"}
    await tour.ben.react(ballot, tour.carries)
    assert tour.ballot == "open"
    await tour.ada.react(ballot, tour.carries)
    assert tour.ballot == "carried"


async def test_a_ballot_shows_its_result_before_the_game_is_seen_to_move_on(server, tour, ballot):
    with counting_requests(server) as requests:
        await tour.vote()
    methods = [method for method, _ in requests]
    assert requests.index(("PATCH", f"/channels/{server.channel.id}/messages/{ballot.id}")) < (
        methods.index("POST")
    )


async def test_a_result_that_the_game_has_overtaken_is_still_shown(server, tour, ballot):
    with failing(server, "PATCH", ONE_MESSAGE, 503):
        await tour.vote()
        await server.wait(10)
        next_phase = tour.phases()[-1]
        assert tour.card(next_phase)  # an edit that fails does not hold the game up
        await next_phase.move_on()
    await server.wait(15)
    assert tour.ballot == "carried"
    await tour.check_scores()
