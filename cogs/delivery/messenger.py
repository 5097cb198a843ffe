"""Brings a channel in line with its game: posts what is missing, and edits what is stale.

Ordinary play, a restart, an outage and a deleted message all take this one path.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import discord

from bot.games.actions import BallotShown, BallotVanished, Recount, SetAside, Shown, Vanished
from bot.games.game import EndReason
from bot.store import Store
from bot.tables import DiscordClock, Table
from cogs.delivery.cards import Card, Moment, ballot_key
from cogs.delivery.channel import GameChannel, Render
from cogs.delivery.failures import DISCORD_FAILURES, CannotEmbed, may_pass, unless_refused
from cogs.delivery.pacer import Pacer
from cogs.delivery.posts import Post, Worth
from cogs.kit.stamps import stamp_of

Chore = Callable[[], Awaitable[None]]

_NO_STEP = -1
_MOST_COPIES = 4
_CLOCK_ERROR_SECONDS = 0.1


class Messenger:
    """Knows what to do next, and does it. Its `Courier` decides when."""

    def __init__(
        self,
        table: Table[Any],
        cards_of: Callable[[Any], Sequence[Card]],
        channel: GameChannel,
        *,
        store: Store,
        clock: DiscordClock,
        pacer: Pacer,
        bot_id: int,
    ) -> None:
        self.table = table
        self.channel = channel
        self.votes = asyncio.Lock()
        """Reactions wait on this while a message's id, or its other reactions, are unknown."""
        self.unanswered: discord.Interaction | None = None
        """An interaction that the next post should be the answer to."""
        self._cards_of = cards_of
        self._store = store
        self._clock = clock
        self._pacer = pacer
        self._bot_id = bot_id
        self._posts = {key: Post(message) for key, message in table.posts.items()}
        self._last_cards: Sequence[Card] = ()
        pacer.strain.add(table)

    def next_chore(self) -> Chore | None:
        """First a step's result, then the next step, which may bury it, and tidying last."""
        cards = self._cards()
        posted = [(card, self._posts[card.key]) for card in cards if card.key in self._posts]
        for card, past in posted:
            if past.lacks_result(card) and not (past.unanswered_presses or past.edit_failed):
                return partial(self._edit, card, past, Worth.ESSENTIAL)

        for card in (each for each in cards if each.live):
            post = self._posts.get(card.key)
            if post and post.gone and post.copy >= _MOST_COPIES and not self.table.game.ending:
                return self._give_up
            if post is None or post.gone:
                return partial(self._post, card)
            if self._is_unrecorded(card, post):
                return partial(self._record, card, post)
            if card.urgent and post.edit_worth(card) and not post.edit_failed:
                return partial(self._edit, card, post, Worth.ESSENTIAL)
            if card.ballot is not None and post.uncounted:
                return partial(self.recount, card.ballot)
            if card.ballot is not None and not post.has_reactions:
                return partial(self._add_reactions, card, post)

        edits = [(post.edit_worth(card), card, post) for card, post in posted if not post.gone]
        for worth, card, post in sorted(edits, key=lambda edit: -edit[0]):
            if not post.unanswered_presses and worth >= self._least_worth_an_edit(post):
                return partial(self._edit, card, post, worth)
        if self.table.game.ending and not any(post.unanswered_presses for _, post in posted):
            return self.table.close
        return None

    def key_of(self, message: int) -> str | None:
        return next((key for key, post in self._posts.items() if post.message == message), None)

    def doubt(self) -> None:
        """Has each live message edited, which finds any that was deleted."""
        for card in self._cards_of(self.table.game):
            if card.live and (post := self._posts.get(card.key)):
                post.version = None

    async def recover(self) -> None:
        """Reads what became of the live messages while the bot was away."""
        for card in (each for each in self._cards_of(self.table.game) if each.live):
            # It may have been posted just before a crash, and a nonce lasts only a few minutes.
            if card.key not in self._posts and (post := await self._find(card)):
                self._posts[card.key] = post
            post = self._posts.get(card.key)
            if post is None or post.gone:
                continue
            if self.table.posts.get(card.key) != post.message:
                # A ballot has no reactions to vote with yet, so its time starts only now.
                await self._record(card, post, None if card.ballot else stamp_of(post.message))
            if card.ballot is not None:
                await self.recount(card.ballot)

    async def recount(self, ballot: int) -> None:
        post = self._posts[ballot_key(ballot)]
        post.has_reactions = False
        async with self.votes:
            with unless_refused():
                try:
                    marks = await self.channel.marks_on(post.message)
                except discord.NotFound:
                    await self._lose(post, ballot=ballot)
                else:
                    await self.table.act(Recount(self._clock.now(), ballot, marks))
        post.uncounted = False

    @contextmanager
    def answering(self, key: str, press: discord.Interaction) -> Iterator[None]:
        """Holds back the message's edits until the press is answered and can carry them."""
        post = self._posts[key]
        post.unanswered_presses += 1
        try:
            yield
            post.press = press
        finally:
            post.unanswered_presses -= 1

    def _cards(self) -> Sequence[Card]:
        """The game's cards, and any that it has left behind before their results were shown."""
        game = self.table.game
        cards = self._cards_of(game)
        current = {card.key for card in cards}
        overtaken = [
            card
            for card in (() if game.faulted else self._last_cards)
            if card.key not in current
            and card.key in self._posts
            and self._posts[card.key].lacks_result(card)
        ]
        self._last_cards = [*overtaken, *cards]
        return self._last_cards

    def _least_worth_an_edit(self, post: Post) -> Worth:
        if post.usable_press(self._clock.now()):
            return Worth.HELPFUL if self._pacer.strain.high else Worth.COSMETIC
        return Worth.ESSENTIAL if self._pacer.scarce else Worth.HELPFUL

    def _is_unrecorded(self, card: Card, post: Post) -> bool:
        clock = self.table.game.clock
        is_current = post.version is not None and post.edit_worth(card) < Worth.ESSENTIAL
        awaited = card.step == clock.step and not clock.running and is_current
        return awaited or self.table.posts.get(card.key) != post.message

    async def _post(self, card: Card) -> None:
        render = await self._renderer(card)
        lost, asked_at = self._posts.get(card.key), self._clock.now()
        async with self.votes:
            post = await self._post_as_answer(card, render)
            if post is None:
                name = f"{card.key} after {lost.message}" if lost else card.key
                message = await self.channel.post(name, render, card.scene)
                post = Post(message, card.version, card.scene, copy=lost.copy + 1 if lost else 1)
            self._posts[card.key] = post
            posted_at = self._clock.saw(stamp_of(post.message))
            # An earlier try got through after all, so it may have been voted on unheard.
            post.uncounted = card.ballot is not None and posted_at < asked_at - _CLOCK_ERROR_SECONDS
            await self._record(card, post, None if post.uncounted else posted_at)

    async def _post_as_answer(self, card: Card, render: Render) -> Post | None:
        interaction, self.unanswered = self.unanswered, None
        if interaction is None:
            return None
        try:
            message = await self.channel.post_as_answer(interaction, render, card.scene)
        except DISCORD_FAILURES:
            return await self._find(card)  # an answer has no nonce, and it may have got through
        return Post(message, card.version, card.scene, press=interaction)

    async def _find(self, card: Card) -> Post | None:
        content = (await self._renderer(card))()
        known = max([self.table.game.id, *(post.message for post in self._posts.values())])
        with unless_refused():
            if found := await self.channel.find(content, after=known):
                return Post(found)
        return None

    async def _record(self, card: Card, post: Post, at: float | None = None) -> None:
        """Saves the message's id, and starts the deadline that was waiting for it."""
        at = self._clock.now() if at is None else at
        step = _NO_STEP if card.step is None else card.step
        shown = Shown(at, step) if card.ballot is None else BallotShown(at, card.ballot)
        current = {card.key, *(each.key for each in self._cards())}
        self._posts = {key: each for key, each in self._posts.items() if key in current}
        await self.table.act(shown, self._in_channel())

    async def _lose(self, post: Post, step: int | None = None, ballot: int | None = None) -> None:
        """Stops the message's deadline, so that it cannot pass unseen."""
        post.gone = True
        at, step = self._clock.now(), _NO_STEP if step is None else step
        vanished = Vanished(at, step) if ballot is None else BallotVanished(at, ballot)
        await self.table.act(vanished, self._in_channel())

    async def _give_up(self) -> None:
        """Each new copy restarts a clock, so a channel that deletes them all would never end."""
        detail = "Something kept deleting them."
        await self.table.act(SetAside(self._clock.now(), EndReason.UNREACHABLE, detail))

    def _in_channel(self) -> dict[str, int]:
        return {key: post.message for key, post in self._posts.items() if not post.gone}

    async def _edit(self, card: Card, post: Post, worth: Worth) -> None:
        press = post.usable_press(self._clock.now())
        new_scene = card.scene if post.scene not in (None, card.scene) else None
        try:
            await self.channel.edit(post.message, await self._renderer(card), new_scene, press)
        except (*DISCORD_FAILURES, CannotEmbed) as error:
            if press:
                post.press = None
                return
            if not may_pass(error):  # deleted, or in an archived thread, which a new one reopens
                await self._lose(post, card.step, card.ballot)
            elif worth is Worth.ESSENTIAL:
                post.edit_failed = True
                raise
        post.version, post.scene = card.version, new_scene or post.scene

    async def _add_reactions(self, card: Card, post: Post) -> None:
        try:
            await self.channel.add_ballot_reactions(post.message)
        except discord.HTTPException as error:
            if may_pass(error):
                raise
            if isinstance(error, discord.NotFound):
                await self._lose(post, ballot=card.ballot)
        post.has_reactions = True

    async def _renderer(self, card: Card) -> Render:
        game = self.table.game
        ratings = await self._store.results.rating_changes(game.id) if game.winners else {}
        lessons = await self._store.rulings.lessons_of(game.id) if game.winners else ()
        return lambda: card.render(Moment(self._clock.now(), self._bot_id, ratings, lessons))
