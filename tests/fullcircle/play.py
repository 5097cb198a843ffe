"""Playing Full Circle on the simulated server, knowing only what `status` shows."""

import re
from functools import partial

from bot.games.fullcircle.moves import Position
from bot.games.fullcircle.search import legal_moves
from bot.words import Familiarity, load_referee
from tests.fullcircle.table import with_pool
from tests.server import text_of


async def begin(*people, computers=(), **options):
    """Returns the people in turn order, from the first whose turn it is."""
    await people[0].use("fullcircle start", **options)
    for guest in people[1:]:
        await guest.press("Join")
    for level in computers:
        await people[0].use("fullcircle add-computer", level=level)
    await people[0].press("Begin")
    first = people.index(await mover(*people))
    return people[first:] + people[:first]


async def status_line(person, name):
    found = re.search(rf"^{name}: (.*)$", await person.use("fullcircle status"), re.MULTILINE)
    return found and found[1]


async def mover(*people):
    turn = await status_line(people[0], "Turn")
    return next((person for person in people if person.mention == turn), None)


async def points(*people):
    status = await people[0].use("fullcircle status")
    return [int(re.search(rf"{each.mention}: (\d+) points", status)[1]) for each in people]


async def stack_pool(server, letters, lacking=""):
    """The one thing here that no player can do."""
    table = server.bot.services.tables.in_channel(server.channel.id)
    await table.rewrite(partial(with_pool, letters=letters, lacking=lacking))


async def type_in_form(person, word):
    return await person.submit(await person.press("Play"), word)


async def lay(person, word):
    await stack_pool(person.server, word)
    return await type_in_form(person, word)


async def appeal(person, word):
    """Returns the ballot's message."""
    await stack_pool(person.server, word)
    await person.use("fullcircle appeal", word=word)
    return person.server.messages[-1]


async def take_turn(person, *, by_form=False):
    """Plays the longest familiar word of up to seven letters, or passes."""
    pool = (await status_line(person, "Tiles")).replace(" ", "")
    last_word = (await status_line(person, "Last word")).replace("(none)", "")
    story = "\n".join(map(text_of, person.server.messages))
    played = frozenset(re.findall(r"played ([A-Z]+):", story))
    words = legal_moves(Position(pool, last_word, played=played), load_referee(), Familiarity.KNOWN)
    if not (word := max((each for each in words if len(each) <= 7), key=len, default=None)):
        await person.press("Pass")
    elif by_form:
        await type_in_form(person, word.lower())
    else:
        assert word in await person.use("fullcircle play", word=word.lower())
    return word
