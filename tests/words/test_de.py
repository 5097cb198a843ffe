"""The German lists give the rulings that a native speaker expects."""

import pytest

from bot.words import LANGUAGES, Bar, Referee
from bot.words.lexicon import load_lexicon


@pytest.fixture(scope="module")
def german():
    return Referee(load_lexicon(LANGUAGES["de"]), None)


def test_regional_words_are_food(german):
    words = ["Paradeiser", "Erdäpfel", "Rüebli", "Schrippe", "Topfen"]
    assert [word for word in words if "food" not in german.rule(word).categories] == []


@pytest.mark.parametrize(
    ("word", "category"),
    [("Amtsgericht", "food"), ("Nikolaus", "creature"), ("Million", "object"), ("Löwe", "place")],
)
def test_an_ending_or_a_constellation_gives_no_category(german, word, category):
    assert german.rule(word).spelt
    assert category not in german.rule(word).categories


def test_old_and_new_spellings_are_one_answer(german):
    assert german.answer_key("Saxophon") == german.answer_key("Saxofon")


def test_full_circle_refuses_a_brand_but_not_a_kind_of_place(german):
    assert (german.bar("Nutella"), german.bar("Strand")) == (Bar.PROPER_NOUN, None)


def test_the_filter_masks_inflections_but_no_innocent_word(german):
    rude = ["verfickte", "beschissenen", "Hurensöhne", "Wixer", "Schlampen", "Kackfresse"]
    clean = ["Barsch", "Marsch", "Staatsexamen", "Rotschwanz", "Niger", "Mongolei", "Mose"]
    assert [word for word in rude + clean if german.rule(word).offensive] == rude
