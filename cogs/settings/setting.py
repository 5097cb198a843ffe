"""A server's settings, with their wording."""

from typing import Any

from bot.catalogue import translatable
from bot.games.options import LANGUAGE, Number, Switch
from bot.games.registry import DESCRIPTORS
from bot.store.servers import ServerSettings
from cogs.table.options import LANGUAGE_WORDS, OptionWords, Setting
from cogs.table.presenter import Presenter

FAMILY_FILTER = Setting(
    "family_filter",
    Switch("family_filter", ServerSettings().family_filter),
    OptionWords(
        translatable("Family filter"),
        in_settings=translatable("Mask slurs and obscenities, and score them 0"),
        note=translatable("Masks slurs and obscenities, in nicknames too. Such a word scores 0."),
    ),
)
SERVER_LANGUAGE = Setting(LANGUAGE.name, LANGUAGE, LANGUAGE_WORDS)


def settings_of(presenter: Presenter[Any]) -> list[Setting]:
    descriptor = DESCRIPTORS[presenter.game_type.kind]
    return [
        Setting(descriptor.setting_name(option), option, presenter.option_words[option.name])
        for option in descriptor.options
        if option is not LANGUAGE and (not isinstance(option, Number) or option.is_setting)
    ]
