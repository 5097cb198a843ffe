import asyncio

import discord
import simcord

from bot.demo.simulation import virtual_timers


async def test_only_a_short_pause_runs_by_itself():
    client = discord.Client(intents=discord.Intents.default())
    woken = []

    @client.event
    async def on_message(message):
        for seconds in (0.01, 2):
            await asyncio.sleep(seconds)
            woken.append(seconds)

    with virtual_timers():
        async with simcord.run(client) as env:
            guild = env.create_guild()
            channel = guild.create_text_channel("games")
            await guild.add_member(env.create_user("ada")).send(channel, "hello")
            assert woken == [0.01]
            await env.advance_time(2)
            assert woken == [0.01, 2]
