"""A simulated server with the real bot in it, and a channel for each game."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord import ChannelHandle, MemberActor
from simcord.backend.access import can_access_channel

from bot.app import create_bot
from bot.config import Settings
from bot.demo.simulation import discord_in, virtual_timers

CHANNELS = {"wordspin": "wordspin start", "full-circle": "fullcircle start"}
"""Each channel, and the command that it offers for starting its game."""

SETTLE_SECONDS = 30  # how long the bot may take over one action, on a busy machine


@dataclass
class World:
    env: simcord.Env
    people: Sequence[MemberActor]
    forms: dict[int, simcord.InteractionResult] = field(default_factory=dict)
    """The form that each person last opened."""
    moves: int = 0

    @property
    def revision(self) -> int:
        """Grows whenever there may be something new to show."""
        return self.moves + len(self.env.backend.transcript)

    def person(self, person_id: int) -> MemberActor:
        return {person.id: person for person in self.people}[person_id]

    def channels_of(self, person: MemberActor) -> list[ChannelHandle]:
        """The server's channels and threads that they can see, then their DM with the bot."""
        shared = [
            ChannelHandle(self.env, person.guild, channel)
            for channel in self.env.backend.channels.values()
            if channel.guild_id == person.guild.id
            and can_access_channel(self.env, channel.id, person)
        ]
        return [*shared, person.user.dm_channel]


@asynccontextmanager
async def simulate(names: Sequence[str], language: str = "en") -> AsyncIterator[World]:
    """The first person is a moderator. Time passes only through `env.advance_time`."""
    with (
        TemporaryDirectory(prefix="wordspin-demo-") as folder,
        virtual_timers(),
        discord_in(language),
    ):
        # The host's settings are not read, so the demo can touch no real token or database.
        bot = create_bot(Settings.model_construct(database=Path(folder, "demo.sqlite3")))
        env = simcord.Env(bot, settle_timeout=SETTLE_SECONDS)
        # SimCord internals: left alone, the bot is called TestBot and the date is a fixed one.
        env.backend.bot_user.name = "Wordspin"
        env.backend.clock._epoch = datetime.now(UTC)
        try:
            await env.start()
            with env.time_context():
                people = _open_server(env, names)
                await env.settle()
                assert bot.services is not None
                await bot.services.store.servers.change(
                    people[0].guild.id, lambda settings: settings.changed({"language": language})
                )
                yield World(env, people)
        finally:
            await env.shutdown()
            await bot.close()


def _open_server(env: simcord.Env, names: Sequence[str]) -> list[MemberActor]:
    guild = env.create_guild("Wordspin demo")
    for name in CHANNELS:
        guild.create_text_channel(name)
    moderator = guild.create_role(
        "Moderator", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
    )
    return [
        guild.add_member(env.create_user(name), roles=[] if index else [moderator])
        for index, name in enumerate(names)
    ]
