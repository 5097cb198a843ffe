"""A crowd in teams, in a server that has not added the bot."""

from benchmarks.players.chat_games import write
from benchmarks.players.chats import Chat, Where
from benchmarks.standin import Person
from cogs.kit.text import countdown


async def test_guests_pick_teams_read_their_results_and_hurry_the_review(own_bot):
    chat = Chat(own_bot, Where.SERVER)
    chat.people += [
        Person(own_bot.discord, f"Guest{number}", has_app=False, shares_server=False)
        for number in range(15)
    ]
    ada, ben, cat, *_ = chat.people
    await chat.use("wordspin start", spinner="manual", teams=2, scoring="original")
    for guest in chat.people[1:]:
        await chat.press(guest, "team")
    await chat.submit(await chat.press(ada, "spin"), "B", "N", "place")
    for person, word in ((ada, "BOSTON"), (ben, "BERLIN"), (cat, "BERGEN")):
        await write(chat, person, [word])
    for person in chat.people[:3]:
        await chat.press(person, "done")
    for person in chat.people[3:]:
        await chat.follow(await chat.press(person, "done"), "done")

    reveal = await chat.card("result")
    assert "`4` BERLIN" in (await chat.press(ben, "result")).text
    for person in (ada, ben):
        await chat.press(person, "ready")
    ends = chat.game.round.hurried_to
    await chat.until(lambda: countdown(ends) in reveal.text, "the new time")
    page = await chat.press(cat, "find", "BERGEN")
    await chat.follow(await chat.follow(page, "dispute", "BOSTON"), "motion")
    await chat.card("vote")
    assert [ballot.word for ballot in chat.game.ballots] == ["BOSTON"]
    assert not [each for each in own_bot.discord.requests if each.status in (400, 401, 403, 404)]
