"""The base of a cog that acts on one kind of game."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import discord

from bot.games.game import Game
from bot.games.refusals import Refusal, TableReason
from bot.tables import Change, Table
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import Cog
from cogs.kit.content import Content, button, control_id

if TYPE_CHECKING:
    from cogs.hub import Hub

G = TypeVar("G", bound=Game)


class GameCog(Cog, Generic[G]):
    def __init__(self, hub: "Hub", game_type: type[G]) -> None:
        super().__init__(hub, game_type.kind)
        self.game_type = game_type

    def who_and_when(self, interaction: discord.Interaction) -> tuple[float, int]:
        """The first two fields of a player's action."""
        return self.hub.time_of(interaction.id), interaction.user.id

    def table_here(self, interaction: discord.Interaction) -> Table[G]:
        table = self.hub.tables.in_channel(interaction.channel_id or 0)
        if table is None:
            raise Refusal(TableReason.NO_GAME)
        if not isinstance(table.game, self.game_type):
            raise Refusal(TableReason.OTHER_GAME, game=table.game.kind, title=table.game.title)
        return table

    def table_of(self, game: str) -> Table[G]:
        """For the game that a control names."""
        table = self.hub.tables.of_game(int(game))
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
        """Awaits the action, then confirms it in private.

        A press on one of the game's own messages gets no confirmation, as the message changes.
        """
        courier = self.hub.courier_of(table)
        key = courier.messenger.key_of(interaction.message.id) if interaction.message else None
        if key is None:
            game = (await acting).after
            said = confirmation if isinstance(confirmation, str) else confirmation(game)
            await tell_in_place(interaction, said)
            return
        try:
            with courier.messenger.answering(key, interaction):
                await acting
                await interaction.response.defer()
        finally:
            courier.wake()

    async def offer_to_move(
        self, interaction: discord.Interaction, held: Table[Any], to: Table[G] | None
    ) -> None:
        where = f"<#{held.game.channel}>"
        if held.game.guild != interaction.guild_id:
            where = "another server"
        text = (
            f"You already have a {self.game_type.title} seat in {where}. "
            "You can hold one at a time, so that I know where your DMs belong."
        )
        label = "Leave it and join here" if to else "Give up that seat"
        move = control_id(self.family, "move", held.game.id, to.game.id if to else "")
        await tell(
            interaction, Content(text, rows=[[button(label, move, discord.ButtonStyle.red)]])
        )
