"""Keeps one table's messenger working: when to start, when to try again, and when to give up."""

import asyncio
import logging
import time
from contextlib import suppress

import discord

from bot.games.actions import SetAside
from bot.games.game import EndReason
from bot.games.refusals import Refusal
from bot.store import StoreError
from bot.tables import DiscordClock
from cogs.delivery import failures, permissions
from cogs.delivery.messenger import Messenger
from cogs.delivery.posts import is_fresh

log = logging.getLogger(__name__)

OUTAGE_PATIENCE = 2 * 60 * 60
OBSTACLE_PATIENCE = 10 * 60
_CHECK_AT_MOST_EVERY = 5


class Courier:
    def __init__(self, messenger: Messenger, clock: DiscordClock) -> None:
        self.messenger = messenger
        self.obstacle: str | None = None
        """What stops the bot from posting, in words for the players."""
        self._table = messenger.table
        self._clock = clock
        self._task: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._failures = 0
        self._failing_since: float | None = None
        self._checked_at = float("-inf")
        self._latest: discord.Interaction | None = None
        self._setting_aside = False

    def wake(self) -> None:
        if self._task is None and self._retry is None and not self._table.closed:
            self._task = asyncio.create_task(self._work())

    def heard(self, interaction: discord.Interaction) -> None:
        """Someone is at the table, so there is a way to tell them of an obstacle."""
        # It is kept for its token, and has been answered. Its message is most of its weight.
        interaction.message = interaction.data = None
        self._latest = interaction
        self.look_past_obstacle()

    def look_past_obstacle(self) -> None:
        if self.obstacle:
            self._try_again()

    def check_messages(self) -> None:
        if time.monotonic() >= self._checked_at + _CHECK_AT_MOST_EVERY:
            self._checked_at = time.monotonic()
            self.messenger.doubt()
            self.wake()

    async def stop(self) -> None:
        """Lets a request finish: cancelling one can hang all the others in discord.py."""
        if self._task:
            await asyncio.wait([self._task])
        if self._retry:
            self._retry.cancel()

    async def set_aside(self, reason: EndReason, detail: str = "") -> None:
        """Ends a game that nobody can be told about, and frees its channel and seats."""
        self._setting_aside = True
        try:
            await self._table.act(SetAside(self._clock.now(), reason, detail))
            await self._table.close()
        except (Refusal, StoreError):
            self._setting_aside = False
            self._retry_in(failures.back_off(self._failures + 1))

    async def _work(self) -> None:
        try:
            while self._may_work() and (chore := self.messenger.next_chore()):
                await chore()
                self._failures, self._failing_since, self.obstacle = 0, None, None
        except (*failures.DISCORD_FAILURES, failures.CannotEmbed, Refusal, StoreError) as error:
            await self._failed(error)
        except Exception:
            log.exception("Game %s hit a bug in its messages", self._table.game.id)
            await self._apologise()
        finally:
            self._task = None

    def _may_work(self) -> bool:
        return not (self._table.away or self._table.closed or self._setting_aside)

    async def _failed(self, error: Exception) -> None:
        game = self._table.game
        self._failures += 1
        if self._failing_since is None:
            self._failing_since = time.monotonic()
        failing_for = time.monotonic() - self._failing_since
        if self._failures == 1:
            log.warning("Game %s cannot post: %s", game.id, failures.describe(error))

        if failures.code_of(error) == failures.UNKNOWN_CHANNEL:
            await self.set_aside(EndReason.UNREACHABLE, "Its channel was deleted.")
        elif obstacle := self._obstacle_behind(error):
            await self._blocked(obstacle, OBSTACLE_PATIENCE - failing_for)
        elif failing_for < OUTAGE_PATIENCE:
            self._retry_in(failures.back_off(min(self._failures, 10)))
        else:
            await self.set_aside(EndReason.UNREACHABLE, "Discord could not be reached for hours.")

    def _obstacle_behind(self, error: Exception) -> str | None:
        code = failures.code_of(error)
        if failures.may_pass(error):
            return None
        if code in (failures.THREAD_LOCKED, failures.THREAD_ARCHIVED):
            return "This thread is locked. Someone with **Manage Threads** can unlock it."
        lacking = self.messenger.channel.lacking()
        if not lacking and self._latest:
            lacking = permissions.lacking_for(self._latest)
        if lacking:
            return permissions.ask_for(lacking)
        return f"Discord refuses my messages here ({failures.describe(error)})."

    async def _blocked(self, obstacle: str, patience: float) -> None:
        """A 4xx is not repeated, until a player or a change of permissions gives a reason to."""
        if patience <= 0 or self._table.game.ending:
            await self.set_aside(EndReason.UNREACHABLE, obstacle)
            return
        is_news = obstacle != self.obstacle
        self.obstacle = obstacle
        listener = self._latest if is_fresh(self._latest, self._clock.now()) else None
        self._latest = None
        self._retry_in(patience + 1)
        warning = f"⚠️ The game is waiting. {obstacle}"
        await self.messenger.channel.warn(warning, listener, in_channel=is_news)

    async def _apologise(self) -> None:
        if self._table.game.ending:
            await self.set_aside(EndReason.FAULT)
            return
        with suppress(Refusal):
            await self._table.act(SetAside(self._clock.now(), EndReason.FAULT))
        self._retry_in(0 if self._table.game.ending else failures.back_off(10))

    def _retry_in(self, seconds: float) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = asyncio.get_running_loop().call_later(seconds, self._try_again)

    def _try_again(self) -> None:
        if self._task:  # still reporting the last failure
            self._retry_in(0.1)
            return
        if self._retry:
            self._retry.cancel()
        self._retry = None
        self.wake()
