from dataclasses import replace

import pytest

from bot.games.game import EndReason
from bot.store.games import SavedGame
from bot.words import Category, HouseRuling
from cogs.table.lessons import lesson_lines
from tests.records.club import ANN, AWAY, BOB, CAT, HOME, MONDAY, game_of, play

A_PLACE = HouseRuling("BLORPTON", Category.PLACE, True)
NO_PLACE = HouseRuling("LONDON", Category.PLACE, False)


async def vote(store, *verdicts, guild=HOME):
    """One finished game, in which these ballots carried. Returns what it taught."""
    game = await play(store, ANN, BOB, CAT, guild=guild, verdicts=verdicts)
    return await store.rulings.lessons_of(game.id)


async def ruling(store, word="blorpton", guild=HOME):
    return (await store.rulings.referee_for(guild)).rule(word)


async def test_the_same_verdict_in_two_games_becomes_a_house_ruling(store):
    assert await vote(store, A_PLACE, A_PLACE) == []
    assert not (await ruling(store)).spelt
    assert await vote(store, A_PLACE) == [A_PLACE]
    assert [each.learnt for each in await store.rulings.listed(HOME)] == [True]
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

    misspelt = HouseRuling("BLORPTON", None, False)
    await store.rulings.add(HOME, misspelt)
    assert await store.rulings.of(HOME) == [misspelt]


@pytest.mark.parametrize("reason", [None, *(each for each in EndReason if each != "won")])
async def test_an_unfinished_game_teaches_nothing(store, reason):
    for _ in range(2):
        game = game_of(ANN, BOB, CAT)
        await store.games.save(SavedGame(game))
        voted = replace(game, verdicts=(A_PLACE, NO_PLACE))
        await store.games.save(SavedGame(voted.ended(reason, MONDAY) if reason else voted), game)
    assert await vote(store, A_PLACE, NO_PLACE) == []


async def test_practice_teaches_nothing(store):
    await play(store, ANN, BOB, CAT, verdicts=(A_PLACE,), self_judged=True)
    assert await vote(store, A_PLACE) == []


async def test_taking_a_word_away_is_suggested_once_and_waits_for_a_manager(store):
    assert [await vote(store, NO_PLACE) for _ in range(3)] == [[], [NO_PLACE], []]
    assert await store.rulings.suggestions(HOME) == [NO_PLACE]
    assert Category.PLACE in (await ruling(store, "london")).categories

    await store.rulings.add(HOME, NO_PLACE)
    assert await store.rulings.suggestions(HOME) == []
    assert Category.PLACE not in (await ruling(store, "london")).categories


async def test_a_dismissed_suggestion_takes_two_more_games_to_come_back(store):
    await vote(store, NO_PLACE)
    await vote(store, NO_PLACE)
    await store.rulings.dismiss(HOME, NO_PLACE)
    assert await store.rulings.suggestions(HOME) == []
    assert [await vote(store, NO_PLACE) for _ in range(2)] == [[], [NO_PLACE]]


@pytest.mark.parametrize(
    "managers", [A_PLACE, replace(A_PLACE, accepted=False), HouseRuling("BLORPTON", None, False)]
)
async def test_nothing_learnt_replaces_a_managers_ruling(store, managers):
    await store.rulings.add(HOME, managers)
    assert [await vote(store, A_PLACE) for _ in range(3)] == [[], [], []]
    [listed] = await store.rulings.listed(HOME)
    assert (listed.ruling, listed.learnt) == (managers, False)


@pytest.mark.parametrize(
    "row", [("BANJO", "planet", 1), (b"\xff", "place", 1), ("", "place", 1), ("BANJO", "name", "?")]
)
async def test_an_unreadable_ruling_is_skipped_and_logged(store, caplog, row):
    await store.rulings.add(HOME, A_PLACE)
    await store.database.write(
        "INSERT INTO house_rulings (guild, letters, question, accepted) VALUES (?, ?, ?, ?)",
        (HOME, *row),
    )
    assert (await ruling(store)).categories == {Category.PLACE}
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    assert await store.rulings.of(HOME) == [A_PLACE]


def test_lessons_are_announced_briefly_and_through_the_filter():
    assert lesson_lines([], family_filter=True) == ""
    rude = HouseRuling("BITCHING", None, True)
    text = lesson_lines([rude, A_PLACE, NO_PLACE], family_filter=True)
    assert [word in text for word in ("BITCHING", "BLORPTON", "LONDON")] == [False, True, True]
    many = lesson_lines([A_PLACE] * 50, family_filter=True)
    assert (many.count("BLORPTON"), "47" in many) == (3, True)
