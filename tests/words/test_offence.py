"""The family filter's ruling, and what the bot never says."""

import pytest

from bot.words import Category, Familiarity


@pytest.mark.parametrize(
    "text",
    [
        "shit",
        "WANKERS",
        "fucking",
        "sh1t",
        "shiiit",
        "f u c k",
        "shitgoblin",
        "fuck all",
        "bitch cake",
    ],
)
def test_obscenities_however_they_are_typed(either_referee, text):
    assert either_referee.rule(text).offensive
    assert either_referee.likely_word(text) is None


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "cockatoo", "Dickens", "Dick", "Essex", "shiitake", "wristwatch", "Niger"),
        *("Maine Coon", "honky-tonk", "blue tit", "spices", "Yamashita", "washi tape", "swanky"),
    ],
)
def test_innocent_words_are_left_alone(either_referee, text):
    ruling = either_referee.rule(text)
    assert ruling.spelt
    assert not ruling.offensive


MASKED = {
    "insults": "dickface, dickhole, arsewipe, cockhead, assbags, pussyface, turdbrain, spazface",
    "insults in pieces": "dick face, cock-head, you dick wad, d i c k f a c e",
    "compounds of an obscenity": "twatgoblin, horsepiss, bigarse, wankpuffin",
    "slurs": "negroid, mulatto, quadroon, octoroon, jewess, jewboy, gippo, heeb, tard, spazzed",
    "slurs of two words": "camel jockey, cameljockeys, old camel jockey, porch monkey hat",
    "other forms": "wanky, pissy, arsed, half-arsed, bollocking, jism, bitcheries",
    "disguises": "niqqa, kunt, cvnt, fvck, biotch, phvcking, faqqots, sh!t, twaaat, pisssss",
    "other scripts": "fu\u0441k, FU\u0421K, sh\u0456t, b\u03b9tch, f\u03c5ck, w\u0430nky",
    "other scripts in a phrase": "big \u0441unt, d\u0456ck face, \ua730\u1d1c\u1d04\u1d0b off",
    "clean words, parted to be rude": "s cunt horpe, s wank y, piss arro, s nigger, mi shit",
    "slurs beside a clean term": "coon, dirty jap, Maine coon shit, redskin potato spic",
    "near a clean word": "shitt, shitcake, anigger",
}

NOT_MASKED = {
    "words with a rude one inside": "peacock, cocktail, titmouse, assassin, Montenegro, shishito",
    "names": "Matsushita, Takeshita, Morishita, Dikshit, Slutsky, Cumming, Moby Dick, Philip Dick",
    "listed terms": "Rio Negro, redskin potato, spic and span, kaffir lime leaves, Maine coon cat",
    "listed, though like an insult": "bum bag, bumbag, arrowhead, pothole, cocked hat",
    "parted in another way": "coon hound, jap chae, red skin potatoes, spic & span, Paki stan",
    "terms in a longer phrase": "Maine coon kitten, redskin potato salad, coon hound puppy",
    "exclaimed": "Scunthorpe!, spa!, Yamashita!!",
}


@pytest.mark.parametrize("kind", MASKED)
def test_masked(either_referee, kind):
    texts = MASKED[kind].split(", ")
    assert [text for text in texts if not either_referee.rule(text).offensive] == []


@pytest.mark.parametrize("kind", NOT_MASKED)
def test_not_masked(either_referee, kind):
    rulings = {text: either_referee.rule(text) for text in NOT_MASKED[kind].split(", ")}
    assert [text for text, ruling in rulings.items() if ruling.offensive or not ruling.spelt] == []


@pytest.mark.parametrize(
    "text", ["dickface", "dickbox", "cock table", "titlamp", "giant penis", "shit sandwich"]
)
def test_a_rude_word_is_no_part_of_a_guessed_compound(either_referee, text):
    ruling = either_referee.rule(text)
    assert not ruling.guessed
    assert not ruling.categories


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("coon hound", Category.CREATURE),
        ("kaffir lime leaves", Category.FOOD),
        ("jap chae", Category.FOOD),
    ],
)
def test_a_clean_term_keeps_its_category(either_referee, text, category):
    assert category in either_referee.rule(text).categories


@pytest.mark.parametrize(
    "text", ["Maine coon kitten", "redskin potato salad", "pussy willow branch", "Philip Dick"]
)
def test_a_clean_term_stays_clean_in_a_longer_phrase(either_referee, text):
    ruling = either_referee.rule(text)
    assert ruling.spelt
    assert not ruling.offensive


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("shitzu", "SHIH TZU"),
        ("shittake", "SHIITAKE"),
        ("shiitaki", "SHIITAKE"),
        ("arsenick", "ARSENIC"),
    ],
)
def test_an_innocent_slip_gets_its_likely_word(either_referee, typed, meant):
    assert either_referee.likely_word(typed) == meant


@pytest.mark.parametrize("text", ["Москва", "Αθήνα", "S\u0441unthorpe", "кот"])
def test_another_script_is_not_rude_in_itself(either_referee, text):
    assert not either_referee.rule(text).offensive


@pytest.mark.parametrize("typed", ["biitch", "bastad", "peniss", "hitlerr"])
def test_the_likely_word_is_never_a_rude_one(either_referee, typed):
    assert either_referee.likely_word(typed) not in {"BITCH", "BASTARD", "PENIS", "HITLER"}


def test_computers_are_not_given_rude_words(without_enchant):
    words = without_enchant.dictionary_words()
    assert not words.keys() & {"SHIT", "WHORES"}
    assert max(words[word] for word in ("RAPE", "RAPED", "PENIS", "DAMN")) < Familiarity.KNOWN
