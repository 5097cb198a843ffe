"""Full Circle's dictionary, by kind of word: what it must refuse and what it must allow."""

import pytest

from bot.words import Bar


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("aw ahh argh er umm hm oy eww bruh whoa", id="interjections"),
        pytest.param("bot bots uni vid dev fav convo collab synth outro", id="clipped"),
        pytest.param("ab aa mid ups nth za qi ox", id="short"),
        pytest.param("pwn twerk doxx botnet fangirl playthrough smartwatch", id="recent"),
        pytest.param("vlogged yeeted upvotes unfriended respawning nerfed", id="recent forms"),
        pytest.param("cant wont well shed were its ill", id="also contractions"),
        pytest.param("anti semi mini ultra ism pro", id="also affixes"),
        pytest.param("email online makeup checkout zigzag", id="closed compounds"),
    ],
)
def test_allows(either_referee, words):
    assert [word for word in words.split() if not either_referee.rule(word).dictionary] == []


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("whats shes hes theres heres wheres hows whens twas", id="contractions"),
        pytest.param("hip-hop hiphop knowhow mixup situps highrise builtin", id="hyphenated"),
    ],
)
def test_refuses_what_needs_a_mark_though_it_is_spelt_right(either_referee, words):
    rulings = {word: either_referee.rule(word) for word in words.split()}
    assert [word for word, ruling in rulings.items() if ruling.dictionary or not ruling.spelt] == []


@pytest.mark.parametrize(
    ("words", "bar"),
    [
        ("multi ology ologies electro proto quasi aero", Bar.AFFIX),
        ("kcal awol calif tanh wysiwyg", Bar.ABBREVIATION),
        ("easter german viking oscar zaire hades brits velcro", Bar.PROPER_NOUN),
        ("hip-hop hiphop knowhow situps whats shes twas", Bar.PUNCTUATED),
    ],
)
def test_refuses_and_says_why(either_referee, words, bar):
    words = words.split()
    assert {word: either_referee.bar(word) for word in words} == dict.fromkeys(words, bar)
