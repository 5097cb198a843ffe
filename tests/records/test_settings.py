from dataclasses import astuple, replace

from bot.games.fullcircle.state import FullCircle, Options
from bot.games.registry import DESCRIPTORS
from bot.store.servers import ServerSettings
from cogs.settings.access import SettingsReason
from tests.records.club import (
    ANN,
    HOME,
    another_server,
    game_in,
    game_of,
    is_refusal,
    score_of,
)
from tests.server import boxes_of, controls_of
from tests.wordspin.play import points_in, reveal, start_minute


async def page_of(manager, game):
    return await manager.press(f"settings:{game}", await manager.use("wordspin settings"))


async def form_of(manager, game):
    return await manager.press("edit-numbers", await page_of(manager, game))


async def options_after(person, command, **options):
    await person.use(command, **options)
    game = person.server.game
    await person.use(f"{game.kind} stop")
    return astuple(game.options)


async def test_the_panel_sets_what_new_games_start_with(server):
    mo, ada = server.mo, server.ada
    page = await page_of(mo, "wordspin")
    assert page.private
    await server.restart()
    page = await mo.pick("free-for-all", page)
    await mo.press("set-switch:wordspin:spelling_help", page)
    await mo.submit(await form_of(mo, "wordspin"), " 25 ", "45 seconds")
    await mo.submit(await form_of(mo, "fullcircle"), "30", "120")
    await mo.pick("even", await page_of(mo, "fullcircle"))

    await server.restart()
    wordspin = await options_after(ada, "wordspin start", seconds=90)
    assert wordspin == ("free-for-all", 25, 90, "fair", True, "printed", 0, "en", "printed")
    assert await options_after(ada, "fullcircle start") == (30, 120, "even", "live", "en")
    printed = await options_after(ada, "fullcircle start", rules="printed")
    assert printed == (30, 120, "printed", "live", "en")

    elsewhere, ben = another_server(server, server.ben)
    await ben.use("wordspin start", elsewhere)
    assert astuple(game_in(server, elsewhere).options) == (
        "classic",
        40,
        60,
        "fair",
        False,
        "printed",
        0,
        "en",
        "printed",
    )


async def test_the_commands_keep_their_released_options(server):
    def options_of(game, command):
        found = server.bot.tree.get_command(game).get_command(command).parameters
        assert not any(each.required for each in found)
        return {
            each.name: [choice.value for choice in each.choices]
            or (each.type.name, each.min_value, each.max_value)
            for each in found
        }

    wordspin = {
        "mode": ["classic", "free-for-all"],
        "length": ("integer", 5, 100),
        "seconds": ("integer", 20, 180),
        "spinner": ["fair", "wild", "manual"],
        "categories": ["printed", "more", "server", "all"],
        "scoring": ["printed", "original"],
    }
    circle = {
        "target": ("integer", 10, 60),
        "seconds": ("integer", 20, 600),
        "rules": ["printed", "even"],
        "pace": ["live", "slow"],
    }
    language = {"language": ["en", "de", "es", "fr", "pt"]}
    assert options_of("wordspin", "start") == wordspin | {"teams": ("integer", 2, 4)} | language
    assert options_of("fullcircle", "start") == circle | language
    assert options_of("wordspin", "settings") == {
        **wordspin,
        **language,
        **{f"fullcircle_{name}": each for name, each in circle.items()},
        **dict.fromkeys(["family_filter", "spelling_help"], ("boolean", None, None)),
    }


async def test_settings_keep_their_released_fields(server):
    await server.mo.use("wordspin settings", length=9, fullcircle_target=11, family_filter=False)
    saved = await server.bot.services.store.servers.settings(server.guild.id)
    assert saved == ServerSettings(replace(ServerSettings().wordspin, length=9), 11, 90, False)


async def test_a_saved_value_that_is_not_allowed_gives_way_to_the_default(store):
    saved = '{"fullcircle_target": 30, "fullcircle_seconds": 1, "others": {"fullcircle_rules": 7}}'
    await store.database.write("INSERT INTO servers VALUES (?, ?)", (HOME, saved))
    options = (await store.servers.settings(HOME)).options_for(DESCRIPTORS["fullcircle"])
    assert options == {
        "target": 30,
        "seconds": 90,
        "rules": "printed",
        "pace": "live",
        "language": "en",
    }


