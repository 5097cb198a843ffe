"""Keeps one game's messages in step with it, and tells the game what becomes of them."""

import logging
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.catalogue import say, speak
from bot.games.actions import BallotShown, BallotVanished, Recount, SetAside, Shown, Vanished, Vote
from bot.games.ballots import Mark
from bot.games.game import IDLE_SECONDS, Cause, EndReason, Game, Obstacle
from bot.games.patience import SLOW
from bot.games.refusals import Refusal
from bot.store import Store, StoreError
from bot.store.referees import referee_of
from bot.tables import DiscordClock, Table
from bot.words import HouseRuling
from cogs.delivery import permissions
from cogs.delivery.cards import Card, Moment, ballot_key
from cogs.delivery.messenger import Messenger
from cogs.delivery.pacer import Pacer
from cogs.delivery.place import CastVote, Place, Render
from cogs.delivery.retry_loop import RetryLoop
from cogs.kit import failures
from cogs.kit.content import Content
from cogs.kit.stamps import is_fresh
from cogs.kit.text import lines
from cogs.table.announcements import announcement_cards
from cogs.table.endings import ENDING, apology_card, ending_card
from cogs.table.menu import with_command_buttons, with_menu_button, with_plea_for_a_press
from cogs.table.obstacles import CANNOT_POST, CANNOT_SAVE, CATCHING_UP, ask_for, obstacle_text
from cogs.table.presenter import Presenter
from cogs.table.roll_call import with_roll_call

log = logging.getLogger(__name__)

OUTAGE_PATIENCE = 2 * 60 * 60
OBSTACLE_PATIENCE = 10 * 60
_CHECK_AT_MOST_EVERY = 5
_NO_STEP = -1


