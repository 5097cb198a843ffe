import pytest

from bot.words import Category, HouseRuling, MoreCategory
from cogs.settings.access import SettingsReason
from cogs.settings.effect import NoEffect
from tests.records.club import ANN, BOB, CAT, is_refusal, play, score_of
from tests.server import controls_of
from tests.wordspin.play import move_on, points_in, reveal, start_minute


async def rule(server, word, ruling):
    return await server.mo.use("wordspin house-ruling", word=word, ruling=ruling)


async def rulings_of(server):
    return await server.bot.services.store.rulings.of(server.guild.id)


async def suggest(server, *words):
    verdicts = tuple(HouseRuling(word, Category.PLACE, False) for word in words)
    for _ in range(2):
        await play(
            server.bot.services.store, ANN, BOB, CAT, guild=server.guild.id, verdicts=verdicts
        )


async def test_house_rulings_are_added_listed_and_removed(server):
    mo = server.mo
    listing = await mo.press("rulings", await mo.use("wordspin settings"))
    forms = [await mo.press("new-ruling", listing) for _ in range(2)]
    assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]
    await mo.member.submit_modal(forms[1].result, {"word": " Blörp ton! ", "ruling": ["place"]})
    listing = await rule(server, "boston", "not-place")
    options = controls_of(listing.message)[0].options
    assert [each.value for each in options] == ["place:BLORPTON", "not-place:BOSTON"]
    assert "BLORP TON" in listing
    assert [await score_of(server.ada, word) for word in ("blorpton", "boston")] == [3, 1]

    await server.restart()
    await mo.pick("place:BLORPTON", listing)
    await rule(server, "Boston", "remove")
    assert [await score_of(server.ada, word) for word in ("blorpton", "boston")] == [0, 3]


@pytest.mark.parametrize("word", ["x", "r2d2", "🙂", "a" * 41])
async def test_a_ruling_needs_a_word(server, word):
    assert is_refusal(await rule(server, word, "name"), SettingsReason.NOT_A_WORD, most=40)


async def test_a_ruling_that_can_have_no_effect_says_why_and_is_not_kept(server):
    await rule(server, "banjo", "not-spelling")
    kept = await rulings_of(server)
    for word, ruling, reason, details in [
        ("boston", "place", NoEffect.ALREADY_SO, {}),
        ("boston", "not-food", NoEffect.ALREADY_SO, {}),
        ("blorpton", "not-spelling", NoEffect.ALREADY_SO, {}),
        ("bag", "dictionary", NoEffect.ALREADY_SO, {}),
        ("ely", "food", NoEffect.TOO_SHORT, {"fewest": 4}),
        ("москва", "place", NoEffect.FITS_NO_SPIN, {}),
        ("bitching", "place", NoEffect.MASKED, {}),
        ("banjo", "not-spelling", NoEffect.ALREADY_RULED, {}),
        ("banjo", "not-object", NoEffect.OUTRANKED, {}),
        ("blizz", "dictionary", NoEffect.NO_TILES, {"letter": "Z"}),
        ("ab" * 16, "dictionary", NoEffect.TOO_LONG, {"most": 30}),
    ]:
        assert is_refusal(await rule(server, word, ruling), reason, **details), word
    assert await rulings_of(server) == kept == [HouseRuling("BANJO", None, False)]


async def test_an_unknown_phrase_can_be_ruled_spelt_right_which_free_for_all_pays_for(server):
    await rule(server, "blue pen", "spelling")
    assert await rulings_of(server) == [HouseRuling("BLUEPEN", None, True)]
    await start_minute(server.ada, mode="free-for-all")
    shown = await reveal({server.ada: "blue-pen, brown-pen"})
    assert list(points_in(shown).values()) == [2, 1]


async def test_a_ruling_that_replaces_another_names_both(server):
    await rule(server, "banjo", "not-spelling")
    assert (await rule(server, "banjo", "place")).count("BANJO") == 3  # added, removed and listed
    assert await rulings_of(server) == [HouseRuling("BANJO", Category.PLACE, True)]


async def test_a_manager_accepts_or_dismisses_each_suggestion(server):
    mo = server.mo
    await suggest(server, "BERLIN", "BOSTON", "BRIGHTON")
    listing = await mo.press("rulings", await mo.use("wordspin settings"))
    await mo.press("suggestions", listing)
    stale = await mo.press("suggestions", await mo.use("wordspin settings"))
    page = await mo.press("suggestions", await mo.use("wordspin settings"))
    page = await mo.pick("not-place:BOSTON", page, "accept-suggestion")
    await mo.pick("not-place:BERLIN", page, "dismiss-suggestion")
    await rule(server, "brighton", "remove")
    await mo.pick("not-place:BERLIN", stale, "accept-suggestion")

    assert await server.bot.services.store.rulings.suggestions(server.guild.id) == []
    assert await rulings_of(server) == [HouseRuling("BOSTON", Category.PLACE, False)]
    assert [await score_of(server.ada, word) for word in ("boston", "berlin")] == [1, 3]


async def test_every_control_of_the_rulings_needs_manage_server(server):
    mo = server.mo
    await suggest(server, "BOSTON")
    listing = await rule(server, "banjo", "place")
    waiting = await mo.press("suggestions", await mo.use("wordspin settings"))
    server.env.backend.remove_member_role(server.guild.id, mo.id, server.guild.roles["Mods"].id)
    for answer in (
        await rule(server, "blorpton", "place"),
        await mo.press("new-ruling", listing),
        await mo.press("suggestions", listing),
        await mo.pick("place:BANJO", listing, "remove-ruling"),
        await mo.pick("not-place:BOSTON", waiting, "accept-suggestion"),
        await mo.pick("not-place:BOSTON", waiting, "dismiss-suggestion"),
    ):
        assert is_refusal(answer, SettingsReason.NOT_A_MANAGER)


async def test_many_long_rulings_are_paged(server):
    for letter in "ABCDEFGHIJKLMNOPQRST":
        ruling = HouseRuling(letter * 40, None, False, dictionary=True)
        await server.bot.services.store.rulings.add(
            server.guild.id, ruling, " ".join([letter * 5] * 8)
        )
    first = await server.mo.press("rulings", await server.mo.use("wordspin settings"))
    assert len(controls_of(first.message)[0].options) == 15
    second = await server.mo.press("rulings:2", first)
    assert len(controls_of(second.message)[0].options) == 5


async def test_an_appeal_carried_in_two_finished_games_needs_no_vote_in_the_third(server):
    people = ada, ben, cleo = server.ada, server.ben, server.cleo
    await server.mo.use("wordspin settings", length=5)
    for _ in range(2):
        await start_minute(*people)
        sheets = {ada: "blorpton, berlin", ben: "banjo", cleo: ""}
        assert points_in(await reveal(sheets))["BLORPTON"] == 0
        await ada.use("wordspin appeal", word="blorpton")
        ballot = server.messages[-1]
        for person in people:
            await person.react(ballot, "✅")
        await move_on(ada, ben)

    assert await score_of(ben, "blorpton") == 3


async def test_every_ruling_can_be_found_and_a_made_up_one_is_refused(server):
    found = await server.mo.member.autocomplete(
        server.channel, "wordspin house-ruling", "ruling", "not-adj"
    )
    await rule(server, "brave", found[0]["name"])
    assert await rulings_of(server) == [HouseRuling("BRAVE", MoreCategory.ADJECTIVE, False)]
    assert (await rule(server, "brave", "tasty")).refused is SettingsReason.NO_SUCH_RULING
