"""Playing with the eight, a server's own and the prompts."""

from itertools import pairwise
from random import Random

import pytest

from bot.catalogue import say, speak, speaking
from bot.games.game import Unrated
from bot.games.seats import Level
from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.computer import fill_sheet
from bot.games.wordspin.reading import read_for_sheet
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.spinner import fair_spin, wild_spin
from bot.games.wordspin.spins import Spin
from bot.store.games import dump_game
from bot.words import REFEREED_CATEGORIES, Category, MoreCategory
from bot.words.own import OwnCategory, Prompt, WordList
from cogs.settings.access import SettingsReason
from cogs.settings.categories import NONE_LEFT
from cogs.settings.effect import NoEffect
from cogs.table.categories import CATEGORIES
from cogs.wordspin.turn_card import COMPUTERS_IDLE
from tests.language.limits import check_all_that_was_sent
from tests.records.test_own_categories import add, fill_up, saved
from tests.server import Answer, controls_of
from tests.wordspin.play import move_on, play_round, points_in, reveal, sit_down, spin, standing

BLOBS = ("BLORPON", "BZINGA", "BAZ QUON", "BRUNKO", "BIXNEL", "BOZNIK")


async def vote(emoji, *people):
    for person in people:
        await person.react(person.server.card("ballot"), emoji)


async def tick(person, page, place, *categories):
    menu = controls_of(page)[place].custom_id
    values = [each.value for each in categories]
    return Answer(await person.member.select(page.message, values, custom_id=menu))


@pytest.mark.parametrize("fair", [True, False])
@pytest.mark.parametrize(
    "ring", [tuple(REFEREED_CATEGORIES.values()), (MoreCategory.BODY, Prompt.FILM)]
)
def test_the_spinner_lands_all_round_its_ring_and_never_twice_running(referee, ring, fair):
    dice, spins = Random(1), []
    for _ in range(120):
        options = {"classic": True, "ring": ring, "earlier": spins[-1:]}
        spun, _ = fair_spin(dice, referee, **options) if fair else wild_spin(dice, **options)
        spins.append(spun)
    assert {each.category for each in spins} - {None} == set(ring)
    assert all(a.category != b.category for a, b in pairwise(spins) if a.category)


def test_spins_are_fair_by_the_list_and_a_small_one_waits_its_turn(referee):
    big, small = OwnCategory(1, "Big", 6, 1), OwnCategory(2, "Small", 1)
    referee = referee.with_lists({1: WordList(BLOBS), 2: WordList(("QUUX",))})
    for seed in range(5):
        spun, _ = fair_spin(Random(seed), referee, classic=True, ring=(small, big))
        assert spun == Spin("B", "N", big)
        spun, _ = fair_spin(Random(seed), referee, classic=True, ring=(small,))
        assert referee.answers(spun.first, spun.other, spun.category)


def test_a_prompt_gets_easy_letters(referee):
    for seed in range(40):
        spun, _ = fair_spin(Random(seed), referee, classic=True, ring=(Prompt.FILM,))
        assert len(referee.answers(spun.first, spun.other, None)) >= 50


@pytest.mark.parametrize("category", MoreCategory)
def test_computers_play_the_eight_with_some_misses(referee, category):
    hits = []
    for seed in range(60):
        dice = Random(seed)
        spun, _ = fair_spin(dice, referee, classic=True, ring=(category,))
        sheet = fill_sheet(Level.EASY, spun, (), referee, dice)
        hits += [referee.is_in(e.word, category) for e in sheet if referee.rule(e.word).spelt]
    assert 0.7 < sum(hits) / len(hits) < 1


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("batman bambi", ["BATMAN", "BAMBI"]),
        ("beauty and the beast", ["BEAUTY AND THE BEAST"]),
        ("batman begins, bambi", ["BATMAN BEGINS", "BAMBI"]),
        ("blade runner done", ["BLADE RUNNER"]),
        ("bill and ted go on a bogus journey", ["BILL AND TED GO ON A BOGUS JOURNEY"]),
    ],
)
def test_a_title_stays_together_where_the_table_judges(referee, typed, words):
    spun = Spin("B", "A", Prompt.FILM, table_judges=True)
    assert [s.word for s in read_for_sheet(typed, spun, Sheet(1), referee).strokes] == words


