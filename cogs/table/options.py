"""A game's options in words, and as the options of a slash command."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from discord import app_commands

from bot.catalogue import number, say, translatable
from bot.games.game import Game
from bot.games.options import Choice, Number, Option, Switch, Value
from bot.words import LANGUAGES
from cogs.kit.cog import Parameter
from cogs.kit.content import Control, button, control_id
from cogs.kit.locales import described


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
    """The name of each choice, by its value. At most 70 characters.

    A number that has these is picked from a menu in a panel, and not typed.
    """
    note: str | None = None
    """What a manager should know before changing it."""
    own_control: Callable[[Any], Control | None] | None = None
    """Given the game, a further menu or button for its lobby's Options. The game handles it."""


LANGUAGE_WORDS = OptionWords(
    translatable("Language"),
    at_start=translatable("The language of the words and the cards (usually the server's)"),
    in_settings=translatable("The language of new games and of the daily spin"),
    choices={code: each.name for code, each in LANGUAGES.items()},
)
LANGUAGE_CHOICES = [
    app_commands.Choice(name=each.name, value=each.code) for each in LANGUAGES.values()
]


@dataclass(frozen=True, slots=True)
class Setting:
    """An option with its wording, under the name that a panel knows it by."""

    name: str
    option: Option
    words: OptionWords

    @property
    def label(self) -> str:
        return say(self.words.label)

    @property
    def note(self) -> str | None:
        return say(self.words.note) if self.words.note else None

    @property
    def is_typed(self) -> bool:
        return isinstance(self.option, Number) and not self.words.choices

    def shown(self, value: Value) -> str:
        if isinstance(self.option, Switch):
            # Translators: the state of a setting, after its name.
            return say("on") if value else say("off")
        if self.words.choices:
            return say(self.words.choices[str(value)])
        return number(int(value))

    def line(self, value: Value) -> str:
        return f"{self.label} · **{self.shown(value)}**"


def options_button(game: Game) -> Control:
    return button(say("Options"), control_id(game.kind, "options", game.id))


def parameter_for(option: Option, words: OptionWords, name: str, sentence: str) -> Parameter:
    """`sentence` is one of `words`. Discord enforces the range and the choices."""
    description = described(sentence, default=option.default)
    match option:
        case Number(least=least, most=most):
            return Parameter(name, description, app_commands.Range[int, least, most])
        case Choice():
            choices = {str(each): words.choices[each] for each in option.choices}
            return Parameter(name, description, str, choices)
    return Parameter(name, description, bool)


def choices_of(option: Choice, words: OptionWords) -> dict[str, str]:
    return {str(each): say(words.choices[each]) for each in option.choices}
