"""Draws pictures off the event loop, and gives up on them rather than delay a game."""

import asyncio
import logging
import time

from bot.art import Picture, Scene, draw

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 2
# Drawing competes with the games for Python's one lock, so it gets a share of the time.
_SHARE_OF_TIME = 0.2
_BURST_SECONDS = 5.0
_PATIENCE_SECONDS = 1.5


class Painter:
    def __init__(self) -> None:
        self._drawing: set[asyncio.Task[Picture | None]] = set()
        self._busy_until = 0.0

    async def paint(self, scene: Scene) -> Picture | None:
        """None if drawing fails or has fallen behind."""
        overspent = self._busy_until - time.monotonic() > _BURST_SECONDS / _SHARE_OF_TIME
        if overspent or len(self._drawing) >= _MOST_AT_ONCE:
            return None
        drawing = asyncio.create_task(self._draw(scene))
        self._drawing.add(drawing)
        drawing.add_done_callback(self._drawing.discard)
        await asyncio.wait([drawing], timeout=_PATIENCE_SECONDS)
        return drawing.result() if drawing.done() else None

    async def _draw(self, scene: Scene) -> Picture | None:
        try:
            picture, seconds = await asyncio.to_thread(_timed_draw, scene)
        except Exception:
            log.exception("Could not draw a %s", type(scene).__name__)
            return None
        self._busy_until = max(self._busy_until, time.monotonic()) + seconds / _SHARE_OF_TIME
        return picture


def _timed_draw(scene: Scene) -> tuple[Picture, float]:
    started = time.thread_time()
    return draw(scene), time.thread_time() - started