async def test_one_of_the_eight_from_the_spin_to_the_stats(server):
    ada, ben = server.ada, server.ben
    await server.mo.use("wordspin house-ruling", word="blorper", ruling="job")
    await sit_down(ada, ben, categories="more", length=5)
    assert server.game.unrated is Unrated.MANUAL_SPINNER
    shown = await play_round({ada: "baker, blorper", ben: "barman, butter"}, "B", "R", "job")
    assert points_in(shown) == {"BAKER": 3, "BLORPER": 3, "BARMAN": 2, "BUTTER": 1}
    await server.restart()
    assert len((await ada.use("wordspin stats")).facts("category")) == 1


async def test_a_plain_game_has_the_printed_five_and_no_other(server):
    await add(server)
    await sit_down(server.ada)
    assert server.game.ring == tuple(Category)
    for category in ("job", "Pokémon", "nonsense"):
        assert (await spin(server.ada, category=category)).refused is WordspinReason.NOT_IN_RING


async def test_a_game_keeps_its_list_through_a_change_a_purge_and_a_restart(server):
    ada, ben, store = server.ada, server.ben, server.bot.services.store
    await add(server, "Blobs", words=", ".join(BLOBS))
    await sit_down(ada, ben, categories="server")
    assert server.text("lobby").unrated is Unrated.OWN_CATEGORY
    await ada.use("wordspin add-computer")
    await add(server, "Blobs", words="Boston")
    await server.mo.use("wordspin-admin remove-category", name="Blobs")
    later = server.bot.services.clock.now() + 3600
    assert await store.retention.purge(later) == 1  # the version that no game took
    assert "BLORPON" not in dump_game(server.game)
    await server.restart()

    await spin(ada, category="blobs")
    await reveal({ada: "blorpon baz quon bzinga", ben: "boston"})
    computers = server.game.round.sheet_of(server.game.seats[-1].player)
    assert computers.entries
    assert {each.word for each in computers.entries} <= set(BLOBS)
    await move_on(ada, ben)
    assert (await standing(ada), await standing(ben)) == ((8, 8), (1, 1))
    await server.mo.use("wordspin stop")
    assert await server.bot.services.store.retention.purge(later) == 1


async def test_with_no_list_the_table_judges_and_computers_sit_out(server):
    ada, ben, cleo = people = server.ada, server.ben, server.cleo
    await add(server, "Shoe finds")
    await sit_down(*people, categories="all")
    await ada.use("wordspin add-computer")
    await play_round({ada: "boston", ben: "berlin", cleo: "bergen"})
    space = server.game.seats[-1].position
    assert space

    await spin(ben, "F", "K", "shoe finds")
    shown = await reveal({ben: "fzzk", ada: "fried okra, fuck", cleo: "flask"})
    assert points_in(shown) == {"FZZK": 3, "FRIED OKRA": 2, "F•••": 0, "FLASK": 3}
    await ada.use("wordspin challenge", word="fzzk")
    await vote("❌", *people)
    await ada.use("wordspin challenge", word="flask", ground="category")
    await vote("❌", *people)
    await move_on(*people)
    assert [seat.position for seat in server.game.seats] == [5, 3, 4, space]
    assert server.game.verdicts == ()


async def test_a_lobby_says_when_a_computer_would_never_play(server):
    ada = server.ada
    await add(server, "Shoe finds")
    await sit_down(ada, categories="server")
    assert not server.text("lobby").says(COMPUTERS_IDLE)
    await ada.use("wordspin add-computer")
    assert server.text("lobby").says(COMPUTERS_IDLE)
    await tick(ada, await ada.press("picker", await ada.press("options")), 0, MoreCategory.PLANT)
    assert not server.text("lobby").says(COMPUTERS_IDLE)


async def test_a_table_that_judges_one_of_the_eight_is_told_what_it_holds(server):
    await sit_down(server.ada, categories="more", language="de")
    await spin(server.ada, "B", "R", "job")
    assert server.game.round.spin.table_judges
    with speaking():
        await speak("de")
        assert say(CATEGORIES[MoreCategory.JOB].holds) in server.text("round")


