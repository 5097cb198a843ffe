"""One more point for an answer that no rival wrote."""

from bot.games.wordspin import judging
from bot.games.wordspin.state import Mode, Scoring
from cogs.wordspin.revealed import ORIGINAL
from tests.wordspin.play import move_on, points_in, reveal, sit_down, spin, standing, start_minute
from tests.wordspin.table import Table


def points_of(table):
    marks = judging.marked_sheets(table.game)
    return [[word.points for word in marks[player]] for player in table.players]


async def test_the_setting_pays_and_marks_only_a_word_in_the_category_that_nobody_else_had(server):
    ada, ben = server.ada, server.ben
    await server.mo.use("wordspin settings", scoring="original")
    await start_minute(ada, ben)
    assert ORIGINAL in server.text("round")
    shown = await reveal({ada: "boston berlin banjo", ben: "boston bangkok"})
    assert points_in(shown) == {"BOSTON": 3, "BERLIN": 4, "BANJO": 1, "BANGKOK": 3}
    marked = [line.split()[1] for line in shown.splitlines() if ORIGINAL in line and "`" in line]
    assert marked == [f"BERLIN{ORIGINAL}", f"BANGKOK{ORIGINAL}"]

    await ben.use("wordspin appeal", word="banjo")
    stakes = [server.text("ballot").line(f"{each} point")[0] for each in (3, 1)]
    assert stakes == ["✅", "❌"]
    for voter in (ada, ben):
        await voter.react(server.card("ballot"), "✅")
    await move_on(ada, ben)
    assert [await standing(ada), await standing(ben)] == [(10, 10), (6, 6)]


async def test_another_form_of_the_answer_is_not_original(server):
    await sit_down(server.ada, server.ben, scoring="original")
    await spin(server.ada, "H", "T", "creature")
    shown = await reveal({server.ada: "hornet", server.ben: "hornets"})
    assert points_in(shown) == {"HORNET": 3, "HORNETS": 2}


def test_a_teammate_is_no_rival():
    table = Table(3, teams=2, scoring=Scoring.ORIGINAL)
    table.reveal(["boston", "berlin"], ["berlin"], ["boston"])
    assert points_of(table) == [[4, 3], [3], [4]]


def test_in_free_for_all_any_word_counts_but_padding():
    table = Table(2, mode=Mode.FREE_FOR_ALL, scoring=Scoring.ORIGINAL)
    table.reveal(["burn", "banjo", "blue oven door"], ["bzzqn"])
    assert points_of(table) == [[3, 2, 1], [0]]


def test_the_printed_game_counts_original_words_without_paying_for_them():
    table = Table(2)
    table.reveal(["boston", "berlin", "bergen"], ["boston"])
    table.wait(60)
    game = table.game
    assert [(seat.total, game.originals_of(seat)) for seat in game.seats] == [(9, 2), (3, 0)]
