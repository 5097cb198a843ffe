"""Playing Full Circle on the simulated server, and reading what the channel shows of it."""

import re
from functools import partial

from bot.games.fullcircle.moves import Position
from bot.games.fullcircle.search import legal_moves
from bot.games.fullcircle.state import EventKind
from bot.words import Familiarity, load_referee
from cogs.fullcircle.wording import _EVENTS, _FIRST_TIMEOUT
from cogs.kit.content import BLUE, GREEN, GREY, RED
from tests.fullcircle.table import with_pool
from tests.reading import Text
from tests.server import control_on, text_of, verbs_of

_KINDS = {sentence: kind for kind, sentence in _EVENTS.items()} | {
    _FIRST_TIMEOUT: EventKind.TIMEOUT
}
_VERDICTS = {BLUE: "open", GREEN: "✅", RED: "❌", GREY: "void"}


async def begin(*people, computers=(), **options):
    """Returns the people in turn order, from the first whose turn it is."""
    await people[0].use("fullcircle start", **options)
    for guest in people[1:]:
        await guest.press("join")
    for level in computers:
        await people[0].use("fullcircle add-computer", level=level)
    await people[0].press("begin")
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
    return await person.submit(await person.press("play"), word)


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
    last_word = await status_line(person, "Last word")
    played = person.server.game.played
    position = Position(pool, last_word if last_word.isupper() else "", played=played)
    words = legal_moves(position, load_referee(), Familiarity.KNOWN)
    if not (word := max((each for each in words if len(each) <= 7), key=len, default=None)):
        await person.press("pass")
    elif by_form:
        await type_in_form(person, word.lower())
    else:
        assert word in await person.use("fullcircle play", word=word.lower())
    return word


def news_in(text):
    """What it tells of, in order: the word of each move, and the kind of each other event."""
    news = []
    for line in map(Text, text.splitlines()):
        news += [kind for sentence, kind in _KINDS.items() if line.says(sentence)]
        news += line.facts("word") if line.facts("points") else []
    return news


def story(server):
    """The news in the whole channel."""
    return [each for message in server.messages for each in news_in(text_of(message))]


def open_turns(server):
    """The number of each turn whose message has a Play button."""
    cards = [each for each in server.messages if "play" in verbs_of(each)]
    return [int(control_on(each, "play").custom_id.split(":")[-1]) for each in cards]


def verdict_on(ballot):
    """By its colour: "open", "void", or the side that won."""
    return _VERDICTS[ballot.embeds[0].colour.value]


def seconds_shown(server, message):
    """Until the deadline that it counts down to."""
    [deadline] = re.findall(r"<t:(\d+):R>", text_of(message))
    return int(deadline) - server.env.now().timestamp()


def with_deadlines(server):
    return [each for each in server.messages if "<t:" in text_of(each)]
