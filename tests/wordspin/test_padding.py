"""In free-for-all, an invented phrase earns nothing for its ending until the table backs it."""

import pytest

from bot.games.wordspin.actions import WordspinReason
from tests.wordspin.play import move_on, points_in, reveal, sit_down, standing


@pytest.fixture
async def shown(server):
    await sit_down(server.ada, server.ben, mode="free-for-all")
    await server.ada.use("wordspin spin", first="B", other="N")
    return await reveal({server.ada: "blue pen, bluespoon, baron", server.ben: "blue pens"})


async def appeal(server, emoji):
    await server.ada.use("wordspin appeal", word="blue pen")
    for person in (server.ada, server.ben):
        await person.react(server.card("ballot"), emoji)


async def test_it_scores_one_with_or_without_its_space(shown):
    assert points_in(shown) == {"BLUE PEN": 1, "BLUESPOON": 1, "BARON": 2, "BLUE PENS": 1}


@pytest.mark.parametrize(("emoji", "total"), [("✅", 5), ("❌", 4)])
async def test_an_appeal_on_spelling_decides_it(server, shown, emoji, total):
    await appeal(server, emoji)
    await move_on(server.ada, server.ben)
    assert await standing(server.ada) == (total, total)


@pytest.mark.parametrize("word", ["baron", "blue pens"])
async def test_a_word_with_nothing_to_gain_cannot_be_appealed(server, shown, word):
    answer = await server.ada.use("wordspin appeal", word=word)
    assert answer.refused is WordspinReason.ALREADY_SPELT


@pytest.mark.wording
async def test_the_reveal_says_why_and_suggests_an_appeal_while_one_is_possible(server, shown):
    assert "not a phrase that I know: appeal its spelling" in shown.line("BLUESPOON")
    await appeal(server, "❌")
    picked = await server.ada.pick("BLUEPEN", server.card("reveal"))
    assert picked.line("BLUE PEN").endswith("not a phrase that I know")
