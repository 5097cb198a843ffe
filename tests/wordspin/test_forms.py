import re

import pytest

from bot.games.refusals import TableReason
from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.spins import Flaw
from cogs.wordspin.wording import NO_WORDS
from tests.faults.mishaps import counting_requests
from tests.server import boxes_of, verbs_of
from tests.wordspin.play import (
    move_on,
    note_on,
    play_round,
    points_in,
    reveal,
    sheet_in,
    sit_down,
    spin,
    start_minute,
    title_of,
)


@pytest.fixture
async def ada(server):
    await start_minute(server.ada, server.ben)
    return server.ada


async def test_the_form_shows_the_spin_and_the_sheet_so_far(ada):
    await ada.dm("boston buenos aires")
    form = await ada.press("write")
    assert form.modal["title"] == title_of()
    assert [box.get("value") or "" for box in boxes_of(form)] == ["BOSTON", "BUENOS AIRES", ""]


async def test_a_box_is_always_one_word(ada):
    answer = await ada.submit(await ada.press("write"), " bondi  beach ", "", "Berlin!")
    assert answer.private
    assert sheet_in(answer) == ["BONDI BEACH", "BERLIN"]


async def test_a_list_in_one_box_is_pointed_out(ada):
    note = note_on(crowded_box=True)
    assert note in await ada.submit(await ada.press("write"), "boston, berlin")
    assert note not in await ada.submit(await ada.press("write"), "bonn,", "bern")


async def test_emptying_a_box_crosses_out_but_a_refused_word_leaves_the_old_one(ada):
    await ada.dm("boston berlin bangkok")
    answer = await ada.submit(await ada.press("write"), "", "paris", "b4ngkok")
    assert answer.rejected == {"PARIS": Flaw.WRONG_FIRST}
    assert sheet_in(answer) == ["BERLIN", "BANGKOK"]


async def test_a_word_sent_while_the_form_is_open_stays(ada):
    form = await ada.press("write")
    await ada.dm("boston")
    assert sheet_in(await ada.submit(form, "berlin")) == ["BOSTON", "BERLIN"]


async def test_a_form_has_three_seconds_of_grace(server, ada):
    forms = [await person.press("write") for person in (ada, server.ben)]
    await server.wait(62.5)
    assert sheet_in(await ada.submit(forms[0], "boston")) == ["BOSTON"]
    await server.wait(1)
    assert (await server.ben.submit(forms[1], "berlin")).refused is WordspinReason.TOO_LATE
    assert points_in(server.newest) == {"BOSTON": 3}


async def test_a_form_from_an_earlier_round_is_refused(server, ada):
    form = await ada.press("write")
    await reveal({ada: "banjo", server.ben: ""})
    await move_on(ada)
    await spin(server.ben)
    assert (await ada.submit(form, "boston")).refused is WordspinReason.TOO_LATE


async def test_the_write_command_reads_as_a_dm_does(server, ada):
    await ada.use("wordspin write", words="boston, buenos aires")
    answer = await ada.use("wordspin write", words="boston > berlin")
    assert answer.private
    assert sheet_in(answer) == ["BERLIN", "BUENOS AIRES"]
    assert (await ada.use("wordspin write", words="🎉")).says(NO_WORDS)


async def test_someone_who_is_not_playing_is_told_how_to_join(server, ada):
    answer = await server.dev.press("write")
    assert answer.private
    assert answer.refused is TableReason.NOT_SEATED
    assert "/wordspin join" in answer


async def test_each_opening_of_the_form_has_its_own_id_and_a_note_on_submitting(ada):
    first, second = [(await ada.press("write")).modal for _ in range(2)]
    assert first["custom_id"] != second["custom_id"]
    assert [bool(box.get("description")) for box in first["components"]] == [True, False, False]


async def test_a_form_whose_id_names_no_opening_still_submits(ada):
    form = await ada.press("write")
    opened = form.result._interaction.modal
    opened["custom_id"] = opened["custom_id"].rpartition(":")[0]
    assert sheet_in(await ada.submit(form, "boston")) == ["BOSTON"]


async def test_an_article_supplies_no_letter_by_form_command_or_dm(server):
    await sit_down(server.ada)
    await spin(ada := server.ada, "T", "N")
    words = ["the london", "the boston", "the berlin"]
    assert sheet_in(await ada.submit(await ada.press("write"), *words)) == []
    assert sheet_in(await ada.use("wordspin write", words=", ".join(words))) == []
    assert sheet_in(await ada.dm(", ".join(words))) == []


async def test_done_on_a_private_sheet_shows_on_the_rounds_card_at_no_cost(server):
    await start_minute(server.ada, server.ben, server.cleo)
    with counting_requests(server) as requests:
        for person, name in ((server.ada, "Ada"), (server.ben, "Ben")):
            sheet = await person.submit(await person.press("write"), "boston")
            assert name not in server.newest
            await person.press("done", sheet)
            assert name in server.newest
    assert not requests


async def test_the_done_button_asks_first_on_an_empty_sheet(server):
    await start_minute(ada := server.ada)
    question = await ada.press("done")
    assert question.private
    assert verbs_of(question) == ["write", "done"]
    assert server.kinds == ["lobby", "round"]
    await ada.press("done", question)
    assert len(server.cards("reveal")) == 1


def moves_back(shown):
    names = re.findall(r"^(\w+) · ", shown, re.MULTILINE)
    return [(name, spaces) for name in names for spaces in shown.line(name).facts("spaces")]


async def test_an_empty_sheet_is_told_how_far_it_really_moves_back(server):
    ada, ben, cleo, dev = server.ada, server.ben, server.cleo, server.dev
    await sit_down(ada, ben, cleo)
    await play_round({ada: "boston berlin", ben: "bangkok", cleo: ""})
    await spin(ben)
    await dev.use("wordspin join")
    await ada.dm("bostn")
    for person, spaces in ((ben, ["2"]), (cleo, []), (dev, [])):
        assert (await person.press("done")).facts("spaces") == spaces
        assert (await person.use("wordspin done")).facts("spaces") == spaces
    assert moves_back(await reveal({ada: ""})) == [("Ben", "2"), ("Ada", "5")]
    await move_on(ada)
    assert moves_back(server.text("reveal:2")) == [("Ben", "2"), ("Ada", "5")]


async def test_nobody_is_threatened_with_moving_back_in_an_interrupted_minute(server):
    await sit_down(server.ada, server.ben)
    await play_round({server.ada: "boston berlin", server.ben: "bonn"})
    await spin(server.ben)
    assert (await server.ada.press("done")).facts("spaces") == ["5"]
    await server.restart()
    assert (await server.ada.use("wordspin done")).facts("spaces") == []
