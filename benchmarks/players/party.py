"""Friends who play one game after another in a channel of their own."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, ClassVar, TypeVar

from benchmarks.players.cards import ENDING, LOBBY, identity, is_card
from benchmarks.players.findings import Findings
from benchmarks.players.saved import latest_game
from benchmarks.standin import BotProcess, Interaction, Message, Person
from bot.games.results import result_of

T = TypeVar("T")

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


class Party(ABC):
    command: ClassVar[str]

    def __init__(self, bot: BotProcess, habits: Habits, findings: Findings, seed: int) -> None:
        self.bot = bot
        self.discord = discord = bot.discord
        self.habits = habits
        self.findings = findings
        self.dice = Random(seed)
        self.channel = discord.add_channel()
        self.people = [Person(discord, f"Player{seed}x{seat}") for seat in range(habits.people)]
        self.last_game = False
        self.last_step = False
        """Set either, and `play` returns at the end of the game, or of the round or turn."""
        self.has_game = False
        self.wins = 0
        self.placings = 0
        """What those wins should add up to in the records: one for each person who took part."""
        self._promises: list[Callable[[Any], object]] = []

    async def play(self) -> None:
        try:
            while lobby := await self._gather():
                self._look_back(lobby, await self.play_from(lobby))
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

    @abstractmethod
    def audit(self) -> None:
        """Call it at the end, since a message may be edited after the game has moved on."""

    def audit_presses(self) -> None:
        """For what leaves no lasting trace, such as pressing Done. Call it after a kill."""
        game = latest_game(self.bot, self.channel)
        for holds in self._promises:
            self.findings.expect_kept("presses", game and holds(game), f"in {self.channel.id}")
        self._promises.clear()

    async def until(
        self, wanted: Callable[[Message], bool], after: int, *doing: Coroutine[Any, Any, object]
    ) -> Message:
        """Everyone does their part, until such a message appears or the game ends."""
        tasks = [asyncio.create_task(each) for each in doing]
        try:
            return await self._patiently(
                self.channel.watch_for(lambda each: wanted(each) or ENDING in each.offered, after)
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
        verb: str,
        saved: Callable[[Any], object] | None = None,
    ) -> Interaction | None:
        """Insists while the button is there. Once the press is accepted, `saved` must hold."""
        while message.control(verb):
            if await (press := person.press(message, verb)).answered():
                if saved and press.updates_source:
                    self._promises.append(saved)
                return press
        return None

    async def _gather(self) -> Message | None:
        """A lobby with everyone in it, unless they have stopped asking for one."""
        self._promises.clear()
        self.has_game, asked_at = False, self.discord.clock.snowflake()
        while not await self._patiently(self._ask_for_a_game()):
            self.findings.refused += 1
            await self.think(10, 20)
            if self.last_game or self.last_step:
                return None
        self.has_game = True
        lobby = await self.until(is_card(LOBBY), asked_at)
        await self._patiently(self._seat(self.people[1:], lobby))
        return lobby

    async def _ask_for_a_game(self) -> bool:
        """False if the bot is busy. A command that seemed to fail may have opened a lobby."""
        line = f"{self.command} start"
        start = partial(self.people[0].command, self.channel, line, **self.start_options())
        while True:
            answer = await self.insist(start)
            if answer.original and LOBBY in answer.original.offered:
                return True
            if (game := latest_game(self.bot, self.channel)) and not game.ending:
                return True
            if "busy" in answer.text.lower():
                return False
            await asyncio.sleep(1)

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
        await self.press(guest, lobby, "join", lambda game: game.seat_of(guest.user.id))

    def _look_back(self, lobby: Message, last: Message) -> None:
        where = f"channel {self.channel.id}"
        posted = [each for each in self.channel.from_bot(lobby.id - 1) if each.id <= last.id]
        for name, times in Counter(map(identity, posted, [None, *posted])).items():
            self.findings.checked["messages"] += 1
            if times > 1:
                self.findings.posted_twice.append(f"Posted twice in {where}: {name}")

        game = latest_game(self.bot, self.channel)
        # None of them ever leaves, or lets a round or a turn go by without trying to play.
        for seat in game.departed if game else ():
            self.findings.penalised.append(f"{seat.name} was unseated in {where}")
        if game and game.ending and ENDING in last.offered:
            self.wins += bool(game.winners)
            self.placings += len(result.placings) if (result := result_of(game)) else 0
            if not game.winners:
                self.findings.stuck.append(f"No winner in {where}: {game.ending.reason}")
