"""Each language counts letters in its own way, and has a referee of its own."""

import json
import unicodedata
from functools import cache

import pytest

from bot.cli import main
from bot.words import ENGLISH, LANGUAGES, Bar, Category, HouseRuling, Referee, load_referee
from bot.words.lexicon import load_lexicon
from bot.words.typed import TypedText, Write, read_word
from scripts.lexicon.translated.edits import Lists
from scripts.lexicon.translated.recipe import folder_of

OTHERS = [code for code in LANGUAGES if code != "en"]


@cache
def bare(code):
    """The referee with no Hunspell dictionary."""
    return Referee(load_lexicon(LANGUAGES[code]), None)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_language_states_its_tiles_and_talk_in_its_own_letters(language):
    assert len(language.tiles) == 72
    assert set(language.tiles + language.vowels) <= set(language.alphabet)
    talk = language.talk
    words = talk.says_done | talk.undoes_done | talk.remove | talk.small_talk | language.fillers
    assert [word for word in words if language.letters_of(word) != word] == []
    assert max(map(len, language.fillers)) < 4


def test_english_is_the_default_and_is_loaded_once():
    assert load_referee() is load_referee("en") is load_referee(ENGLISH)


def test_only_spanish_keeps_its_tilde_however_it_is_typed():
    for typed in ("año", "AÑO", unicodedata.normalize("NFD", "año")):
        assert LANGUAGES["es"].letters_of(typed) == read_word(typed) == "AÑO"
        assert LANGUAGES["pt"].letters_of(typed) == "ANO"
    assert bare("es").answer_key("año") != bare("es").answer_key("ano")
    assert bare("es").likely_word("arañia") == "ARAÑA"
    assert "ARAÑA" in [each.word for each in bare("es").answers("A", "Ñ", None)]


def test_a_list_is_parted_by_the_languages_own_small_words():
    typed = TypedText("Hund und Hase & Huhn", language=LANGUAGES["de"])
    strokes = typed.strokes(lambda _: False, lambda _: False)
    assert list(strokes) == [Write("HUND"), Write("HASE"), Write("HUHN")]


@pytest.mark.parametrize(
    ("code", "category", "forms"),
    [
        ("de", "food", "Käse, KAESE, kase"),
        ("de", "creature", "hund, Hunde"),
        ("de", "creature", "Maus, Mäuse, Maeuse"),
        ("de", "object", "Fuß, FUSS, Füße"),
        ("de", "place", "München, Muenchen"),
        ("es", "creature", "ratón, raton, ratones"),
        ("es", "object", "lápiz, lapices"),
        ("fr", "food", "œuf, oeuf, oeufs"),
        ("fr", "creature", "éléphant, elephant, éléphants"),
        ("fr", "creature", "cheval, chevaux"),
        ("fr", "food", "pomme de terre, pommes de terre"),
        ("pt", "food", "maçã, maca, maçãs"),
        ("pt", "creature", "leão, leoes"),
        ("pt", "object", "caminhão, camião"),
    ],
)
def test_the_forms_of_an_answer_are_one_answer_in_its_category(code, category, forms):
    referee, forms = bare(code), forms.split(", ")
    assert [form for form in forms if category not in referee.rule(form).categories] == []
    assert len(set(map(referee.answer_key, forms))) == 1


@pytest.mark.parametrize(
    ("code", "typed", "answer"),
    [
        ("de", "der Hund", "Hund"),
        ("fr", "L’éléphant", "éléphant"),
        ("fr", "l'ange", "ange"),
        ("fr", "de la soupe", "soupe"),
        ("fr", "Le Havre", "Le Havre"),
        ("es", "la mesa", "mesa"),
        ("es", "El Salvador", "El Salvador"),
        ("pt", "o gato", "gato"),
    ],
)
def test_an_article_supplies_no_letter_unless_it_is_part_of_a_name(code, typed, answer):
    assert bare(code).without_article(typed) == answer


@pytest.mark.parametrize(
    ("code", "invented"),
    [
        ("de", "Käsestuhl"),
        ("es", "gato de queso"),
        ("fr", "chaise d'éléphant"),
        ("pt", "gato azul"),
    ],
)
def test_an_invented_compound_is_spelt_but_in_no_category(code, invented):
    ruling = bare(code).rule(invented)
    assert (ruling.spelt, ruling.guessed, ruling.categories) == (True, True, frozenset())


def test_hunspell_adds_a_spelling_with_or_without_accents_but_no_category():
    if not (referee := load_referee("de")).has_enchant:
        pytest.skip("Enchant has no German dictionary")
    assert not referee.rule("Käsestuhl").categories
    for word in ("überdüngtest", "uberdungtest", "ueberduengtest"):
        assert referee.rule(word).spelt
        assert not bare("de").rule(word).spelt


@pytest.mark.parametrize(
    ("code", "clean", "rude"),
    [("de", "dick", "Arschlöcher"), ("es", "negro", "coño"), ("es", "cono", "putas"),
     ("fr", "retard", "enculé"), ("pt", "cerveja", "caralho")],
)  # fmt: skip
def test_each_has_its_own_family_filter(code, clean, rude):
    assert bare(code).rule(clean).spelt
    assert not bare(code).rule(clean).offensive
    assert bare(code).rule(rude).offensive


def test_the_bot_shows_accents_and_no_english():
    referee = bare("de").with_house_rulings([HouseRuling("KASE", Category.PLACE, True)])
    offered = [each.word for each in referee.answers("K", "E", Category.FOOD)]
    assert ("KÄSE" in offered, "KAESE" in offered) == (True, False)
    assert referee.describe("Käse") == ""
    assert (referee.knows("food"), referee.knows("job")) == (True, False)


@pytest.mark.parametrize("code", OTHERS)
def test_full_circle_refuses_names_and_abbreviations(code):
    assert bare(code).bar("Madrid") is Bar.PROPER_NOUN
    assert not bare(code).rule("km").dictionary
    assert bare(code).bar("hotel") is None


@pytest.mark.parametrize("code", OTHERS)
def test_the_lexicon_is_up_to_date_with_its_lists(code):
    lists, rule = Lists.read(folder_of(LANGUAGES[code])), bare(code).rule
    wrong = [
        entry
        for entry in lists.additions + lists.compounds
        if not (rule(entry.text).spelt and all(map(rule(entry.text).is_in, entry.categories)))
    ]
    wrong += [each for each in lists.removals if any(map(rule(each.text).is_in, each.categories))]
    masked = [each for each in lists.offences if each.labels[0] in ("offensive", "slur")]
    wrong += [each for each in masked if not rule(each.text).offensive]
    assert [f"{entry.where}: {entry.text}" for entry in wrong] == []


def test_check_rules_in_the_language_asked_for(capsys):
    main(["check", "--json", "--language", "de", "Katze"])
    assert "creature" in json.loads(capsys.readouterr().out)["categories"]
