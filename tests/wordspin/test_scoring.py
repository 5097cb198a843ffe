import re

import pytest

from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.answers import UsedAnswers, unused_answers
from bot.games.wordspin.judging import MarkedWord, best_answers
from bot.games.wordspin.sheets import Conflict
from bot.games.wordspin.spins import Flaw, Spin
from bot.games.wordspin.state import Judgement
from bot.words import Category
from cogs.wordspin.category_phrases import PHRASES
from cogs.wordspin.reasons import reason_for
from tests.reading import Text
from tests.server import controls_of
from tests.wordspin.play import (
    headline,
    move_on,
    play_round,
    points_in,
    reveal,
    sheet_in,
    sit_down,
    spin,
    standing,
    start_minute,
)

PRINTED_CLASSIC = {
    "BOSTON": 3,
    "BANGKOK": 2,
    "BIRMINGHAM": 2,
    "BRAIN": 1,
    "BANJO": 1,
    "BENJAMIN": 1,
    "BANANA": 1,
}
PRINTED_FREE_FOR_ALL = {"BRIAN": 2, "BOSTON": 2, "BURN": 2, "BANGKOK": 1, "BANJO": 1, "BINGO": 1}


@pytest.mark.parametrize(
    ("mode", "printed"), [("classic", PRINTED_CLASSIC), ("free-for-all", PRINTED_FREE_FOR_ALL)]
)
async def test_the_printed_examples_need_no_vote(server, mode, printed):
    people = [server.ada, server.ben, server.cleo]
    await start_minute(*people, mode=mode)
    words = list(printed)
    shown = await reveal({person: ", ".join(words[n::3]) for n, person in enumerate(people)})
    assert points_in(shown) == printed


async def test_the_reveal_gives_a_reason_for_each_word_and_ends_with_what_was_missed(server):
    await start_minute(server.ada, server.ben)
    shown = await reveal({server.ada: "boston bangkok brain", server.ben: "birmingam"})
    place = PHRASES[Category.PLACE]
    assert shown.line("BOSTON").says(place.three_points, other="N")
    assert shown.line("BANGKOK").says(place.two_points, other="N")
    assert shown.line("BRAIN").says(place.one_point)
    assert shown.line("BIRMINGAM").facts("word") == ["BIRMINGHAM"]
    assert server.game.round.missed
    assert all(word in shown.splitlines()[-1] for word in server.game.round.missed)


