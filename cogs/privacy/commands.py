"""`privacy` and `forget-me`."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass

import discord
from discord import ButtonStyle

from bot.catalogue import say, translatable
from bot.store import Store
from bot.tables import DiscordClock, Tables
from cogs.kit.answers import tell, tell_in_place
from cogs.kit.cog import control, slash
from cogs.kit.content import Content, button, control_id
from cogs.privacy.page import privacy_page
from cogs.table.cog import FeatureCog
from cogs.table.services import Forgetting
from cogs.table.wording import privacy_button

_WARNING = translatable(
    "**Delete everything that I know about you?**\n\n"
    "- Your stats, ratings and daily streak go, in every server and chat.\n"
    "- You leave any game that you are in.\n"
    "- Other players' records stay as they are.\n"
    "- This lifts neither a bar nor a kick. A bar keeps your id until a manager lifts it, and "
    "a kick keeps it with that one game.\n\n"
    "This cannot be undone."
)
_DONE = translatable(
    "Done: your data is deleted. Messages that I have already posted stay where they are, "
    "and so does any bar or kick. If you play again, you start afresh."
)


@dataclass(eq=False)
class Privacy(FeatureCog):
    store: Store
    tables: Tables
    clock: DiscordClock
    forgettings: Sequence[Forgetting]

    @slash(translatable("What I keep about you, and for how long"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await tell(interaction, privacy_page())

    @control("privacy")
    async def privacy_pressed(self, interaction: discord.Interaction) -> None:
        await tell(interaction, privacy_page())

    @slash(translatable("Delete everything that I keep about you. I ask first"), is_control=True)
    async def forget_me(self, interaction: discord.Interaction) -> None:
        delete = button(
            say("Delete my data"), control_id(self.family, "forget"), ButtonStyle.danger
        )
        keep = button(say("Cancel"), control_id(self.family, "keep-data"))
        await tell(interaction, Content(say(_WARNING), rows=[[delete, keep, privacy_button()]]))

    @control("keep-data")
    async def cancel_pressed(self, interaction: discord.Interaction) -> None:
        await tell_in_place(interaction, say("Nothing was deleted."))

    @control("forget")
    async def delete_pressed(self, interaction: discord.Interaction) -> None:
        now, player = self.clock.time_of(interaction.id), interaction.user.id
        await interaction.response.defer()  # it searches every saved game
        await self.tables.forget(player)
        async with AsyncExitStack() as features:
            for forgetting in self.forgettings:
                await features.enter_async_context(forgetting(player))
            await self.store.forget(player, now)
        await interaction.edit_original_response(**Content(say(_DONE)).arguments())
