"""Each kind of word that a category holds, and each kind that it does not."""

import pytest

from bot.words import Category

NAME, PLACE, OBJECT, FOOD, CREATURE = Category

HELD = {
    "first names": (NAME, "Olivia, Priyanka, Oluwaseun, Siobhán, Wojciech, Haruto, Mohammed"),
    "transliterated names": (NAME, "Abderrahmane, Hripsime, Yevheniya, Munkhbat, Panagiota"),
    "names of two syllables": (NAME, "Seung-hoon, Eun Hye, Xiaoling, Chih-wei"),
    "names one slip from a word": (NAME, "Piotr, Agata, Filip, Henriette"),
    "short names": (NAME, "Steph, Benji, Maddie, Will, Anne-Marie"),
    "names that are places too": (NAME, "Paris, London, France, Sydney, Jordan, Windsor"),
    "double first names": (NAME, "Juan Pablo, Mary Jane, Jean-Luc, Min-jun"),
    "surnames": (NAME, "Patel, O'Sullivan, Kowalski, Nakamura, Fitzpatrick, Baker"),
    "names that are brands too": (NAME, "Ford, Mercedes, Bentley, Chanel, Suzuki, Zara"),
    "famous people": (NAME, "Beyoncé, Einstein, Cleopatra, Taylor Swift, Nelson Mandela"),
    "full names": (NAME, "Kamala Harris, Rishi Sunak, Dick Van Dyke, Wednesday Addams"),
    "characters": (NAME, "Gandalf, Pikachu, Spider-Man, Sherlock Holmes, Zeus"),
    "countries": (PLACE, "Peru, Côte d'Ivoire, Eswatini, Turkey, New Zealand"),
    "regions": (PLACE, "Tuscany, Queensland, Yorkshire, Nebraska, Patagonia"),
    "towns": (PLACE, "Bergen, São Paulo, Scunthorpe, Kalamazoo, Tromsø, Reading"),
    "waters and mountains": (PLACE, "Danube, Lake Como, Kilimanjaro, Alps, River Thames"),
    "planets": (PLACE, "Mars, Neptune, Mercury"),
    "landmarks": (PLACE, "Stonehenge, Eiffel Tower, Machu Picchu"),
    "kinds of place": (PLACE, "beach, school, skate park, kitchens, yoga studio"),
    "made things": (OBJECT, "banjo, spanner, colander, wardrobes, tractor, knives"),
    "gadgets": (OBJECT, "earbuds, smartwatch, air fryer, power bank, webcam"),
    "clothes": (OBJECT, "hoodie, onesies, crop top, flip-flops, sari"),
    "household brands": (OBJECT, "Tupperware, Lego, iPhone, Sellotape, Roomba"),
    "materials": (OBJECT, "denim, granite, copper, plywood"),
    "plants": (OBJECT, "oak, tulip, cactus, moss"),
    "body parts": (OBJECT, "elbow, kidney, teeth"),
    "compounds": (OBJECT, "patio chair, wooden ladle, waffle maker, patiochair"),
    "dishes": (FOOD, "ramen, biryani, poutine, shepherd's pie, tacos, mac & cheese"),
    "ingredients": (FOOD, "quinoa, halloumi, turmeric, sriracha, aubergine, eggplant"),
    "drinks": (FOOD, "kombucha, flat white, prosecco, bubble tea"),
    "brands of food": (FOOD, "Doritos, Nutella, Kit Kat, Fanta, Oreos"),
    "animals that are eaten": (FOOD, "tilapia, lamb, prawns, duck"),
    "compounds of food": (FOOD, "lentil curry, smoked mackerel, egg and chips, glass of milk"),
    "animals": (CREATURE, "axolotl, capybara, heron, wasp, octopuses, geese"),
    "breeds": (CREATURE, "labradoodle, Shiba Inu, Maine Coon, Clydesdale"),
    "their young": (CREATURE, "cygnet, piglets, foal"),
    "dinosaurs": (CREATURE, "T. rex, spinosaurus, velociraptors, pterodactyl"),
}

NOT_HELD = {
    "brands": (NAME, "Doritos, Tupperware, Netflix"),
    "brands that a register has": (NAME, "Pepsi, Toyota, Nokia, Ikea, Chevrolet, Nissan, Adidas"),
    "places that a register has": (NAME, "Canada, Germany, Tokyo, Seattle, Nigeria, Dubai"),
    "famous places that few are named after": (NAME, "England, Boston, Spain, Berlin"),
    "things that a register has": (NAME, "ramen, salsa, lemur, manga"),
    "chat words": (NAME, "bot, meh, bruh, nope, yay"),
    "nationalities": (PLACE, "Spanish, Brazilian, Norwegian"),
    "small towns named after a word": (PLACE, "hope, surprise, banana, independence"),
    "ideas": (OBJECT, "freedom, innovation, system, semblance"),
    "actions": (OBJECT, "running, dance, cheat"),
    "people": (OBJECT, "teacher, sailor, governor"),
    "animals": (OBJECT, "giraffe, spaniel"),
    "dishes": (OBJECT, "lasagna, risotto"),
    "mealtimes": (FOOD, "breakfast, lunch, supper"),
    "animals that are not eaten": (FOOD, "giraffe, hamster, dog, dogs, guard dog"),
    "animals eaten under another name": (FOOD, "cow, pig, deer, bird"),
    "plants": (CREATURE, "oak, seaweed"),
    "jobs": (CREATURE, "soldier, painter, worker"),
}


def cases(kinds):
    return [
        pytest.param(category, words.split(", "), id=f"{category}: {kind}")
        for kind, (category, words) in kinds.items()
    ]


@pytest.mark.parametrize(("category", "words"), cases(HELD))
def test_a_category_holds(either_referee, category, words):
    rulings = {word: either_referee.rule(word) for word in words}
    assert [word for word in words if category not in rulings[word].categories] == []
    assert all(ruling.spelt and not ruling.offensive for ruling in rulings.values())


@pytest.mark.parametrize(("category", "words"), cases(NOT_HELD))
def test_a_category_does_not_hold(either_referee, category, words):
    rulings = {word: either_referee.rule(word) for word in words}
    assert [word for word in words if category in rulings[word].categories] == []
    assert all(ruling.spelt for ruling in rulings.values())


def test_the_printed_examples(either_referee):
    places = ["BOSTON", "BANGKOK", "BIRMINGHAM"]
    others = ["BRAIN", "BANJO", "BENJAMIN", "BANANA", "BRIAN", "BURN", "BINGO"]
    rulings = {word: either_referee.rule(word) for word in places + others}
    assert all(ruling.spelt for ruling in rulings.values())
    assert [word for word, ruling in rulings.items() if PLACE in ruling.categories] == places


def test_a_word_may_be_in_several_categories(either_referee):
    assert either_referee.rule("turkey").categories == {PLACE, FOOD, CREATURE}


@pytest.mark.parametrize(
    ("word", "description"),
    [
        ("bass", "a fish, a musical instrument"),
        ("Bergen", "a city in Norway"),
        ("Athens", "a city in Greece"),
        ("Scunthorpe", "a town in England"),
        ("mice", "a rodent, a gadget"),
        ("ocean pan", ""),
        ("although", ""),
        ("zzzzqx", ""),
    ],
)
def test_descriptions(either_referee, word, description):
    assert either_referee.describe(word) == description
