"""Ada and Ben, in a channel of their own."""

import asyncio

from benchmarks.players.cards import LOBBY, REVEAL, ROUND, TURN, is_ballot_on, is_card
from benchmarks.players.fullcircle import whose_turn, words_for
from benchmarks.players.saved import latest_game
from benchmarks.standin import Person

PATIENCE = 60  # only ever spent by a test that fails
SECONDS = 180


async def eventually(awaitable, within=PATIENCE):
    return await asyncio.wait_for(awaitable, within)


async def until(holds, within=PATIENCE):
    async with asyncio.timeout(within):
        while not holds():  # noqa: ASYNC110 (the database and the log give no signal)
            await asyncio.sleep(0.05)


async def answer_to(interaction):
    assert await interaction.answered()
    return interaction


async def reply_to(dm, saying="", within=PATIENCE):
    return await eventually(dm.channel.watch_for(lambda reply: saying in reply.text, dm.id), within)


async def skip(discord, seconds):
    """Moves Discord's clock on. A DM shows the bot the time, and a resume resets its timers."""
    discord.clock.ahead += seconds
    await reply_to(Person(discord, "Stranger").dm("hello"))
    await reconnect(discord)


async def skip_to(discord, at):
    await skip(discord, at - discord.clock.now())


async def sleep_until(discord, at):
    await asyncio.sleep(at - discord.clock.now())


async def reconnect(discord, *, resumable=True):
    discord.gateway.drop(resumable=resumable)
    discord.gateway.reopen()
    await eventually(discord.gateway.connected.wait())


class Friends:
    def __init__(self, bot, channel=None):
        self.bot = bot
        self.channel = channel or bot.discord.add_channel()
        self.ada, self.ben = self.both = Person(bot.discord, "Ada"), Person(bot.discord, "Ben")

    @property
    def game(self):
        """As it is saved."""
        return latest_game(self.bot, self.channel)

    @property
    def sheets(self):
        game = self.game
        return {
            game.last_seat_of(sheet.player).name: [entry.word for entry in sheet.entries]
            for sheet in game.round.sheets
        }

    async def use(self, person, line, **options):
        return await answer_to(person.command(self.channel, line, **options))

    async def card(self, kind, at_least=0, within=PATIENCE):
        return await eventually(self.channel.watch_for(is_card(kind, at_least)), within)

    def count(self, kind, at_least=0):
        return sum(map(is_card(kind, at_least), self.channel.from_bot()))

    async def sit_down(self, game="wordspin", **options):
        await self.use(self.ada, f"{game} start", seconds=SECONDS, **options)
        await self.use(self.ben, f"{game} join")
        return await self.card(LOBBY)

    async def spin(self):
        """B, N, Places."""
        await self.sit_down(spinner="manual")
        await self.use(self.ada, "wordspin spin", first="B", other="N", category="place")

    async def start_minute(self):
        await self.spin()
        card = await self.card(ROUND)
        await until(lambda: self.game.clock.running)
        return card

    async def finish_minute(self):
        for person in self.both:
            await self.use(person, "wordspin done")
        return await self.revealed()

    async def revealed(self):
        reveal, sheets = await self.card(REVEAL), self.sheets
        await until(lambda: all(word in reveal.text for each in sheets.values() for word in each))
        return sheets

    async def challenge(self, word):
        """Ben does. Returns the ballot."""
        await self.use(self.ben, "wordspin challenge", word=word.lower())
        return await eventually(self.channel.watch_for(is_ballot_on(word)))

    async def first_turn(self):
        """Of Full Circle: its card, whose it is, and a short word that they can play."""
        await self.sit_down("fullcircle")
        await self.use(self.ada, "fullcircle begin")
        card = await self.card(TURN)
        await until(lambda: self.game.clock.running)
        return card, whose_turn(self.game, self.both), min(words_for(self.game), key=len)
