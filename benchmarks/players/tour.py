"""Everything that a party's games leave out: the daily, the settings, menus and catching up."""

import asyncio

from benchmarks.players.cards import BOARD, LOBBY, REVEAL, ROUND, is_ballot_on, is_card
from benchmarks.players.seating import seat_and_spin
from benchmarks.standin import BotProcess, Channel, Interaction, Message, Person, StandIn
from benchmarks.standin.world import nested

PATIENCE_SECONDS = 60
_PAGES = (
    *("wordspin rules", "wordspin status", "wordspin stats", "wordspin leaderboard"),
    *("wordspin privacy", "wordspin forget-me", "fullcircle rules", "fullcircle status"),
)


async def take_tour(bot: BotProcess) -> None:
    """Raises if any step goes unanswered."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        await _settings(bot.discord)
        await _daily(bot.discord)
        await _disputed_round(bot.discord)


async def _settings(discord: StandIn) -> None:
    channel, manager = discord.add_channel(), Person(discord, "Manager", manager=True)
    panel = await _reply(manager.command(channel, "wordspin settings"))
    await _reply(manager.press(panel, "set-switch"))
    page = await _reply(manager.press(panel, "settings"))
    await _reply(manager.press(page, "set-choice", _last_option(page.control("set-choice"))))
    await _reply(manager.submit(await _answered(manager.press(page, "edit-numbers")), "30"))
    panel = await _reply(manager.press(page, "settings"))
    rulings = await _reply(manager.press(panel, "rulings"))
    form = await _answered(manager.press(rulings, "new-ruling"))
    await _reply(manager.submit(form, "zorblat", _last_option(form.data)))
    troll = Person(discord, "Troll")
    for order in ("bar", "unbar"):
        await _reply(manager.command(channel, f"wordspin-admin {order}", player=troll))


def _last_option(menu: object) -> str:
    return str([part for part in nested(menu) if "options" in part][-1]["options"][-1]["value"])


async def _daily(discord: StandIn) -> None:
    channel, ada = discord.add_channel(), Person(discord, "Ada")
    sheet = await _reply(ada.command(channel, "wordspin daily"))
    await _reply(ada.submit(await _answered(ada.press(sheet, "daily-write")), "boston"))
    await ada.inbox.watch_for(bool, ada.dm("berlin").id)
    await _reply(ada.command(channel, "wordspin done"))
    await _reply(ada.command(channel, "wordspin daily", share=True))


async def _disputed_round(discord: StandIn) -> None:
    channel = discord.add_channel()
    ada, ben, cat = people = [Person(discord, name) for name in ("Ada", "Ben", "Cat")]
    await seat_and_spin(channel, people)
    await channel.watch_for(is_card(ROUND))
    await ada.inbox.watch_for(bool, ada.dm("boston berlin bangkok bergen").id)
    await _reply(ben.command(channel, "wordspin write", words="brighton"))
    # What is sent between one session and the next makes the bot read DMs, and then reactions.
    discord.gateway.drop(resumable=False)
    unheard = cat.dm("bolton")
    discord.gateway.reopen()
    await cat.inbox.watch_for(bool, unheard.id)
    await _look_around(channel, cat)
    for person in people:
        await _reply(person.command(channel, "wordspin done"))

    reveal = await channel.watch_for(is_card(REVEAL))
    await _answered(ben.begin_typing(channel, "wordspin challenge", "word", "bo"))
    await _answered(ben.press(await _reply(ben.press(reveal, "dispute", "BOSTON")), "motion"))
    ballot = await channel.watch_for(is_ballot_on("BOSTON"), reveal.id)
    discord.gateway.drop(resumable=False)
    for person in people:
        person.react(ballot, "❌", burst=person is cat)
    discord.gateway.reopen()
    await discord.gateway.connected.wait()
    for person in people:
        await _reply(person.command(channel, "wordspin done"))
    await channel.watch_for(is_card(BOARD, 2))
    await _reply(ada.command(channel, "wordspin kick", player=cat))
    await _reply(ada.command(channel, "wordspin add-computer"))

    circle = discord.add_channel()
    ada.command(circle, "fullcircle start")
    await _answered(ada.press(await circle.watch_for(is_card(LOBBY)), "add-computer"))
    for order in ("pause", "resume", "stop"):
        await _answered(ada.command(circle, f"fullcircle {order}"))


async def _look_around(channel: Channel, person: Person) -> None:
    for line in _PAGES:
        await _reply(person.command(channel, line))


async def _answered(interaction: Interaction) -> Interaction:
    if not await interaction.answered():
        raise TimeoutError(f"The bot did not answer a {interaction.kind.name.lower()}")
    return interaction


async def _reply(interaction: Interaction) -> Message:
    if (message := (await _answered(interaction)).original) is None:
        raise LookupError(f"The bot answered a {interaction.kind.name.lower()} with no message")
    return message
