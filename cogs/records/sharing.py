"""Posting a record for the whole channel to see, without flooding it or pinging anyone."""

from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import auto

import discord

from bot.catalogue import say, speak, translatable
from bot.games.game import Game
from bot.games.refusals import Reason, Refusal, TableReason
from bot.store import Store
from bot.store.referees import referee_of
from bot.tables import DiscordClock
from cogs.delivery import permissions
from cogs.delivery.pacer import Pacer, Priority
from cogs.kit.content import Content, Control, button
from cogs.kit.failures import DISCORD_FAILURES
from cogs.kit.names import shown_name
from cogs.kit.text import LONGEST_NAME, clipped, countdown, escaped, lines
from cogs.table.cog import FeatureCog, guild_of
from cogs.table.refusals import Sentences

QUIET_SECONDS = 5 * 60
MOST_BY_A_PERSON = 3
MOST_IN_A_CHANNEL = 8


class SharingReason(Reason):
    JUST_POSTED = auto()
    TOO_MANY_POSTS = auto()
    FORCED_PRIVATE = auto()


REFUSALS: Sentences = {
    SharingReason.JUST_POSTED: translatable(
        "That was posted here a moment ago. It can be posted again {when}."
    ),
    SharingReason.TOO_MANY_POSTS: translatable(
        "That would be too many posts in a few minutes. Try again {when}."
    ),
    SharingReason.FORCED_PRIVATE: translatable(
        "This server shows my answers to you alone, so I cannot post here. Someone who manages it "
        "can allow **Use External Apps**."
    ),
}


@dataclass(frozen=True, slots=True)
class _Post:
    at: float
    person: int
    channel: int
    subject: Hashable


@dataclass
class RecentPosts:
    _posts: deque[_Post] = field(default_factory=deque)

    def admit(self, at: float, person: int, channel: int, subject: Hashable) -> None:
        while self._posts and self._posts[0].at + QUIET_SECONDS <= at:
            self._posts.popleft()
        here = [post for post in self._posts if post.channel == channel]
        same = [post for post in here if post.subject == subject]
        own = [post for post in self._posts if post.person == person]
        for posts, most, reason in (
            (same, 1, SharingReason.JUST_POSTED),
            (own, MOST_BY_A_PERSON, SharingReason.TOO_MANY_POSTS),
            (here, MOST_IN_A_CHANNEL, SharingReason.TOO_MANY_POSTS),
        ):
            if len(posts) >= most:
                raise Refusal(reason, when=countdown(posts[0].at + QUIET_SECONDS))
        self._posts.append(_Post(at, person, channel, subject))


@dataclass(eq=False)
class RecordsCog(FeatureCog):
    game_type: type[Game]
    store: Store
    clock: DiscordClock
    pacer: Pacer
    recent_posts: RecentPosts

    @property
    def family(self) -> str:
        return self.game_type.kind

    @property
    def refusals(self) -> Sentences:
        return REFUSALS

    async def share(
        self,
        interaction: discord.Interaction,
        subject: Hashable,
        render: Callable[[], Awaitable[Content]],
    ) -> None:
        """`subject` tells this record from any other of the same game."""
        await self.store.bars.check_not_barred(guild_of(interaction), interaction.user.id)
        if permissions.forces_private(interaction):
            raise Refusal(SharingReason.FORCED_PRIVATE)
        if self.pacer.busy:
            raise Refusal(TableReason.BUSY)
        at, channel = self.clock.time_of(interaction.id), interaction.channel_id or 0
        self.recent_posts.admit(at, interaction.user.id, channel, (self.family, subject))
        await interaction.response.defer(thinking=True)  # looking up names can be slow
        await speak((await self.store.servers.settings(guild_of(interaction))).language)
        content = await render()
        by = say("-# Posted by {name}", name=await self.name_of(interaction, interaction.user))
        await interaction.followup.send(
            **replace(content, text=lines(content.text, by)).arguments()
        )

    async def name_of(self, interaction: discord.Interaction, who: discord.abc.User | int) -> str:
        """The records hold no names, and a mention that pings nobody may show as a bare id."""
        person = await self._look_up(interaction, who) if isinstance(who, int) else who
        if person is None:
            return say("Unknown player")
        settings = await self.store.servers.settings(guild_of(interaction))
        await referee_of(settings.language)
        name = shown_name(person, settings.language, family_filter=settings.family_filter)
        return escaped(clipped(name, LONGEST_NAME))

    async def _look_up(
        self, interaction: discord.Interaction, player: int
    ) -> discord.abc.User | None:
        """As a member if it can, since a member may have a nickname."""
        if player == interaction.user.id:
            return interaction.user
        if interaction.guild and not permissions.needs_tokens(interaction):
            with suppress(*DISCORD_FAILURES):
                async with self.pacer.turn(Priority.REPLY):
                    return await interaction.guild.fetch_member(player)
        with suppress(*DISCORD_FAILURES):
            async with self.pacer.turn(Priority.REPLY):
                return await interaction.client.fetch_user(player)
        return None


def share_button(custom_id: str) -> Control:
    return button(say("Post to channel"), custom_id, emoji="📣")
