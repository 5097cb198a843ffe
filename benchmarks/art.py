"""How long each picture takes to draw, and how large it is, at the extremes too.

`python -m benchmarks.art --gallery FOLDER` also saves the pictures, to be looked at.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import accumulate, cycle
from pathlib import Path
from random import Random

from PIL import Image

from bot.art import (
    BoardScene,
    DiscScene,
    Picture,
    Piece,
    RaceLine,
    RaceScene,
    Scene,
    SpinnerScene,
    TitledCategory,
    draw,
)
from bot.art.categories import CATEGORIES

RUNS = 15
STILL_LIMITS = (50, 150)  # ms, KB
ANIMATION_LIMITS = (150, 400)
PHONE_WIDTH = 350
THEMES = ("#313338", "#ffffff")

PLAIN_NAMES = ("Amara", "Ben", "Chloé", "Computer (normal)", "Dmitri", "Eve", "Farid", "Gus")
AWKWARD_NAMES = (
    "W" * 32,
    "🎉🦊🎉",
    "山田太郎",
    "محمد علي",
    "Z̴̢̛͖͓a̷̡͎̓̈l̸̨̰̈́͝g̵̱̈́̚o̶̧͓͒",
    "",
    "\u3164\u200b",
    "𝓕𝓪𝓷𝓬𝔂 ✨",
    "Наталья",
    "Nguyễn Thị Hằng",
    "Αλέξανδρος",
    "Kenji 健二",
    "xX_the_longest_name_in_town_Xx",
    "İpek Ğ.",
    "...",
    "gjpqy",
)
POOL = "AAEEIOOUBCDGHLMNPRRSSTWY"
FULL_RING = "BAGAINSTEMPERATUREMOTELEPHONEY"


def pieces(moves: Iterable[tuple[int, int]], names: Sequence[str] = ()) -> tuple[Piece, ...]:
    """A piece for each move, given as (from, to)."""
    seats = enumerate(zip(moves, cycle(names or PLAIN_NAMES)))
    return tuple(Piece(number, name, to, start) for number, ((start, to), name) in seats)


def crowd(count: int, front: int, names: Sequence[str] = ()) -> tuple[Piece, ...]:
    """Pieces bunched as in a real race, with the last of them in the lead on `front`."""
    random = Random(count)
    spaces = [int(random.triangular(0, front, 0.6 * front)) for _ in range(count - 1)] + [front]
    return pieces(((max(0, to - random.randint(-2, 8)), to) for to in spaces), names)


def lines(paths: Iterable[Iterable[int | None]], names: Sequence[str] = ()) -> tuple[RaceLine, ...]:
    seats = enumerate(zip(paths, cycle(names or PLAIN_NAMES)))
    return tuple(RaceLine(number, name, tuple(path)) for number, (path, name) in seats)


def race(count: int, rounds: int, goal: int, names: Sequence[str] = ()) -> RaceScene:
    """A race with setbacks, scaled so that the winner just passes Finish."""
    random = Random(count)
    moves = [random.choices((-4, 0, 3, 4, 5, 6, 7, 9), k=rounds) for _ in range(count)]
    paths = [list(accumulate(each)) for each in moves]
    best = max(map(max, paths))
    paths = [[max(0, at * (goal - 1) // best) for at in path] for path in paths]
    winner = max(range(count), key=lambda number: paths[number][-1])
    paths[winner][-1] = goal + 2
    return RaceScene(goal, lines(paths, names), (winner,))


def spinners() -> dict[str, Scene]:
    spins = {
        "name": "AB",
        "place": "BN",
        "object": "WM",
        "food": "SS",
        "creature": "QI",
        "choice": "GT",
        None: "RE",
    }
    return {
        f"spinner-{category or 'free'}{'' if animated else '-still'}": SpinnerScene(
            letters[0], letters[1], category, animated
        )
        for animated in (True, False)
        for category, letters in spins.items()
    }


def rings() -> dict[str, Scene]:
    known = tuple(CATEGORIES)
    titles = {
        "short": "Pokémon",
        "long": "Things that you would not want to find in your shoe at night",
        "widest": "W" * 60,
        "cyrillic": "Наши учителя 🎓",
        "japanese": "日本の食べ物",
    }
    own = {kind: TitledCategory(title) for kind, title in titles.items()}
    hundred: tuple[str | TitledCategory, ...] = (
        *known,
        *own.values(),
        *(TitledCategory(f"{n} things") for n in range(81)),
    )
    return {
        "ring-1": SpinnerScene("B", "N", "plant", False, ("plant",)),
        "ring-2": SpinnerScene("B", "N", own["short"], False, ("food", own["short"])),
        "ring-9": SpinnerScene("B", "N", "verb", False, known[5:]),
        "ring-14": SpinnerScene("B", "N", "job", True, known),
        "ring-100": SpinnerScene("B", "N", own["long"], True, hundred),
        **{
            f"ring-{kind}-title": SpinnerScene("B", "N", own[kind], False, tuple(own.values()))
            for kind in ("widest", "cyrillic", "japanese")
        },
    }


def boards() -> dict[str, Scene]:
    four = [(12, 19), (14, 17), (13, 8), (9, 17)]
    pack = [(10 + n % 7, 5 + n % 7 if n % 5 == 4 else 12 + n % 7 + n % 6) for n in range(16)]
    spread = [(6 * n + 3, 6 * n + (-2 if n % 4 == 3 else 9)) for n in range(16)]
    return {
        "board-1": BoardScene(40, pieces([(0, 7)])),
        "board-2": BoardScene(40, pieces([(6, 13), (8, 3)])),
        "board-4": BoardScene(40, pieces(four)),
        "board-4-first-round": BoardScene(40, pieces([(0, 6), (0, 5), (0, 0), (0, 6)])),
        "board-4-together": BoardScene(40, pieces([(0, 6)] * 4)),
        "board-6": BoardScene(40, pieces((n, 7 + n % 2 + n // 4) for n in range(6))),
        "board-16-in-fours": BoardScene(40, pieces((3, 8 + n % 4) for n in range(16))),
        "board-8": BoardScene(40, pieces(pack[:8], AWKWARD_NAMES)),
        "board-16": BoardScene(40, pieces(pack, AWKWARD_NAMES)),
        "board-16-at-start": BoardScene(40, pieces([(0, 0)] * 16)),
        "board-16-on-one-space": BoardScene(40, pieces((14 + n % 9, 23) for n in range(16))),
        "board-short-2": BoardScene(5, pieces([(0, 3), (4, 0)])),
        "board-short-16": BoardScene(5, pieces((0, n % 5) for n in range(16))),
        "board-long-4": BoardScene(100, pieces([(52, 61), (55, 60), (64, 59), (20, 24)])),
        "board-long-16": BoardScene(100, pieces(spread, AWKWARD_NAMES)),
        "board-long-16-packed": BoardScene(100, pieces((a + 40, b + 40) for a, b in pack)),
        "board-17": BoardScene(40, crowd(17, 24)),
        "board-100": BoardScene(40, crowd(100, 31)),
        "board-100-at-start": BoardScene(40, pieces([(0, 0)] * 100)),
        "board-long-100": BoardScene(100, crowd(100, 99, AWKWARD_NAMES)),
        "winner-17": BoardScene(40, crowd(17, 42), (16,)),
        "winner-100": BoardScene(40, crowd(100, 42), (99,)),
        "winner-100-shared": BoardScene(100, pieces([(95, 101)] * 100), tuple(range(100))),
        "winner-1": BoardScene(40, pieces([(36, 43), (33, 38), (30, 25), (22, 28)]), (0,)),
        "winner-long-name": BoardScene(20, pieces([(16, 21), (18, 20)], AWKWARD_NAMES), (0,)),
        "winner-2": BoardScene(40, pieces([(36, 41), (20, 26), (30, 25), (35, 41)]), (0, 3)),
        "winner-16": BoardScene(100, pieces([(95, 101)] * 16, AWKWARD_NAMES), tuple(range(16))),
    }


def discs() -> dict[str, Scene]:
    two, four = pieces([(3, 1), (0, 5)]), [(12, 9), (11, 18), (0, 0), (14, 14)]
    far = pieces([(59, 59), (31, 28), (38, 47), (1, 1)], AWKWARD_NAMES)
    return {
        "disc-empty": DiscScene("", 0, 0, POOL, 20, pieces([(0, 0)] * 2), 0),
        "disc-2": DiscScene("BAGAIN", 0, 5, POOL, 20, two, 0),
        "disc-3": DiscScene(FULL_RING[:18], 0, 11, POOL, 10, pieces([(7, 4), (1, 9), (3, 3)]), 2),
        "disc-4-full": DiscScene(FULL_RING, 17, 6, POOL, 20, pieces(four), 3),
        "disc-4-far": DiscScene("WM" * 15, 29, 24, "WMQ" * 8, 60, far, 0),
        "disc-winner": DiscScene(FULL_RING, 4, 6, POOL, 20, pieces([(16, 22), (9, 6)]), None, (0,)),
        "disc-winner-shared": DiscScene(
            FULL_RING, 4, 0, POOL, 40, pieces([(14, 14)] * 4), None, (0, 1, 2, 3)
        ),
        "disc-winner-left-alone": DiscScene("BAG", 0, 3, POOL, 20, pieces([(3, 3)]), None, (0,)),
    }


def races() -> dict[str, Scene]:
    visitors = [
        (5, 3, 9, 16, 24, 31),
        (7, 14, 20),
        (None, None, 8, 15, 11, 22),
        (4, 9, None, 9, 17, 19),
    ]
    turns = [(3, 3, 1, 1, 9, 9, 14, 14, 22), (0, 5, 5, 11, 11, 16, 16, 13, 13), (0, 0, 2, 2)]
    return {
        "race-1": RaceScene(5, lines([(7,)]), (0,)),
        "race-2": race(2, 8, 40),
        "race-4-come-and-go": RaceScene(30, lines(visitors), (0,)),
        "race-8": race(8, 9, 40),
        "race-16": race(16, 8, 40, AWKWARD_NAMES),
        "race-17": race(17, 12, 60),
        "race-100": race(100, 7, 40),
        "race-long-8": race(8, 60, 100),
        "race-long-100": race(100, 60, 100),
        "race-shared": RaceScene(20, lines([(6, 12, 21)] * 2 + [(6, 12, 18)]), (0, 1)),
        "race-stopped": RaceScene(100, lines([(0, n % 3) for n in range(8)])),
        "race-points": RaceScene(20, lines(turns), (0,), in_points=True),
    }


def gallery() -> dict[str, Scene]:
    return spinners() | rings() | boards() | discs() | races()


def timed(scene: Scene) -> tuple[float, Picture]:
    """Milliseconds of this thread's CPU time, which other work on the machine disturbs least."""
    start = time.thread_time()
    picture = draw(scene)
    return 1000 * (time.thread_time() - start), picture


