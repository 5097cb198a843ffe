"""A long list, a page at a time."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

from bot.catalogue import number, say
from cogs.kit.content import Control, button

T = TypeVar("T")


def page_of(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], int, int]:
    """The items on the nearest page that exists, its number, and the last page's number."""
    last = max(1, ceil(len(items) / size))
    page = max(1, min(page, last))
    return items[(page - 1) * size : page * size], page, last


def page_buttons(page: int, last: int, control_for: Callable[[int], str]) -> list[Control]:
    if last == 1:
        return []
    # Translators: a button that turns the page.
    previous = button(say("Previous"), control_for(page - 1))
    # Translators: a button that turns the page.
    following = button(say("Next"), control_for(page + 1))
    return [previous._replace(disabled=page == 1), following._replace(disabled=page == last)]


def page_footnote(page: int, last: int, note: str) -> str:
    """The note, after the page's number if there are several pages."""
    if last == 1:
        return note
    return say("Page {page} of {last}. {note}", page=number(page), last=number(last), note=note)