async def test_everyone_who_writes_a_word_scores_it_and_then_it_is_used_up(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await play_round({ada: "boston", ben: "Bos-ton"})
    assert [await standing(ada), await standing(ben)] == [(3, 3), (3, 3)]
    await spin(ben)
    assert (await ada.dm("boston")).rejected == {"BOSTON": Conflict.USED_UP}
    assert sheet_in(await ada.dm("bostonian")) == ["BOSTONIAN"]


async def test_the_words_that_nobody_found_are_used_up(server):
    await sit_down(server.ada)
    shown = await play_round({server.ada: "banjo"})
    suggestion = shown.facts("words")[-1].split(",")[0]
    await spin(server.ada)
    assert (await server.ada.dm(suggestion)).rejected == {suggestion: Conflict.USED_UP}


async def test_forming_no_word_moves_back_five_but_not_behind_start_or_off_the_total(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, ben, cleo)
    await play_round({ada: "boston berlin bangkok", ben: "boston", cleo: "boston berlin"})
    await play_round({ben: "", cleo: "bzzqn", ada: ""})
    assert [await standing(each) for each in (ada, ben, cleo)] == [(3, 8), (0, 3), (1, 6)]


async def test_the_same_letter_twice_is_needed_again_after_the_first(server):
    await sit_down(server.ada)
    await spin(server.ada, "s", "s", "place")
    assert (await server.ada.dm("spain sussex")).rejected == {"SPAIN": Flaw.LACKS_OTHER}
    assert points_in(await reveal({server.ada: ""})) == {"SUSSEX": 2}


async def test_accents_and_spaces_do_not_count(server):
    await sit_down(server.ada, server.ben)
    await spin(server.ada, "S", "O")
    shown = await reveal({server.ada: "São Paulo", server.ben: "saopaulo"})
    assert points_in(shown) == {"SÃO PAULO": 3, "SAOPAULO": 3}


async def test_an_invented_phrase_is_outside_the_category_until_an_appeal_carries(server):
    ada = server.ada
    await sit_down(ada)
    await spin(ada, "B", "N", "object")
    shown = await reveal({ada: "button, blue ocean pan"})
    assert points_in(shown) == {"BUTTON": 3, "BLUE OCEAN PAN": 1}
    guess = MarkedWord("BLUE PEN", "BLUEPEN", Judgement(True, in_category=False, guessed=True), 1)
    advice = reason_for(guess, server.game.round.spin, may_appeal=True)
    assert advice in shown
    assert advice in controls_of(server.messages[-1])[0].options[0].description
    await ada.use("wordspin appeal", word="blue ocean pan")
    await ada.react(server.messages[-1], "✅")
    await move_on(ada)
    assert await standing(ada) == (6, 6)


def test_a_guess_that_a_saved_round_counted_in_the_category_is_shown_as_counted():
    word = MarkedWord("BLUE PEN", "BLUEPEN", Judgement(True, in_category=True, guessed=True), 3)
    reason = reason_for(word, Spin("B", "N", Category.OBJECT), may_appeal=True)
    assert Text(reason).says(PHRASES[Category.OBJECT].three_points, other="N")
    assert Text(reason).facts("reason"), "It should add that this was a guess"


@pytest.fixture
async def hornets(server):
    """Ada has written both forms, and Ben only the lesser."""
    await sit_down(server.ada, server.ben)
    await spin(server.ada, "H", "T", "creature")
    return await reveal({server.ada: "hornets hornet", server.ben: "hornets"})


async def test_only_the_best_form_of_an_answer_scores_on_one_sheet(server, hornets):
    assert re.findall(r"`(\d)` (\w+)", hornets) == [
        ("0", "HORNETS"),
        ("3", "HORNET"),
        ("2", "HORNETS"),
    ]
    await move_on(server.ada, server.ben)
    assert [await standing(server.ada), await standing(server.ben)] == [(3, 3), (2, 2)]


async def test_when_the_best_form_is_voted_out_the_next_scores(server, hornets):
    await server.ben.use("wordspin challenge", word="hornet")
    ballot = server.messages[-1]
    for person in (server.ada, server.ben):
        await person.react(ballot, "❌")
    await move_on(server.ada, server.ben)
    assert await standing(server.ada) == (2, 2)


async def test_a_form_that_scores_nothing_can_be_challenged_only_once_it_might_score(server):
    await sit_down(ada := server.ada, server.ben)
    await spin(ada, "H", "T", "creature")
    await reveal({ada: "hornets hornet", server.ben: ""})
    posted = len(server.messages)
    for word, ballots in (("hornets", 0), ("hornet", 1), ("hornets", 2)):
        await server.ben.use("wordspin challenge", word=word)
        assert len(server.messages) == posted + ballots


async def test_a_short_form_scores_as_the_long_one_does(server):
    await sit_down(server.ada, server.ben)
    await spin(server.ada, "S", "S")
    name = "{} Vincent and the Grenadines"
    shown = await reveal({server.ada: name.format("St"), server.ben: name.format("Saint")})
    assert list(points_in(shown).values()) == [3, 3]


async def test_a_reveal_uses_up_every_form(server):
    await sit_down(ada := server.ada)
    await play_round({ada: "hornets, hatchet"}, "H", "T", "creature")
    await spin(ada, "H", "T", "creature")
    assert sheet_in(await ada.dm("hornet, hatchets, helmet")) == ["HELMET"]


def test_no_form_of_a_used_answer_is_offered_and_no_answer_twice(referee):
    spin = Spin("H", "T", Category.CREATURE)
    assert "HORNET" in best_answers(spin, referee, ())
    assert "HORNET" not in best_answers(spin, referee, {"HORNETS"})
    offered = unused_answers(Spin("C", "R", None), referee, UsedAnswers((), referee))
    keys = [referee.answer_key(answer.letters) for answer in offered]
    assert len(set(keys)) == len(keys) > 100


async def test_the_family_filter_masks_an_obscenity_everywhere_and_scores_it_0(server):
    ada = server.ada
    await sit_down(ada)
    await spin(ada, "S", "T")
    assert "SHIT" not in await ada.dm("shit scunthorpe")
    shown = await reveal({ada: ""})
    assert points_in(shown) == {"S•••": 0, "SCUNTHORPE": 2}
    assert (await ada.use("wordspin appeal", word="shit")).refused is WordspinReason.MASKED


async def test_one_players_rude_spacing_does_not_mask_anothers_word(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await spin(ada, "S", "E")
    await ada.submit(await ada.press("write"), "s cunt horpe")
    assert points_in(await reveal({ada: "", ben: "scunthorpe"})) == {"SCUNTHORPE": 3}


async def test_several_at_finish_are_split_by_their_totals(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, length=5)
    await play_round({ada: "boston berlin", ben: "boston berlin bangkok"})
    assert headline(server).facts("name") == ["Ben"]
    assert f"Winner: {ben.mention}" in await ada.use("wordspin status")


async def test_a_tie_on_totals_is_a_shared_win(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, length=5)
    await play_round({ada: "boston berlin", ben: "boston berlin"})
    assert headline(server).facts("names") == ["Ada and Ben"]
    assert f"Winner: {ada.mention}, {ben.mention}" in await ada.use("wordspin status")
