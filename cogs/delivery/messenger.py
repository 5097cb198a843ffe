"""Brings a place in line with a list of cards: posts what is missing, and edits what is stale.

Ordinary play, a restart, an outage and a deleted message all take this one path.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot.tables import DiscordClock
from cogs.delivery.cards import Card, Version, ballot_key
from cogs.delivery.pacer import Pacer
from cogs.delivery.place import CastVote, Place, Render
from cogs.delivery.posts import Post, Worth
from cogs.kit.content import Content
from cogs.kit.failures import (
    DISCORD_FAILURES,
    LACKS_PERMISSION,
    CannotEdit,
    CannotEmbed,
    code_of,
    may_pass,
    unless_refused,
)
from cogs.kit.stamps import is_fresh, stamp_of

Job = Callable[[], Awaitable[None]]

_MOST_COPIES = 4
_CLOCK_ERROR_SECONDS = 0.1
_EDIT_PATIENCE_SECONDS = 0.5


class Messenger(ABC):
    """A subclass says which cards there are, and hears what becomes of them."""

    def __init__(self, place: Place, pacer: Pacer, clock: DiscordClock, since: int) -> None:
        """`since` is an id from before any of its messages."""
        self._place = place
        self._pacer = pacer
        self._clock = clock
        self._since = since
        self._voting = asyncio.Lock()
        """Reactions wait on this while a message's id, or its other reactions, are unknown."""
        self._unanswered: discord.Interaction | None = None
        """An interaction that the next post should be the answer to."""
        self._posts = {key: Post(message) for key, message in self._saved_posts.items()}
        self._last_cards: Sequence[Card] = ()
        self._tried: set[str] = set()
        self._may_be_posted: set[str] = set()
        """Keys of cards that are being posted, and of those among them that had no nonce."""
        self._edit_error: Exception | None = None
        self._speaker: discord.Interaction | None = None
        """The newest answered interaction in the place, whose token can post there."""

    @property
    @abstractmethod
    def _saved_posts(self) -> Mapping[str, int]:
        """Each message's id, by its card's key, as it would be known after a restart."""

    @property
    @abstractmethod
    def _is_over(self) -> bool:
        """Whether the present cards are the last."""

    @abstractmethod
    def _current_cards(self) -> Sequence[Card]: ...

    @abstractmethod
    def _is_awaited(self, card: Card) -> bool:
        """Whether a deadline will start once this card is known to be showing."""

    @abstractmethod
    async def _renderer(self, card: Card) -> Render: ...

    @abstractmethod
    async def _shown(self, card: Card, at: float, posts: Mapping[str, int]) -> None: ...

    @abstractmethod
    async def _vanished(self, card: Card, posts: Mapping[str, int]) -> None: ...

    @abstractmethod
    async def _counted(self, ballot: int, votes: Sequence[CastVote]) -> None: ...

    @abstractmethod
    async def _kept_vanishing(self) -> None: ...

    @abstractmethod
    async def _finished(self) -> None:
        """The last cards are all in place."""

    @abstractmethod
    def wake(self) -> None:
        """Has `_next_job` asked again."""

    def key_of(self, message: int) -> str | None:
        return next((key for key, post in self._posts.items() if post.message == message), None)

    async def recover(self) -> None:
        """Reads what became of the live messages while the bot was away."""
        for card in (each for each in self._current_cards() if each.live):
            # It may have been posted just before a crash, and a nonce lasts only a few minutes.
            if card.key not in self._posts and (post := await self._find(card)):
                self._posts[card.key] = post
            post = self._posts.get(card.key)
            if post is None or post.gone:
                continue
            if self._saved_posts.get(card.key) != post.message:
                # A ballot has no reactions to vote with yet, so its time starts only now.
                await self._record(card, post, None if card.ballot else stamp_of(post.message))
            if not self._place.is_paced and not card.urgent:
                await self._replace(card, post)  # its token is gone, so its clock must not run
            elif card.ballot is not None and self._place.has_reactions:
                await self._recount(card.ballot)
            elif card.ballot is not None:
                await self._record(card, post)  # its buttons did nothing meanwhile, so start again

    def _next_job(self) -> Job | None:
        """First a step's result, then the next step, which may bury it, and tidying last.

        Where only a press lets the bot post, a step keeps its buttons until the next is showing.
        """
        self._raise_edit_error()
        cards = self._cards()
        posted = [(card, self._posts[card.key]) for card in cards if card.key in self._posts]
        for card, past in posted if self._place.is_paced else ():
            if past.lacks_result(card) and past.may_be_edited and not past.edit_failed:
                return partial(self._edit, card, past, Worth.ESSENTIAL)

        for card in (each for each in cards if each.live):
            post = self._posts.get(card.key)
            if post and post.gone and post.copy >= _MOST_COPIES and not self._is_over:
                return self._kept_vanishing
            if post is None or post.gone:
                return partial(self._post, card)
            if self._is_unrecorded(card, post):
                return partial(self._record, card, post)
            if (
                card.urgent
                and post.edit_worth(card)
                and post.may_be_edited
                and not post.edit_failed
            ):
                return partial(self._edit, card, post, Worth.ESSENTIAL)
            by_reaction = card.ballot is not None and self._place.has_reactions
            if card.ballot is not None and by_reaction and post.uncounted:
                return partial(self._recount, card.ballot)
            if by_reaction and not post.has_reactions:
                return partial(self._offer_votes, card, post)

        edits = [(post.edit_worth(card), card, post) for card, post in posted]
        for worth, card, post in sorted(edits, key=lambda edit: -edit[0]):
            if post.may_be_edited and worth >= self._least_worth_an_edit(post):
                return partial(self._edit, card, post, worth)
        if self._is_over and all(post.may_be_edited or post.gone for _, post in posted):
            return self._finished
        return None

    def _mark_all_stale(self) -> None:
        """Has each live message edited, which finds any that was deleted."""
        for card in self._current_cards():
            if card.live and (post := self._posts.get(card.key)):
                post.version = None

    async def _amend_newest(self, amended: Callable[[Content], Content]) -> None:
        """Changes the newest message, if it can, until there is next any work to do."""
        if editing := [post.editing for post in self._posts.values() if post.editing]:
            await asyncio.wait(editing)
        cards = {card.key: card for card in self._cards()}
        showing = {key: message for key, message in self._in_place().items() if key in cards}
        key = max(showing, key=showing.__getitem__, default=None)
        if key is None or not (post := self._posts[key]).may_be_edited:
            return
        render, press = await self._renderer(cards[key]), post.usable_press(self._clock.now())
        with suppress(*DISCORD_FAILURES, CannotEdit):
            await self._place.edit(post.message, lambda: amended(render()), None, press)
            # No card has this version, so the message is stale from now on.
            post.version = Version(essential="amended")

    async def _recount(self, ballot: int) -> None:
        key = ballot_key(ballot)
        card, post = next(each for each in self._cards() if each.key == key), self._posts[key]
        post.has_reactions = False
        async with self._voting:
            with unless_refused():
                try:
                    votes = await self._place.count_votes(post.message)
                except discord.NotFound:
                    await self._lose(card, post)
                else:
                    await self._counted(ballot, votes)
        post.uncounted = False

    @contextmanager
    def _holding_edits(self, key: str, press: discord.Interaction) -> Iterator[None]:
        """Holds back the message's edits until the press is answered and can carry them."""
        post = self._posts[key]
        post.unanswered_presses += 1
        try:
            yield
            post.press = press
        finally:
            post.unanswered_presses -= 1

    def _cards(self) -> Sequence[Card]:
        """The current cards, and any that were left behind before their results were shown."""
        cards = self._current_cards()
        current = {card.key for card in cards}
        overtaken = [
            card
            for card in self._last_cards
            if card.key not in current
            and card.key in self._posts
            and self._posts[card.key].lacks_result(card)
        ]
        self._last_cards = [*overtaken, *cards]
        return self._last_cards

    @property
    def _requests_are_scarce(self) -> bool:
        return self._place.is_paced and self._pacer.scarce

    def _least_worth_an_edit(self, post: Post) -> Worth:
        if self._pacer.workload.overloaded:
            return Worth.ESSENTIAL
        if post.usable_press(self._clock.now()):
            return Worth.HELPFUL if self._pacer.workload.strained else Worth.COSMETIC
        return Worth.ESSENTIAL if self._requests_are_scarce else Worth.HELPFUL

    def _is_unrecorded(self, card: Card, post: Post) -> bool:
        is_current = post.version is not None and post.edit_worth(card) < Worth.ESSENTIAL
        is_saved = self._saved_posts.get(card.key) == post.message
        return (is_current and self._is_awaited(card)) or not is_saved

    async def _post(self, card: Card) -> None:
        render = await self._renderer(card)
        lost, asked_at = self._posts.get(card.key), self._clock.now()
        async with self._voting:
            post = await self._post_by_token(card, render)
            if post is None:
                name = f"{card.key} after {lost.message}" if lost else card.key
                message = await self._place.post(name, render, card.scene)
                post = Post(message, card.version, card.scene, copy=lost.copy + 1 if lost else 1)
            self._posts[card.key] = post
            self._tried.discard(card.key)
            self._may_be_posted.discard(card.key)
            posted_at = self._clock.time_of(post.message)
            # An earlier try got through after all, so it may have been voted on unheard.
            post.uncounted = card.ballot is not None and posted_at < asked_at - _CLOCK_ERROR_SECONDS
            await self._record(card, post, None if post.uncounted else posted_at)

    async def _post_by_token(self, card: Card, render: Render) -> Post | None:
        """As an interaction's answer or, when requests are scarce, as a follow-up to one.

        Neither counts against the global limit. Neither has a nonce, so only a card's first try
        may go this way, and after a failure the place is searched, in case it got through.
        """
        unanswered, self._unanswered = self._unanswered, None
        has_token = self._requests_are_scarce and is_fresh(self._speaker, self._clock.now())
        token = unanswered or (self._speaker if has_token else None)
        if token and card.key not in self._tried:
            self._tried.add(card.key)
            self._may_be_posted.add(card.key)
            send = self._place.post_as_answer if unanswered else self._place.post_as_follow_up
            try:
                message = await send(token, render, card.scene)
            except DISCORD_FAILURES:
                self._speaker = None
            else:
                return Post(message, card.version, card.scene, press=token)
        self._tried.add(card.key)
        if card.key in self._may_be_posted and (found := await self._find(card)):
            return found
        self._may_be_posted.discard(card.key)
        return None

    async def _find(self, card: Card) -> Post | None:
        content = (await self._renderer(card))()
        known = max([self._since, *(post.message for post in self._posts.values())])
        with unless_refused():
            if found := await self._place.find(content, after=known):
                return Post(found)
        return None

    async def _record(self, card: Card, post: Post, at: float | None = None) -> None:
        """Saves the message's id, and starts the deadline that was waiting for it."""
        current = {card.key, *(each.key for each in self._cards())}
        self._posts = {key: each for key, each in self._posts.items() if key in current}
        await self._shown(card, self._clock.now() if at is None else at, self._in_place())

    async def _lose(self, card: Card, post: Post) -> None:
        """Stops the message's deadline, so that it cannot pass unseen."""
        post.gone = True
        await self._vanished(card, self._in_place())

    async def _replace(self, card: Card, post: Post) -> None:
        """For a message that can no longer be edited. Nobody deleted it, so any number may be."""
        post.copy = 0
        await self._lose(card, post)

    def _in_place(self) -> dict[str, int]:
        return {key: post.message for key, post in self._posts.items() if not post.gone}

    async def _edit(self, card: Card, post: Post, worth: Worth) -> None:
        """Waits only a moment for it, so that a slow edit never holds up the next message."""
        post.editing = editing = asyncio.create_task(self._try_to_edit(card, post, worth))
        await asyncio.wait([editing], timeout=_EDIT_PATIENCE_SECONDS)
        self._raise_edit_error()

    def _raise_edit_error(self) -> None:
        if error := self._edit_error:
            self._edit_error = None
            raise error

    async def _try_to_edit(self, card: Card, post: Post, worth: Worth) -> None:
        try:
            await self._send_edit(card, post, worth)
        except Exception as error:
            self._edit_error = error
        finally:
            post.editing = None
            self.wake()

    async def _send_edit(self, card: Card, post: Post, worth: Worth) -> None:
        press = post.usable_press(self._clock.now())
        new_scene = card.scene if post.scene not in (None, card.scene) else None
        try:
            await self._place.edit(post.message, await self._renderer(card), new_scene, press)
        except CannotEdit:
            is_known_to_be_stale = post.version is not None or not card.urgent
            if card.live and worth is Worth.ESSENTIAL and is_known_to_be_stale:
                await self._replace(card, post)
        except (*DISCORD_FAILURES, CannotEmbed) as error:
            if press:
                post.press = None
                return
            is_forbidden = isinstance(error, CannotEmbed) or code_of(error) in LACKS_PERMISSION
            if not (may_pass(error) or is_forbidden):
                # It was deleted, or is in an archived thread, which a new one will reopen.
                await self._lose(card, post)
            elif worth is Worth.ESSENTIAL or is_forbidden:
                post.edit_failed = True
                raise
        post.version, post.scene = card.version, new_scene or post.scene

    async def _offer_votes(self, card: Card, post: Post) -> None:
        try:
            await self._place.offer_votes(post.message)
        except discord.HTTPException as error:
            if may_pass(error):
                raise
            if isinstance(error, discord.NotFound):
                await self._lose(card, post)
        post.has_reactions = True
