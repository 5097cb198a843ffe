"""Right values for the Spanish lists."""

import pytest

from bot.words import load_referee
from bot.words.rulings import Bar, Category


@pytest.fixture(scope="module")
def spanish():
    return load_referee("es")


@pytest.mark.parametrize(
    ("category", "words"),
    [
        (Category.FOOD, "maíz, elote, choclo, palta, porotos, zumo de piña, jugo de piña"),
        (Category.OBJECT, "nevera, heladera, chamarra, remera, desarmador, cepillo de dientes"),
        (Category.CREATURE, "guajolote, chancho, ñandú, lobezno, tigresa"),
        (Category.PLACE, "Catar, Qatar, Nueva Zelandia, ferretería"),
        (Category.NAME, "Iñaki, Xóchitl, Quispe, Mafalda"),
    ],
)
def test_both_sides_of_the_atlantic_are_right(spanish, category, words):
    assert [word for word in words.split(", ") if not spanish.is_in(word, category)] == []


@pytest.mark.parametrize("words", ["Irak Iraq", "ceviche cebiche", "suéter sweater"])
def test_spellings_are_one_answer(spanish, words):
    assert len({spanish.answer_key(word) for word in words.split()}) == 1


def test_the_filter_masks_inflected_obscenities(spanish):
    words = ["maricones", "jodiendo", "cagaste", "hijo de puta", "pendejadas", "m1erda"]
    assert [word for word in words if not spanish.rule(word).offensive] == []


def test_the_filter_passes_words_with_a_clean_sense(spanish):
    words = ["negro", "martillo", "coger", "concha", "folleto", "disputa", "cojín", "Vergara"]
    assert [word for word in words if spanish.rule(word).offensive] == []


def test_full_circle_refuses_names_and_abbreviations(spanish):
    assert spanish.bar("Berlín") is Bar.PROPER_NOUN
    assert spanish.bar("avda") is Bar.ABBREVIATION
    assert spanish.bar("rosa") is None
