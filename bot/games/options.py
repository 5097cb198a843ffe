"""How a game describes itself, so that settings, `start`, Play again and stats suit any game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Any

from bot.games.actions import Action
from bot.games.game import Game
from bot.games.refusals import Reason, Refusal
from bot.words import ENGLISH, LANGUAGES, Referee

Value = bool | int | str


@dataclass(frozen=True, slots=True)
class Number:
    name: str
    default: int
    least: int
    most: int
    at_start: bool = True
    """Whether `start` offers it."""
    is_setting: bool = True
    """Whether a server may change its default. Options of the other kinds are all settings."""

    def read(self, value: object) -> int:
        """A default outside the range means that the option is off."""
        if type(value) is not int or not (
            self.least <= value <= self.most or value == self.default
        ):
            raise ValueError(self.name)
        return value


@dataclass(frozen=True, slots=True)
class Choice:
    name: str
    default: str
    at_start: bool = True
    among: tuple[str, ...] = ()
    """Needed only if the default is not a member of an enum."""
    unlisted: str | None = None
    """A value that no menu offers, since a control of the game's own sets it."""

    @property
    def choices(self) -> list[str]:
        values = type(self.default) if isinstance(self.default, StrEnum) else self.among
        return [each for each in values if each != self.unlisted]

    def read(self, value: object) -> str:
        if self.unlisted and value == self.unlisted:
            return self.unlisted
        return self.choices[self.choices.index(str(value))]


@dataclass(frozen=True, slots=True)
class Switch:
    name: str
    default: bool
    at_start: bool = True

    def read(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise ValueError(self.name)
        return value


Option = Number | Choice | Switch
"""Its `read` gives a value as the game holds it, or raises ValueError."""

LANGUAGE = Choice("language", ENGLISH.code, among=tuple(LANGUAGES))
"""Each game may have it, and a server has one setting for them all."""


class RoundWord(Enum):
    """What a game calls one of the rounds in a player's `Tally`."""

    ROUND = auto()
    TURN = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Descriptor:
    game_type: type[Game]
    step: Callable[[Any, Action, Referee], Game]
    options_type: Callable[..., object]
    """The class of the game's `options` field, which has a field for each of `options`."""
    options: tuple[Option, ...]
    setting_prefix: str
    """Tells its options from other games' among a server's settings."""
    round_word: RoundWord
    has_daily: bool = False
    moot: Callable[[Any], Mapping[str, Reason]] = lambda options: {}
    """Given a game's options: those that the others leave with no effect, and why."""
    prepare: Callable[[Referee], object] = lambda referee: None
    """Builds whatever the game needs for a language. It runs once, off the event loop."""

    @property
    def start_options(self) -> list[Option]:
        return [option for option in self.options if option.at_start]

    def setting_name(self, option: Option) -> str:
        return option.name if option is LANGUAGE else self.setting_prefix + option.name

    def new_game(
        self, usual: Mapping[str, Value], overrides: Mapping[str, Value], **fields: Any
    ) -> Game:
        """An empty lobby, with the server's `usual` options wherever `start` overrode none."""
        fields["options"] = self.options_type(**self.read({**usual, **overrides}))
        return self.game_type(**fields, overrides=frozenset(overrides))

    def check_have_effect(self, game: Any, values: Mapping[str, Value]) -> None:
        """Refuses an option that the game, with these values, would ignore."""
        for name, reason in self.moot(replace(game.options, **self.read(values))).items():
            if name in values:
                raise Refusal(reason)

    def read(self, values: Mapping[str, Value]) -> dict[str, Value]:
        """As the game holds them."""
        given = (option for option in self.options if option.name in values)
        return {option.name: option.read(values[option.name]) for option in given}

    def overrides_of(self, game: Any) -> dict[str, Value]:
        """What `start` set. A game that did not record it keeps whatever is not the default."""
        values = {option: getattr(game.options, option.name) for option in self.start_options}
        if game.overrides is None:
            return {each.name: value for each, value in values.items() if value != each.default}
        return {each.name: value for each, value in values.items() if each.name in game.overrides}
