import pytest

from tests.server import boxes_of
from tests.wordspin.play import move_on, points_in, reveal, sheet_in, spin, start_minute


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
