"""Appeals by reaction, through the real bot."""

import pytest

from bot.games.fullcircle.actions import FullCircleReason
from bot.games.fullcircle.state import EventKind
from bot.store.rulings import DICTIONARY
from bot.words import Bar
from cogs.fullcircle.appeals import _GROUNDS
from cogs.fullcircle.wording import why_barred
from cogs.table.lessons import RULING_SENTENCES
from tests.fullcircle.play import (
    appeal,
    begin,
    lay,
    mover,
    news_in,
    open_turns,
    points,
    stack_pool,
    story,
    type_in_form,
    verdict_on,
    with_deadlines,
)
from tests.server import text_of, verbs_of

GOES_FIRST, APPEAL_FAILED = EventKind.GOES_FIRST, EventKind.APPEAL_FAILED


async def test_a_refused_word_is_appealed_by_its_button_and_played(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await stack_pool(server, "ERMANY")
    refusal = await type_in_form(second, "Germany")
    assert why_barred("GERMANY", Bar.PROPER_NOUN) in refusal
    await second.press("appeal", refusal)

    ballot = server.card("ballot")
    assert "GERMANY" in ballot.embeds[0].title
    assert text_of(ballot).says(_GROUNDS[Bar.PROPER_NOUN])
    assert "GERMANY" in server.text("turn").line("🗳️")
    assert (open_turns(server), with_deadlines(server)) == ([], [ballot])
    for voter in (second, server.cleo):
        await voter.react(ballot, "✅")
    assert await points(first, second) == [3, 0]
    await first.react(ballot, "✅")
    assert await points(first, second) == [2, 7]
    assert (news_in(server.newest), server.newest.facts("points")) == (["GERMANY"], ["7"])
    assert verdict_on(server.messages[-2]) == "✅"


async def test_after_a_lost_appeal_the_turn_is_posted_again_with_the_time_that_was_left(server):
    first, second = await begin(server.ada, server.ben)
    await server.wait(30)
    ballot = await appeal(first, "GLORP")
    await server.wait(40)
    await second.react(ballot, "❌")
    assert verdict_on(server.messages[-2]) == "❌"
    assert news_in(server.newest.line("GLORP")) == [APPEAL_FAILED]
    assert server.newest.line("<t:").numbers == [60]

    refusal = await type_in_form(first, "glorp")
    assert verbs_of(refusal) == ["play"]
    await server.wait(58)
    assert await mover(first, second) is first
    await server.wait(3)
    assert await mover(first, second) is second


async def test_a_lost_appeal_and_the_move_before_it_are_each_told_once(server):
    first, second = await begin(server.ada, server.ben)
    await lay(first, "BAG")
    await first.react(await appeal(second, "GLORP"), "❌")
    assert story(server) == [GOES_FIRST, "BAG", APPEAL_FAILED]
    await lay(second, "GOOD")
    assert story(server) == [GOES_FIRST, "BAG", APPEAL_FAILED, "GOOD"]


async def test_a_ballot_that_nobody_answers_fails(server):
    first, second = await begin(server.ada, server.ben, seconds=20)
    await appeal(first, "GLORP")
    await server.wait(46)
    assert news_in(server.newest.line("GLORP")) == [APPEAL_FAILED]
    assert await mover(first, second) is first


async def test_an_appeal_carried_in_two_games_of_three_becomes_a_house_ruling(server):
    for _ in range(2):
        first, second, third = await begin(server.ada, server.ben, server.cleo)
        ballot = await appeal(first, "GLORP")
        await first.react(ballot, "✅")
        await second.react(ballot, "✅")
        await second.use("fullcircle leave")
        await third.use("fullcircle leave")
    assert server.newest.says(RULING_SENTENCES[DICTIONARY, True], word="GLORP")
    first, _ = await begin(server.ada, server.ben)
    await lay(first, "GLORP")
    assert await points(first) == [5]


async def test_stopping_the_game_closes_its_ballot(server):
    first, _ = await begin(server.ada, server.ben)
    await appeal(first, "GLORP")
    await server.ada.use("fullcircle stop")
    assert verdict_on(server.card("ballot")) == "void"
    assert len(server.text("turn").splitlines()) == len(story(server)) == 1, "only its news is left"


async def test_an_appeal_whose_player_leaves_is_not_called_lost(server):
    first, *_ = await begin(server.ada, server.ben, server.cleo)
    await appeal(first, "GLORP")
    await first.use("fullcircle leave")
    assert verdict_on(server.card("ballot")) == "void"
    assert story(server) == [GOES_FIRST, EventKind.MOVER_GONE]


@pytest.mark.parametrize(("vote", "news"), [("✅", []), ("❌", [APPEAL_FAILED])])
async def test_a_paused_turn_tells_how_its_appeal_went(server, vote, news):
    first, second = await begin(server.ada, server.ben)
    ballot = await appeal(first, "GLORP")
    await server.ada.use("fullcircle pause")
    for voter in (first, second):
        await voter.react(ballot, vote)
    told = server.text("turn").line("GLORP")
    assert (news_in(told), server.count(told)) == (news, 1)
    await server.ada.use("fullcircle resume")
    assert server.count(told) == len(news), "a promise to play the word goes once it is played"


async def test_two_words_are_not_taken_for_one_to_appeal(server):
    first, _ = await begin(server.ada, server.ben)
    await stack_pool(server, "BAGBAT")
    refusal = await type_in_form(first, "bag bat")
    assert refusal.refused is FullCircleReason.ONE_AT_A_TIME
    assert verbs_of(refusal) == ["play"]
