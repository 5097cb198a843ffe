"""The family filter's ruling, and what the bot never says."""

import pytest

from bot.words import Familiarity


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


@pytest.mark.parametrize("typed", ["biitch", "bastad", "peniss", "hitlerr"])
def test_the_likely_word_is_never_a_rude_one(either_referee, typed):
    assert either_referee.likely_word(typed) not in {"BITCH", "BASTARD", "PENIS", "HITLER"}


def test_computers_are_not_given_rude_words(without_enchant):
    words = without_enchant.dictionary_words()
    assert not words.keys() & {"SHIT", "WHORES"}
    assert max(words[word] for word in ("RAPE", "RAPED", "PENIS", "DAMN")) < Familiarity.KNOWN
