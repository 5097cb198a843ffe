"""Appeals by reaction, through the real bot."""

import pytest

from tests.fullcircle.play import appeal, begin, lay, mover, points, stack_pool, type_in_form
from tests.server import labels_of, text_of


async def test_a_refused_word_is_appealed_by_its_button_and_played(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await stack_pool(server, "ERMANY")
    refusal = await type_in_form(second, "Germany")
    assert "GERMANY is a proper noun" in refusal
    await second.press("Appeal", refusal.message)

    ballot = server.messages[-1]
    assert "Should GERMANY be allowed?" in text_of(ballot)
    assert "it is a proper noun" in text_of(ballot)
    assert "clock is stopped" in text_of(server.messages[-2])
    for voter in (second, server.cleo):
        await voter.react(ballot, "✅")
    assert await points(first, second) == [3, 0]
    await first.react(ballot, "✅")
    assert await points(first, second) == [2, 7]
    assert "played GERMANY: +7" in server.newest
    assert "The players overruled me" in text_of(server.messages[-2])


async def test_after_a_lost_appeal_the_turn_is_posted_again_with_the_time_that_was_left(server):
    first, second = await begin(server.ada, server.ben)
    await server.wait(30)
    ballot = await appeal(first, "GLORP")
    await server.wait(40)
    await second.react(ballot, "❌")
    assert "My ruling stands" in text_of(server.messages[-2])
    assert "The vote did not allow GLORP" in server.newest
    assert "60 seconds end" in server.newest

    refusal = await type_in_form(first, "glorp")
    assert labels_of(refusal.message) == ["Try again"]
    await server.wait(58)
    assert await mover(first, second) is first
    await server.wait(3)
    assert await mover(first, second) is second


async def test_a_lost_appeal_and_the_move_before_it_are_each_told_once(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await first.react(await appeal(second, "GLORP"), "❌")
    assert server.count("played BAG") == server.count("did not allow GLORP") == 1
    await lay(second, "GOOD")
    assert server.count("played BAG") == server.count("did not allow GLORP") == 1


async def test_a_ballot_that_nobody_answers_fails(server):
    first, second = await begin(server.ada, server.ben, seconds=20)
    await appeal(first, "GLORP")
    await server.wait(46)
    assert "The vote did not allow GLORP" in server.newest
    assert await mover(first, second) is first


async def test_an_appeal_carried_in_two_games_of_three_becomes_a_house_ruling(server):
    for _ in range(2):
        first, second, third = await begin(server.ada, server.ben, server.cleo)
        ballot = await appeal(first, "GLORP")
        await first.react(ballot, "✅")
        await second.react(ballot, "✅")
        await second.use("fullcircle leave")
        await third.use("fullcircle leave")
    assert "GLORP is allowed in Full Circle" in server.newest
    first, _ = await begin(server.ada, server.ben)
    await lay(first, "GLORP")
    assert await points(first) == [5]


async def test_stopping_the_game_closes_its_ballot(server):
    first, _ = await begin(server.ada, server.ben)
    await appeal(first, "GLORP")
    await server.ada.use("fullcircle stop")
    assert "ended before this was settled" in text_of(server.saying("Should GLORP"))
    assert server.count("clock is stopped") == 0


async def test_an_appeal_whose_player_leaves_is_not_called_lost(server):
    first, *_ = await begin(server.ada, server.ben, server.cleo)
    await appeal(first, "GLORP")
    await first.use("fullcircle leave")
    assert "They have left the game, so there is no vote" in text_of(server.saying("Should GLORP"))
    assert server.count("My ruling stands") == server.count("did not allow") == 0


@pytest.mark.parametrize(
    ("vote", "news"),
    [("✅", "It is played when the game resumes"), ("❌", "The vote did not allow GLORP")],
)
async def test_a_paused_turn_tells_how_its_appeal_went(server, vote, news):
    first, second = await begin(server.ada, server.ben)
    ballot = await appeal(first, "GLORP")
    await server.ada.use("fullcircle pause")
    for voter in (first, second):
        await voter.react(ballot, vote)
    assert server.count(news) == 1
    await server.ada.use("fullcircle resume")
    assert server.count("when the game resumes") == 0


async def test_two_words_are_not_taken_for_one_to_appeal(server):
    first, _ = await begin(server.ada, server.ben)
    await stack_pool(server, "BAGBAT")
    refusal = await type_in_form(first, "bag bat")
    assert "one word at a time" in refusal
    assert labels_of(refusal.message) == ["Try again"]
