"""The base of a cog that players use: `@slash` marks a subcommand, and `@control` a control.

discord.py gives a slash command to one cog. Here several share each one, so a cog adds its
subcommands to the router's groups when it is loaded.
"""

import inspect
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.catalogue import say, speak, speaking
from cogs.kit.answers import tell
from cogs.kit.content import Content
from cogs.kit.failures import DISCORD_FAILURES, NotSent, describe
from cogs.kit.locales import language_of
from cogs.kit.router import Handler, Router

log = logging.getLogger(__name__)

Command = app_commands.Command[Any, ..., None]
Text = str | app_commands.locale_str


@dataclass(frozen=True, slots=True)
class Parameter:
    """An optional option of a command that is built from data."""

    name: str
    description: Text
    annotation: object
    choices: Mapping[str, Text] = field(default_factory=dict)
    """The name of each, by its value."""


@dataclass(eq=False)
class Cog(commands.Cog):
    """A subclass declares what else it needs as fields."""

    router: Router

    def __post_init__(self) -> None:
        # discord.py names a cog after its class, but some classes have a cog for each game.
        self.__cog_name__ = f"{self.family} {type(self).__name__}"

    @property
    def family(self) -> str:
        """The prefix of its controls."""
        raise NotImplementedError

    @property
    def group_name(self) -> str:
        """The slash command that its subcommands go under."""
        return self.family

    async def cog_load(self) -> None:
        self._added = self.subcommands()
        for command in self._added:
            self.router.group(self.group_name).add_command(command)
        for verb, handler in self._marked("control_verb"):
            self.router.controls[self.family, verb] = handler

    async def cog_unload(self) -> None:
        for command in self._added:
            self.router.group(self.group_name).remove_command(command.name)
        for verb, _ in self._marked("control_verb"):
            del self.router.controls[self.family, verb]

    def subcommands(self) -> list[Command]:
        return [
            app_commands.Command(name=name, description=description, callback=handler)
            for (name, description), handler in self._marked("subcommand")
        ]

    def build_command(
        self, name: str, description: Text, method: Handler, parameters: Sequence[Parameter]
    ) -> Command:
        """For options that come from data. `method` is given each one that was set, by name."""

        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            given = {key: value for key, value in options.items() if value is not None}
            await self.handle(interaction, partial(method, interaction, **given))

        # discord.py reads a command's options from its callback's signature.
        declare = partial(inspect.Parameter, kind=inspect.Parameter.POSITIONAL_OR_KEYWORD)
        declared = [declare(p.name, default=None, annotation=p.annotation) for p in parameters]
        signature = inspect.Signature([declare("interaction"), *declared])
        callback.__signature__ = signature  # type: ignore[attr-defined]
        for each in parameters:
            app_commands.describe(**{each.name: each.description})(callback)
            if choices := [app_commands.Choice(name=n, value=v) for v, n in each.choices.items()]:
                app_commands.choices(**{each.name: choices})(callback)
        return app_commands.Command(name=name, description=description, callback=callback)

    async def handle(
        self, interaction: discord.Interaction, handler: Handler, *, counts_late: bool = False
    ) -> None:
        """Runs the handler, unless its player could not be told what it did."""
        with self.router.pending.answering_in(interaction.channel_id or 0), speaking():
            if counts_late or self.router.can_answer(interaction.id):
                await self._answer(interaction, handler)
            if not interaction.response.is_done():
                await self.went_unanswered(interaction)
                return
        await self.router.answered(interaction)

    def language_for(self, interaction: discord.Interaction) -> str:
        return language_of(interaction.locale)

    async def went_unanswered(self, interaction: discord.Interaction) -> None:
        """The player saw "This interaction failed". A subclass sees that it costs them nothing."""

    async def _answer(self, interaction: discord.Interaction, handler: Handler) -> None:
        """Whatever the handler raises, the player gets an answer."""
        try:
            try:
                await speak(self.language_for(interaction))
                await handler()
            except DISCORD_FAILURES:
                raise
            except Exception as error:
                await tell(interaction, self.excuse(interaction, error))
        except NotSent:
            pass  # in an overload there are thousands, and logging each would add to it
        except DISCORD_FAILURES as error:
            log.warning("No answer reached channel %s: %s", interaction.channel_id, describe(error))

    def excuse(self, interaction: discord.Interaction, error: Exception) -> Content:
        """The answer to an interaction whose handler raised."""
        return Content(self.explain(error))

    def explain(self, error: Exception) -> str:
        """What to tell the player. A subclass explains the errors that it expects."""
        log.error("A bug in the cog %s", self.qualified_name, exc_info=error)
        return say(
            "Sorry, I hit a bug, and that may not have worked. `/{game} status` shows the game.",
            game=self.family,
        )

    def _marked(self, mark: str) -> list[tuple[Any, Handler]]:
        return [
            (getattr(method, mark), getattr(self, name))
            for name, method in inspect.getmembers(type(self), inspect.isfunction)
            if hasattr(method, mark)
        ]


def slash(
    description: str,
    name: str | None = None,
    *,
    counts_late: bool = False,
    is_control: bool = False,
) -> Callable[[Handler], Handler]:
    """`counts_late` is for words and moves, which count by Discord's stamp, answered or not.

    With `is_control`, a control whose verb is the command's name does the same.
    """

    def decorate(handler: Handler) -> Handler:
        named = name or handler.__name__.replace("_", "-")
        also = {"control_verb": named} if is_control else {}
        return _marked_as(handler, counts_late=counts_late, subcommand=(named, description), **also)

    return decorate


def control(verb: str, *, counts_late: bool = False) -> Callable[[Handler], Handler]:
    """The handler is given the interaction, then each detail of its `control_id` as a string."""
    return partial(_marked_as, counts_late=counts_late, control_verb=verb)


def _marked_as(handler: Handler, *, counts_late: bool, **marks: object) -> Handler:
    @wraps(handler)
    async def handle(cog: Cog, interaction: discord.Interaction, *args: Any, **kwargs: Any) -> None:
        bound = partial(handler, cog, interaction, *args, **kwargs)
        await cog.handle(interaction, bound, counts_late=counts_late)

    vars(handle).update(marks, counts_late=counts_late)
    return handle
