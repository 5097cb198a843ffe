"""Play again: the same game or another, with the last one's table already seated."""

from dataclasses import dataclass, field
from typing import Any

import discord

from bot.catalogue import translatable
from bot.games.game import Game
from bot.games.nights import Hindrance
from bot.games.options import LANGUAGE
from bot.games.refusals import Refusal, TableReason
from bot.games.rematches import overrides_after, reseated
from cogs.kit.answers import tell
from cogs.kit.cog import control, slash
from cogs.table import threads
from cogs.table.categories import own_categories
from cogs.table.joining import JoiningCog


@dataclass(eq=False)
class PlayAgain(JoiningCog[Any]):
    _in_threads: dict[int, int] = field(default_factory=dict)
    """By the game that it follows, each one that Play again may have taken to a thread."""

    @slash(translatable("Open a lobby with the last game's players already seated"))
    async def play_again(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    @control("again")
    async def again_pressed(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    @control("switch")
    async def switch_pressed(self, interaction: discord.Interaction) -> None:
        await self._play_again(interaction)

    async def _play_again(self, interaction: discord.Interaction) -> None:
        """Everyone presses the same button: the first opens the lobby, and the rest join it."""
        channel = interaction.channel_id or 0
        last = await self.store.games.latest_in(channel)
        if not self.tables.in_channel(channel):
            try:
                await self._open_after(last, interaction)
                return
            except Refusal as refusal:
                if refusal.reason is not TableReason.CHANNEL_BUSY:
                    raise
        await self.take_seat(interaction, self.table_here(interaction))

    async def _open_after(self, last: Game | None, interaction: discord.Interaction) -> None:
        if last is None:
            raise Refusal(TableReason.NOTHING_TO_REPEAT)
        moved = self.tables.of_game(self._in_threads.get(last.id, 0))
        if moved and not moved.game.ending:
            await tell(interaction, threads.pointer(moved.game))
            return
        overrides = dict(overrides_after(last).get(self.family, {}))
        if LANGUAGE.name in (last.overrides or ()):  # the same people, even at the other game
            overrides[LANGUAGE.name] = last.language
        game = await self.new_game(interaction, overrides)
        if isinstance(last, self.game_type):
            own = await own_categories(self.store, last.guild)
            game = self.presenter.rematch(last, game, own)
        barred = dict.fromkeys(await self.store.bars.of(game.guild), Hindrance.BARRED)
        busy = () if game.is_slow else self.tables.people_playing()
        game = reseated(last, game, dict.fromkeys(busy, Hindrance.ELSEWHERE) | barred)
        if threads.wants_thread(interaction, game):
            self._in_threads[last.id] = game.id
        await self.open_lobby(interaction, game)
