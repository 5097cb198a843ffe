"""Sends each button, menu and form to its handler, by its custom id."""

import discord

from cogs.kit.answers import custom_id_of, tell
from cogs.kit.cog import Cog

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Routing(Cog):
    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        family, _, rest = custom_id_of(interaction).partition(":")
        verb, *details = rest.split(":")
        if handler := self.hub.controls.get((family, verb)):
            await handler(interaction, *details)
        else:
            await tell(interaction, "That no longer does anything. Use the newest message.")
