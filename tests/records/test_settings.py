import pytest

from bot.words import HouseRuling
from tests.records.club import another_server
from tests.server import controls_of, labels_of
from tests.wordspin.play import move_on, points_in, reveal, start_minute


async def add_ruling(manager, listing, word, ruling):
    form = await manager.press("Add a ruling", listing.message)
    return await manager.member.submit_modal(form.result, {"word": word, "ruling": [ruling]})


async def score_of(person, word):
    await start_minute(person)
    points = points_in(await reveal({person: word}))[word.upper()]
    await person.use("wordspin stop")
    return points


async def test_the_panel_sets_what_new_games_start_with(server):
    mo = server.mo
    panel = await mo.use("wordspin settings")
    assert panel.private
    await server.restart()
    panel = await mo.pick("free-for-all", panel.message)
    form = await mo.press("Lengths and clocks", panel.message)
    panel = await mo.submit(form, " 25 ", "45 seconds", "30", "120")
    assert "25 spaces, 45 seconds" in panel

    await server.restart()
    await server.ada.use("wordspin start", seconds=90)
    for text in ("free-for-all", "90 seconds"):
        assert text in server.newest.lower()
    assert server.bot.hub.tables.in_channel(server.channel.id).game.options.length == 25
    await server.ada.use("wordspin stop")
    await server.ada.use("fullcircle start")
    options = server.bot.hub.tables.in_channel(server.channel.id).game.options
    assert (options.target, options.seconds) == (30, 120)

    elsewhere, ben = another_server(server, server.ben)
    assert "60 seconds" in await ben.use("wordspin start", elsewhere)


@pytest.mark.parametrize("typed", ["4", "101", "forty", "-10", "1e2", "2 minutes"])
async def test_a_bad_number_is_named_and_changes_nothing(server, typed):
    panel = await server.mo.use("wordspin settings")
    form = await server.mo.press("Lengths and clocks", panel.message)
    refusal = await server.mo.submit(form, typed, "30", "20", "90")
    assert "spaces to Finish must be a whole number from 5 to 100" in refusal
    assert "40 spaces, 60 seconds" in await server.mo.use("wordspin settings")


async def test_manage_server_is_checked_on_every_use(server):
    mo = server.mo
    assert "Manage Server" in await server.ada.use("wordspin settings", length=5)
    assert "Manage Server" in await server.ada.use(
        "wordspin house-ruling", word="ab", ruling="name"
    )

    listing = await mo.use("wordspin house-ruling", word="banjo", ruling="place")
    panel = await mo.use("wordspin settings")
    form = await mo.press("Lengths and clocks", panel.message)
    server.env.backend.remove_member_role(server.guild.id, mo.id, server.guild.roles["Mods"].id)
    for message in (panel.message, listing.message):
        for label in labels_of(message):
            assert "Only members with Manage Server" in await mo.press(label, message)
    assert "Only members" in await mo.pick("wild", panel.message)
    assert "Only members" in await mo.pick("place:BANJO", listing.message)
    assert "Only members" in await mo.submit(form, "25", "45", "30", "120")


async def test_the_family_filter_can_be_switched_off(server):
    ada = server.ada
    await start_minute(ada)
    assert "BITCHING" not in await reveal({ada: "bitching"})
    await ada.use("wordspin stop")

    panel = await server.mo.use("wordspin settings")
    assert "Family filter: off" in await server.mo.press("Family filter: on", panel.message)
    assert await score_of(ada, "bitching") == 1


async def test_spelling_help_flags_a_word_during_the_minute(server):
    await server.mo.use("wordspin settings", spelling_help=True)
    await start_minute(server.ada)
    sheet = await server.ada.dm("bostn berlin")
    assert "BOSTN ✏️ check the spelling" in sheet
    assert sheet.count("check the spelling") == 1


async def test_house_rulings_are_added_listed_and_removed(server):
    mo = server.mo
    listing = await mo.press("House rulings", (await mo.use("wordspin settings")).message)
    assert "none yet" in listing
    await add_ruling(mo, listing, " Blörpton! ", "place")
    listing = await mo.use("wordspin house-ruling", word="boston", ruling="not-place")
    assert "- BLORPTON is a place\n- BOSTON is not a place" in listing
    assert [await score_of(server.ada, word) for word in ("blorpton", "boston")] == [3, 1]

    await server.restart()
    await mo.pick("place:BLORPTON", listing.message)
    await mo.use("wordspin house-ruling", word="Boston", ruling="remove")
    assert [await score_of(server.ada, word) for word in ("blorpton", "boston")] == [0, 3]


@pytest.mark.parametrize("word", ["x", "r2d2", "🙂", "a" * 41])
async def test_a_ruling_needs_a_word(server, word):
    assert "needs one word" in await server.mo.use(
        "wordspin house-ruling", word=word, ruling="name"
    )


async def test_many_long_rulings_are_paged(server):
    for letter in "ABCDEFGHIJKLMNOPQRST":
        ruling = HouseRuling(letter * 40, None, False, dictionary=True)
        await server.bot.hub.store.rulings.add(server.guild.id, ruling)
    panel = await server.mo.use("wordspin settings")
    first = await server.mo.press("House rulings", panel.message)
    second = await server.mo.press("Next", first.message)
    assert len(controls_of(second.message)[0].options) == 5
    assert first.count("is not allowed in Full Circle") == 15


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
