"""Every sentence that a player reads passes through here, so that it can be translated.

A sentence is written whole, in English, where it is used, with a `{name}` for each fact in it.
`scripts/catalogue` gathers them into `data/locales/messages.pot`.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import Literal

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

FOLDER = files("data") / "locales"


@dataclass(frozen=True, slots=True)
class Catalogue:
    locale: Locale
    translations: NullTranslations
    language: str = "en"
    """Its code, which also names its referee."""


ENGLISH = Catalogue(Locale("en", "GB"), NullTranslations())

_loaded = {ENGLISH.language: ENGLISH}
_catalogue = ContextVar("catalogue", default=ENGLISH)


def read_catalogue(language: str) -> Catalogue:
    compiled = BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return Catalogue(Locale(language), GNUTranslations(compiled), language)


async def speak(language: str) -> None:
    """Sets the language for the rest of this task, and for the tasks and threads that it starts."""
    if language not in _loaded:
        _loaded[language] = await asyncio.to_thread(read_catalogue, language)
    _catalogue.set(_loaded[language])


@contextmanager
def speaking(catalogue: Catalogue = ENGLISH) -> Iterator[None]:
    """Afterwards the language is as it was, whatever has been spoken meanwhile."""
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def spoken() -> str:
    return _catalogue.get().language


def say(sentence: str, /, **facts: object) -> str:
    """Braces in a fact, such as a player's name, stay as they are."""
    return _catalogue.get().translations.gettext(sentence).format_map(facts)


def plural(one: str, many: str, count: int, /, **facts: object) -> str:
    """The form of a sentence that suits `count`, which it may show as `{count}`."""
    sentence = _catalogue.get().translations.ngettext(one, many, count)
    return sentence.format_map({"count": number(count), **facts})


def translatable(sentence: str) -> str:
    """Marks a sentence that is kept in a table or a decorator, and given to `say` later."""
    return sentence


def listed(items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    """As in "A, B and C", or "A, B or C"."""
    return format_list(items, style, _catalogue.get().locale)


def number(value: float, *, decimals: int = 0) -> str:
    pattern = f"#,##0.{'0' * decimals}" if decimals else None
    return format_decimal(value, pattern, _catalogue.get().locale)


def percent(share: float) -> str:
    return format_percent(share, locale=_catalogue.get().locale)


def day_and_month(day: date) -> str:
    return format_skeleton("MMMMd", day, locale=_catalogue.get().locale)
