"""Friends who play one game after another in a channel of their own."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, ClassVar, TypeVar

from benchmarks.standin import Interaction, Message, Person, StandIn
from benchmarks.standin.interactions import Callback
from bot.games.game import Game

T = TypeVar("T")

ENDING = r"winner|is over"
PATIENCE_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Habits:
    """The defaults are a human pace, in a game with the usual settings."""

    people: int = 4
    seconds: int = 60
    finish: int = 40
    slowness: float = 1
    """Multiplies every pause for thought."""
    by_form: float = 0.25
    word_by_word: float = 0.5
    """The chance that each word goes in a DM of its own."""
    prompt: float = 0.7
    """The chance that a person presses Spin, Done or Ready instead of waiting for the clock."""
    disputes: float = 0.1


@dataclass(slots=True)
class Findings:
    checked: Counter[str] = field(default_factory=Counter)
    lost: list[str] = field(default_factory=list)
    stuck: list[str] = field(default_factory=list)
    misscored: list[str] = field(default_factory=list)
    posted_twice: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def faults(self) -> list[str]:
        return [*self.lost, *self.stuck, *self.misscored, *self.posted_twice, *self.errors]

    def expect_kept(self, kind: str, is_kept: object, about: str) -> None:
        self.checked[kind] += 1
        if not is_kept:
            self.lost.append(f"Lost, of {kind}: {about}")


class Party(ABC):
    command: ClassVar[str]

    def __init__(self, discord: StandIn, habits: Habits, findings: Findings, seed: int) -> None:
        self.discord = discord
        self.habits = habits
        self.findings = findings
        self.dice = Random(seed)
        self.channel = discord.add_channel()
        self.people = [Person(discord, f"Player{seed}x{seat}") for seat in range(habits.people)]
        self.last_game = False
        self.last_step = False
        """Set either, and `play` returns at the end of the game, or of the round or turn."""
        self.wins = 0
        self._promises: list[tuple[str, Callable[[Any], object]]] = []

    async def play(self) -> None:
        try:
            while True:
                lobby = await self._gather()
                last = await self.play_from(lobby)
                self._look_for_repeats(lobby, last)
                if "is over" in last.title:
                    self.findings.stuck.append(f"Ended with no winner: {last.text}")
                self.wins += "winner" in last.title
                if self.last_game or self.last_step:
                    return
        except TimeoutError:
            newest = [message.title for message in self.channel.from_bot()[-1:]]
            self.findings.stuck.append(f"Stuck in channel {self.channel.id} at: {newest}")

    @abstractmethod
    def start_options(self) -> dict[str, str | int]: ...

    @abstractmethod
    async def play_from(self, lobby: Message) -> Message:
        """Returns the last message that it waited for."""

    def audit_saved(self, game: Game) -> None:
        """For what leaves no lasting trace in the channel, such as pressing Done."""
        for kind, holds in self._promises:
            self.findings.expect_kept(kind, holds(game), f"game {game.id}")
        self._promises.clear()

    async def until(self, title: str, after: int, *doing: Coroutine[Any, Any, object]) -> Message:
        """Everyone does their part, until a message with this title appears."""
        wanted = re.compile(f"{title}|{ENDING}")
        tasks = [asyncio.create_task(each) for each in doing]
        try:
            return await self._patiently(
                self.channel.watch_for(lambda each: wanted.search(each.title), after)
            )
        finally:
            for task in tasks:
                if not task.cancel():
                    task.result()  # so that a player's own bug is not taken for the bot's

    async def think(self, least: float, most: float) -> None:
        await asyncio.sleep(self.dice.uniform(least, most) * self.habits.slowness)

    def happens(self, chance: float) -> bool:
        return self.dice.random() < chance

    async def insist(self, act: Callable[[], Interaction]) -> Interaction:
        """Tries again whenever Discord says that the bot did not respond."""
        while not await (interaction := act()).answered():
            pass
        return interaction

    async def press(
        self,
        person: Person,
        message: Message,
        label: str,
        saved: Callable[[Any], object] | None = None,
    ) -> Interaction | None:
        """Insists while the button is there. Once the press is accepted, `saved` must hold."""
        while message.button(label):
            if await (press := person.press(message, label)).answered():
                if saved and press.callback is Callback.DEFERRED_UPDATE:
                    self._promises.append(("presses", saved))
                return press
        return None

    async def _gather(self) -> Message:
        starter, *guests = self.people
        start = partial(
            starter.command, self.channel, f"{self.command} start", **self.start_options()
        )
        self._promises.clear()
        lobby = await self.until(".", self.discord.clock.snowflake(), self.insist(start))
        await self._patiently(self._seat(guests, lobby))
        return lobby

    async def _patiently(self, work: Awaitable[T]) -> T:
        """A restart winds the game's clock again, so it renews their patience too."""
        task, gateway = asyncio.ensure_future(work), self.discord.gateway
        try:
            while True:
                starts = gateway.identifies
                await asyncio.wait([task], timeout=PATIENCE_SECONDS)
                if task.done():
                    return task.result()
                if gateway.identifies == starts:
                    raise TimeoutError
        finally:
            task.cancel()

    async def _seat(self, guests: list[Person], lobby: Message) -> None:
        await asyncio.gather(*(self._join(guest, lobby) for guest in guests))

    async def _join(self, guest: Person, lobby: Message) -> None:
        await self.think(1, 6)
        await self.press(guest, lobby, "Join", lambda game: game.seat_of(guest.user.id))

    def _look_for_repeats(self, first: Message, last: Message) -> None:
        messages = [each for each in self.channel.from_bot(first.id - 1) if each.id <= last.id]
        for title, times in Counter(message.title for message in messages).items():
            self.findings.checked["messages"] += 1
            if times > 1:
                self.findings.posted_twice.append(f"Posted twice in {self.channel.id}: {title}")
