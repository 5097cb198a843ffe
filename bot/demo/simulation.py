"""What SimCord has no setting for. The demo and the tests share this."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from discord import Locale
from simcord import Env, interactions

from cogs.kit.locales import language_of

# A pause this short is part of an action, so the action should still wait for it.
LONGEST_REAL_WAIT = 0.5


@contextmanager
def virtual_timers() -> Iterator[None]:
    """Inside this, a timer over half a second away fires only through `Env.advance_time`.

    Left alone, SimCord ends each action by sitting out, in real time, any timer that is due within
    five seconds. That hangs the demo's page near every deadline, and moves a test's clock.
    """
    # SimCord internals: this gives a virtual timer its real-time fallback. The version is pinned.
    schedule_fallback = Env._schedule_timer

    def schedule_if_near(env: Env, timer: Any, *details: Any) -> None:
        if timer.when - env._virtual_time <= LONGEST_REAL_WAIT:
            schedule_fallback(env, timer, *details)

    with patch.object(Env, "_schedule_timer", schedule_if_near):
        yield


@contextmanager
def discord_in(language: str) -> Iterator[None]:
    """Inside this, everyone has set Discord to that language."""
    locale = next(each for each in Locale if language_of(each) == language)
    # SimCord internals: it gives every interaction the locale en-US.
    base_payload = interactions.base_payload

    def in_language(*arguments: Any, **keywords: Any) -> Any:
        record, payload = base_payload(*arguments, **keywords)
        return record, payload | {"locale": locale.value}

    with patch.object(interactions, "base_payload", in_language):
        yield
