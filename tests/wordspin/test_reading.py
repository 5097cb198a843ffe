"""What a message means under a given spin."""

import pytest

from bot.games.wordspin.reading import MOST_WORDS, read_for_sheet, read_form
from bot.games.wordspin.sheets import Sheet, amend
from bot.games.wordspin.spins import Spin


def sheet_after(referee, letters, *messages):
    spin, sheet = Spin(*letters, None), Sheet(1)
    for text in messages:
        reading = read_for_sheet(text, spin, sheet, referee)
        sheet, rejections = amend(sheet, reading.strokes, spin, (), 0)
    return [entry.word for entry in sheet.entries], [each.word for each in rejections]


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
        ("HE", ["The Hague"], ["HAGUE"], []),
        ("TN", ["the london, the boston, the berlin"], [], ["LONDON", "BOSTON", "BERLIN"]),
        ("TN", ["the london the boston"], [], ["LONDON", "BOSTON"]),
        ("TN", ["the-london"], [], ["LONDON"]),
        ("TN", ["the town", "town > the london"], ["TOWN"], ["LONDON"]),
        ("AN", ["a lemon, an onion, an apron"], ["APRON"], ["LEMON", "ONION"]),
        ("BN", ["a banana station, the bamboo pen"], ["BANANA STATION", "BAMBOO PEN"], []),
        ("SS", ["St Vincent and the Grenadines"], ["ST VINCENT AND THE GRENADINES"], []),
        ("ST", ["St. Vincent & the Grenadines"], ["ST. VINCENT AND THE GRENADINES"], []),
        ("LS", ["loch texas"], ["LOCH TEXAS"], []),
        ("BN", ["bin london boston"], ["BOSTON"], ["BIN", "LONDON"]),
        ("BN", ["bamboo pen"], ["BAMBOO PEN"], []),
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
        ("BN", "boston done", True),
        ("BN", "boston, berlin. ok I'm done", True),
        ("JE", "jack done", True),
        ("TK", "tank think done", True),
        ("DE", "all done", True),
        ("BN", "done boston", False),
        ("BN", "I'm not done", False),
        ("BN", "nearly done", False),
        ("BN", "well done", False),
        ("BN", "-done", False),
        ("BN", "", False),
        ("DE", "done", False),
    ],
)
def test_saying_done(referee, letters, text, is_done):
    spin = Spin(*letters, None)
    assert read_for_sheet(text, spin, Sheet(1), referee).done == is_done


@pytest.mark.parametrize(
    ("box", "several"),
    [("boston berlin", True), ("boston", False), ("baton rouge", False), ("Baden-Baden", False)],
)
def test_several_answers_in_one_box(referee, box, several):
    assert read_form([""], [box], Spin("B", "N", None), referee).crowded_box == several


@pytest.mark.parametrize(
    ("letters", "text", "written", "chat"),
    [
        ("HN", "hold on", [], ["HOLD ON"]),
        ("HN", "Hang on! houston", ["HOUSTON"], ["HANG ON"]),
        ("HN", "hold on houston", ["HOUSTON"], ["HOLD ON"]),
        ("OC", "one sec", [], ["ONE SEC"]),
        ("TK", "thank you", [], ["THANK YOU"]),
        ("GD", "good luck everyone", [], ["GOOD LUCK EVERYONE"]),
        ("WT", "wait a minute", [], ["WAIT A MINUTE"]),
        ("TS", "this is so hard", [], ["THIS IS SO HARD"]),
        ("HN", "hold-on", ["HOLD-ON"], []),
        ("TK", "think and thank", ["THINK", "THANK"], []),
        ("ME", "a minute", ["MINUTE"], []),
        ("HO", "hello", ["HELLO"], []),
    ],
)
def test_chat_takes_no_box(referee, letters, text, written, chat):
    assert sheet_after(referee, letters, text) == (written, [])
    assert list(read_for_sheet(text, Spin(*letters, None), Sheet(1), referee).chat) == chat


@pytest.mark.parametrize("extra", [0, 1, 500])
def test_words_past_the_limit_are_not_read(referee, extra):
    text = "bonn, " * MOST_WORDS + "berlin, " * extra
    reading = read_for_sheet(text, Spin("B", "N", None), Sheet(1), referee)
    assert [stroke.word for stroke in reading.strokes] == ["BONN"] * MOST_WORDS
    assert reading.too_many_words == (extra > 0)
