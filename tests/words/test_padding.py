"""An invented phrase is spelt right but in no category; a real compound is in its own."""

import pytest

from benchmarks.referee import padding
from bot.words import Category, Ruling

INVENTED = Ruling(True, frozenset(), dictionary=False, offensive=False, guessed=True)


@pytest.mark.parametrize(
    "text",
    [
        "purple ladle",
        "ocean pan",
        "sea giraffe",
        "beef cola",
        "Loch Texas",
        "North Peru",
        "Olivia Nakamura",
        "Captain Olivia",
        "giant purple ladle",
        "ramen and mango",
        "ladle of mango",
    ],
)
def test_an_invention_is_in_no_category(either_referee, text):
    assert either_referee.rule(text) == INVENTED
    assert not either_referee.knows_phrase(text)
    assert not either_referee.rule(text.replace(" ", "")).categories


@pytest.mark.parametrize(
    "text",
    [
        "purpleladle",
        "seagiraffe",
        "lochtexas",
        "bluepen",
        "bluebangkok",
        "ladleofmango",
        "mrolivia",
    ],
)
def test_a_joined_invention_is_ruled_as_the_spaced_one(either_referee, text):
    assert either_referee.rule(text) == INVENTED


@pytest.mark.parametrize("text", ["cake pan", "roasting pans", "omelet pan", "omelettepan"])
def test_a_real_compound_is_known(without_enchant, text):
    ruling = without_enchant.rule(text)
    assert (ruling.categories, ruling.guessed) == ({Category.OBJECT}, False)


def test_no_sort_of_invention_passes_more_than_one_time_in_twenty(without_enchant):
    figures = list(padding(without_enchant, of_each_sort=300))
    assert len(figures) == 11
    assert [each.measure for each in figures if each.value > 5] == []
