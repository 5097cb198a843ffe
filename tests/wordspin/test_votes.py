import re

import pytest

from bot.games.ballots import Motion
from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.review import MOTIONS
from bot.words import Category
from cogs.kit.content import GREEN, RED
from cogs.wordspin.category_phrases import PHRASES
from cogs.wordspin.questions import motion_label
from tests.server import controls_of, labels_of, text_of
from tests.wordspin.play import move_on, points_in, reveal, standing, start_minute

YES, NO = "✅", "❌"


@pytest.fixture
async def table(server):
    people = [server.ada, server.ben, server.cleo]
    await start_minute(*people)
    await reveal(dict(zip(people, ["boston banjo", "boston berlin", "bqqn"], strict=True)))
    return people


async def put(person, verb, word, **ground):
    await person.use(f"wordspin {verb}", word=word, **ground)
    return person.server.messages[-1]


async def vote(ballot, emoji, *people):
    for person in people:
        await person.react(ballot, emoji)


def votes_needed(ballot):
    """To overrule the bot, and for which side."""
    text = text_of(ballot)
    [side] = text.facts("motion")
    return int(text.facts("count")[-1]), side


def result(server):
    """The side that the newest ballot shows as having won, and its count of votes."""
    ballot = server.card("ballot")
    side = {GREEN: YES, RED: NO}[ballot.embeds[0].colour.value]
    [votes] = text_of(ballot).facts("votes")
    return side, {emoji: int(count) for emoji, count in re.findall(r"(\S) (\d+)", votes)}


def asks_if_a_place(message, word):
    return text_of(message).says(PHRASES[Category.PLACE].question, word=word)


def scores(server):
    return points_in(server.text("reveal"))


async def test_a_challenge_that_carries_disqualifies_the_word_for_everyone(server, table, referee):
    ada, ben, cleo = table
    ballot = await put(cleo, "challenge", "Boston")
    assert "BOSTON" in ballot.embeds[0].title
    assert votes_needed(ballot) == (2, NO)
    assert f"BOSTON: {referee.describe('BOSTON')}" in text_of(ballot)
    assert [str(reaction.emoji) for reaction in ballot.reactions] == [YES, NO]
    await vote(ballot, NO, cleo, ben)
    assert result(server) == (NO, {YES: 0, NO: 2})
    await move_on(*table)
    assert [await standing(ada), await standing(ben)] == [(1, 1), (3, 3)]


async def test_a_category_challenge_leaves_one_point(server, table):
    ballot = await put(table[0], "challenge", "berlin", ground="category")
    assert asks_if_a_place(ballot, "BERLIN")
    await vote(ballot, NO, *table[:2])
    assert scores(server)["BERLIN"] == 1


@pytest.mark.parametrize(("ground", "points"), [({}, 3), ({"ground": "spelling"}, 1)])
async def test_an_appeal_that_carries_scores_the_word(server, table, ground, points):
    await vote(await put(table[2], "appeal", "bqqn", **ground), YES, *table[1:])
    await move_on(*table)
    assert await standing(table[2]) == (points, points)


async def test_one_vote_is_not_enough_and_pieces_wait_for_the_ballot(server, table):
    ada, ben, _ = table
    await vote(await put(ben, "challenge", "banjo"), NO, ben)
    await move_on(*table)
    await server.wait(44)
    assert await standing(ada) == (0, 0)
    await server.wait(2)
    assert result(server) == (YES, {YES: 0, NO: 1})
    assert await standing(ada) == (4, 4)


async def test_reacting_both_ways_is_abstaining_until_one_is_taken_back(server, table):
    ada, ben, _ = table
    ballot = await put(ben, "challenge", "banjo")
    await vote(ballot, YES, ada)
    await vote(ballot, NO, ada, ben)
    assert scores(server)["BANJO"] == 1
    await ada.unreact(ballot, YES)
    assert scores(server)["BANJO"] == 0


async def test_outsiders_and_latecomers_have_no_vote(server, table):
    await server.dev.use("wordspin join")
    ballot = await put(table[1], "challenge", "banjo")
    await vote(ballot, NO, server.mo, server.dev, table[1])
    assert scores(server)["BANJO"] == 1
    assert (
        await server.dev.use("wordspin challenge", word="boston")
    ).refused is WordspinReason.SAT_OUT


async def test_a_ballot_closes_once_it_cannot_carry(server, table):
    await vote(await put(table[1], "challenge", "banjo"), YES, table[0], table[2])
    assert result(server) == (YES, {YES: 2, NO: 0})
    assert (
        await table[1].use("wordspin challenge", word="banjo")
    ).refused is WordspinReason.SETTLED