class GameMessenger(Messenger):
    def __init__(
        self,
        table: Table[Any],
        presenter: Presenter[Any],
        place: Place,
        *,
        store: Store,
        clock: DiscordClock,
        pacer: Pacer,
        bot_id: int,
    ) -> None:
        self._table = table
        super().__init__(place, pacer, clock, since=table.game.id)
        self._presenter = presenter
        self._store = store
        self._bot_id = bot_id
        self._loop = RetryLoop(self._work)
        self._lessons: Sequence[HouseRuling] = ()
        self._obstacle: Obstacle | None = None
        self._failures = 0
        self._failing_since: float | None = None
        self._checked_at = self._retry_after = float("-inf")
        self._latest: discord.Interaction | None = None
        self._setting_aside = self._awaits_token = False

    def wake(self) -> None:
        if not self._table.closed:
            self._loop.wake()

    async def answer_with_next_card(self, interaction: discord.Interaction) -> None:
        """Returns once there is nothing more to post just now."""
        self._unanswered = interaction
        self.wake()
        await self._loop.idle()

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[None]:
        """Goes round an action, and answers a press on one of the game's own messages.

        That needs no words, as the message changes. Its token then makes the edits, which no rate
        limit counts. Any other interaction is left unanswered.
        """
        key = self.key_of(interaction.message.id) if interaction.message else None
        if key is None:
            yield
            return
        try:
            with self._holding_edits(key, interaction):
                yield
                await interaction.response.defer()
        finally:
            self.wake()

    async def heard(self, interaction: discord.Interaction) -> None:
        """Someone at the table has been answered, so there is a token to speak through."""
        # It is kept only for its token, so let go of the rest, which is most of its memory.
        interaction.message = interaction.data = None
        if interaction.response.type is not discord.InteractionResponseType.modal:
            self._speaker = self._latest = interaction
            self._place.heard(interaction)
            if self._awaits_token:
                self._loop.retry_now()
        if self._obstacle and not self.retry_if_blocked(permissions.lacking_for(interaction)):
            await self._warn(self._obstacle, in_channel=False)

    def retry_if_blocked(self, lacking: Sequence[str] | None = None) -> bool:
        """Discord bans a bot for too many refused requests, so a hopeless one is not made."""
        if self._obstacle is None:
            return False
        lacking = self._place.lacking() if lacking is None else lacking
        if self._obstacle.lacking:
            is_worth_trying = self._obstacle.lacking != tuple(lacking)
        else:
            is_worth_trying = time.monotonic() >= self._retry_after
        if is_worth_trying:
            self._loop.retry_now()
        return is_worth_trying

    def check_messages(self) -> None:
        """Posts again any that has been deleted."""
        if time.monotonic() >= self._checked_at + _CHECK_AT_MOST_EVERY:
            self._checked_at = time.monotonic()
            self._mark_all_stale()
            self.wake()

    def why_waiting(self) -> str | None:
        """For `status`, whose deadline means nothing while one of these lasts."""
        if self._table.save_failed:
            return say(CANNOT_SAVE)
        if self._table.away:
            return say(CATCHING_UP)
        is_stuck = self._failures and not (self._game.clock.running or self._is_over)
        return say(CANNOT_POST) if is_stuck else None

    async def vote(self, message: int, mark: Mark, *, added: bool) -> None:
        async with self._voting:
            if ballot := self._ballot_on(message):
                await self._table.act(Vote(self._clock.now(), ballot, mark, added))

    async def recount(self, message: int) -> None:
        if self._place.has_reactions and (ballot := self._ballot_on(message)):
            await self._recount(ballot)

    async def set_aside(self, reason: EndReason, obstacle: Obstacle | None = None) -> None:
        """Ends a game that nobody can be told about, and frees its channel and seats."""
        self._setting_aside = True
        try:
            await self._table.act(SetAside(self._clock.now(), reason, obstacle))
            await self._table.close()
        except (Refusal, StoreError):
            self._setting_aside = False
            self._loop.retry_in(failures.back_off(self._failures + 1))

    async def stop(self) -> None:
        await self._loop.stop()

    @property
    def _game(self) -> Game:
        game: Game = self._table.game
        return game

    @property
    def _saved_posts(self) -> Mapping[str, int]:
        return self._table.posts

    @property
    def _is_over(self) -> bool:
        return self._game.ending is not None

    def _current_cards(self) -> Sequence[Card]:
        game = self._game
        if game.faulted:
            self._last_cards = ()  # the bug may be in any of them
            return [apology_card(game)]
        cards = [*announcement_cards(game), *with_roll_call(game, self._presenter.cards(game))]
        if game.ending:
            cards.append(ending_card(game, self._presenter, lambda: self._lessons))
        return cards

    def _is_awaited(self, card: Card) -> bool:
        return card.step == self._game.clock.step and not self._game.clock.running

    async def _renderer(self, card: Card) -> Render:
        await speak(self._game.language)  # which a lobby may change at any moment
        if self._game.winners:
            self._lessons = await self._store.rulings.lessons_of(self._game.id)

        def render() -> Content:
            content = card.render(Moment(self._clock.now(), self._bot_id, self._pacer.busy))
            if self._game.by_token:
                content = with_command_buttons(content, self._game)
            if self._game.needs_buttons and (card.step is not None or card.key == ENDING):
                content = with_menu_button(content, self._game)
            if lacking := self._place.lacking():
                return replace(content, text=lines(content.text, f"-# {ask_for(lacking)}"))
            return content

        return render

    async def _shown(self, card: Card, at: float, posts: Mapping[str, int]) -> None:
        shown = Shown(at, _step_of(card)) if card.ballot is None else BallotShown(at, card.ballot)
        await self._table.act(shown, posts)

    async def _vanished(self, card: Card, posts: Mapping[str, int]) -> None:
        at, ballot = self._clock.now(), card.ballot
        vanished = Vanished(at, _step_of(card)) if ballot is None else BallotVanished(at, ballot)
        await self._table.act(vanished, posts)

    async def _counted(self, ballot: int, votes: Sequence[CastVote]) -> None:
        marks = frozenset(Mark(*vote) for vote in votes)
        await self._table.act(Recount(self._clock.now(), ballot, marks))

    async def _kept_vanishing(self) -> None:
        """Each new copy restarts a clock, so a channel that deletes them all would never end."""
        obstacle = Obstacle(Cause.MESSAGES_DELETED)
        await self._table.act(SetAside(self._clock.now(), EndReason.UNREACHABLE, obstacle))

    async def _finished(self) -> None:
        await self._table.close()

    def _ballot_on(self, message: int) -> int | None:
        key, ballots = self.key_of(message), self._game.ballots
        return next((b.number for b in ballots if b.is_open and ballot_key(b.number) == key), None)

    async def _work(self) -> None:
        self._awaits_token = False
        try:
            await referee_of(self._game.language)
            await speak(self._game.language)
            while await self._may_work() and (job := self._next_job()):
                await job()
                self._failures, self._failing_since, self._obstacle = 0, None, None
        except failures.NoToken:
            await self._wait_for_token()
        except (*failures.DISCORD_FAILURES, failures.CannotEmbed, Refusal, StoreError) as error:
            await self._failed(error)
        except Exception:
            log.exception("Game %s hit a bug in its messages", self._game.id)
            await self._apologise()

    async def _may_work(self) -> bool:
        if self._unanswered is None:
            await self._pacer.workload.spare_time()
        return not (self._table.away or self._table.closed or self._setting_aside)

    async def _wait_for_token(self) -> None:
        """No clock starts until its card is posted, so waiting costs the players nothing."""
        ending = self._game.ending
        if ending and self._clock.now() >= ending.at + IDLE_SECONDS:
            await self.set_aside(ending.reason)
            return
        self._awaits_token = True
        self._loop.retry_in(IDLE_SECONDS)
        await self._amend_newest(partial(with_plea_for_a_press, game=self._game))
        if self._latest and permissions.forces_private(self._latest):
            await self._warn(Obstacle(Cause.FORCED_PRIVATE), in_channel=False)

    async def _failed(self, error: Exception) -> None:
        self._failures += 1
        if self._failing_since is None:
            self._failing_since = time.monotonic()
        failing_for = time.monotonic() - self._failing_since
        if self._failures == 1:
            log.warning("Game %s cannot post: %s", self._game.id, failures.describe(error))

        for_obstacle, for_outage = OBSTACLE_PATIENCE, OUTAGE_PATIENCE
        if self._game.is_slow:  # nobody may look in for days
            for_obstacle = for_outage = SLOW.anyone_stops
        if failures.code_of(error) == failures.UNKNOWN_CHANNEL:
            await self.set_aside(EndReason.UNREACHABLE, Obstacle(Cause.CHANNEL_DELETED))
        elif not failures.may_pass(error):
            await self._blocked(self._obstacle_behind(error), for_obstacle - failing_for)
        elif failing_for < for_outage:
            self._loop.retry_in(failures.back_off(self._failures))
        else:
            await self.set_aside(EndReason.UNREACHABLE, Obstacle(Cause.OUTAGE))

    def _obstacle_behind(self, error: Exception) -> Obstacle:
        code = failures.code_of(error)
        if code in (failures.THREAD_LOCKED, failures.THREAD_ARCHIVED):
            return Obstacle(Cause.THREAD_LOCKED)
        lacking = self._place.lacking()
        if not lacking and self._latest:
            lacking = permissions.lacking_for(self._latest)
        if lacking:
            return Obstacle(Cause.PERMISSIONS, tuple(lacking))
        return Obstacle(Cause.REFUSED, code=code)

    async def _blocked(self, obstacle: Obstacle, patience: float) -> None:
        """A 4xx is not repeated, until a player or a change of permissions gives a reason to."""
        if patience <= 0:
            await self.set_aside(EndReason.UNREACHABLE, obstacle)
            return
        is_news = obstacle != self._obstacle
        self._obstacle = obstacle
        self._retry_after = time.monotonic() + failures.back_off(self._failures) - 1
        self._loop.retry_in(patience + 1)
        await self._warn(obstacle, in_channel=is_news)

    async def _warn(self, obstacle: Obstacle, *, in_channel: bool) -> None:
        await speak(self._game.language)
        listener = self._latest if is_fresh(self._latest, self._clock.now()) else None
        self._latest = None
        warning = lines(say("⚠️ The game is waiting."), obstacle_text(obstacle))
        await self._place.warn(warning, listener, in_channel=in_channel)

    async def _apologise(self) -> None:
        if self._is_over:
            await self.set_aside(EndReason.FAULT)
            return
        with suppress(Refusal):
            await self._table.act(SetAside(self._clock.now(), EndReason.FAULT))
        self._loop.retry_in(0 if self._game.ending else failures.back_off(10))


def _step_of(card: Card) -> int:
    return _NO_STEP if card.step is None else card.step
