import re

import pytest

from tests.faults.mishaps import counting_requests
from tests.server import boxes_of, controls_of, text_of
from tests.wordspin.play import (
    move_on,
    play_round,
    points_in,
    reveal,
    sheet_in,
    sit_down,
    spin,
    start_minute,
)


@pytest.fixture
async def ada(server):
    await start_minute(server.ada, server.ben)
    return server.ada


async def test_the_form_shows_the_spin_and_the_sheet_so_far(ada):
    await ada.dm("boston buenos aires")
    form = await ada.press("Write words")
    assert form.modal["title"] == "B + N · Places"
    assert [box.get("value") or "" for box in boxes_of(form)] == ["BOSTON", "BUENOS AIRES", ""]


async def test_a_box_is_always_one_word(ada):
    answer = await ada.submit(await ada.press("Write words"), " bondi  beach ", "", "Berlin!")
    assert answer.private
    assert sheet_in(answer) == ["BONDI BEACH", "BERLIN"]


async def test_a_list_in_one_box_is_pointed_out(ada):
    assert "A box holds one" in await ada.submit(await ada.press("Write words"), "boston, berlin")
    assert "A box holds one" not in await ada.submit(
        await ada.press("Write words"), "bonn,", "bern"
    )


async def test_emptying_a_box_crosses_out_but_a_refused_word_leaves_the_old_one(ada):
    await ada.dm("boston berlin bangkok")
    answer = await ada.submit(await ada.press("Write words"), "", "paris", "b4ngkok")
    assert "PARIS does not start with B" in answer
    assert sheet_in(answer) == ["BERLIN", "BANGKOK"]


async def test_a_word_sent_while_the_form_is_open_stays(ada):
    form = await ada.press("Write words")
    await ada.dm("boston")
    assert sheet_in(await ada.submit(form, "berlin")) == ["BOSTON", "BERLIN"]


async def test_a_form_has_three_seconds_of_grace(server, ada):
    forms = [await person.press("Write words") for person in (ada, server.ben)]
    await server.wait(62.5)
    assert sheet_in(await ada.submit(forms[0], "boston")) == ["BOSTON"]
    await server.wait(1)
    assert "Too late" in await server.ben.submit(forms[1], "berlin")
    assert points_in(server.newest) == {"BOSTON": 3}


async def test_a_form_from_an_earlier_round_is_refused(server, ada):
    form = await ada.press("Write words")
    await reveal({ada: "banjo", server.ben: ""})
    await move_on(ada)
    await spin(server.ben)
    assert "Too late" in await ada.submit(form, "boston")


async def test_the_write_command_reads_as_a_dm_does(server, ada):
    await ada.use("wordspin write", words="boston, buenos aires")
    answer = await ada.use("wordspin write", words="boston > berlin")
    assert answer.private
    assert sheet_in(answer) == ["BERLIN", "BUENOS AIRES"]
    assert "no words" in await ada.use("wordspin write", words="🎉")


async def test_someone_who_is_not_playing_is_told_how_to_join(server, ada):
    answer = await server.dev.press("Write words")
    assert answer.private
    assert "/wordspin join" in answer


def control_ids(answer):
    return [control.custom_id for control in controls_of(answer.message)]


async def test_each_opening_of_the_form_has_its_own_id_and_a_note_on_submitting(ada):
    first, second = [(await ada.press("Write words")).modal for _ in range(2)]
    assert first["custom_id"] != second["custom_id"]
    assert "Submit" in first["components"][0]["description"]


async def test_a_form_whose_id_names_no_opening_still_submits(ada):
    form = await ada.press("Write words")
    opened = form.result._interaction.modal
    opened["custom_id"] = opened["custom_id"].rpartition(":")[0]
    assert sheet_in(await ada.submit(form, "boston")) == ["BOSTON"]


async def test_an_article_supplies_no_letter_by_form_command_or_dm(server):
    await sit_down(server.ada)
    await spin(ada := server.ada, "T", "N")
    words = ["the london", "the boston", "the berlin"]
    assert sheet_in(await ada.submit(await ada.press("Write words"), *words)) == []
    assert sheet_in(await ada.use("wordspin write", words=", ".join(words))) == []
    assert sheet_in(await ada.dm(", ".join(words))) == []


async def test_done_on_a_private_sheet_shows_on_the_rounds_card_at_no_cost(server):
    await start_minute(server.ada, server.ben, server.cleo)
    with counting_requests(server) as requests:
        for person, name in ((server.ada, "Ada"), (server.ben, "Ben")):
            sheet = await person.submit(await person.press("Write words"), "boston")
            assert name not in server.newest
            await person.press("Done", sheet.message)
            assert name in server.newest
    assert not requests


async def test_the_done_button_asks_first_on_an_empty_sheet(server):
    await start_minute(ada := server.ada)
    question = await ada.press("Done")
    assert question.private
    assert [each.split(":")[1] for each in control_ids(question)] == ["write", "done"]
    assert not server.count("revealed")
    await ada.press(controls_of(question.message)[1].label, question.message)
    assert server.count("revealed") == 1


async def test_an_empty_sheet_is_told_how_far_it_really_moves_back(server):
    ada, ben, cleo, dev = server.ada, server.ben, server.cleo, server.dev
    await sit_down(ada, ben, cleo)
    await play_round({ada: "boston berlin", ben: "bangkok", cleo: ""})
    await spin(ben)
    await dev.use("wordspin join")
    await ada.dm("bostn")
    for person, spaces in ((ben, ["2"]), (cleo, []), (dev, [])):
        assert re.findall(r"back (\d)", await person.press("Done")) == spaces
        assert re.findall(r"back (\d)", await person.use("wordspin done")) == spaces
    assert re.findall(r"(\w+) · .*back (\d)", await reveal({ada: ""})) == [
        ("Ben", "2"),
        ("Ada", "5"),
    ]
    await move_on(ada)
    after = text_of(server.saying("Round 2 revealed"))
    assert re.findall(r"(\w+) · .*back (\d)", after) == [("Ben", "2"), ("Ada", "5")]


async def test_nobody_is_threatened_with_moving_back_in_an_interrupted_minute(server):
    await sit_down(server.ada, server.ben)
    await play_round({server.ada: "boston berlin", server.ben: "bonn"})
    await spin(server.ben)
    await server.restart()
    assert not re.search(r"back \d", await server.ada.use("wordspin done"))
