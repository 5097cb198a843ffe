"""What moderators, Discord and the host's disk can do to a game."""

import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager

import discord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

from bot.games.game import Obstacle
from cogs.table.obstacles import obstacle_text
from cogs.wordspin.dms import _NOT_SAVED_YET
from tests.reading import plain

MESSAGES = "/channels/*/messages"
ONE_MESSAGE = "/channels/*/messages/*"


async def happen(server, event, *details, **more):
    """Calls one of the simulated Discord's own operations, and lets the bot respond."""
    with server.env._bot_scope():  # SimCord waits only for the work that starts in here
        result = event(*details, **more)
    await server.env.settle()
    return result


async def delete(server, message):
    await happen(server, server.env.backend.delete_message, message.channel.id, message.id)


async def deny(server, *permissions):
    """Takes these from the bot, and gives back all the others."""
    backend, channel = server.env.backend, server.env.backend.get_channel(server.channel.id)
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    rule = Overwrite(backend.bot_user.id, OverwriteType.MEMBER, allow=0, deny=denied)
    await happen(server, backend.set_overwrite, channel.parent_id or channel.id, rule)


async def move_to_thread(server, parent=None):
    backend, parent = server.env.backend, parent or server.channel
    thread = await happen(server, backend.create_thread, parent.id, "words", server.ada.id)
    server.channel = ChannelHandle(server.env, server.guild, thread)


async def change_thread(server, **state):
    edit = server.env.backend.edit_channel
    await happen(server, edit, server.channel.id, {}, thread_metadata=state)


@contextmanager
def failing(server, method, path, status, code=0):
    server.env.inject_error(method, path, status=status, code=code, times=None)
    fault = server.env.backend.faults[-1]
    yield
    server.env.backend.faults.remove(fault)


@contextmanager
def counting_requests(server):
    """Afterwards, the list has those that count towards the global rate limit."""
    counted, earlier = [], len(server.env.http_requests)
    yield counted
    counted += [
        (request.method, request.path)
        for request in server.env.http_requests[earlier:]
        if not request.path.startswith(("/interactions", "/webhooks"))
    ]


def another_program(server):
    return closing(sqlite3.connect(server.host.database, isolation_level=None))


@asynccontextmanager
async def database_refusing(server):
    """Every write fails at once, as on a full disk."""
    server.expects_errors = True
    database = server.bot.services.store.database
    await database.write("PRAGMA query_only = ON")
    yield
    await database.write("PRAGMA query_only = OFF")


def was_interrupted(server):
    """Whether the round that was last revealed is one in which nobody moves back."""
    return server.game.round.interrupted and bool(
        server.cards(f"reveal:{server.game.round.number}")
    )


def is_not_saved_yet(reply):
    return reply.says(_NOT_SAVED_YET)


def tells_of(text, cause):
    return plain(obstacle_text(Obstacle(cause))) in text


async def seat_is_free(server, person):
    elsewhere = server.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("games")
    member = elsewhere.add_member(person.member.user)
    await server.env.settle()
    return not (await member.slash(channel, "wordspin start")).response.ephemeral
