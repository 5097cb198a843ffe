"""The base of a cog that opens games."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace

import discord

from bot.catalogue import say, speak
from bot.games import seating
from bot.games.game import Game
from bot.games.options import Descriptor, Value
from bot.games.refusals import Refusal, TableReason
from bot.games.registry import DESCRIPTORS
from bot.store import Store
from bot.store.referees import referee_of
from bot.tables import SeatedElsewhere, Table
from bot.tables.tables import MOST_GAMES_IN_A_SERVER
from cogs.delivery import permissions
from cogs.delivery.pacer import Pacer
from cogs.kit.answers import announce, tell
from cogs.kit.content import Content, button, control_id
from cogs.kit.names import shown_name
from cogs.table import threads
from cogs.table.admission import Admission
from cogs.table.categories import own_categories
from cogs.table.cog import guild_of
from cogs.table.game_cog import G, GameCog


@dataclass(eq=False)
class OpeningCog(GameCog[G]):
    store: Store
    pacer: Pacer
    admission: Admission

    @property
    def descriptor(self) -> Descriptor:
        return DESCRIPTORS[self.family]

    async def new_game(self, interaction: discord.Interaction, overrides: Mapping[str, Value]) -> G:
        """A lobby in which whoever asked is seated, if they may start one here. It is not open."""
        guild, (at, starter) = guild_of(interaction), self.who_and_when(interaction)
        settings = await self.store.servers.settings(guild)
        game = self.descriptor.new_game(
            settings.options_for(self.descriptor),
            overrides,
            id=interaction.id,
            guild=guild,
            channel=interaction.channel_id or 0,
            starter=starter,
            seed=secrets.randbits(63),
            active_at=at,
            by_token=permissions.needs_tokens(interaction),
            family_filter=settings.family_filter,
        )
        assert isinstance(game, self.game_type)
        _check_permissions(interaction)
        if not self.admission.has_room:
            raise Refusal(TableReason.BUSY)
        if busy := self.tables.in_channel(game.channel):
            self.messengers.of(busy).check_messages()
        else:
            seating.check_may_start(await self.store.games.latest_in(game.channel), starter, at)
        game = game.with_categories(await own_categories(self.store, guild))
        await referee_of(game.language)
        await speak(game.language)
        name = shown_name(interaction.user, game.language, family_filter=game.family_filter)
        return seating.seat(game, starter, name)

    async def open_lobby(self, interaction: discord.Interaction, game: G) -> None:
        try:
            await self.open(interaction, game)
        except SeatedElsewhere as elsewhere:
            held = elsewhere.table.game
            move = control_id(self.family, "move", held.id, "")
            await self.offer_to_move(interaction, held, say("Give up that seat"), move)

    async def open(self, interaction: discord.Interaction, game: G) -> None:
        """Answers with the game's first card, or with the way to its thread."""
        if thread := await self.thread_for(interaction, game):
            table = await self.open_in(thread, game)
            await announce(interaction, threads.pointer(table.game))
            return
        table = await self.tables.open(game)
        await self.messengers.of(table).answer_with_next_card(interaction)
        if threads.wants_thread(interaction, game) and interaction.response.is_done():
            await tell(interaction, threads.why_no_thread(interaction))

    async def thread_for(self, interaction: discord.Interaction, game: Game) -> int | None:
        """The bot cannot delete a thread, so it opens none for a game that will be refused."""
        if not threads.wants_thread(interaction, game):
            return None
        await self.store.bars.check_not_barred(game.guild, game.starter)
        if sum(each.game.guild == game.guild for each in self.tables) >= MOST_GAMES_IN_A_SERVER:
            return None
        return await threads.open_thread(interaction, game, self.pacer)

    async def open_in(self, thread: int, game: G) -> Table[G]:
        table = await self.tables.open(replace(game, channel=thread))
        self.messengers.of(table).wake()
        return table

    async def offer_to_move(
        self, interaction: discord.Interaction, held: Game, label: str, custom_id: str
    ) -> None:
        """For someone with a seat elsewhere. The button gives it up."""
        if held.guild == interaction.guild_id:
            text = say(
                "You already have a {title} seat in <#{channel}>. "
                "You can hold one at a time, so that I know where your DMs belong.",
                title=held.title,
                channel=held.channel,
            )
        else:
            text = say(
                "You already have a {title} seat somewhere else. "
                "You can hold one at a time, so that I know where your DMs belong.",
                title=held.title,
            )
        move = button(label, custom_id, discord.ButtonStyle.red)
        await tell(interaction, Content(text, rows=[[move]]))


def _check_permissions(interaction: discord.Interaction) -> None:
    if permissions.forces_private(interaction):
        link = permissions.invite_link(interaction.application_id)
        raise Refusal(TableReason.FORCED_PRIVATE, link=link)
    if not permissions.needs_tokens(interaction) and permissions.is_shut_out_of_thread(interaction):
        raise Refusal(TableReason.NOT_IN_THREAD)
    lacking = permissions.lacking_for(interaction)
    if lacking and lacking != [permissions.ATTACH_FILES]:
        raise Refusal(TableReason.CANNOT_PLAY_HERE, lacking=lacking)