async def test_a_bad_number_is_named_and_the_others_are_saved(server):
    for seconds, typed in enumerate(["4", "101", "forty", "-10", "1e2", "2 minutes"], start=30):
        form = await form_of(server.mo, "wordspin")
        answer = await server.mo.submit(form, typed, str(seconds))
        [complaint] = answer.message.embeds[0].description.splitlines()
        assert form.modal["components"][0]["label"] in complaint
        assert "100" in complaint
        saved = (await server.bot.services.store.servers.settings(server.guild.id)).wordspin
        assert (saved.length, saved.seconds) == (40, seconds)


async def test_a_form_left_open_undoes_nothing_and_the_next_is_fresh(server):
    mo = server.mo
    form = await form_of(mo, "wordspin")
    await mo.use("wordspin settings", length=25)
    await mo.submit(form, "40", "30")
    later = await form_of(mo, "wordspin")
    assert [box["value"] for box in boxes_of(later)] == ["25", "30"]
    assert later.modal["custom_id"] != form.modal["custom_id"]


async def test_manage_server_is_checked_on_every_use(server):
    mo, answers = server.mo, [await server.ada.use("wordspin settings", length=5)]
    pages = [await mo.use("wordspin settings"), await page_of(mo, "wordspin")]
    form = await form_of(mo, "wordspin")
    server.env.backend.remove_member_role(server.guild.id, mo.id, server.guild.roles["Mods"].id)
    for page in pages:
        for control in controls_of(page.message):
            name = control.custom_id.partition(":")[2]
            if hasattr(control, "options"):
                answers.append(await mo.pick(control.options[1].value, page, name))
            else:
                answers.append(await mo.press(name, page))
    answers.append(await mo.submit(form, "25", "45"))
    refused = [is_refusal(each, SettingsReason.NOT_A_MANAGER) for each in answers]
    assert refused == [True] * (13 + len(DESCRIPTORS))  # the overview has a button for each game
    assert await server.bot.services.store.servers.settings(server.guild.id) == ServerSettings()


async def test_play_again_keeps_only_what_start_overrode(server):
    ada, mo = server.ada, server.mo
    await options_after(ada, "wordspin start", length=40, mode="free-for-all")
    for seconds in (30, 45):
        await mo.use("wordspin settings", length=9, seconds=seconds, family_filter=False)
        again = await options_after(ada, "wordspin play-again")
        assert again == ("free-for-all", 40, seconds, "fair", False, "printed", 0, "en", "printed")
    assert not (await server.bot.services.store.games.latest_in(server.channel.id)).family_filter

    await options_after(ada, "fullcircle start", target=15)
    await mo.use("wordspin settings", fullcircle_target=50, fullcircle_rules="even")
    assert await options_after(ada, "fullcircle play-again") == (15, 90, "even", "live", "en")


def test_a_game_that_did_not_record_its_overrides_keeps_what_is_not_the_default():
    game = game_of(ANN, kind=FullCircle, options=Options(target=30))
    assert DESCRIPTORS["fullcircle"].overrides_of(game) == {"target": 30}


async def test_the_family_filter_can_be_switched_off(server):
    ada = server.ada
    await start_minute(ada)
    assert points_in(await reveal({ada: "bitching"})) == {"B•••••••": 0}
    assert server.count("BITCHING") == 0
    await ada.use("wordspin stop")

    panel = await server.mo.use("wordspin settings")
    await server.mo.press("set-switch:family_filter:off", panel)
    assert await score_of(ada, "bitching") == 1


async def test_spelling_help_flags_a_word_during_the_minute(server):
    await server.mo.use("wordspin settings", spelling_help=True)
    await start_minute(server.ada)
    sheet = await server.ada.dm("bostn berlin")
    assert "BOSTN" in sheet.line("✏️")
