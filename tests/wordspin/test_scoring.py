import pytest

from tests.wordspin.play import (
    play_round,
    points_in,
    reveal,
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
    assert "BOSTON · a place, ends in N" in shown
    assert "BANGKOK · a place, N inside" in shown
    assert "BRAIN · not a place" in shown
    assert "BIRMINGAM · misspelt: BIRMINGHAM?" in shown
    assert "Nobody found" in shown.splitlines()[-1]


async def test_everyone_who_writes_a_word_scores_it_and_then_it_is_used_up(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await play_round({ada: "boston", ben: "Bos-ton"})
    assert [await standing(ada), await standing(ben)] == [(3, 3), (3, 3)]
    await spin(ben)
    assert "BOSTON is used up" in await ada.dm("boston")
    assert "BOSTONS is used up" not in await ada.dm("bostons")


async def test_the_words_that_nobody_found_are_used_up(server):
    await sit_down(server.ada)
    shown = await play_round({server.ada: "banjo"})
    suggestion = shown.rpartition("Nobody found ")[2].split(",")[0]
    await spin(server.ada)
    assert f"{suggestion} is used up" in await server.ada.dm(suggestion)


async def test_forming_no_word_moves_back_five_but_not_behind_start_or_off_the_total(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, ben, cleo)
    await play_round({ada: "boston berlin bangkok", ben: "boston", cleo: "boston berlin"})
    await play_round({ben: "", cleo: "bzzqn", ada: ""})
    assert [await standing(each) for each in (ada, ben, cleo)] == [(3, 8), (0, 3), (1, 6)]


async def test_the_same_letter_twice_is_needed_again_after_the_first(server):
    await sit_down(server.ada)
    await spin(server.ada, "s", "s", "place")
    assert "SPAIN does not contain a second S" in await server.ada.dm("spain sussex")
    assert points_in(await reveal({server.ada: ""})) == {"SUSSEX": 2}


async def test_accents_and_spaces_do_not_count(server):
    await sit_down(server.ada, server.ben)
    await spin(server.ada, "S", "O")
    shown = await reveal({server.ada: "São Paulo", server.ben: "saopaulo"})
    assert points_in(shown) == {"SÃO PAULO": 3, "SAOPAULO": 3}


async def test_a_compound_that_is_judged_by_its_parts_is_marked_as_a_guess(server):
    ada = server.ada
    await sit_down(ada)
    await spin(ada, "B", "N", "object")
    await ada.submit(await ada.press("Write words"), "button", "bamboo pen")
    shown = await reveal({ada: ""})
    assert "BUTTON · an object" in shown
    assert "BAMBOO PEN · probably an object" in shown


async def test_the_family_filter_masks_an_obscenity_everywhere_and_scores_it_0(server):
    ada = server.ada
    await sit_down(ada)
    await spin(ada, "S", "T")
    assert "SHIT" not in await ada.dm("shit scunthorpe")
    shown = await reveal({ada: ""})
    assert points_in(shown) == {"S•••": 0, "SCUNTHORPE": 2}
    assert "family filter" in await ada.use("wordspin appeal", word="shit")


async def test_one_players_rude_spacing_does_not_mask_anothers_word(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben)
    await spin(ada, "S", "E")
    await ada.submit(await ada.press("Write words"), "s cunt horpe")
    assert points_in(await reveal({ada: "", ben: "scunthorpe"})) == {"SCUNTHORPE": 3}


async def test_several_at_finish_are_split_by_their_totals(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, length=5)
    await play_round({ada: "boston berlin", ben: "boston berlin bangkok"})
    assert "Ben wins!" in server.newest
    assert "most points" in server.newest
    assert f"Winner: {ben.mention}" in await ada.use("wordspin status")


async def test_a_tie_on_totals_is_a_shared_win(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, length=5)
    await play_round({ada: "boston berlin", ben: "boston berlin"})
    assert "Ada and Ben share the win!" in server.newest
    assert f"Winner: {ada.mention}, {ben.mention}" in await ada.use("wordspin status")
