"""`status` and `rules`: the commands that change nothing."""

from dataclasses import replace
from typing import Any

import discord

from bot.games.refusals import Refusal, TableReason
from cogs.delivery import permissions
from cogs.kit.answers import tell
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, link
from cogs.kit.text import lines
from cogs.privacy.page import privacy_button
from cogs.table.game_cog import GameCog


class Looking(GameCog[Any]):
    @slash("The whole table as text: the scores, and what to do now")
    async def status(self, interaction: discord.Interaction) -> None:
        channel = interaction.channel_id or 0
        now = self.hub.time_of(interaction.id)
        table = self.hub.tables.in_channel(channel)
        game = table.game if table else await self.hub.store.games.latest_in(channel)
        if game is None:
            raise Refusal(TableReason.NO_GAME)
        if game.faulted:
            raise Refusal(TableReason.FAULT)
        content = Content(self.hub.presenters[game.kind].status(game, now))
        if table:
            self.hub.courier_of(table).check_messages()
            lacking = permissions.lacking_for(interaction)
            content = replace(
                content,
                text=lines(content.text, f"⚠️ {permissions.ask_for(lacking)}" if lacking else None),
                rows=[[link("Go to the game", self.hub.link_to_game(table))]],
            )
        await tell(interaction, content)

    @slash("How to play, on one page")
    async def rules(self, interaction: discord.Interaction) -> None:
        await self._show_rules(interaction)

    @control("rules")
    async def rules_pressed(self, interaction: discord.Interaction) -> None:
        await self._show_rules(interaction)

    async def _show_rules(self, interaction: discord.Interaction) -> None:
        content, scene = self.hub.presenters[self.family].rules()
        content = replace(content, rows=[*content.rows, [privacy_button()]])
        may_attach = interaction.app_permissions.attach_files
        await tell(
            interaction, content, await self.hub.painter.paint(scene) if may_attach else None
        )
