"""A game's options in words, and as the options of a slash command."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from discord import app_commands

from bot.catalogue import say
from bot.games.options import Choice, Number, Option
from cogs.kit.cog import Parameter


@dataclass(frozen=True, slots=True)
class OptionWords:
    """Each is `translatable`. The lengths leave room for a language that is 40% longer."""

    label: str
    """In the settings panel and its form. At most 32 characters."""
    at_start: str = ""
    """Describes it as an option of `start`. `{default}` is its default. At most 70 characters."""
    in_settings: str = ""
    """Describes it as an option of `settings`, beside other games'. At most 70 characters."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """The name of each choice, by its value. At most 70 characters."""
    note: str | None = None
    """What a manager should know before changing it."""


def parameter_for(option: Option, words: OptionWords, name: str, description: str) -> Parameter:
    """`description` is one of `words`. Discord enforces the range and the choices."""
    description = say(description, default=option.default)
    match option:
        case Number(least=least, most=most):
            return Parameter(name, description, app_commands.Range[int, least, most])
        case Choice():
            return Parameter(name, description, str, choices_of(option, words))
    return Parameter(name, description, bool)


def choices_of(option: Choice, words: OptionWords) -> dict[str, str]:
    return {each.value: say(words.choices[each]) for each in option.choices}
