"""Friends in a place that has no bot in it, where only the first of them has the app."""

import asyncio
from collections.abc import Callable
from enum import StrEnum
from typing import Any

from benchmarks.players.saved import latest_game
from benchmarks.standin import BotProcess, Channel, Interaction, Message, Person

PATIENCE_SECONDS = 60


class Where(StrEnum):
    BOT_DM = "the bot's DM"
    PAIR = "a DM between two people"
    GROUP = "a group DM"
    SERVER = "a server without the bot"


class Chat:
    def __init__(self, bot: BotProcess, where: Where) -> None:
        self.bot = bot
        self.where = where
        self.starter = Person(bot.discord, "Ada", manager=True, shares_server=False)
        names = {Where.BOT_DM: [], Where.GROUP: ["Ben", "Cat"]}.get(where, ["Ben"])
        self.guests = [
            Person(bot.discord, name, has_app=False, shares_server=False) for name in names
        ]
        self.people = [self.starter, *self.guests]
        self.channel = self._open()

    @property
    def game(self) -> Any:
        """As it is saved."""
        return latest_game(self.bot, self.channel)

    def person(self, player: int) -> Person | None:
        return next((each for each in self.people if each.user.id == player), None)

    async def use(self, line: str, **options: str | int | Person) -> Interaction:
        """The starter does, since nobody else has commands."""
        return await self.answered(self.starter.command(self.channel, line, **options))

    async def card(self, control: str) -> Message:
        """The newest message on which this control of the game's can be used, once there is one."""
        control = f"{control}:{self.game.id}"

        def showing() -> list[Message]:
            return [each for each in self.channel.from_bot() if each.control(control)]

        await self.until(showing, f"a card with {control}")
        return showing()[-1]

    async def press(self, person: Person, control: str, *picked: str) -> Interaction:
        card = await self.card(control)
        return await self.answered(person.press(card, control, *picked))

    async def follow(self, earlier: Interaction, control: str, *picked: str) -> Interaction:
        """Uses a control in the answer to an earlier interaction."""
        person = self.person(earlier.user.id)
        assert person is not None

        def showing() -> list[Message]:
            return [each for each in earlier.replies if each.control(control)]

        await self.until(showing, f"an answer with {control}")
        return await self.answered(person.press(showing()[0], control, *picked))

    async def submit(self, form: Interaction, *values: str) -> Interaction:
        person = self.person(form.user.id)
        assert person is not None
        if "custom_id" not in form.data:
            raise LookupError(f"In {self.where}, this came in place of a form: {form.text}")
        return await self.answered(person.submit(form, *values))

    async def answered(self, interaction: Interaction) -> Interaction:
        if not await interaction.answered():
            raise TimeoutError(f"In {self.where}, a {interaction.kind.name} went unanswered")
        return interaction

    async def until(self, holds: Callable[[], object], awaited: str) -> None:
        """It asks again and again, since the database gives no signal."""
        for _ in range(PATIENCE_SECONDS * 20):
            if holds():
                return
            await asyncio.sleep(0.05)
        newest = [message.text for message in self.channel.from_bot()[-2:]]
        raise TimeoutError(f"In {self.where}, {awaited} never came. It ends with: {newest}")

    def _open(self) -> Channel:
        places = self.bot.discord.places
        if self.where is Where.BOT_DM:
            return self.starter.inbox
        if self.where is Where.SERVER:
            return places.add_channel(has_bot=False)
        users = (person.user for person in self.people)
        return places.add_chat(*users, group=self.where is Where.GROUP)
