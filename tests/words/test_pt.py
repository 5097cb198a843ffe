"""Right values from the Portuguese referee's own lists."""

import pytest

from bot.words import LANGUAGES, Bar, Category, Referee
from bot.words.lexicon import load_lexicon


@pytest.fixture(scope="module")
def portuguese():
    return Referee(load_lexicon(LANGUAGES["pt"]), None)


@pytest.mark.parametrize(
    ("category", "answers"),
    [
        (Category.FOOD, ["acarajé", "francesinha", "suco de caju", "sumo de laranja"]),
        (Category.OBJECT, ["geladeira", "frigorífico", "celular", "telemóvel"]),
        (Category.CREATURE, ["tamanduá-bandeira", "bem te vi", "alforreca", "leoa"]),
        (Category.PLACE, ["Irã", "Irão", "Polônia", "Polónia", "padaria"]),
    ],
)
def test_both_sides_of_the_atlantic_are_right(portuguese, category, answers):
    assert [each for each in answers if not portuguese.is_in(each, category)] == []


def test_two_spellings_are_one_answer(portuguese):
    assert portuguese.answer_key("muçarela") == portuguese.answer_key("mussarela")
    assert portuguese.answer_key("Vietnã") == portuguese.answer_key("Vietname")


def test_full_circle_refuses_a_name_unless_it_is_a_known_word(portuguese):
    assert {portuguese.bar(each) for each in ("Lisboa", "Holanda", "Taís")} == {Bar.PROPER_NOUN}
    assert {portuguese.bar(each) for each in ("porto", "rosa", "peru")} == {None}


def test_the_filter_masks_obscenities_and_spares_their_neighbours(portuguese):
    rude = ["caralhos", "fodendo", "filho da puta", "p0rra"]
    clean = ["cerveja", "cágado", "pica-pau", "computador", "rapariga", "veado", "Maricá"]
    assert [each for each in rude + clean if portuguese.rule(each).offensive] == rude
