"""The forms of one answer: plurals, spellings, short forms and articles."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.words import Bar, Category, letters_of

ONE_ANSWER = {
    "plurals": "hornet/hornets, berry/berries, cookie/cookies, glass/glasses, selfie/selfies",
    "irregular plurals": "mouse/mice, leaf/leaves, child/children, cactus/cacti/cactuses",
    "plurals of phrases": "ice cream/ice creams, cake pan/cake pans, grey wolves/gray wolf",
    "plurals that are names too": "bank/banks, wood/woods, blower/blowers",
    "words known as plurals": "goggle/goggles, castanet/castanets, Pringle/Pringles",
    "spellings": "grey/gray, donut/doughnuts, yoghurt/yogurt, colours/color, theatre/theater",
    "short forms": "St. Louis/Saint Louis, Mt Everest/Mount Everest, Fort Worth/Ft Worth",
    "ways to say and": "fish and chips/fish & chips/fish 'n' chips",
    "an article that is part of a name": "The Hague/Hague, The Gambia/Gambia",
    "unlisted answers": "blue pen/blue pens, ocean berry/ocean berries, grey lamp/gray lamps",
}
TWO_ANSWERS = (
    "Paris/pari, news/new, Wales/wale, bass/bas, James/Jame, William/Williams, Andrea/Andreas, "
    "cola/colon, taxes/taxis, prince/princess, four/for, bell/bel, prize/prise, leaves/leave"
)


def groups(text):
    return [group.split("/") for group in text.split(", ")]


@pytest.mark.parametrize("kind", ONE_ANSWER)
def test_the_forms_of_one_answer_share_a_key(without_enchant, kind):
    for forms in groups(ONE_ANSWER[kind]):
        assert len(set(map(without_enchant.answer_key, forms))) == 1, forms


def test_different_answers_have_different_keys(without_enchant):
    key = without_enchant.answer_key
    assert [(one, other) for one, other in groups(TWO_ANSWERS) if key(one) == key(other)] == []


PIECES = ["saint", "st", "grey", "mice", "s", "es", "ies", "pen", "colour", "x", " ", "é"]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join))
def test_a_key_depends_only_on_letters_and_is_its_own_key(referee, text):
    key = referee.answer_key(text)
    assert referee.answer_key(letters_of(text)) == key == referee.answer_key(key)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("THE LONDON", "LONDON"),
        ("THE THE BOSTON", "BOSTON"),
        ("THE NETHERLANDS", "NETHERLANDS"),
        ("A BANANA", "BANANA"),
        ("AN APPLE", "APPLE"),
        ("THE HAGUE", "THE HAGUE"),
        ("THE GAMBIA", "THE GAMBIA"),
        ("EL SALVADOR", "EL SALVADOR"),
        ("THE", "THE"),
        ("THEATRE", "THEATRE"),
        ("A LBANIA", "A LBANIA"),
    ],
)
def test_an_article_goes_unless_it_is_part_of_the_name(without_enchant, text, answer):
    assert without_enchant.without_article(text) == answer


def test_an_article_changes_no_category_and_cannot_be_joined_on(either_referee):
    assert either_referee.rule("the London") == either_referee.rule("London")
    assert Category.PLACE in either_referee.rule("The Gambia").categories
    for joined in ("thelondon", "thenetherlands"):
        assert not either_referee.rule(joined).categories


def test_full_circle_drops_no_article(without_enchant):
    assert not without_enchant.rule("the-cat").dictionary
    assert without_enchant.bar("the-cat") is Bar.PUNCTUATED


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("St Vincent and the Grenadines", "Saint Vincent and the Grenadines"),
        ("St. Kitts & Nevis", "Saint Kitts and Nevis"),
        ("St Albans", "Saint Albans"),
        ("Mt. Fuji", "Mount Fuji"),
        ("mac 'n' cheese", "mac and cheese"),
    ],
)
def test_a_short_form_is_ruled_as_the_long_one(without_enchant, short, long):
    for text in (short, long):
        assert without_enchant.knows_phrase(text)
        assert without_enchant.rule(text).categories
    assert without_enchant.rule(short) == without_enchant.rule(long)
    assert without_enchant.answer_key(short) == without_enchant.answer_key(long)
