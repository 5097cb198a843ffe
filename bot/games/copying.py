"""A quicker `dataclasses.replace`, for the copies that every word and press makes."""

from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def changed(value: T, /, **changes: Any) -> T:
    """For a frozen dataclass with slots and no `__post_init__`, which would not be called."""
    kind: Any = type(value)
    copy: T = object.__new__(kind)
    put = object.__setattr__
    for name in _field_names(kind):
        put(copy, name, getattr(value, name))
    for name, new in changes.items():
        put(copy, name, new)
    return copy


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind))
