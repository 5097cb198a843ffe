"""Plays both games on the real bot, and photographs their messages at a phone's width."""

import argparse
import asyncio
import re
from collections import Counter
from pathlib import Path

from PIL import Image, ImageOps

from bot.words import Familiarity, load_referee
from scripts.browser.hero import CHANNEL_COLOUR, compose_hero
from scripts.browser.scene import Scene, staged
from scripts.browser.visitor import find_browser

IMAGES = Path(__file__).parents[2] / "docs" / "images"
CARDS = ("wordspin-round", "wordspin-reveal", "wordspin-board", "fullcircle")
MARGIN = 28

FULL_CIRCLE_TURNS = 5
LONGEST_MOVE = 6  # letters, so that nobody wins before the picture is taken
EASY_STARTS = "ACDELMPRST"  # ending on one leaves the next player a move

# Each round's spin, and each person's sheet.
ROUNDS: tuple[tuple[dict[str, str], dict[str, tuple[str, ...]]], ...] = (
    (
        {"first": "B", "other": "N", "category": "place"},
        {"Ada": ("Boston", "Berlin", "Buenos Aires"), "Ben": ("Bangkok", "banjo", "Brigton")},
    ),
    (
        {"first": "P", "other": "A", "category": "food"},
        {"Ada": ("peach", "pancake"), "Ben": ("pizza", "pasta", "papaya")},
    ),
    (
        {"first": "T", "other": "R", "category": "creature"},
        {"Ada": ("tiger", "terrier", "turtle"), "Ben": ("trout",)},
    ),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=IMAGES, help="default: docs/images")
    folder: Path = parser.parse_args().folder
    if find_browser() is None:
        raise SystemExit(
            "There is no Chromium on the PATH. Install it, or set CHROMIUM to its path."
        )

    folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(_play(folder))
    pictures = {name: _with_margin(folder / f"{name}.png") for name in CARDS}
    pictures["hero"] = compose_hero(list(pictures.values()))
    for name, picture in pictures.items():
        path = folder / f"{name}.png"
        picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)
        print(f"{path}: {picture.width} by {picture.height}, {path.stat().st_size // 1000} KB")


async def _play(folder: Path) -> None:
    async with staged(people=3) as scene:
        await _play_wordspin(scene, folder)
        await _play_full_circle(scene, folder)


async def _play_wordspin(scene: Scene, folder: Path) -> None:
    ada, ben, onlooker = scene.people  # nobody mentions an onlooker, so nothing is highlighted
    # The manual spinner, so that the pictures and what the docs say of them stay in step.
    await ada.use("wordspin start", spinner="manual")
    await ben.press("join")
    await ada.press("add-computer")

    for number, (spin, sheets) in enumerate(ROUNDS, start=1):
        await (ada if number % 2 else ben).use("wordspin spin", **spin)
        if number == 1:
            await onlooker.photograph(folder / "wordspin-round.png", bare=True)
        for person in (ada, ben):
            await person.dm(", ".join(sheets[person.member.name]))
            await person.press("done")
        if number == 1:
            await onlooker.photograph(folder / "wordspin-reveal.png", bare=True)
        for person in (ada, ben):
            await person.press("ready")
    await onlooker.photograph(folder / "wordspin-board.png", bare=True)


async def _play_full_circle(scene: Scene, folder: Path) -> None:
    ada, ben, onlooker = scene.people
    scene.channel = "full-circle"
    await ada.use("fullcircle start")
    await ben.press("join")
    await ada.press("begin")
    for _ in range(FULL_CIRCLE_TURNS):
        await ada.use("fullcircle status")
        table = dict(re.findall(r"(?m)^(Tiles|Last word|Turn): (.*)$", ada.messages[-1].content))
        mover = ada if table["Turn"] == ada.member.mention else ben
        if word := _familiar_move(table["Last word"], Counter(table["Tiles"].split())):
            await mover.press("play")
            await mover.submit(word)
        else:
            await mover.press("pass")
    await onlooker.photograph(folder / "fullcircle.png", bare=True)


def _familiar_move(last_word: str, pool: Counter[str]) -> str | None:
    starts = [last_word[-2:], last_word[-1:]] if last_word.isalpha() else [""]
    moves = (
        (word[-1] in EASY_STARTS, familiarity, len(start), len(word), word)
        for word, familiarity in load_referee().dictionary_words().items()
        if familiarity >= Familiarity.KNOWN and 4 <= len(word) <= LONGEST_MOVE
        for start in starts
        if word.startswith(start) and Counter(word[len(start) :]) <= pool
    )
    best = max(moves, key=lambda move: move[:-1], default=None)
    return best[-1] if best else None


def _with_margin(path: Path) -> Image.Image:
    with Image.open(path) as picture:
        return ImageOps.expand(picture.convert("RGB"), MARGIN, CHANNEL_COLOUR)


if __name__ == "__main__":
    main()
