"""Every fault in one form, so that they can be mixed at random: each lasts for a `with` block."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Channel

BadDay = Callable[[], AbstractContextManager[object]]

NO_NEW_DMS = "40003 on opening DMs"


def bad_days(bot: BotProcess, channels: Sequence[Channel], seconds: float) -> dict[str, BadDay]:
    """`channels` are for those that strike only some, and `seconds` for those that say how long."""
    discord, faults = bot.discord, bot.discord.faults
    return {
        "silence, then a resume": partial(_silence, discord, resumable=True),
        "silence, then an identify": partial(_silence, discord, resumable=False),
        "late events": partial(_late_events, discord, 10),
        "late answers": partial(faults.delay_answers, 10),
        NO_NEW_DMS: faults.refuse_to_open_dms,
        "401s": faults.reject_token,
        "hung sends": partial(faults.hang_sends, *channels),
        "500s": partial(faults.fail_in, *channels),
        "a long 429 on an edit": partial(faults.limit_one_edit, retry_after=20),
        "a ban": partial(_ban, discord, seconds),
        "a low global limit": partial(_low_limit, discord, 5),
        "a stall": bot.suspended,
    }


@contextmanager
def _silence(discord: StandIn, *, resumable: bool) -> Iterator[None]:
    discord.gateway.silence(resumable=resumable)
    yield
    discord.gateway.drop(resumable=resumable)
    discord.gateway.reopen()


@contextmanager
def _late_events(discord: StandIn, seconds: float) -> Iterator[None]:
    discord.gateway.delay_frames(seconds)
    yield
    discord.gateway.delay_frames(0)


@contextmanager
def _ban(discord: StandIn, seconds: float) -> Iterator[None]:
    discord.faults.ban(seconds)
    yield
    discord.faults.ban(0)


@contextmanager
def _low_limit(discord: StandIn, limit: int) -> Iterator[None]:
    usual, discord.limits.global_limit = discord.limits.global_limit, limit
    yield
    discord.limits.global_limit = usual
