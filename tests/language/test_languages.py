"""The real bot in each real language."""

import pytest

from bot import catalogue
from bot.demo.simulation import discord_in
from bot.games.fullcircle.search import best_familiar_move
from bot.games.game import Unrated
from bot.words import LANGUAGES, load_referee
from cogs.kit.locales import Translator
from tests.language.catalogues import TRANSLATED, sentences_in
from tests.language.limits import check_all_that_was_sent, over_limits, texts_in
from tests.server import labels_of, verbs_of
from tests.wordspin.play import move_on, reveal, sit_down, spin

DONE = {"de": "fertig", "es": "listo", "fr": "fini", "pt": "pronto"}
REMOVE = {"de": "streiche", "es": "quitar", "fr": "enlever", "pt": "remover"}


def in_(code, sentence):
    return sentences_in(f"{code}.po")[sentence,][0]


@pytest.fixture
def no_english(monkeypatch):
    """Fails the test if any sentence is asked for in English."""
    asked = []
    for method in ("gettext", "ngettext"):
        monkeypatch.setattr(
            catalogue.ENGLISH.translations, method, lambda text, *_: asked.append(text) or text
        )
    yield
    assert asked == []


def answers_to(spun):
    return load_referee(spun.language).answers(spun.first, spun.other, spun.category)


def written(server, person):
    [sheet] = [each for each in server.game.round.sheets if each.player == person.id]
    return [entry.letters for entry in sheet.entries]


@pytest.mark.parametrize("code", TRANSLATED)
async def test_a_whole_game_of_wordspin(server, no_english, code):
    ada = server.ada
    await ada.use("wordspin start", language=code, length=10)
    await ada.press("add-computer")
    for _ in range(10):
        if "again" in verbs_of(server.messages[-1]):
            break
        if server.game.awaits_spin and server.game.host.player == ada.id:
            await ada.press("spin")
        while not server.game.latest_round or server.newest_key.partition(":")[0] != "round":
            await server.wait(4)
        while server.game.round.spin.category is None:
            await server.wait(4)
        fresh = [a for a in answers_to(server.game.round.spin) if a.letters not in server.game.used]
        await ada.dm(", ".join([*(each.word.lower() for each in fresh[:3]), DONE[code]]))
        assert fresh[0].word in server.text("reveal")
        await move_on(ada)
    ended = await server.bot.services.store.games.latest_in(server.channel.id)
    assert ended.winners
    assert ended.seat_of(ada.id).total >= 4
    check_all_that_was_sent(server)


@pytest.mark.parametrize("code", TRANSLATED)
async def test_a_whole_game_of_full_circle(server, no_english, code):
    ada = server.ada
    await ada.use("fullcircle start", language=code, target=10)
    await ada.use("fullcircle add-computer", level="easy")
    await ada.press("begin")
    tiles = server.game.tiles
    assert "".join(sorted(tiles.bag + tiles.pool + tiles.ring)) == LANGUAGES[code].tiles
    for _ in range(20):
        if "again" in verbs_of(server.messages[-1]):
            break
        if move := best_familiar_move(server.game.position, load_referee(code)):
            assert not (await ada.use("fullcircle play", word=move.word.lower())).refused
        else:
            await ada.press("pass")
    assert (await server.bot.services.store.games.latest_in(server.channel.id)).winners
    check_all_that_was_sent(server)


@pytest.mark.parametrize("code", TRANSLATED)
async def test_remove_is_understood(server, code):
    await sit_down(server.ada, server.ben, language=code)
    await spin(server.ada)
    await server.ada.dm("boston, bangkok")
    await server.ada.dm(f"{REMOVE[code]} boston")
    assert written(server, server.ada) == ["BANGKOK"]


async def test_three_ways_to_type_an_umlaut_are_one_answer(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, language="de")
    await spin(ada, "K", "E", "food")
    await reveal({ada: "der Käse, kaese", ben: "KASE"})
    await move_on(ada, ben)
    assert [seat.total for seat in server.game.seats] == [3, 3]
    await spin(ben, "K", "S", "food")
    await ada.dm("kaese, kuerbis")
    assert written(server, ada) == ["KURBIS"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("BAER", "BÄR"), ("BAEUERIN", "BÄUERIN"), ("MAUER", "MAUER"), ("ISRAEL", "ISRAEL")],
)
def test_only_a_real_umlaut_is_restored(typed, meant):
    assert load_referee("de").with_umlauts(typed) == meant


