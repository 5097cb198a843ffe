"""Keeps SimCord's clock in step with the real one."""

import asyncio
import logging
from time import perf_counter  # SimCord replaces `monotonic` with its own clock

import simcord

from bot.demo.world import World

log = logging.getLogger(__name__)

TICK_SECONDS = 0.2


async def keep_time(world: World, one_at_a_time: asyncio.Lock) -> None:
    """The clock waits for the first move, so that the lobby is still open for a late visitor."""
    while not world.moves:  # noqa: ASYNC110
        await asyncio.sleep(TICK_SECONDS)

    env = world.env
    real_start, simulated_start = perf_counter(), env.now()
    while True:
        async with one_at_a_time:
            behind = perf_counter() - real_start - (env.now() - simulated_start).total_seconds()
            try:
                await env.advance_time(max(behind, 0))
            except (simcord.SetupError, TimeoutError) as error:
                log.warning("The demo's clock missed a beat: %s", error)
        await asyncio.sleep(TICK_SECONDS)
