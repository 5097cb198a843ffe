"""Holds the slash commands that cogs share, and sends each control to its handler by its id."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.catalogue import say, speak
from cogs.kit.answers import custom_id_of, tell
from cogs.kit.locales import language_of
from cogs.kit.pending import Pending

Handler = Callable[..., Coroutine[Any, Any, None]]

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(
        self,
        tree: app_commands.CommandTree[Any],
        pending: Pending,
        can_answer: Callable[[int], bool],
        answered: Callable[[discord.Interaction], Awaitable[None]],
    ) -> None:
        self.pending = pending
        self.can_answer = can_answer
        """Whether an answer to the interaction with this id could still arrive in time."""
        self.answered = answered
        """Told of each interaction, once it has been answered."""
        self.controls: dict[tuple[str, str], Handler] = {}
        """By a control's family and verb."""
        self._tree = tree

    def add_group(
        self,
        name: str,
        description: str | app_commands.locale_str,
        shown_to: discord.Permissions | None = None,
    ) -> None:
        """One that is `shown_to` some members is for servers with the bot. The rest go anywhere."""
        anywhere = shown_to is None
        group = app_commands.Group(
            name=name,
            description=description,
            guild_only=not anywhere,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=anywhere, private_channel=anywhere
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=anywhere),
            default_permissions=shown_to,
        )
        self._tree.add_command(group)

    def group(self, name: str) -> app_commands.Group:
        if not isinstance(group := self._tree.get_command(name), app_commands.Group):
            raise LookupError(f"There is no /{name} to put subcommands under")
        return group

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        family, _, rest = custom_id_of(interaction).partition(":")
        verb, *details = rest.split(":")
        if handler := self.controls.get((family, verb)):
            await handler(interaction, *details)
        elif self.can_answer(interaction.id):
            await speak(language_of(interaction.locale))
            await tell(interaction, say("That no longer does anything. Use the newest message."))
