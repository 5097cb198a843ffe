"""The sentences that no key, id or number can stand for. Rewording one means changing it here."""

import pytest

from tests.server import labels_of, text_of
from tests.wordspin.play import move_on, play_round, reveal, sit_down, spin, start_minute

pytestmark = pytest.mark.wording


def assert_says(text, *phrases):
    assert [phrase for phrase in phrases if phrase not in text] == [], text


async def test_the_notes_on_a_sheet(server):
    await start_minute(ada := server.ada, server.ben)
    assert_says(
        await ada.dm(f"bin london bath b{'n' * 40} b0ston boston"),
        "BIN is too short",
        "LONDON does not start with B",
        "BATH does not contain",
        "at most 40 letters",
        "digit",
    )
    assert_says(await ada.dm("berlin bonn bergen"), "BERGEN did not fit")
    assert_says(labels_of(ada.replies[-1]), "BERGEN instead of BOSTON", "Done")
    assert_says(await ada.dm("-bern"), "BERN is not on your sheet")
    assert_says((await ada.press("write")).modal["components"][0]["description"], "Submit")
    assert_says(await ada.dm("done"), "You are done")


async def test_the_notes_on_a_used_word_and_a_doubled_letter(server):
    await sit_down(ada := server.ada)
    await play_round({ada: "sussex"}, "S", "S")
    await spin(ada, "S", "S")
    assert_says(
        await ada.dm("spain sussex"), "SPAIN does not contain a second S", "SUSSEX is used up"
    )


async def test_the_reasons_in_a_reveal(server):
    await server.mo.use("wordspin house-ruling", word="Berlin", ruling="not-place")
    await start_minute(server.ada, server.ben)
    await server.cleo.use("wordspin join")
    assert_says(
        await reveal(
            {server.ada: "berlin birmingam blue-ocean-pan", server.ben: "", server.cleo: ""}
        ),
        "BERLIN · not a place (house ruling)",
        "BIRMINGAM · misspelt: BIRMINGHAM?",
        "not one that I know: appeal it",
        "Ben · no word\n",
        "Cleo · just joined",
    )


async def test_a_ballot_from_question_to_result(server):
    await start_minute(ada := server.ada)
    await reveal({ada: "berlin"})
    await ada.use("wordspin challenge", word="berlin")
    assert_says(server.newest, "Should BERLIN count?", "practice")
    assert_says(await ada.use("wordspin challenge", word="berlin", ground="category"), "will open")
    await ada.react(server.card("ballot:1"), "✅")
    assert_says(server.text("ballot:1"), "My ruling stands")
    await ada.react(server.card("ballot:2"), "❌")
    assert_says(server.text("ballot:2"), "overruled")


async def test_a_game_from_lobby_to_tie_break(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, length=5)
    assert_says(server.newest, "On your own?")
    assert_says(await ada.use("wordspin rules"), "BOSTON")
    assert_says(await ada.dm("hello"), "No minute is running")
    await ben.press("join")
    await cleo.press("join")
    await spin(ada)
    await reveal({ada: "boston berlin", ben: "boston berlin bangkok", cleo: "bonn"})
    await server.mo.use("wordspin kick", player=cleo)
    await move_on(ada, ben)
    assert_says(server.text("round"), "Everyone is done")
    assert_says(server.newest, "Ben wins!", "most points")


async def test_the_remarks_on_those_who_have_gone(server):
    ada, ben, cleo = server.ada, server.ben, server.cleo
    await sit_down(ada, ben, cleo)
    await play_round({ada: "boston", ben: "berlin", cleo: "bangkok"})
    assert_says(await ada.use("wordspin add-computer", level="hard"), "Hard Bot")
    await server.mo.use("wordspin kick", player=ben)
    await cleo.press("forget", await cleo.use("wordspin forget-me"))
    await ada.use("wordspin stop")
    assert_says(server.newest, "Ben · space 3, 3 points · removed", "Former player · space 2")


async def test_a_minute_that_runs_out_says_that_time_is_up(server):
    await start_minute(server.ada, server.ben)
    await server.ada.dm("boston, done")
    await server.wait(65)
    assert_says(server.text("round"), "Time is up")


async def test_a_word_that_is_read_after_the_deadline_is_given_no_countdown(server):
    await start_minute(ada := server.ada)
    async with server.bot_down():
        await ada.dm("boston")
        await server.wait(120)
    reply = text_of(ada.replies[-1])
    assert "BOSTON" in reply
    assert "Time is up" in reply or "The sheets are in" in reply
