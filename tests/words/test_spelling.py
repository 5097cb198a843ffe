"""What is spelt right, what a misspelling stands for, and Full Circle's dictionary."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words import ENCHANT_INSTALL_HINT, Bar, letters_of
from bot.words.descriptions import MAX_DESCRIPTION


@pytest.mark.parametrize(
    "word",
    [
        "colour",
        "color",
        "PARIS",
        "paris",
        "café",
        "cafe",
        "selfie",
        "unfriend",
        "bird song",
        "NASA",
        "U-turn",
        "u turns",
        "B-movie",
    ],
)
def test_spelt_right(either_referee, word):
    assert either_referee.rule(word).spelt


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1234",
        "🙂",
        "Бостон",
        "sheeps",
        "expresso",
        "approx",
        "xviii",
        "bad lemon",
        "a" * 10_000,
    ],
)
def test_not_spelt_right(either_referee, text):
    ruling = either_referee.rule(text)
    assert not ruling.spelt
    assert not ruling.categories


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("bostn", "BOSTON"),
        ("rabit", "RABBIT"),
        ("recieve", "RECEIVE"),
        ("elefant", "ELEPHANT"),
        ("tomatos", "TOMATOES"),
        ("brocolli", "BROCCOLI"),
        ("buenos aries", "BUENOS AIRES"),
        ("wooden ladel", "WOODEN LADLE"),
    ],
)
def test_a_misspelling_shows_the_likely_word(either_referee, typed, meant):
    assert not either_referee.rule(typed).spelt
    assert either_referee.likely_word(typed) == meant


@pytest.mark.parametrize("text", ["boston", "zzzzqx", "", "mph", "big nose"])
def test_no_likely_word(either_referee, text):
    assert either_referee.likely_word(text) is None


@pytest.mark.parametrize(
    "typed", ["São Paulo", "sao paulo", "SAO-PAULO", "saopaulo", " Sao Paulo."]
)
def test_only_letters_count(either_referee, typed):
    assert either_referee.rule(typed) == either_referee.rule("SAOPAULO")
    assert either_referee.describe(typed) == "a city in Brazil"


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("buenos aires", True),
        ("Ice-Cream", True),
        ("trout lily", True),  # a rare one
        ("troutl ily", False),
        ("bos ton", False),
        ("boston berlin", False),
        ("boston", False),
    ],
)
def test_knows_a_phrase_only_as_it_is_parted(without_enchant, text, known):
    assert without_enchant.knows_phrase(text) is known


@pytest.mark.parametrize(
    ("words", "bar"),
    [
        ("bag good again bagel ox sushi colour color geese china turkey emoji", None),
        ("bro bros tech stats admin intro vocab", None),
        ("T-shirt tshirts V-neck T-bone U-turn U-boat H-bomb frenchtoast", Bar.PUNCTUATED),
        ("Coca-Cola Spider-Man newyork", Bar.PROPER_NOUN),
        ("Paris london Benjamin english Kleenex", Bar.PROPER_NOUN),
        ("mph xviii etc tv NASA b x", Bar.ABBREVIATION),
        ("pre ing un", Bar.AFFIX),
        ("can't dont icecream o'clock yo-yo", Bar.PUNCTUATED),
        ("rabit zzzzqx purplechair", Bar.UNKNOWN),
    ],
)
def test_full_circles_dictionary(either_referee, words, bar):
    words = words.split()
    assert {word: either_referee.bar(word) for word in words} == dict.fromkeys(words, bar)
    assert {either_referee.rule(word).dictionary for word in words} == {bar is None}


def test_enchant_adds_spellings_and_nothing_else(with_enchant, without_enchant):
    candidates = ["Aberystwyth", "Llandudno", "Tanganyikan", "Mancunians", "weatherboarded"]
    candidates += ["Wykehamist", "Glaswegians", "unglamorously", "Orcadians", "Salopian"]
    added = [word for word in candidates if not without_enchant.rule(word).spelt]
    rulings = [ruling for word in added if (ruling := with_enchant.rule(word)).spelt]
    assert rulings
    assert not any(ruling.dictionary or ruling.categories for ruling in rulings)


def test_a_hamlet_that_only_enchant_knows_does_not_excuse_a_slip(with_enchant):
    assert with_enchant.likely_word("Helland") == "HOLLAND"


def test_without_the_library_it_says_so_once_and_plays_on(monkeypatch):
    monkeypatch.setenv("PYENCHANT_LIBRARY_PATH", "/no/such/library.so")
    program = (
        "from bot.words import load_referee; load_referee(); referee = load_referee(); "
        "print(referee.has_enchant, referee.rule('boston').spelt)"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout.split() == ["False", "True"]
    assert result.stderr.count(ENCHANT_INSTALL_HINT) == 1


@given(st.text(st.characters() | st.sampled_from("abeinorst -'\0\ud800"), max_size=60))
def test_any_text_gets_a_consistent_ruling(referee, text):
    ruling = referee.rule(text)
    assert ruling.spelt or not (ruling.categories or ruling.dictionary)
    assert ruling.dictionary == (referee.bar(text) is None)
    assert len(referee.describe(text)) <= MAX_DESCRIPTION
    if likely := referee.likely_word(text):
        assert referee.rule(likely).spelt
        assert letters_of(likely) != letters_of(text)
