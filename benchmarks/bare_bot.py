"""The least that a bot can do with a DM and not lose it: commit one row, then reply."""

import asyncio
import os

import aiosqlite
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL


async def main() -> None:
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True, dm_messages=True))
    async with aiosqlite.connect(os.environ["WORDSPIN_DATABASE"], isolation_level=None) as database:
        # As durable as Wordspin's database, and no more.
        await database.executescript(
            """PRAGMA journal_mode = WAL;
               PRAGMA synchronous = NORMAL;
               CREATE TABLE IF NOT EXISTS words (id INTEGER PRIMARY KEY, text TEXT);"""
        )

        @client.event
        async def on_message(message: discord.Message) -> None:
            if not message.author.bot:
                row = (message.id, message.content)
                await database.execute_fetchall("INSERT INTO words VALUES (?, ?)", row)
                await message.channel.send(f"Saved {message.content.upper()}")

        async with client:
            await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
