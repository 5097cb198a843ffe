import io
import json
import sys

import pytest

from bot.cli import main


@pytest.fixture
def check_input(monkeypatch, capsys):
    def check(raw):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw)))
        assert main(["check", "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return check


def test_json_is_one_line_for_each_word(capsys):
    main(["check", "--json", "london", "qzxv", "because"])
    london, nonsense, because = map(json.loads, capsys.readouterr().out.splitlines())
    assert "place" in london.pop("categories")
    assert london == {"word": "london", "spelt": True, "dictionary": False, "more": []}
    assert nonsense == {
        "word": "qzxv",
        "spelt": False,
        "categories": [],
        "dictionary": False,
        "more": [],
    }
    assert because == {
        "word": "because",
        "spelt": True,
        "categories": [],
        "dictionary": True,
        "more": [],
    }


def test_json_lists_the_further_categories_apart(check_input):
    (ruling,) = check_input(b"juggle")
    assert (ruling["categories"], ruling["more"]) == ([], ["verb"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n\n"])
def test_standard_input_is_read_as_people_save_it(check_input, encoding, ending):
    words = ["São Paulo", "ice cream", "tiger"]
    rulings = check_input(ending.join(words).encode(encoding))
    assert [(ruling["word"], ruling["spelt"]) for ruling in rulings] == [(w, True) for w in words]


@pytest.mark.parametrize("line", ["0range", "1234", "🙂", "\0", "tiger " * 100_000], ids=range(5))
def test_what_a_game_would_not_read_is_not_spelt_right(check_input, line):
    assert [ruling["spelt"] for ruling in check_input(line.encode())] == [False]


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("tiger", ["TIGER: spelt right", "creature", "allowed in Full Circle"]),
        ("london", ["place", "barred from Full Circle (a proper noun)"]),
        ("loch texas", ["spelt right; no category", "not one that I know", "appeal it"]),
        ("qantas", ["spelt right; brand (an airline or travel firm)"]),
        ("the london", ["place"]),
        ("elephamt", ["not spelt right. Did you mean ELEPHANT?"]),
        ("b0ston\x1b", ["'b0ston\\x1b': not a word"]),
        ("a" * 300, ["too long"]),
    ],
)
def test_the_plain_answer_gives_reasons(capsys, word, parts):
    main(["check", word])
    (answer,) = capsys.readouterr().out.splitlines()
    assert [part for part in parts if part not in answer] == []
