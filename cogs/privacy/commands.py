"""`privacy` and `forget-me`."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass

import discord
from discord import ButtonStyle

from bot.store import Store
from bot.tables import DiscordClock, Tables
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, control_id
from cogs.kit.text import lines, paragraphs
from cogs.privacy.page import privacy_page
from cogs.table.cog import FeatureCog
from cogs.table.services import Forgetting
from cogs.table.wording import privacy_button

_WARNING = paragraphs(
    "**Delete everything that I know about you?**",
    lines(
        "- Your stats, ratings and daily streak go, in every server.",
        "- You leave any game that you are in.",
        "- Other players' records stay as they are.",
        "- This lifts neither a bar nor a kick. A bar keeps your id until a manager lifts it, and "
        "a kick keeps it with that one game.",
    ),
    "This cannot be undone.",
)
_DONE = Content(
    "Done: your data is deleted. Messages that I have already posted stay where they are, "
    "and so does any bar or kick. "
    "If you play again, you start afresh."
)


@dataclass(eq=False)
class Privacy(FeatureCog):
    store: Store
    tables: Tables
    clock: DiscordClock
    forgettings: Sequence[Forgetting]

    @slash("What I keep about you, and for how long")
    async def privacy(self, interaction: discord.Interaction) -> None:
        await tell(interaction, privacy_page())

    @control("privacy")
    async def privacy_pressed(self, interaction: discord.Interaction) -> None:
        await tell(interaction, privacy_page())

    @slash("Delete everything that I keep about you. I ask first")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        delete = button("Delete my data", control_id(self.family, "forget"), ButtonStyle.danger)
        keep = button("Cancel", control_id(self.family, "keep-data"))
        await tell(interaction, Content(_WARNING, rows=[[delete, keep, privacy_button()]]))

    @control("keep-data")
    async def cancel_pressed(self, interaction: discord.Interaction) -> None:
        await tell_in_place(interaction, "Nothing was deleted.")

    @control("forget")
    async def delete_pressed(self, interaction: discord.Interaction) -> None:
        now, player = self.clock.time_of(interaction.id), interaction.user.id
        await interaction.response.defer()  # it searches every saved game
        await self.tables.forget(player)
        async with AsyncExitStack() as features:
            for forgetting in self.forgettings:
                await features.enter_async_context(forgetting(player))
            await self.store.forget(player, now)
        await interaction.edit_original_response(**_DONE.arguments())
