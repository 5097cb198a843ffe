"""Ada and Ben, in a channel of their own."""

import asyncio
import re

from benchmarks.players.rounds import sheets_in
from benchmarks.standin import Person

PATIENCE = 60  # only ever spent by a test that fails


async def eventually(awaitable):
    return await asyncio.wait_for(awaitable, PATIENCE)


async def answer_to(interaction):
    assert await interaction.answered()
    return interaction


async def reply_to(dm, saying=""):
    return await eventually(dm.channel.watch_for(lambda reply: saying in reply.text, dm.id))


async def skip(discord, seconds):
    """Moves Discord's clock on. A DM shows the bot the time, and a resume resets its timers."""
    discord.clock.ahead += seconds
    await reply_to(Person(discord, "Stranger").dm("hello"))
    discord.gateway.drop()
    discord.gateway.reopen()
    await eventually(discord.gateway.connected.wait())


class Friends:
    def __init__(self, discord):
        self.channel = discord.add_channel()
        self.ada, self.ben = self.both = Person(discord, "Ada"), Person(discord, "Ben")

    async def use(self, person, line, **options):
        return await answer_to(person.command(self.channel, line, **options))

    async def message(self, title):
        return await eventually(self.channel.watch_for(lambda each: re.search(title, each.title)))

    def count(self, title):
        return sum(bool(re.search(title, each.title)) for each in self.channel.from_bot())

    async def sit_down(self, game="wordspin", **options):
        await self.use(self.ada, f"{game} start", seconds=180, **options)
        await self.use(self.ben, f"{game} join")
        return await self.message(".")

    async def spin(self):
        """B, N, Places."""
        await self.sit_down(spinner="manual")
        await self.use(self.ada, "wordspin spin", first="B", other="N", category="place")

    async def start_minute(self):
        await self.spin()
        return await self.message("Round 1:")

    async def finish_minute(self):
        for person in self.both:
            await self.use(person, "wordspin done")
        return await self.revealed()

    async def revealed(self):
        sheets = sheets_in(await self.message("Round 1 revealed"))
        return {name: list(sheet.words) for name, sheet in sheets.items()}
