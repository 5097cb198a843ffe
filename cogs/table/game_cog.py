"""The base of a cog that acts on one kind of game."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import discord

from bot.games.actions import Stay
from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from bot.tables import Change, DiscordClock, Table, Tables
from cogs.delivery.permissions import needs_tokens
from cogs.kit.answers import tell_in_place
from cogs.kit.content import Content
from cogs.kit.text import link_to
from cogs.table.cog import FeatureCog
from cogs.table.menu import with_command_buttons
from cogs.table.messengers import Messengers
from cogs.table.presenter import Presenter
from cogs.table.refusals import Sentences

G = TypeVar("G", bound=Game)


@dataclass(eq=False)
class GameCog(FeatureCog, Generic[G]):
    presenter: Presenter[G]
    tables: Tables
    messengers: Messengers
    clock: DiscordClock

    @property
    def game_type(self) -> type[G]:
        return self.presenter.game_type

    @property
    def family(self) -> str:
        return self.game_type.kind

    @property
    def refusals(self) -> Sentences:
        return self.presenter.refusals

    def language_for(self, interaction: discord.Interaction) -> str:
        table = self.tables.in_channel(interaction.channel_id or 0)
        return table.game.language if table else super().language_for(interaction)

    def who_and_when(self, interaction: discord.Interaction) -> tuple[float, int]:
        """The first two fields of a player's action: the time, then the player."""
        return self.clock.time_of(interaction.id), interaction.user.id

    async def went_unanswered(self, interaction: discord.Interaction) -> None:
        table = self.tables.in_channel(interaction.channel_id or 0)
        if table and table.game.seat_of(interaction.user.id):
            pressed_at, player = self.who_and_when(interaction)
            table.unanswered[player] = pressed_at
            with suppress(Refusal):
                await table.excuse_unanswered()

    def excuse(self, interaction: discord.Interaction, error: Exception) -> Content:
        content = super().excuse(interaction, error)
        if interaction.command or not needs_tokens(interaction):  # so they have the commands
            return content
        table = self.tables.in_channel(interaction.channel_id or 0)
        return with_command_buttons(content, table.game if table else None)

    async def note_presence(self, interaction: discord.Interaction, table: Table[G]) -> None:
        """Claims a seat that Play again kept, whatever becomes of the move that they are making."""
        if (seat := table.game.seat_of(interaction.user.id)) and seat.carried:
            await table.act(Stay(*self.who_and_when(interaction)))

    def table_here(self, interaction: discord.Interaction) -> Table[G]:
        table = self.tables.in_channel(interaction.channel_id or 0)
        if table is None:
            raise Refusal(TableReason.NO_GAME)
        if not isinstance(table.game, self.game_type):
            raise Refusal(TableReason.OTHER_GAME, game=table.game.kind, title=table.game.title)
        return table

    def table_of(self, game: str) -> Table[G]:
        """For the game that a control names."""
        table = self.tables.of_game(int(game))
        if table is None or table.game.ending:
            raise Refusal(TableReason.GAME_OVER)
        return table

    async def answer(
        self,
        interaction: discord.Interaction,
        table: Table[G],
        acting: Awaitable[Change[G]],
        confirmation: str | Callable[[G], Content | str],
    ) -> None:
        """Awaits the action, and confirms it in private unless the pressed message will show it."""
        async with self.messengers.of(table).answering(interaction):
            game = (await acting).after
        if not interaction.response.is_done():
            said = confirmation if isinstance(confirmation, str) else confirmation(game)
            await tell_in_place(interaction, said)


def link_to_game(table: Table[Any]) -> str:
    """To its newest message."""
    return link_to(table.game.guild, table.game.channel, max(table.posts.values(), default=None))
