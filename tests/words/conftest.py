import pytest

from bot.words import Referee
from bot.words.lexicon import load_lexicon
from bot.words.spelling import EnchantMissing, Speller


@pytest.fixture(scope="session")
def lexicon():
    return load_lexicon()


@pytest.fixture(scope="session")
def with_enchant(lexicon):
    try:
        return Referee(lexicon, Speller())
    except EnchantMissing as missing:
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def without_enchant(lexicon):
    return Referee(lexicon, None)


@pytest.fixture(params=["with_enchant", "without_enchant"])
def either_referee(request):
    return request.getfixturevalue(request.param)
