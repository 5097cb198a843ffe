from dataclasses import replace

import pytest

from bot.store.games import SavedGame
from bot.words import Category, HouseRuling
from tests.records.club import ANN, AWAY, HOME, game_of

A_PLACE = HouseRuling("BLORPTON", Category.PLACE, True)


async def vote(store, *verdicts, guild=HOME):
    """One game, in which these ballots carry."""
    game = game_of(ANN, guild=guild)
    await store.games.save(SavedGame(game))
    for verdict in verdicts:
        game, before = replace(game, verdicts=(*game.verdicts, verdict)), game
        await store.games.save(SavedGame(game), before)


async def ruling(store, word="blorpton", guild=HOME):
    return (await store.rulings.referee_for(guild)).rule(word)


async def test_the_same_verdict_in_two_games_becomes_a_house_ruling(store):
    await vote(store, A_PLACE, A_PLACE)
    assert not (await ruling(store)).spelt
    await vote(store, A_PLACE)
    assert (await ruling(store)).categories == {Category.PLACE}
    assert not (await ruling(store, guild=AWAY)).spelt


@pytest.mark.parametrize(
    ("second", "guild"),
    [
        (A_PLACE, AWAY),
        (replace(A_PLACE, accepted=False), HOME),
        (replace(A_PLACE, category=Category.NAME), HOME),
    ],
)
async def test_unlike_verdicts_teach_nothing(store, second, guild):
    await vote(store, A_PLACE)
    await vote(store, second, guild=guild)
    assert await store.rulings.of(HOME) == await store.rulings.of(AWAY) == []


async def test_full_circles_appeals_teach_its_dictionary(store):
    allowed = HouseRuling("BLORP", None, True, dictionary=True)
    await vote(store, allowed)
    await vote(store, allowed)
    assert await store.rulings.of(HOME) == [allowed]
    assert (await ruling(store, "blorp")).dictionary


async def test_a_removed_ruling_takes_two_more_games_to_come_back(store):
    await vote(store, A_PLACE)
    await vote(store, A_PLACE)
    assert (await ruling(store)).spelt
    await store.rulings.remove(HOME, A_PLACE)
    await vote(store, A_PLACE)
    assert not (await ruling(store)).spelt
    await vote(store, A_PLACE)
    assert (await ruling(store)).spelt


async def test_a_newer_ruling_replaces_one_that_it_contradicts(store):
    await store.rulings.add(HOME, HouseRuling("BLORPTON", None, False))
    await store.rulings.add(HOME, replace(A_PLACE, accepted=False))
    await store.rulings.add(HOME, A_PLACE)
    assert await store.rulings.of(HOME) == [A_PLACE]
