"""`/wordspin-admin`: barring a member from a server's games."""

from dataclasses import dataclass
from functools import partial
from math import ceil

import discord
from discord import app_commands

from bot.games.refusals import Refusal
from bot.store import Store
from bot.tables import DiscordClock, Tables
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, control_id
from cogs.kit.text import lines, paragraphs
from cogs.settings.access import SettingsReason, managed_guild
from cogs.settings.refusals import REFUSALS
from cogs.table.cog import FeatureCog
from cogs.table.ranking import page_buttons, page_number

_PAGE_SIZE = 25


@dataclass(eq=False)
class Admin(FeatureCog):
    refusals = REFUSALS

    store: Store
    tables: Tables
    clock: DiscordClock

    @property
    def group_name(self) -> str:
        """A command of its own, since Discord hides only whole commands."""
        return "wordspin-admin"

    async def cog_load(self) -> None:
        description = "Look after this server's games (needs Manage Server)"
        self.router.add_group(self.group_name, description, discord.Permissions(manage_guild=True))
        await super().cog_load()

    @slash("Keep a member out of this server's games and its daily ranking")
    @app_commands.describe(player="Who to bar. They leave any game that they are in")
    async def bar(self, interaction: discord.Interaction, player: discord.User) -> None:
        guild = managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        if player.bot:
            raise Refusal(SettingsReason.BOT_BARRED)
        if player.id == interaction.user.id:
            raise Refusal(SettingsReason.OWN_BAR)
        is_new = await self.store.bars.add(guild, player.id)
        at = self.clock.time_of(interaction.id)
        left, kept = await self.tables.expel(guild, player.id, interaction.user.id, at)
        who = player.mention
        text = lines(
            f"⛔ {who} is barred from this server's games and its daily ranking."
            if is_new
            else f"{who} was already barred.",
            *(f"They are out of the game in <#{channel}>." for channel in left),
            *(
                f"I could not take them out of the game in <#{channel}>. Try `kick` there."
                for channel in kept
            ),
            "`/wordspin-admin unbar` lifts the bar.",
        )
        await tell(interaction, text)

    @slash("Let a barred member play here again")
    @app_commands.describe(player="Whose bar to lift")
    async def unbar(self, interaction: discord.Interaction, player: discord.User) -> None:
        guild = managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        if not await self.store.bars.remove(guild, player.id):
            raise Refusal(SettingsReason.NOT_BARRED)
        await tell(interaction, f"✅ {player.mention} is no longer barred.")

    @slash("List the members who are barred from this server's games")
    async def barred(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, 1)

    @control("barred")
    async def turned(self, interaction: discord.Interaction, page: str) -> None:
        await self._show(interaction, int(page))

    async def _show(self, interaction: discord.Interaction, page: int) -> None:
        """As text, since in an embed a phone may show a mention as a bare number."""
        guild = managed_guild(interaction, SettingsReason.NOT_AN_ADMIN)
        barred = await self.store.bars.of(guild)
        last = max(1, ceil(len(barred) / _PAGE_SIZE))
        page = max(1, min(page, last))
        shown = barred[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]
        text = paragraphs(
            "⛔ **Barred members**",
            lines(*(f"- <@{player}>" for player in shown)) or "Nobody is barred.",
            f"-# {page_number(page, last)}`/wordspin-admin unbar` lifts a bar." if shown else None,
        )
        action = partial(control_id, self.family)
        turning = page_buttons(page, last, partial(action, "barred"))
        rows = [[*turning, button("Settings", action("settings"))]]
        await tell_in_place(interaction, Content(text, rows=rows))