def on_phones(picture: Picture) -> Image.Image:
    """The picture at a phone's width, on Discord's dark theme and on its light one."""
    image = Image.open(BytesIO(picture.data)).convert("RGB")
    image.thumbnail((PHONE_WIDTH, image.height), Image.Resampling.LANCZOS)
    pane = (image.width + 24, image.height + 24)
    sheet = Image.new("RGB", (len(THEMES) * pane[0], pane[1]))
    for index, theme in enumerate(THEMES):
        sheet.paste(Image.new("RGB", pane, theme), (index * pane[0], 0))
        sheet.paste(image, (index * pane[0] + 12, 12))
    return sheet


def save(folder: Path, name: str, picture: Picture) -> None:
    (folder / "phone").mkdir(parents=True, exist_ok=True)
    (folder / name).with_suffix(Path(picture.filename).suffix).write_bytes(picture.data)
    on_phones(picture).save(folder / "phone" / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gallery", type=Path, metavar="FOLDER", help="save the pictures here")
    folder = parser.parse_args().gallery

    print(f"{'picture':26}{'first ms':>10}{'median ms':>11}{'KB':>6}")
    missed = []
    for name, scene in gallery().items():
        first, picture = timed(scene)
        median = statistics.median(timed(scene)[0] for _ in range(RUNS))
        size = len(picture.data) / 1000
        print(f"{name:26}{first:10.1f}{median:11.1f}{size:6.0f}")
        most_ms, most_kb = ANIMATION_LIMITS if picture.filename.endswith(".gif") else STILL_LIMITS
        if median >= most_ms or size >= most_kb:
            missed.append(name)
        if folder:
            save(folder, name, picture)
    if missed:
        sys.exit(f"Over the limits: {', '.join(missed)}")
    print("All within the limits: {} ms and {} KB a still,".format(*STILL_LIMITS), end=" ")
    print("{} ms and {} KB an animation.".format(*ANIMATION_LIMITS))


if __name__ == "__main__":
    main()
