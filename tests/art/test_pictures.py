import gc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence

from benchmarks.art import gallery, pieces
from bot.art import BoardScene, DiscScene, Picture, Scene, SpinnerScene, draw, draws
from bot.art.spinner import CARD_WIDTH, CARD_X

SPIN = SpinnerScene("B", "N", "place", animated=False)
BOARD = BoardScene(40, pieces([(6, 13), (8, 3)]))
DISC = DiscScene("BAGAIN", 0, 5, "TEAB", 20, pieces([(3, 1), (0, 5)]), turn=0)


def opened(scene):
    return Image.open(BytesIO(draw(scene).data))


def frames(scene):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(opened(scene))]


def differ(one, other):
    return one.size != other.size or ImageChops.difference(one, other).getbbox() is not None


def alt_length(scene):
    return len(draw(scene).alt.encode("utf-16-le")) // 2


@pytest.mark.parametrize("scene", gallery().values(), ids=list(gallery()))
def test_every_extreme_is_a_small_file_of_the_kind_that_its_name_says(scene):
    picture = draw(scene)
    image = Image.open(BytesIO(picture.data))
    assert picture.filename.endswith(f".{image.format.lower()}")
    assert picture.filename.startswith("winner") == bool(getattr(scene, "winners", ()))
    assert image.width == 700
    assert len(picture.data) < (400_000 if image.format == "GIF" else 150_000)
    assert 0 < len(picture.alt) <= 1024


@pytest.mark.parametrize(
    ("scene", "change"),
    [
        (SPIN, {"first": "C"}),
        (SPIN, {"other": "M"}),
        (SPIN, {"category": "food"}),
        (SPIN, {"category": None}),
        (BOARD, {"length": 41}),
        (BOARD, {"pieces": pieces([(6, 14), (8, 3)])}),
        (BOARD, {"pieces": pieces([(7, 13), (8, 3)])}),
        (BOARD, {"pieces": pieces([(6, 13), (8, 3)], ["Amara", "Bea"])}),
        (BOARD, {"winners": (0,)}),
        (DISC, {"ring": "TAGAIN"}),
        (DISC, {"first_slot": 1}),
        (DISC, {"word_length": 4}),
        (DISC, {"pool": "TEAC"}),
        (DISC, {"target": 21}),
        (DISC, {"pieces": pieces([(2, 1), (0, 5)])}),
        (DISC, {"turn": 1}),
        (DISC, {"winners": (1,)}),
    ],
)
def test_every_part_of_a_scene_shows(scene, change):
    assert differ(frames(scene)[0], frames(replace(scene, **change))[0])


@pytest.mark.parametrize("category", ["place", "choice", None])
def test_the_animation_begins_and_ends_on_the_result(category):
    [still] = frames(replace(SPIN, category=category))
    first, *moving, last = frames(replace(SPIN, category=category, animated=True))
    assert not differ(first, still)
    assert not differ(last, still)
    assert len(moving) >= 10
    assert all(differ(frame, still) for frame in moving[:10])


def test_the_result_can_be_read_all_through_the_animation():
    first, *rest = frames(replace(SPIN, animated=True))
    cards = (CARD_X - CARD_WIDTH // 2, 0, *first.size)
    for frame in rest:
        change = ImageChops.difference(frame.crop(cards), first.crop(cards))
        assert change.convert("L").getextrema()[1] < 32  # a shade at the edges, from the palette


def test_the_animation_plays_once_and_briefly():
    image = opened(replace(SPIN, animated=True))
    assert "loop" not in image.info
    *spin, _rest = (frame.info["duration"] for frame in ImageSequence.Iterator(image))
    assert sum(spin) <= 1500


@pytest.mark.parametrize(
    ("scene", "alt"),
    [
        (SPIN, "The spinner: words start with B and contain N. The category is Places."),
        (
            SpinnerScene("S", "S", None),
            "The spinner: words start with S and contain another S. Any word counts.",
        ),
        (
            BOARD,
            "The race board, 40 spaces long. Amara: space 13, forward 7. Ben: space 3, back 5.",
        ),
        (
            BoardScene(5, pieces([(0, 0), (3, 7)]), winners=(1,)),
            "Ben wins. The race board, 5 spaces long. Ben: Finish, forward 4. Amara: Start.",
        ),
        (
            DISC,
            "The Full Circle disc, first to 20 points. Last word: AGAIN. Tiles: A E B T. "
            "Amara: 1 point, to play. Ben: 5 points.",
        ),
    ],
)
@pytest.mark.wording
def test_alt_text_says_what_the_picture_shows(scene, alt):
    assert draw(scene).alt == alt


@pytest.mark.parametrize("name", ["W" * 32, "🦊" * 32, "x" * 5000, "\ufdfa" * 32])
def test_the_longest_alt_text_fits_discord(name):
    table = pieces([(90, 99)] * 16, [name])
    assert alt_length(BoardScene(100, table, winners=(0, 1))) <= 1024


def test_a_new_kind_of_scene_is_drawn_by_the_function_marked_for_it():
    @dataclass(frozen=True)
    class DieScene(Scene):
        pips: int

    with pytest.raises(TypeError, match="DieScene"):
        draw(DieScene(4))

    @draws
    def draw_die(scene: DieScene):
        return Picture(b"", "die.png", str(scene.pips))

    assert draw(scene=DieScene(4)).alt == "4"


def test_threads_drawing_at_once_get_the_same_pictures():
    scenes = [replace(SPIN, animated=True), BOARD, DISC] * 3
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(draw, scenes))
    assert together == [draw(scene) for scene in scenes[:3]] * 3


def test_an_animation_leaves_no_frames_for_the_garbage_collector():
    def images_alive():
        return sum(issubclass(type(each), Image.Image) for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        draw(replace(SPIN, first="Q", other="Z", animated=True))
        before_collecting = images_alive()
        gc.collect()
        assert images_alive() == before_collecting
    finally:
        gc.enable()
