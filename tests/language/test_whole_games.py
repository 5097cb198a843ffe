"""Plays everything in the pseudo-language, then checks all that the bot sent."""

import json
import re
from contextvars import ContextVar
from functools import cache

import pytest

from bot import catalogue
from bot.games.ballots import Outcome
from bot.games.refusals import Refusal
from bot.games.registry import GAMES
from bot.words import ENGLISH, LANGUAGES, MoreCategory, load_referee
from bot.words.own import Prompt
from cogs.kit.locales import Translator
from cogs.settings.refusals import REFUSALS
from cogs.table.refusals import TABLE_REFUSALS, explain
from cogs.wiring import GAME_COGS
from scripts.sentences import gather
from tests.fullcircle.play import stack_pool
from tests.language.catalogues import longest_translations
from tests.language.limits import over_limits, texts_in, units
from tests.language.pseudo import english_left, pseudo_language
from tests.records.club import fix_daily_spin
from tests.server import controls_of, verbs_of

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Mo", *(game.title for game in GAMES.values())]
NAMES += [each.name for each in LANGUAGES.values()]
# A footer cannot show a code span, so a command stands there bare.
COMMANDS = [f"/{kind} start" for kind in GAMES]


@pytest.fixture
def pseudo(monkeypatch):
    """No real translation is longer, so what fits Discord's limits here fits in every language."""
    language = pseudo_language(longest_translations())
    monkeypatch.setitem(catalogue._loaded, ENGLISH.code, language)
    monkeypatch.setattr(catalogue, "_catalogue", ContextVar("catalogue", default=language))


@pytest.fixture
def foreign(pseudo, server):
    return server


def check_all_sent(server, *described):
    """`described` are the words put to a ballot, which shows the lexicon's own description."""
    sent = [each.json for each in server.env.http_requests if not each.path.endswith("/commands")]
    texts = texts_in(sent)
    senses = [load_referee().describe(w, c) for w in described for c in (None, MoreCategory.JOB)]
    allowed = [*NAMES, *COMMANDS, *senses]
    assert texts
    assert {text: left for text in texts if (left := english_left(text, allowed))} == {}
    assert over_limits(sent) == []


async def open_table(kind, starter, *guests, **options):
    await starter.use(f"{kind} start", **options)
    for guest in guests:
        await guest.press("join")


async def all_use(command, *people):
    for person in people:
        await person.use(command)


async def vote(emoji, *people):
    server = people[0].server
    ballot = server.card("ballot")
    for person in people:
        await person.react(ballot, emoji)


async def spin(host, **options):
    await host.use("wordspin spin", **{"first": "B", "other": "N", **options})


async def test_a_game_of_wordspin(foreign):
    ada, ben, cleo = people = foreign.ada, foreign.ben, foreign.cleo
    await open_table("wordspin", *people, spinner="manual", length=10)
    await ada.press("add-computer")
    await ada.use("wordspin status")
    await ada.press("remove-computer")
    await ada.press("rules")
    await ben.use("wordspin spin")
    await ada.dm("hello")
    assert (await ada.press("spin")).form == "letters"
    await spin(ada)
    await ada.use("wordspin status")
    await ada.use("wordspin spin")
    await ada.use("wordspin spin", category="place")

    await ada.dm("bin paris bath b4con boston boston -berlin")
    full = await ada.use("wordspin write", words="bangkok, blue pen, berlin")
    await ada.member.click(full.message, custom_id=controls_of(full)[1].custom_id)
    await ben.submit(await ben.press("write"), "banjo", "banjos", "bostn")
    await ben.dm("hold on")
    await ben.dm("?!")
    await cleo.press("done:sure", await cleo.press("done"))
    await foreign.restart()
    await ada.use("wordspin status")
    await foreign.wait(52)
    await ada.dm("done")
    await ben.use("wordspin done")

    await ada.use("wordspin status")
    await ada.dm("bergen")
    assert await ada.member.autocomplete(foreign.channel, "wordspin appeal", "word", "")
    await ada.press("motion:0", await ada.pick("BLUEPEN", foreign.card("reveal")))
    await vote("✅", *people)
    await ben.use("wordspin challenge", word="boston", ground="category")
    await vote("✅", *people)
    await ben.use("wordspin appeal", word="bostn", ground="spelling")
    await vote("❌", *people)
    await ada.use("wordspin challenge", word="banjo")
    await ada.press("ready")
    await ben.press("ready")
    await ada.use("wordspin status")
    await foreign.wait(46)

    assert foreign.game.round_number == 2
    await ada.use("wordspin status")
    await spin(ben, first="T", other="T", category="food")
    await ada.dm("toast tart tuna")
    await all_use("wordspin done", *people)
    await ada.press("ready")
    assert "again" in verbs_of(foreign.messages[-1])
    await ada.use("wordspin status")
    await ada.press("again")
    check_all_sent(foreign, "BOSTON", "BANJO")


