"""A lobby turned slow where the bot speaks only through tokens."""

from benchmarks.players.cards import TURN
from benchmarks.players.fullcircle import whose_turn
from bot.games.patience import DAY, HOUR
from tests.sockets.friends import Friends, answer_to, skip, until


async def test_a_slow_game_in_a_group_dm(own_bot):
    discord, friends = own_bot.discord, Friends(own_bot)
    ada, ben = friends.both
    friends.channel = discord.places.add_chat(ada.user, ben.user, group=True)
    lobby = await friends.sit_down("fullcircle")
    before = lobby.text
    await friends.use(ada, "fullcircle start", pace="slow")
    await until(lambda: friends.game.is_slow and lobby.text != before)

    await answer_to(ben.press(lobby, "begin"))
    turn = await friends.card(TURN)
    await until(lambda: friends.game.clock.running)
    first = whose_turn(friends.game, friends.both)
    await skip(discord, 22 * HOUR)
    await answer_to(first.press(turn, "pass"))
    await until(lambda: friends.game.turn == 2 and friends.game.clock.running)
    assert friends.game.clock.seconds == DAY
    second = whose_turn(friends.game, friends.both)
    assert second.mention in friends.channel.from_bot()[-1].text