async def test_ballots_on_different_words_run_side_by_side(server, table):
    first = await put(table[0], "challenge", "berlin")
    second = await put(table[0], "appeal", "banjo")
    await vote(second, YES, *table[:2])
    await vote(first, NO, *table[:2])
    assert scores(server) == {"BOSTON": 3, "BANJO": 2, "BERLIN": 0, "BQQN": 0}


async def test_a_second_motion_on_a_word_waits_for_the_first(server, table):
    ada, ben, cleo = table
    first = await put(ada, "challenge", "berlin")
    assert (
        await cleo.use("wordspin challenge", word="berlin")
    ).refused is WordspinReason.ALREADY_ON_BALLOT
    answer = await cleo.use("wordspin challenge", word="berlin", ground="category")
    assert (answer.refused, answer.facts("word")) == (None, ["BERLIN"])
    assert server.kinds.count("ballot") == 1
    await vote(first, YES, ben, cleo)
    assert asks_if_a_place(server.messages[-1], "BERLIN")


async def test_a_waiting_motion_is_dropped_when_the_first_makes_it_pointless(server, table):
    first = await put(table[0], "challenge", "berlin")
    await put(table[2], "challenge", "berlin", ground="category")
    await vote(first, NO, table[0], table[2])
    await move_on(*table)
    assert server.kinds.count("ballot") == 1
    assert await standing(table[1]) == (3, 3)


async def test_pointless_motions_are_refused_in_private_and_cost_nothing(server, table):
    ada = table[0]
    for verb, word, ground, why in [
        ("challenge", "bqqn", "disqualify", WordspinReason.SCORES_NOTHING),
        ("challenge", "banjo", "category", WordspinReason.ALREADY_OUTSIDE),
        ("appeal", "boston", "category", WordspinReason.ALREADY_INSIDE),
        ("appeal", "banjo", "spelling", WordspinReason.ALREADY_SPELT),
        ("appeal", "bin", "spelling", WordspinReason.NOT_REVEALED),
    ]:
        answer = await ada.use(f"wordspin {verb}", word=word, ground=ground)
        assert answer.private
        assert answer.refused is why
    for word in ("boston", "banjo", "berlin"):
        await put(ada, "challenge", word)
    assert len(server.cards("ballot")) == 3
    answer = await ada.use("wordspin appeal", word="bqqn")
    assert (answer.refused, answer.numbers) == (WordspinReason.NO_MORE_MOTIONS, [3])


async def test_a_word_that_is_voted_out_still_spares_its_author(server):
    ada, ben = server.ada, server.ben
    await start_minute(ada, ben)
    await reveal({ada: "banjo", ben: "boston"})
    await vote(await put(ada, "challenge", "boston"), NO, ada, ben)
    assert "Ben · +0" in server.text("reveal")


async def test_the_menu_lists_doubtful_words_first_and_leads_to_plain_buttons(server, table):
    shown = server.card("reveal")
    assert [each.value for each in controls_of(shown)[0].options][:2] == ["BQQN", "BANJO"]
    answer = await table[0].pick("BERLIN", shown)
    offered = [Motion.NOT_IN_CATEGORY, Motion.DISQUALIFY]
    assert labels_of(answer) == [motion_label(server.game.round.spin, each) for each in offered]
    await table[0].press(f"motion:{MOTIONS.index(Motion.NOT_IN_CATEGORY)}", answer)
    assert asks_if_a_place(server.messages[-1], "BERLIN")


async def test_the_word_autocompletes(server, table):
    choices = await table[0].member.autocomplete(server.channel, "wordspin appeal", "word", "n")
    assert [choice["value"] for choice in choices][:2] == ["BQQN", "BANJO"]
    choices = await table[0].member.autocomplete(
        server.channel, "wordspin challenge", "word", "ber"
    )
    assert [choice["value"] for choice in choices] == ["BERLIN"]


async def test_alone_one_vote_decides_and_a_computer_has_none(server):
    ada = server.ada
    await start_minute(ada, mode="free-for-all")
    await ada.use("wordspin add-computer")
    await reveal({ada: "bqqn"})
    assert (
        await ada.use("wordspin appeal", word="bqqn", ground="category")
    ).refused is WordspinReason.NO_CATEGORY
    ballot = await put(ada, "appeal", "bqqn")
    assert votes_needed(ballot) == (1, YES)
    await vote(ballot, YES, ada)
    assert scores(server)["BQQN"] == 2


async def test_a_voter_who_leaves_takes_their_vote_with_them(server, table):
    ada, ben, cleo = table
    ballot = await put(ben, "challenge", "banjo")
    await vote(ballot, NO, cleo)
    await cleo.use("wordspin leave")
    await vote(ballot, NO, ben)
    assert scores(server)["BANJO"] == 1
    await vote(ballot, NO, ada)
    assert scores(server)["BANJO"] == 0