async def test_further_and_own_categories(foreign):
    ada, ben, mo = foreign.ada, foreign.ben, foreign.mo
    await ada.use("wordspin start", categories="server")
    page = await mo.press("categories", await mo.use("wordspin settings"))
    await mo.press("new-category", page)
    await mo.pick(Prompt.FILM.value, await mo.press("prompts", page))
    words = f"WORD\nBLORPON\nBLORPON\nBIN\nB4CON\nЖЖЖЖ\n{'B' * 41}"
    for options in ({}, {"words": "BIN"}, {"words": words}):
        added = await mo.use("wordspin-admin add-category", name="Ж" * 50, **options)
    await mo.press("export-category", added)
    await mo.press("categories", added)

    await open_table("wordspin", ada, ben, spinner="manual", categories="all")
    await ada.press("add-computer")
    await ada.press("picker", await ada.press("options"))
    rounds = [(ada, "Ж" * 50, "BLORPON"), (ben, Prompt.FILM.value, "BZZN"), (ada, "job", "BARMAN")]
    for host, category, word in rounds:
        await spin(host)
        await host.use("wordspin spin", category=category)
        await ada.submit(await ada.press("write"), word)
        await all_use("wordspin done", ada, ben)
        await ben.pick(word, foreign.card("reveal"))
        await ben.use("wordspin challenge", word=word, ground="category")
        await vote("❌", ada, ben)
        await ada.press("ready")
    await mo.use("wordspin-admin remove-category", name="Ж" * 50)
    assert foreign.game.round_number == 4
    check_all_sent(foreign, "BLORPON", "BARMAN")


async def test_a_dm_from_someone_who_is_not_playing(foreign):
    assert await foreign.ada.dm("hello")
    check_all_sent(foreign)


async def test_free_for_all_with_an_idle_player(foreign):
    ada, ben = foreign.ada, foreign.ben
    await foreign.mo.use("wordspin settings", spelling_help=True)
    await open_table("wordspin", ada, ben, mode="free-for-all", spinner="manual")
    await spin(ada)
    await ada.dm("blue pen, baron, bnnnx")
    await foreign.wait(62)
    await ada.use("wordspin appeal", word="blue pen")
    await foreign.wait(50)
    await foreign.wait(21)
    await ada.use("wordspin done")
    await foreign.wait(62)
    await foreign.wait(31)
    assert [seat.player for seat in foreign.game.seats] == [ada.id]
    await ada.use("wordspin stop")
    check_all_sent(foreign)


@pytest.mark.parametrize("length", [7, 20, 40])
async def test_the_reveal_for_sixteen(foreign, length):
    """With the longest names, and words whose reason is long. At some length, reasons give way."""
    people = [foreign.add_person(f"{letter}{'_*' * 15}X") for letter in "ABCDEFGHIJKLMNOP"]
    await open_table("wordspin", *people, spinner="manual")
    await spin(people[0], category="food")
    for person, letter in zip(people, "ABCDEFGHIJKLMNOP", strict=True):
        words = [f"B{letter}{box}".ljust(length, "N") for box in "XYZ"]
        await person.use("wordspin write", words=", ".join([*words, "done"]))
    for person in people[:12]:
        await person.press("ready")
    assert verbs_of(foreign.card("reveal")) == ["dispute", "dispute", "ready"]
    check_all_sent(foreign)


@pytest.mark.parametrize("rules", ["printed", "even"])
async def test_a_game_of_full_circle(foreign, rules):
    ada, ben = foreign.ada, foreign.ben

    def mover():
        return ada if foreign.game.mover.player == ada.id else ben

    async def use(command, word):
        await stack_pool(foreign, word, lacking="Q")
        return await mover().use(f"fullcircle {command}", word=word)

    await ada.use("fullcircle start", target=10, rules=rules)
    await ada.press("begin")
    await ben.press("join")
    await ada.press("rules")
    await ada.use("fullcircle status")
    await ada.use("fullcircle begin")
    await ada.use("fullcircle status")
    await mover().press("play")
    await mover().press("appeal", await use("play", "PARIS"))
    await ada.use("fullcircle status")
    await vote("❌", ada, ben)
    await use("play", "PARIS")
    await use("play", "BAG")

    await foreign.restart()
    for word in ("TREE", "GQQ", "G", "GOOOOOOO"):
        assert "play" in verbs_of(await mover().submit(await mover().press("play"), word))
    await foreign.wait(81)
    await foreign.wait(10)
    await mover().press("pass")
    await use("appeal", "ZORBLATIN")
    await vote("✅", ada, ben)
    await mover().press("play")
    await ada.use("fullcircle status")
    await use("play", "INTERESTED")
    if "again" not in verbs_of(foreign.messages[-1]):
        await ada.use("fullcircle status")
        await mover().use("fullcircle pass")
    assert "again" in verbs_of(foreign.messages[-1])
    await ada.use("fullcircle status")
    await ada.use("wordspin stats")
    await ada.use("wordspin leaderboard")
    check_all_sent(foreign, "PARIS")


