"""Python's own settings, for thousands of games in one process."""

import gc
import sys

_ALLOCATIONS_PER_COLLECTION = 20_000
_SWITCH_THREADS_SECONDS = 0.001


def adjust_interpreter() -> None:
    # At Python's usual pace, each request in flight is taken for a lasting object. That brings on
    # full collections, which with thousands of games stop everything for up to a second.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    # The database's thread waits this long for Python's lock, several times in each statement.
    sys.setswitchinterval(_SWITCH_THREADS_SECONDS)


def spare_the_collector() -> None:
    """What start-up has loaded is there for good, so no collection need look through it."""
    gc.collect()
    gc.freeze()