async def test_server_needs_a_category_but_a_stale_setting_stops_no_game(server):
    ada, mo = server.ada, server.mo
    refused = await ada.use("wordspin start", categories="server")
    assert refused.refused is WordspinReason.NO_OWN_CATEGORIES
    refused = await mo.use("wordspin settings", categories="server")
    assert refused.refused is SettingsReason.NO_OWN_CATEGORIES
    await add(server)
    await mo.use("wordspin settings", categories="server")
    await ada.use("wordspin start")
    assert list(server.game.ring) == await saved(server)
    await ada.use("wordspin stop")
    await add(server, "Shoe finds")
    assert not (await mo.use("wordspin-admin remove-category", name="Shoe finds")).says(NONE_LEFT)
    assert (await mo.use("wordspin-admin remove-category", name="Pokémon")).says(NONE_LEFT)
    await ada.use("wordspin start")
    assert server.game.ring == tuple(Category)
    refused = await ada.use("wordspin start", categories="server")
    assert refused.refused is WordspinReason.NO_OWN_CATEGORIES


async def test_free_for_all_takes_no_categories(server):
    answer = await server.ada.use("wordspin start", mode="free-for-all", categories="more")
    assert answer.refused is WordspinReason.CATEGORIES_WITHOUT_CLASSIC


async def test_a_lobby_picks_single_ones_and_play_again_keeps_them(server):
    ada = server.ada
    await add(server)
    [own] = await saved(server)
    await sit_down(ada)
    page = await ada.press("picker", await ada.press("options"))
    assert (await tick(ada, page, 0)).refused is WordspinReason.EMPTY_RING
    page = await tick(ada, page, 0, MoreCategory.PLANT)
    page = await tick(ada, page, 1, own)
    await tick(ada, page, 2, Prompt.SONG)
    assert server.game.ring == (MoreCategory.PLANT, own, Prompt.SONG)
    assert "Pokémon" in server.text("lobby")

    await ada.use("wordspin stop")
    await add(server, words="Eevee")
    await ada.use("wordspin play-again")
    assert server.game.ring == (MoreCategory.PLANT, *await saved(server), Prompt.SONG)


async def test_your_choice_fits_discord_with_the_fullest_ring(server):
    ada = server.ada
    await fill_up(server)
    last = (await saved(server))[-1]
    await sit_down(ada, categories="all")
    page = await ada.press("picker", await ada.press("options"))
    page = await tick(ada, page, 3, *list(Prompt)[:25])
    await tick(ada, page, 4, *list(Prompt)[25:])
    await ada.press("spin")
    offer = await ada.use("wordspin spin", first="B", other="N")
    assert len(server.game.round.choices) == 13 + 50 + len(Prompt)
    assert (await ada.use("wordspin spin")).refused is WordspinReason.PICK_A_CATEGORY
    assert len(await ada.member.autocomplete(server.channel, "wordspin spin", "category", "")) == 25
    await ada.pick(last.value, offer)
    assert server.game.round.spin.category == last
    await ada.press("write")
    check_all_that_was_sent(server)


async def test_a_name_stays_text(server):
    await add(server, "@everyone [a](b) {x}:y")
    await sit_down(server.ada, categories="server")
    await spin(server.ada, category="@everyone [a](b) {x}:y")
    assert "@\u200beveryone \\[a\\](b) {x}\\:y" in await server.ada.use("wordspin status")


async def test_in_spanish_the_table_judges_the_eight_and_a_list_keeps_its_letters(server):
    ada = server.ada
    await add(server, "Motes", words="Ñoquito")
    await sit_down(ada, categories="all", language="es")
    assert points_in(await play_round({ada: "ñoquito"}, "Ñ", "O", "motes")) == {"ÑOQUITO": 3}
    assert points_in(await play_round({ada: "bzzn"}, "B", "N", "job")) == {"BZZN": 3}
    ruling = {"word": "bzzn", "ruling": "job", "language": "es"}
    answer = await server.mo.use("wordspin house-ruling", **ruling)
    assert answer.refused is NoEffect.TABLE_JUDGES