async def test_stop_requests_kicks_and_pauses(foreign):
    ada, ben, cleo, dev = people = foreign.ada, foreign.ben, foreign.cleo, foreign.dev
    await open_table("wordspin", *people)
    await ada.use("wordspin spin")
    await foreign.wait(11)
    spun = foreign.game.round.spin
    await ben.dm(load_referee().answers(spun.first, spun.other, spun.category)[0].word)
    await all_use("wordspin done", *people)
    await ben.press("ready")

    await ada.use("wordspin pause")
    await ada.use("wordspin status")
    await ben.use("wordspin resume")
    await ada.use("wordspin resume")
    assert "kick" in verbs_of(await ada.use("wordspin kick", player=ben))
    await foreign.mo.use("wordspin kick", player=dev)
    await dev.use("wordspin join")
    await ada.press("stop:ask", await ada.use("wordspin stop"))
    await cleo.press("stop:agree")
    await ben.press("stop:play-on")
    await cleo.use("wordspin leave")
    await ada.use("wordspin stop", how="resign")
    await foreign.mo.use("wordspin stop")
    await ada.use("wordspin status")
    await ben.use("wordspin stats")
    await ben.use("wordspin leaderboard")
    await ada.use("fullcircle start")
    await foreign.wait(601)
    assert foreign.bot.services.tables.in_channel(foreign.channel.id) is None
    check_all_sent(foreign)


async def test_the_daily_spin(foreign):
    ada, ben = foreign.ada, foreign.ben
    await fix_daily_spin(foreign)
    await ada.use("wordspin daily", share=True)
    sheet = await ada.use("wordspin daily")
    await ada.submit(await ada.press("daily-write", sheet), "boston", "blue pen")
    await ada.dm("banjo berlin")
    await ada.press("daily-share", await ada.use("wordspin done"))
    await ben.press("daily")
    await foreign.mo.use("wordspin-admin bar", player=ben)
    await ben.dm("bangkok")
    await foreign.wait(64)
    assert "BANGKOK" in await ben.use("wordspin daily")
    check_all_sent(foreign)


async def test_settings_rulings_records_and_privacy(foreign):
    ada, mo = foreign.ada, foreign.mo
    await ada.use("wordspin settings")
    for kind in GAMES:
        page = await mo.press(f"settings:{kind}", await mo.use("wordspin settings"))
        await mo.submit(await mo.press("edit-numbers", page), "1", "?")
    await mo.use("wordspin settings", length=20, mode="classic", family_filter=False)
    for word in ("blorpton", "blorpton", "boston", "?"):
        await mo.use("wordspin house-ruling", word=word, ruling="place")
    await mo.press("new-ruling", await mo.press("rulings", await mo.use("wordspin settings")))

    await open_table("wordspin", ada, spinner="manual")
    await spin(ada, category="place")
    await ada.dm("blorpton done")
    await ada.use("wordspin challenge", word="blorpton")
    await vote("❌", ada)
    assert foreign.game.ballots[-1].outcome is Outcome.CARRIED
    await mo.use("wordspin house-ruling", word="blorpton", ruling="remove")
    for command in ("bar", "bar", "unbar", "unbar"):
        await mo.use(f"wordspin-admin {command}", player=ada)
        await mo.use("wordspin-admin barred")

    for command in ("stats", "leaderboard", "privacy"):
        await ada.use(f"wordspin {command}")
    for answer in ("keep-data", "forget"):
        await ada.press(answer, await ada.use("wordspin forget-me"))
    check_all_sent(foreign)


@pytest.mark.parametrize("presenter", GAME_COGS, ids=lambda each: each.game_type.kind)
def test_each_refusal_that_is_a_plain_sentence(pseudo, presenter):
    for reason, sentence in {**TABLE_REFUSALS, **REFUSALS, **presenter.refusals}.items():
        if isinstance(sentence, str):
            details = dict.fromkeys(re.findall(r"\{(\w+)\}", sentence), 2)
            text = explain(Refusal(reason, **details), presenter.game_type, {reason: sentence})
            assert sentence in sentences(), reason
            assert english_left(text) == [], reason


@cache
def sentences():
    return {each.id for each in gather() if isinstance(each.id, str)}


async def test_every_commands_words_are_in_the_catalogue_and_fit(foreign, monkeypatch):
    tree = foreign.bot.tree
    monkeypatch.setitem(catalogue._loaded, "de", pseudo_language())
    described = [await c.get_translated_payload(tree, Translator()) for c in tree.get_commands()]
    translated = set(re.findall('"de": "(.*?)"', json.dumps(described, ensure_ascii=False)))
    assert len(translated) > 50
    assert [text for text in translated if english_left(text, NAMES)] == []
    assert [text for text in translated if units(text) > 100] == []
