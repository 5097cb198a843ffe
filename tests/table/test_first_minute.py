"""The welcome, the answer to "hi", and Play now."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.backend.serializers import guild_create_payload
from simcord.enums import OverwriteType

from bot.games.refusals import TableReason
from bot.games.seats import Level
from bot.games.wordspin.state import Phase
from cogs.fullcircle.dms import NOT_PLAYED
from tests.faults.mishaps import happen
from tests.server import Person, verbs_of


async def tell_of_joining(server, locale="en-US"):
    """SimCord sends `unavailable: false` for every server, which Discord omits for a new one."""
    backend = server.env.backend
    payload = guild_create_payload(backend, backend.get_guild(server.guild.id))
    del payload["unavailable"]
    await happen(server, backend.emit, "GUILD_CREATE", payload | {"preferred_locale": locale})


async def add_to_a_server(server, *, system=None, closed=(), locale="en-US"):
    """Returns its three channels. The first becomes the test's, and Ada and Ben are members."""
    backend, guild = server.env.backend, server.env.create_guild("New")
    channels = [guild.create_text_channel(name) for name in "abc"]
    silence = discord.Permissions(send_messages=True).value
    for number in closed:
        rule = Overwrite(backend.bot_user.id, OverwriteType.MEMBER, allow=0, deny=silence)
        backend.set_overwrite(channels[number].id, rule)
    if system is not None:
        backend.edit_guild(guild.id, {"system_channel_id": channels[system].id})
    await server.env.settle()
    server.guild, server.channel = guild, channels[0]
    if system is None:
        server.ada, server.ben = (
            Person(server, guild.add_member(each.member.user)) for each in (server.ada, server.ben)
        )
    await tell_of_joining(server, locale)
    return channels


@pytest.mark.parametrize(
    ("system", "closed", "posted"),
    [(2, [], [0, 0, 1]), (2, [0, 2], [0, 1, 0]), (None, [], [1, 0, 0]), (1, [0, 1, 2], [0, 0, 0])],
)
async def test_the_welcome_goes_where_it_can(server, system, closed, posted):
    channels = await add_to_a_server(server, system=system, closed=closed)
    assert [len(each.history()) for each in channels] == posted


async def test_no_second_welcome_after_an_outage_or_a_restart(server):
    await add_to_a_server(server)
    await tell_of_joining(server)
    await server.restart(after=600)
    await tell_of_joining(server)
    assert len(server.messages) == 1


async def test_the_welcome_is_in_the_servers_language_which_a_manager_can_keep(
    server,
):
    await add_to_a_server(server, locale="es-ES")
    [welcome], servers = server.messages, server.bot.services.store.servers
    assert "set-language" in verbs_of(welcome)
    assert (await server.ben.press("set-language", welcome)).refused
    assert (await servers.settings(server.guild.id)).language == "en"
    await server.ben.press("play-now", welcome)
    assert server.game.language == "es"

    role = server.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))
    boss = Person(server, server.guild.add_member(server.env.create_user("Cleo"), roles=[role]))
    await server.env.settle()
    await boss.press("set-language", welcome)
    assert (await servers.settings(server.guild.id)).language == "es"


async def test_one_press_starts_a_minute_and_the_next_person_may_join(server):
    await add_to_a_server(server)
    await server.ada.press("play-now")
    game = server.game
    assert (game.phase, game.clock.running, game.options.length) == (Phase.WRITING, True, 10)
    assert [seat.level for seat in game.seats] == [None, Level.EASY]
    assert server.kinds == [None, "round"]

    assert (await server.ada.press("play-now")).refused is TableReason.ALREADY_SEATED
    busy = await server.ben.press("play-now")
    assert busy.refused is TableReason.CHANNEL_BUSY
    await server.ben.press("join", busy)
    assert len(server.game.people) == 2
    await server.wait(65)
    assert server.cards("reveal")


async def test_a_seat_elsewhere_is_given_up_only_when_asked(server):
    await server.ada.use("wordspin start")
    old = server.channel
    await add_to_a_server(server)
    offer = await server.ada.press("play-now")
    assert offer.private
    assert not server.cards("ending", old)
    await server.ada.press("play-now", offer)
    assert server.cards("ending", old)
    assert server.game.phase is Phase.WRITING


async def test_a_bar_or_another_game_refuses_it(server):
    await add_to_a_server(server)
    owner = Person(
        server, server.guild.add_member(server.mo.member.user, roles=[_managers(server)])
    )
    await owner.use("wordspin-admin bar", player=server.ben)
    assert (await server.ben.press("play-now")).refused is TableReason.BARRED
    await owner.use("fullcircle start")
    assert (await server.ada.press("play-now")).refused is TableReason.CHANNEL_BUSY


def _managers(server):
    return server.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))


async def test_hi_offers_a_game_in_the_dm_itself(server):
    ada, dm = server.ada, server.ada.member.user.dm_channel
    await ada.dm("hi")
    assert "play-now" in verbs_of(ada.replies[-1])
    await ada.press("play-now", ada.replies[-1])
    spin = server.bot.services.tables.in_channel(dm.id).game.round.spin
    word = f"{spin.first}QQ{spin.other}"
    assert word in await ada.dm(word)
    await server.wait(65)
    assert word in server.text("reveal", dm)


async def test_a_word_typed_at_full_circle_is_pointed_to_its_button(server):
    ada = server.ada
    for command in ("start", "add-computer", "begin"):
        await ada.member.user.slash(f"fullcircle {command}")
    assert (await ada.dm("apple")).says(NOT_PLAYED)
    assert (await ada.press("play", ada.replies[-1])).form == "form"


async def test_a_dm_is_not_sent_to_a_channel_that_has_no_name(server):
    ada, dm = server.ada, server.ada.member.user.dm_channel
    await ada.member.user.slash("wordspin start")
    reply = await ada.dm("hello")
    assert reply
    assert f"<#{dm.id}>" not in reply
