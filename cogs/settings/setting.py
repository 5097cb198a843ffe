"""One of a server's settings, with its wording."""

from dataclasses import dataclass
from typing import Any

from bot.catalogue import number, say, translatable
from bot.games.options import Choice, Option, Switch, Value
from bot.games.registry import DESCRIPTORS
from bot.store.servers import ServerSettings
from cogs.table.options import OptionWords
from cogs.table.presenter import Presenter


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    option: Option
    words: OptionWords

    @property
    def label(self) -> str:
        return say(self.words.label)

    @property
    def note(self) -> str | None:
        return say(self.words.note) if self.words.note else None

    def value_in(self, saved: ServerSettings) -> Value:
        return saved.value(self.name, self.option)

    def shown(self, saved: ServerSettings) -> str:
        value = self.value_in(saved)
        if isinstance(self.option, Switch):
            # Translators: the state of a setting, after its name.
            return say("on") if value else say("off")
        if isinstance(self.option, Choice):
            return say(self.words.choices[str(value)])
        return number(int(value))


FAMILY_FILTER = Setting(
    "family_filter",
    Switch("family_filter", ServerSettings().family_filter),
    OptionWords(
        translatable("Family filter"),
        in_settings=translatable("Mask slurs and obscenities, and score them 0"),
        note=translatable("Masks slurs and obscenities, in nicknames too. Such a word scores 0."),
    ),
)


def settings_of(presenter: Presenter[Any]) -> list[Setting]:
    descriptor = DESCRIPTORS[presenter.game_type.kind]
    return [
        Setting(descriptor.setting_name(option), option, presenter.option_words[option.name])
        for option in descriptor.options
    ]
