"""How long the dearest DMs and forms take to read, put on a sheet and write notes on."""

import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from string import ascii_lowercase

from benchmarks.report import Report
from bot.games.wordspin.answers import UsedAnswers
from bot.games.wordspin.reading import Reading, read_for_sheet, read_form
from bot.games.wordspin.sheets import BOXES, Sheet, amend
from bot.games.wordspin.spins import Spin
from bot.words import Category, load_referee
from cogs.wordspin.sheet_view import LONGEST_BOX
from cogs.wordspin.wording import notes_on

TARGET_MS = 10
LONGEST_DM = 4000
MESSAGES = 30
WORDS_USED = 500  # ten rounds at a full table
SPIN = Spin("B", "N", Category.PLACE)

dice = Random(1)


def letters(count: int) -> str:
    return "".join(dice.choices(ascii_lowercase[2:], k=count))


# Each is repeated to fill a message, with fresh letters so that no cache helps.
PIECES: dict[str, Callable[[], str]] = {
    "a list of made-up phrases": lambda: f"b{letters(2)} {letters(3)}n, ",
    "made-up phrases of six words": lambda: f"b{letters(2)} {f'{letters(3)}n ' * 5}",
    "a real word and a made-up one": lambda: f"big {letters(5)}n, ",
    "a made-up word and real ones": lambda: f"b{letters(2)} tin pan can fan van ",
    "made-up words of 40 letters": lambda: f"b{letters(38)}n ",
    "phrases of real words": lambda: f"big {dice.choice(['red', 'old', 'tin'])} pan ",
    "articles": lambda: "the a ",
    "one endless word": lambda: f"b{letters(3)}é",
    "symbols and accents": lambda: f"{chr(dice.randrange(0x2190, 0x2BFF))}e\u0301",
}


def filled(piece: Callable[[], str], length: int) -> str:
    return "".join(piece() for _ in range(length // 2))[:length]


def milliseconds(read: Callable[[], Reading], used: list[str]) -> float:
    """Of this thread's processor time, which other programs do not add to."""
    began = time.thread_time()
    reading = read()
    _, rejections = amend(Sheet(1), reading.strokes, SPIN, UsedAnswers(used, load_referee()), 0)
    notes_on(reading, rejections, SPIN, family_filter=True)
    return (time.thread_time() - began) * 1000


def main() -> int:
    referee = load_referee()
    used = [answer.letters for answer in referee.answers("S", "E", None)[:WORDS_USED]]
    referee.rule("bxqn")  # builds the index of likely words, once for the process
    report = Report(f"The slowest of {MESSAGES} readings")
    for name, piece in PIECES.items():
        texts = [filled(piece, LONGEST_DM) for _ in range(MESSAGES)]
        dms = [partial(read_for_sheet, text, SPIN, Sheet(1), referee) for text in texts]
        boxes = [[filled(piece, LONGEST_BOX) for _ in range(BOXES)] for _ in range(MESSAGES)]
        forms = [partial(read_form, [""] * BOXES, each, SPIN, referee) for each in boxes]
        for kind, reads in (("DM", dms), ("form", forms)):
            slowest = max(milliseconds(read, used) for read in reads)
            report.at_most(f"{kind}: {name}", slowest, TARGET_MS, " ms")
    return report.exit_status


if __name__ == "__main__":
    sys.exit(main())