async def test_enye_is_a_letter_of_its_own(server):
    ada, ben = server.ada, server.ben
    await sit_down(ada, ben, language="es")
    await spin(ada, "A", "ñ", "creature")
    await ada.dm("la araña, anaconda")
    assert written(server, ada) == ["ARAÑA"]
    await server.restart()
    await reveal({ada: "", ben: ""})
    await move_on(ada, ben)
    assert server.game.seat_of(ada.id).total == 2


async def test_a_game_speaks_its_language_and_a_private_answer_the_askers(server):
    await server.mo.use("wordspin settings", language="de")
    with discord_in("fr"):
        assert in_("fr", "📊 {title} stats").format(title="Wordspin") in await server.ada.use(
            "wordspin stats"
        )
        await server.ada.use("fullcircle start")
        assert in_("de", "Join") in labels_of(server.card("lobby"))
        assert in_("de", "⭕ How to play Full Circle") in await server.ben.press("rules")


async def test_a_lobby_changes_language_and_play_again_keeps_it(server):
    await server.ada.use("wordspin start")
    await server.ada.use("wordspin start", language="es")
    assert in_("es", "Join") in labels_of(server.card("lobby"))
    await server.ada.use("wordspin stop")
    await server.ada.use("fullcircle play-again")
    assert server.game.language == "es"


async def test_house_rulings_are_kept_apart(server):
    await server.mo.use("wordspin house-ruling", word="blorpton", ruling="place", language="de")
    rulings, guild = server.bot.services.store.rulings, server.guild.id
    spelt = {c: (await rulings.referee_for(guild, c)).rule("BLORPTON").spelt for c in ("en", "de")}
    assert spelt == {"en": False, "de": True}
    page = await server.mo.press("rulings", await server.mo.use("wordspin settings"))
    assert "BLORPTON" not in page
    assert "BLORPTON" in await server.mo.pick("de", page, "rulings-in")


async def test_each_language_has_its_own_daily_try(server):
    ada, daily = server.ada, server.bot.services.store.daily
    today = int(server.bot.services.clock.now() // 86400)
    for code in ("en", "de"):
        await ada.use("wordspin daily", language=code)
        if code == "de":
            await ada.dm(answers_to(await daily.spin(today, code))[0].word)
        await ada.use("wordspin done")
    await server.restart()
    daily = server.bot.services.store.daily
    scores = {
        c: (await daily.ranking(server.guild.id, today, c).rank_of(ada.id)).score
        for c in ("en", "de")
    }
    assert scores["en"] == 0
    assert scores["de"] >= 2
    assert "daily-share" in verbs_of(await ada.use("wordspin daily", language="de"))
    assert "daily-write" in verbs_of(await ada.use("wordspin daily", language="fr"))


async def test_a_daily_minute_must_end_before_another_begins(server):
    first = await server.ada.use("wordspin daily", language="de")
    second = await server.ada.use("wordspin daily", language="fr")
    assert labels_of(second) == labels_of(first)


async def test_the_commands_are_described_in_every_language(server):
    tree = server.bot.tree
    described = [await c.get_translated_payload(tree, Translator()) for c in tree.get_commands()]
    assert over_limits(described) == []
    assert set(described[0]["description_localizations"]) == {
        "de",
        "es-ES",
        "es-419",
        "fr",
        "pt-BR",
    }
    assert not described[0].get("name_localizations")
    assert in_("pt", "Open a lobby for {title}, or change yours").format(
        title="Wordspin"
    ) in texts_in(described)


@pytest.mark.parametrize(("code", "unrated"), [("en", None), ("de", Unrated.TABLE_JUDGES)])
async def test_the_further_categories_are_rated_only_where_the_referee_knows_them(
    server, code, unrated
):
    await sit_down(server.ada, server.ben, spinner="fair", categories="more", language=code)
    assert server.game.unrated is unrated
