"""The stretches of a game that tests pass through on the way to what they are about."""

import re

from bot.games.wordspin.reading import Reading
from bot.games.wordspin.spins import Spin
from bot.words import Category, load_referee
from cogs.wordspin.wording import notes_on, spin_title
from tests.reading import Text, plain
from tests.server import verbs_of


async def sit_down(host, *guests, **options):
    await host.use("wordspin start", **{"spinner": "manual", **options})
    for guest in guests:
        await guest.press("join")


async def spin(host, first="B", other="N", category="place"):
    return await host.use("wordspin spin", first=first, other=other, category=category)


async def start_minute(host, *guests, **options):
    """B, N, Places, as in the printed examples."""
    await sit_down(host, *guests, **options)
    await spin(host)


def title_of(first="B", other="N", category="place"):
    return spin_title(Spin(first, other, Category(category)))


async def good_words(person):
    """DMs answers to the round's spin until the sheet is full."""
    spun = person.server.game.round.spin
    answers = load_referee().answers(spun.first, spun.other, spun.category)
    return await person.dm(", ".join(answer.word for answer in answers[:12]))


async def reveal(sheets):
    """Each person DMs their words and presses Done. Returns the reveal's text."""
    for person, words in sheets.items():
        if words:
            await person.dm(words)
    for person in sheets:
        await person.use("wordspin done")
    return person.server.text("reveal")


async def move_on(*people):
    for person in people:
        if "ready" in verbs_of(person.server.card("reveal")):
            await person.press("ready")


async def play_round(sheets, *spun):
    """The first person is the Host."""
    await spin(next(iter(sheets)), *spun)
    shown = await reveal(sheets)
    await move_on(*sheets)
    return shown


async def standing(person):
    """Their space and their total of points, as `status` gives them."""
    status = await person.use("wordspin status")
    found = re.search(rf"{person.mention}.*: space (\d+), (\d+) points", status)
    return found and (int(found[1]), int(found[2]))


def headline(server):
    """The line of the ending that names whoever won or stopped the game."""
    return Text(server.text("ending").splitlines()[1])


def sheet_in(reply):
    """The words on the last sheet that a reply shows."""
    boxes = re.findall(r"^\d\. (.+)$", reply, re.MULTILINE)[-3:]
    assert len(boxes) == 3, reply
    # A player's word is in capitals, and the word for an empty box is not.
    return [box for box in boxes if box.split()[0] == box.split()[0].upper()]


def note_on(**reading):
    """The note above a sheet that a `Reading` with these fields calls for."""
    [note] = notes_on(Reading(**reading), [], Spin("B", "N", None), family_filter=True)
    return plain(note)


def points_in(shown):
    found = re.findall(r"`(\d)`\s(.+?)(?=✨|\s[·(×`]|$)", shown, re.M)
    return {word: int(points) for points, word in found}
