"""The eight categories beyond the printed five."""

import pytest

from bot.words import Category, MoreCategory

JOB, SPORT, CLOTHING, PLANT, BODY, BRAND, VERB, ADJECTIVE = MoreCategory

HELD = {
    JOB: "teacher, plumbers, bus driver, software engineer, cardiologist, queen, CEO, goalkeeper",
    SPORT: "tennis, table tennis, high jump, chess, hide and seek, Monopoly, tag, yoga",
    CLOTHING: "shirt, socks, cowboy boots, beanie, earring, sunglasses, hoodie, shin pads",
    PLANT: "oak, oak tree, daisies, cacti, basil, carrot, tiger lily, seaweed, monstera",
    BODY: "elbow, teeth, index finger, pancreas, blood, femur, Adam's apple, hair",
    BRAND: "Nike, coca cola, McDonalds, H&M, Apple, Ferraris, Tesco, Qantas, Lego, BBC, Oreos",
    VERB: "run, runs, ran, running, swum, tried, stopped, travelled, give up, waking up, vlog",
    ADJECTIVE: "big, bigger, happiest, better, boring, tired, colourful, well-known, French",
}
NOT_HELD = {
    JOB: "hammer, hospital, freedom, calculator, liar, Einstein, purple teacher",
    SPORT: "stadium, racket, referee, auction, purple tennis",
    CLOTHING: "trophy, seat belt, spinning top, wardrobe, blue, purple sock",
    PLANT: "factory, tuna, mushroom soup, vase, tiger, giant tulip",
    BODY: "cola, feather, headache, freedom, giant elbow",
    BRAND: "apples, shoe, car, London, giant Nike",
    VERB: "cat, apple, owner, happy, quickly, the, run quickly",
    ADJECTIVE: "owner, quickly, banana, happiness, swim, very big",
}


@pytest.mark.parametrize("category", MoreCategory)
def test_what_a_category_holds(without_enchant, category):
    rulings = {word: without_enchant.rule(word) for word in HELD[category].split(", ")}
    assert [word for word, ruling in rulings.items() if category not in ruling.more] == []
    assert all(ruling.spelt for ruling in rulings.values())
    outside = NOT_HELD[category].split(", ")
    assert [word for word in outside if without_enchant.rule(word).is_in(category)] == []


@pytest.mark.parametrize(
    ("category", "words"),
    [
        pytest.param(PLANT, "aspidistra, prayer plant, Boston ferns", id="house plants"),
        pytest.param(PLANT, "penstemon, sweet pea, bearded iris", id="garden flowers"),
        pytest.param(PLANT, "whitebeam, rowan tree, holly bush", id="trees and shrubs"),
        pytest.param(PLANT, "climber, petals, greenery", id="kinds and parts of plant"),
        pytest.param(PLANT, "camomile, wistaria, lupine", id="other spellings"),
        pytest.param(CLOTHING, "pleated skirt, salopettes, sherwani", id="garments"),
        pytest.param(CLOTHING, "tap shoes, combat boots, winklepickers", id="footwear"),
        pytest.param(CLOTHING, "bum bag, fingerless gloves, hatpin", id="accessories"),
    ],
)
def test_a_category_holds_each_kind(without_enchant, category, words):
    words = words.split(", ")
    assert [word for word in words if not without_enchant.rule(word).is_in(category)] == []


def test_the_printed_categories_are_kept_apart(without_enchant):
    ruling = without_enchant.rule("tulip")
    assert (ruling.categories - {Category.NAME}, ruling.more) == ({Category.OBJECT}, {PLANT})


@pytest.mark.parametrize(
    ("word", "category", "description"),
    [
        ("Qantas", BRAND, "an airline or travel firm"),
        ("swum", VERB, "a form of a verb"),
        ("oak", PLANT, "a tree"),
        ("heron", JOB, "a bird"),
        ("happy", VERB, "an adjective"),
        ("swum", Category.FOOD, ""),
    ],
)
def test_a_description_suits_the_category_in_question(without_enchant, word, category, description):
    assert without_enchant.describe(word, category).partition(", ")[0] == description


def test_a_brand_is_offered_only_as_a_brand(without_enchant):
    assert "TESCO" in [each.word for each in without_enchant.answers("T", "O", BRAND)]
    assert "TESCO" not in [each.word for each in without_enchant.answers("T", "O", None)]


@pytest.mark.parametrize(
    ("word", "category"),
    [("BREAST", BODY), ("RECTUM", BODY), ("MIDDLE FINGER", BODY), ("MARLBORO", BRAND)],
)
def test_what_is_rude_or_unwholesome_counts_but_is_not_offered(without_enchant, word, category):
    assert without_enchant.rule(word).is_in(category)
    assert word not in [each.word for each in without_enchant.answers(word[0], word[-1], category)]
