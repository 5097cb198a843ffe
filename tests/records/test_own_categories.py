"""A manager adds, exports and removes a server's own categories."""

import discord
import pytest

from bot.games.wordspin.word_lists import Dropped, ListReason
from bot.store.categories import MOST_CATEGORIES
from bot.words.own import OwnCategory, Prompt, WordList
from cogs.settings.access import SettingsReason
from cogs.settings.categories import ADDED, NO_LIST, NO_WORDS, REMOVED, REPLACED
from cogs.settings.list_report import DROPPED, TOO_SMALL
from tests.language.limits import check_all_that_was_sent
from tests.server import Answer


async def add(server, name="Pokémon", **options):
    return await server.mo.use("wordspin-admin add-category", name=name, **options)


async def saved(server):
    return await server.bot.services.store.categories.of(server.guild.id)


async def fill_up(server):
    for n in range(MOST_CATEGORIES):
        category = OwnCategory(n + 1, f"{n}{'_*😀' * 16}")
        await server.bot.services.store.categories.add(
            server.guild.id, category.id, category, WordList(), replacing=lambda _: False, now=0
        )


async def test_the_answer_says_what_was_read_and_dropped(server):
    answer = await add(server, words="Eevee, Mew, fuck", file=("a.csv", b"Name\r\nSnorlax\r\n"))
    assert answer.private
    assert answer.says(ADDED, name="Pokémon")
    assert answer.says(DROPPED[Dropped.TOO_SHORT], words="Mew")
    assert answer.says(DROPPED[Dropped.OFFENSIVE], words="f•••")
    assert answer.says(TOO_SMALL)
    assert "EEVEE, SNORLAX" in answer
    assert [(each.name, each.size) for each in await saved(server)] == [("Pokémon", 2)]


async def test_a_name_in_use_is_replaced_but_not_by_a_list_with_no_words(server):
    assert (await add(server)).says(NO_LIST)
    assert (await add(server, " POKEMON ", words="Eevee")).says(REPLACED)
    assert (await add(server, words="Mew, 151")).says(NO_WORDS)
    assert [(each.name, each.size) for each in await saved(server)] == [("POKEMON", 1)]


async def test_what_cannot_be_added_is_refused_at_once(server):
    for options, reason in [
        ({"name": "x" * 51}, SettingsReason.BAD_NAME),
        ({"name": "\u200b?"}, SettingsReason.BAD_NAME),
        ({"name": "Place"}, SettingsReason.BUILT_IN_NAME),
        ({"name": "verb"}, SettingsReason.BUILT_IN_NAME),
        ({"name": "fuck this"}, SettingsReason.OFFENSIVE_NAME),
        ({"file": ("list.XLSX", b"Eevee")}, ListReason.NOT_TEXT),
        ({"file": ("list.txt", b"a" * (2**20 + 1))}, ListReason.FILE_TOO_BIG),
    ]:
        answer = await add(server, **options)
        assert (answer.refused, answer.result.deferred) == (reason, False)
    assert await saved(server) == []


async def test_a_full_server_may_replace_but_not_add(server):
    await fill_up(server)
    assert (await add(server)).refused is SettingsReason.TOO_MANY_CATEGORIES
    page = await server.mo.press("categories", await server.mo.use("wordspin settings"))
    refused = await server.mo.pick(Prompt.FILM.value, await server.mo.press("prompts", page))
    assert refused.refused is SettingsReason.TOO_MANY_CATEGORIES
    assert (await add(server, f"7{'_*😀' * 16}", words="Eevee")).says(REPLACED)
    assert len(await saved(server)) == MOST_CATEGORIES
    check_all_that_was_sent(server)


async def test_the_panel_adds_a_file_and_a_prompt_and_removes_one(server):
    mo = server.mo
    page = await mo.press("categories", await mo.use("wordspin settings"))
    form = await mo.press("new-category", page)
    boxes = {"name": "Pokémon", "file": ("list.txt", "Flabébé\r\n".encode("utf-16"))}
    added = Answer(await mo.member.submit_modal(form.result, boxes))
    assert "FLABÉBÉ" in added
    prompts = await mo.pick(Prompt.SONG.value, await mo.press("prompts", page))
    own, prompt = await saved(server)
    assert prompt is Prompt.SONG

    shown = await mo.pick(own.value, await mo.press("categories", prompts))
    assert "FLABÉBÉ" in shown
    assert (await mo.press("remove-category", shown)).says(REMOVED, name="Pokémon")
    assert await saved(server) == [Prompt.SONG]
    assert (await mo.press("export-category", added)).refused is SettingsReason.NO_SUCH_CATEGORY


async def test_an_export_holds_no_formula_and_reads_back_whole(server):
    await add(server, "../=Pokémon", words="Flabébé, Name, =HYPERLINK(x), @Eevee, +Mr. Mime")
    answer = await server.mo.use("wordspin-admin export-category", name="../=pokemon")
    [file] = answer.message.attachments
    data = server.env.backend.cdn.get(file.url)
    words = ["FLABÉBÉ", "NAME", "HYPERLINK X", "EEVEE", "MR. MIME"]
    assert (file.filename, data.decode("utf-8-sig").splitlines()[1:]) == ("pokemon.csv", words)
    assert ", ".join(words) in await add(server, "Copy", file=(file.filename, data))


async def test_removal_autocompletes(server):
    await add(server)
    await add(server, "Our teachers")
    [choice] = await server.mo.member.autocomplete(
        server.channel, "wordspin-admin remove-category", "name", "poke"
    )
    await server.mo.use("wordspin-admin remove-category", name=choice["value"])
    assert [each.name for each in await saved(server)] == ["Our teachers"]


async def test_a_name_from_before_the_filter_is_masked(server):
    await server.mo.use("wordspin settings", family_filter=False)
    await add(server, "fuck")
    await server.mo.use("wordspin settings", family_filter=True)
    await server.ada.use("wordspin start", categories="server")
    assert "f•••" in server.text("lobby")
    removal = await server.mo.use("wordspin-admin remove-category", name="fuck")
    assert removal.says(REMOVED, name="f•••")


@pytest.mark.parametrize("command", ["add-category", "remove-category", "export-category"])
async def test_only_a_manager_may(server, command):
    await add(server, words="Eevee")
    admin = discord.utils.get(await server.bot.tree.fetch_commands(), name="wordspin-admin")
    server.guild.set_command_permissions(admin, {server.ada.member: True})
    answer = await server.ada.use(f"wordspin-admin {command}", name="Pokémon")
    assert answer.refused is SettingsReason.NOT_AN_ADMIN
