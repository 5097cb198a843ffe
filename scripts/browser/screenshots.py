"""Plays both games in the demo, and photographs their messages at a phone's width."""

import argparse
import io
import re
from collections import Counter
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import FloatRect, Locator, ViewportSize

from bot.words import Familiarity, load_referee
from scripts.browser.hero import CHANNEL_COLOUR, compose_hero
from scripts.browser.visitor import PHONE, Visitor, find_browser, running_demo, visit

IMAGES = Path(__file__).parents[2] / "docs" / "images"
TALL_PHONE = ViewportSize(width=PHONE["width"], height=1400)  # so that no message is cut off
SCALE = 2
MARGIN = 28
BODY_PARTS = ".message-content, .message-attachments, .embed-card, .message-components"
SPINNER_SECONDS = 4

FULL_CIRCLE_TURNS = 5
LONGEST_MOVE = 6  # letters, so that nobody wins before the picture is taken
EASY_STARTS = "ACDELMPRST"  # ending on one leaves the next player a move

# Each round's spin, and each person's sheet.
ROUNDS: tuple[tuple[dict[str, str], dict[str, tuple[str, ...]]], ...] = (
    (
        {"first": "B", "other": "N", "category": "Places"},
        {"Ada": ("Boston", "Berlin", "Buenos Aires"), "Ben": ("Bangkok", "banjo", "Brigton")},
    ),
    (
        {"first": "P", "other": "A", "category": "Food and Drink"},
        {"Ada": ("peach", "pancake"), "Ben": ("pizza", "pasta", "papaya")},
    ),
    (
        {"first": "T", "other": "R", "category": "Living Creatures"},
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

    with running_demo() as url, visit(url, screen=TALL_PHONE, scale=SCALE) as visitor:
        pictures = _play_wordspin(visitor) | {"fullcircle": _play_full_circle(visitor)}
    pictures["hero"] = compose_hero(list(pictures.values()))
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        path = folder / f"{name}.png"
        picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)
        print(f"{path}: {picture.width} by {picture.height}, {path.stat().st_size // 1000} KB")


def _play_wordspin(visitor: Visitor) -> dict[str, Image.Image]:
    # The manual spinner, so that the pictures and what the README says of them stay in step.
    visitor.command("wordspin stop")
    visitor.command("wordspin start", spinner="Manual")
    visitor.switch_to("Ben")
    visitor.press("Join")
    visitor.switch_to("Ada")
    visitor.press("Add computer")

    pictures = {}
    for number, (spin, sheets) in enumerate(ROUNDS, start=1):
        visitor.switch_to("Ada" if number % 2 else "Ben")
        visitor.command("wordspin spin", **spin)
        if number == 1:
            visitor.page.wait_for_timeout(SPINNER_SECONDS * 1000)
            pictures["wordspin-round"] = _photograph(visitor, visitor.message_with("Round 1:"))
        for name, words in sheets.items():
            visitor.switch_to(name)
            visitor.press("Write words")
            visitor.fill_form(*words)
            visitor.press("Done")
        reveal = visitor.message_with(f"Round {number} revealed")
        if number == 1:
            pictures["wordspin-reveal"] = _photograph(visitor, reveal)
        for name in sheets:
            visitor.switch_to(name)
            visitor.press("Ready")
    visitor.switch_to("Cleo")  # who is not mentioned, so no message is highlighted
    board = visitor.message_with(f"After round {len(ROUNDS)}")
    return pictures | {"wordspin-board": _photograph(visitor, board)}


def _play_full_circle(visitor: Visitor) -> Image.Image:
    visitor.switch_to("Ada")
    visitor.command("wordspin stop")
    visitor.command("fullcircle start")
    visitor.switch_to("Ben")
    visitor.press("Join")
    visitor.switch_to("Ada")
    visitor.press("Begin")
    for _ in range(FULL_CIRCLE_TURNS):
        visitor.command("fullcircle status")
        status = visitor.message_with("Last word:").inner_text()
        table = dict(re.findall(r"(?m)^(Tiles|Last word|Turn): @?(.*)$", status))
        visitor.switch_to(table["Turn"])
        if word := _familiar_move(table["Last word"], Counter(table["Tiles"].split())):
            visitor.press("Play")
            visitor.fill_form(word)
        else:
            visitor.press("Pass")
    visitor.switch_to("Cleo")
    return _photograph(visitor, visitor.message_with(f"Turn {FULL_CIRCLE_TURNS + 1}"))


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


def _photograph(visitor: Visitor, message: Locator) -> Image.Image:
    """The message's body, without the sender's line, which only some messages have."""
    visitor.page.mouse.move(0, 0)  # a message under the pointer shows a toolbar
    visitor.settle()
    message.scroll_into_view_if_needed()
    boxes = [box for part in message.locator(BODY_PARTS).all() if (box := part.bounding_box())]
    left, top = min(box["x"] for box in boxes), min(box["y"] for box in boxes)
    right = max(box["x"] + box["width"] for box in boxes)
    bottom = max(box["y"] + box["height"] for box in boxes)
    clip = FloatRect(x=left, y=top, width=right - left, height=bottom - top)
    body = Image.open(io.BytesIO(visitor.page.screenshot(clip=clip))).convert("RGB")
    return ImageOps.expand(body, MARGIN, CHANNEL_COLOUR)


if __name__ == "__main__":
    main()
