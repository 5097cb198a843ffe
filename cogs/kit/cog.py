"""The base of every cog: `@slash` marks a subcommand, and `@control` a button, menu or form."""

import inspect
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.games.catalog import GAMES
from bot.games.refusals import Refusal, TableReason
from bot.store import StoreError
from cogs.delivery.failures import DISCORD_FAILURES, describe
from cogs.kit.answers import tell

if TYPE_CHECKING:
    from cogs.hub import Hub

log = logging.getLogger(__name__)

Handler = Callable[..., Coroutine[Any, Any, None]]
Command = app_commands.Command[Any, ..., None]

_APOLOGY = "Sorry, I hit a bug, and that may not have worked. `/{game} status` shows the game."


@dataclass(frozen=True, slots=True)
class Parameter:
    """An optional option of a command that is built from data."""

    name: str
    description: str
    annotation: object
    choices: Mapping[str, str] = field(default_factory=dict)
    """The name of each, by its value."""


class Cog(commands.Cog):
    """Several cogs share one slash command, so they are mounted, not added to the bot."""

    def __init__(self, hub: "Hub", family: str = "wordspin") -> None:
        self.hub = hub
        self.family = family
        """The slash command that its subcommands go under, and the prefix of its controls."""

    def mount(self) -> None:
        group = self.slash_command()
        for command in (*self.built_commands(), *self.get_app_commands()):
            group.add_command(command)
        for event, listener in self.get_listeners():
            self.hub.bot.add_listener(listener, event)
        for name, method in inspect.getmembers(type(self), inspect.isfunction):
            if verb := getattr(method, "control_verb", None):
                self.hub.controls[self.family, verb] = getattr(self, name)

    def slash_command(self) -> app_commands.Group:
        return self.hub.slash_command(self.family)

    def built_commands(self) -> Sequence[Command]:
        """Subcommands whose options come from data, so that `@slash` cannot declare them."""
        return ()

    def build_command(
        self, name: str, description: str, method: Handler, parameters: Sequence[Parameter]
    ) -> Command:
        """`method` is given the interaction, then each option that was set as a keyword."""

        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            given = {key: value for key, value in options.items() if value is not None}
            await _answering(method)(self, interaction, **given)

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

    def explain(self, refusal: Refusal) -> str:
        return refusal.explain(self.family, GAMES[self.family].title)


def slash(description: str, name: str | None = None) -> Callable[[Handler], Command]:
    def decorate(handler: Handler) -> Command:
        named = name or handler.__name__.replace("_", "-")
        return app_commands.command(name=named, description=description)(_answering(handler))

    return decorate


def control(verb: str) -> Callable[[Handler], Handler]:
    """The handler is given the interaction, then each detail of its `control_id` as a string."""

    def decorate(handler: Handler) -> Handler:
        answering = _answering(handler)
        answering.control_verb = verb  # type: ignore[attr-defined]
        return answering

    return decorate


def _answering(handler: Handler) -> Handler:
    """Whatever the handler raises, the player gets an answer."""

    @wraps(handler)
    async def answer(cog: Cog, interaction: discord.Interaction, *args: Any, **kwargs: Any) -> None:
        try:
            await _explaining(cog, interaction, handler(cog, interaction, *args, **kwargs))
        except DISCORD_FAILURES as error:
            channel = interaction.channel_id
            log.warning("No answer reached channel %s: %s", channel, describe(error))
        cog.hub.heard(interaction)

    return answer


async def _explaining(cog: Cog, interaction: discord.Interaction, work: Awaitable[None]) -> None:
    try:
        await work
    except Refusal as refusal:
        await tell(interaction, cog.explain(refusal))
    except StoreError as error:
        log.error("%s", error)
        await tell(interaction, cog.explain(Refusal(TableReason.NOT_SAVED)))
    except DISCORD_FAILURES:
        raise
    except Exception:
        log.exception("A bug while answering in channel %s", interaction.channel_id)
        await tell(interaction, _APOLOGY.format(game=cog.family))
