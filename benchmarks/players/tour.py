"""Everything that a party's games leave out: the daily, settings, menus, catching up, chats."""

import asyncio

from benchmarks.players import chat_games
from benchmarks.players.cards import BOARD, LOBBY, REVEAL, ROUND, TURN, is_ballot_on, is_card
from benchmarks.players.chats import Chat, Where
from benchmarks.players.fullcircle import whose_turn, words_for
from benchmarks.players.saved import saved_game
from benchmarks.players.seating import seat_and_spin
from benchmarks.standin import BotProcess, Channel, Interaction, Message, Person, StandIn
from benchmarks.standin.world import nested
from bot.games.fullcircle.state import FullCircle

PATIENCE_SECONDS = 60
_PAGES = (
    *("wordspin rules", "wordspin status", "wordspin stats", "wordspin leaderboard"),
    *("wordspin privacy", "wordspin forget-me", "fullcircle rules", "fullcircle status"),
)


async def take_tour(bot: BotProcess) -> None:
    """Raises if any step goes unanswered."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        await _settings(bot.discord)
        await _daily(bot.discord.add_channel(), Person(bot.discord, "Ada"))
        await _disputed_round(bot.discord)
        await _slow_game(bot)


async def tour_chats(bot: BotProcess) -> int:
    """Plays both games in each place that has no bot, with a kill in each phase. Gives the wins."""
    games = (chat_games.wordspin, chat_games.fullcircle)
    plays = [(Chat(bot, where), game) for where in Where for game in games]
    async for _ in chat_games.side_by_side([game(chat) for chat, game in plays]):
        await bot.kill()
        await bot.start()
    chats = [chat for chat, _ in plays]
    await asyncio.gather(*(_look_around(chat.channel, chat.starter) for chat in chats))
    await asyncio.gather(*(_daily(chat.channel, chat.starter) for chat in chats))
    return sum(bool(chat.game.winners) for chat in chats)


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


async def _daily(channel: Channel, ada: Person) -> None:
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


async def _slow_game(bot: BotProcess) -> None:
    """As far as the first word, in the thread that the bot opens."""
    channel = bot.discord.add_channel()
    ada, ben = people = [Person(bot.discord, name) for name in ("Ada", "Ben")]
    await _reply(ada.command(channel, "fullcircle start", pace="slow"))
    thread = next(each for each in bot.discord.places.by_id.values() if each.parent is channel)
    lobby = await thread.watch_for(is_card(LOBBY))
    await _answered(ben.press(lobby, "join"))
    await _answered(ada.press(lobby, "begin"))
    await thread.watch_for(is_card(TURN))
    game = saved_game(bot, thread, FullCircle)
    mover = whose_turn(game, people)
    await _answered(mover.command(thread, "fullcircle play", word=words_for(game)[0]))
    await thread.watch_for(is_card(TURN, 2))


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
