"""The words that the bot itself puts forward."""

from itertools import product
from string import ascii_uppercase

import pytest

from bot.words import Category, Familiarity, MoreCategory, letters_of

SPINS = list(product(ascii_uppercase, repeat=2))


def offered(referee, first, other, category):
    return [answer.word for answer in referee.answers(first, other, category)]


@pytest.mark.parametrize("category", [*Category, *MoreCategory, None])
def test_every_answer_scores_and_is_familiar(without_enchant, category):
    everything = set()
    for first, other in SPINS:
        answers = without_enchant.answers(first, other, category)
        assert all(each.letters[0] == first and other in each.letters[1:] for each in answers)
        familiarities = [each.familiarity for each in answers]
        assert familiarities == sorted(familiarities, reverse=True)
        assert len({each.letters for each in answers}) == len(answers)
        everything.update(answers)
    for answer in everything:
        ruling = without_enchant.rule(answer.word)
        assert answer.letters == letters_of(answer.word), answer
        assert len(answer.letters) >= 4, answer
        assert answer.familiarity >= Familiarity.KNOWN, answer
        assert (ruling.spelt, ruling.offensive) == (True, False), answer
        assert category is None or ruling.is_in(category), answer


@pytest.mark.parametrize("category", Category)
def test_every_category_has_plenty_of_fair_spins(without_enchant, category):
    fair = [spin for spin in SPINS if len(without_enchant.answers(*spin, category)) >= 5]
    assert len(fair) >= 200
    assert len({first for first, _ in fair}) >= 18


@pytest.mark.parametrize("category", MoreCategory)
def test_every_further_category_has_enough_fair_spins(without_enchant, category):
    assert sum(len(without_enchant.answers(*spin, category)) >= 5 for spin in SPINS) >= 80


def test_only_the_plain_sense_is_offered(without_enchant):
    assert "BROOKLYN" in offered(without_enchant, "B", "N", Category.PLACE)
    assert Category.NAME in without_enchant.rule("BROOKLYN").categories
    assert "BROOKLYN" not in offered(without_enchant, "B", "N", Category.NAME)


def test_answers_are_not_padded_with_inflections(without_enchant):
    words = set(offered(without_enchant, "B", "N", None))
    assert words & {"BANANA", "BANANAS", "BURN", "BURNED", "BURNING"} == {"BANANA", "BURN"}


def test_a_phrase_is_shown_with_its_spaces(without_enchant):
    assert "BUENOS AIRES" in offered(without_enchant, "b", "s", Category.PLACE)


def test_a_spin_that_is_not_two_letters_has_no_answers(without_enchant):
    assert without_enchant.answers("B", "", None) == without_enchant.answers("É", "N", None) == ()


def test_familiarity_runs_from_everyday_to_rare(without_enchant):
    words = ["apple", "pomegranate", "rambutan", "zzzzqx"]
    assert [without_enchant.familiarity(word) for word in words] == [
        Familiarity.EVERYDAY,
        Familiarity.KNOWN,
        Familiarity.UNCOMMON,
        Familiarity.RARE,
    ]


def test_the_dictionary_is_the_same_with_enchant(with_enchant, without_enchant):
    assert with_enchant.dictionary_words() == without_enchant.dictionary_words()


def test_the_dictionary_holds_only_what_full_circle_allows(without_enchant):
    words = without_enchant.dictionary_words()
    assert {"BAG", "BAGELS", "OX"} <= words.keys()
    assert [word for word in words if len(word) < 2 or without_enchant.bar(word)] == []
