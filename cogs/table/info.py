"""`status` and `rules`: the commands that change nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.catalogue import say, translatable
from bot.games.refusals import Refusal, TableReason
from bot.store import Store
from cogs.delivery import permissions
from cogs.delivery.painter import Painter
from cogs.kit.answers import tell
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, link
from cogs.kit.text import lines
from cogs.table.game_cog import GameCog, link_to_game
from cogs.table.honours import own_night_line
from cogs.table.menu import menu_rows, with_command_buttons
from cogs.table.obstacles import ask_for
from cogs.table.presenter import Presenter
from cogs.table.wording import privacy_button


@dataclass(eq=False)
class Info(GameCog[Any]):
    store: Store
    painter: Painter
    presenters: Mapping[str, Presenter[Any]]
    """Of every game, since `status` shows whichever is in the channel."""

    @slash(translatable("The whole table as text: the scores, and what to do now"))
    async def status(self, interaction: discord.Interaction) -> None:
        await self._show_status(interaction)

    @control("menu")
    async def menu_pressed(self, interaction: discord.Interaction) -> None:
        await self._show_status(interaction)

    @control("carry-on")
    async def carry_on_pressed(self, interaction: discord.Interaction, game: str) -> None:
        """It is wanted only for its token, which even a game that is over may be waiting for."""
        if table := self.tables.of_game(int(game)):
            async with self.messengers.of(table).answering(interaction):
                pass
        if not interaction.response.is_done():
            await self._show_status(interaction)

    async def _show_status(self, interaction: discord.Interaction) -> None:
        channel = interaction.channel_id or 0
        now = self.clock.time_of(interaction.id)
        table = self.tables.in_channel(channel)
        game = table.game if table else await self.store.games.latest_in(channel)
        if game is None:
            raise Refusal(TableReason.NO_GAME)
        if game.faulted:
            raise Refusal(TableReason.FAULT)
        status = self.presenters[game.kind].status_for(game, now, interaction.user.id)
        content = Content(lines(own_night_line(game, interaction.user.id), status))
        if table:
            messenger = self.messengers.of(table)
            messenger.check_messages()
            lacking = permissions.lacking_for(interaction)
            content = replace(
                content,
                text=lines(
                    content.text, f"⚠️ {ask_for(lacking)}" if lacking else messenger.why_waiting()
                ),
                rows=[[link(say("Go to the game"), link_to_game(table))]],
            )
        if game.needs_buttons:
            content = replace(content, rows=[*content.rows, *menu_rows(game, interaction.user.id)])
            content = with_command_buttons(content, game)
        await tell(interaction, content)

    @slash(translatable("How to play, on one page"))
    async def rules(self, interaction: discord.Interaction) -> None:
        await self._show_rules(interaction)

    @control("rules")
    async def rules_pressed(self, interaction: discord.Interaction) -> None:
        await self._show_rules(interaction)

    async def _show_rules(self, interaction: discord.Interaction) -> None:
        has_dms = not permissions.needs_tokens(interaction)
        content, scene = self.presenter.rules() if has_dms else self.presenter.rules_without_dms()
        content = replace(content, rows=[*content.rows, [privacy_button()]])
        picture = None
        if scene and interaction.app_permissions.attach_files:
            picture = await self.painter.paint(scene)
        await tell(interaction, content, picture)
