"""The French lists give the right values, with no Hunspell dictionary."""

import pytest

from bot.words import LANGUAGES, Category, Referee
from bot.words.lexicon import load_lexicon


@pytest.fixture(scope="module")
def french():
    return Referee(load_lexicon(LANGUAGES["fr"]), None)


@pytest.mark.parametrize(
    ("category", "words"),
    [
        ("food", "tartiflette, poutine, tarte aux pommes, sirop d'erable, cuberdon"),
        ("object", "tuque, debarbouillette, cle a molette, pinces à linge, natel"),
        ("creature", "orignal, lionne, marcassin, berger allemand"),
        ("place", "Gaspésie, Côte d'Ivoire, boulangerie, tour Eiffel"),
        ("name", "Maïwenn, Jean-Pierre, Fatoumata, Vaimiti, Obélix"),
    ],
)
def test_regional_words_and_phrases_are_in_their_category(french, category, words):
    assert [w for w in words.split(", ") if not french.is_in(w, Category(category))] == []


@pytest.mark.parametrize("pair", ["oignon ognon", "yaourt yogourt", "œil yeux"])
def test_two_forms_of_a_word_are_one_answer(french, pair):
    one, other = pair.split()
    assert french.answer_key(one) == french.answer_key(other)


def test_the_filter_masks_inflected_and_regional_obscenities(french):
    words = ["salopes", "enculées", "emmerdeur", "tabarnak", "bougnoules", "nique ta mère"]
    assert [word for word in words if not french.rule(word).offensive] == []


def test_the_filter_passes_innocent_words(french):
    words = "retard chat chatte phoque calice hostie pédale raton concombre Monténégro Niger"
    words += " culotte députée pique-nique baiser queue tapette chiot chien pouf"
    assert [word for word in words.split() if french.rule(word).offensive] == []


def test_a_word_is_offered_without_a_hyphen_that_only_a_source_gave_it(french):
    offered = {each.letters: each.word for each in french.answers("M", "T", None)}
    assert offered["MINUIT"] == "MINUIT"
