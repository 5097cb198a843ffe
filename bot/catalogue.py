"""Every sentence that a player reads passes through here, so that it can be translated.

A sentence is written whole, in English, where it is used, with a `{name}` for each fact in it.
`scripts/catalogue` gathers them into `data/locales/messages.pot`.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from gettext import NullTranslations
from typing import Literal

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent


@dataclass(frozen=True, slots=True)
class Language:
    locale: Locale
    translations: NullTranslations


ENGLISH = Language(Locale("en", "GB"), NullTranslations())

_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Sets the language for this task, and for the tasks and threads that it starts."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def say(sentence: str, /, **facts: object) -> str:
    """Braces in a fact, such as a player's name, stay as they are."""
    return _language.get().translations.gettext(sentence).format_map(facts)


def plural(one: str, many: str, count: int, /, **facts: object) -> str:
    """The form of a sentence that suits `count`, which it may show as `{count}`."""
    sentence = _language.get().translations.ngettext(one, many, count)
    return sentence.format_map({"count": number(count), **facts})


def translatable(sentence: str) -> str:
    """Marks a sentence that is kept in a table or a decorator, and given to `say` later."""
    return sentence


def listed(items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    """As in "A, B and C", or "A, B or C"."""
    return format_list(items, style, _language.get().locale)


def number(value: float, *, decimals: int = 0) -> str:
    pattern = f"#,##0.{'0' * decimals}" if decimals else None
    return format_decimal(value, pattern, _language.get().locale)


def percent(share: float) -> str:
    return format_percent(share, locale=_language.get().locale)


def day_and_month(day: date) -> str:
    return format_skeleton("MMMMd", day, locale=_language.get().locale)
