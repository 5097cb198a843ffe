"""The stretches of a game that tests pass through on the way to what they are about."""

import re

from bot.words import Category, load_referee
from cogs.table.categories import CATEGORIES
from tests.server import labels_of, text_of


async def sit_down(host, *guests, **options):
    await host.use("wordspin start", **{"spinner": "manual", **options})
    for guest in guests:
        await guest.press("Join")


async def spin(host, first="B", other="N", category="place"):
    return await host.use("wordspin spin", first=first, other=other, category=category)


async def start_minute(host, *guests, **options):
    """B, N, Places, as in the printed examples."""
    await sit_down(host, *guests, **options)
    await spin(host)


async def good_words(person):
    """Reads the round's message, and DMs answers until the sheet is full."""
    title = person.server.saying("Write up to").embeds[0].title
    first, other, named = re.search(r"(\w) \+ (\w) · (.+)", title).groups()
    category = next((each for each in Category if CATEGORIES[each].title == named), None)
    answers = load_referee().answers(first, other, category)
    return await person.dm(", ".join(answer.word for answer in answers[:12]))


async def reveal(sheets):
    """Each person DMs their words and presses Done. Returns the reveal's text."""
    for person, words in sheets.items():
        if words:
            await person.dm(words)
    for person in sheets:
        await person.use("wordspin done")
    return text_of(person.server.saying("revealed"))


async def move_on(*people):
    for person in people:
        if "Ready" in labels_of(person.server.saying("revealed")):
            await person.press("Ready")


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


def sheet_in(reply):
    """The words on the last sheet that a reply shows."""
    boxes = re.findall(r"^\d\. (.+)$", reply, re.MULTILINE)[-3:]
    assert len(boxes) == 3, reply
    return [word for word in boxes if word != "empty"]


def points_in(shown):
    return {word: int(points) for points, word in re.findall(r"`(\d)` (.+?)(?: ·|$)", shown, re.M)}
