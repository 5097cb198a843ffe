"""What a message means under a given spin."""

import pytest

from bot.games.wordspin.reading import holds_several_answers, read_for_sheet, says_done
from bot.games.wordspin.sheets import Sheet, amend
from bot.games.wordspin.spins import Spin


def sheet_after(referee, letters, *messages):
    spin, sheet = Spin(*letters, None), Sheet(1)
    for text in messages:
        sheet, remarks = amend(sheet, read_for_sheet(text, spin, sheet, referee), spin, (), 0)
    return [entry.word for entry in sheet.entries], [remark.word for remark in remarks]


@pytest.mark.parametrize(
    ("letters", "messages", "written", "refused"),
    [
        ("JN", ["Jack Brown"], ["JACK BROWN"], []),
        ("JN", ["jack brown jill benson julian"], ["JACK BROWN", "JILL BENSON", "JULIAN"], []),
        ("BN", ["blue pen, black pen"], ["BLUE PEN", "BLACK PEN"], []),
        ("CN", ["chicken bap, corn\ncinnamon stew"], ["CHICKEN BAP", "CORN", "CINNAMON STEW"], []),
        ("CN", ["chicken bap, corn", "-chicken bap"], ["CORN"], []),
        ("CN", ["chicken bap, corn", "chicken bap > canape"], ["CANAPE", "CORN"], []),
        ("BN", ["boston paris"], ["BOSTON"], ["PARIS"]),
        ("BN", ["boston paris berlin"], ["BOSTON", "BERLIN"], ["PARIS"]),
        ("BN", ["bob boston"], ["BOSTON"], ["BOB"]),
        ("BN", ["boston berlin, bonn"], ["BOSTON", "BERLIN", "BONN"], []),
        ("BN", ["but then"], [], ["BUT", "THEN"]),
        ("NS", ["The Netherlands"], ["NETHERLANDS"], []),
        ("NS", ["The Netherlands", "-the netherlands"], [], []),
        ("BS", ["the Bahamas"], ["BAHAMAS"], []),
        ("TE", ["The Hague"], ["THE HAGUE"], []),
        ("BN", ["the"], [], ["THE"]),
        ("BN", ["boston berlin", "remove boston"], ["BERLIN"], []),
        ("BN", ["boston berlin bonn", "Delete Boston and Bonn"], ["BERLIN"], []),
        ("RE", ["rome", "remove rhine"], ["ROME", "REMOVE", "RHINE"], []),
    ],
)
def test_the_sheet_holds_what_was_meant(referee, letters, messages, written, refused):
    assert sheet_after(referee, letters, *messages) == (written, refused)


@pytest.mark.parametrize(
    ("letters", "text", "is_done"),
    [
        ("BN", "Done!", True),
        ("BN", "I’m done", True),
        ("BN", "boston done", False),
        ("BN", "-done", False),
        ("BN", "", False),
        ("DE", "done", False),
    ],
)
def test_saying_done(referee, letters, text, is_done):
    spin = Spin(*letters, None)
    assert says_done(read_for_sheet(text, spin, Sheet(1), referee), spin) == is_done


@pytest.mark.parametrize(
    ("box", "several"),
    [("boston berlin", True), ("boston", False), ("baton rouge", False), ("Baden-Baden", False)],
)
def test_several_answers_in_one_box(referee, box, several):
    assert holds_several_answers(box, Spin("B", "N", None), referee) == several
