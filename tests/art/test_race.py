"""The chart of a whole game."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from benchmarks.art import lines, race
from bot.art import RaceScene, draw
from bot.art.race import ROW, Plot, spread
from bot.art.race_story import Race, lead_changes

PATHS = [(5, 3, 9, 21), (7, 14), (None, None, 8, 11), (4, None, 10, 12)]
RACE = RaceScene(20, lines(PATHS), winners=(0,))


@pytest.mark.parametrize(
    "change",
    [
        {"goal": 19},
        {"winners": ()},
        {"in_points": True},
        {"lines": lines([(5, 4, 9, 21), *PATHS[1:]])},
        {"lines": lines(PATHS, ["Ada"])},
    ],
)
def test_every_part_of_the_scene_shows(change):
    assert draw(RACE).data != draw(replace(RACE, **change)).data


def test_a_line_covers_only_the_rounds_that_were_played_and_leavers_come_last():
    story = Race(RACE)
    plot = Plot(story, top=0)
    assert [
        (each.piece.number, each.joined, each.left, [len(part) for part in plot.stretches(each)])
        for each in story.runners
    ] == [(0, 0, False, [5]), (3, 0, False, [2, 2]), (2, 3, False, [2]), (1, 0, True, [3])]


@pytest.mark.parametrize(
    ("paths", "changes"),
    [([(2, 4, 6), (1, 4, 5)], 0), ([(2, 4, 6), (1, 4, 7)], 1), (PATHS, 2), ([(1, 2)], 0)],
)
def test_the_lead_changes_only_when_someone_else_is_alone_in_front(paths, changes):
    assert lead_changes(Race(RaceScene(20, lines(paths)))) == changes


@pytest.mark.parametrize("wanted", [[0] * 8, [400] * 8, [0, 10, 200, 210, 390, 400]])
def test_names_keep_apart_and_in_view(wanted):
    heights = spread(wanted, 20, 380)
    assert heights[0] >= 20
    assert heights[-1] <= 380
    assert all(below - above >= ROW for above, below in pairwise(heights))


@pytest.mark.parametrize(("count", "named"), [(1, 1), (8, 8), (9, 6), (100, 6)])
def test_alt_text_names_everyone_up_to_eight_and_then_the_leaders(count, named):
    scene = race(count, 5, 40, [f"P{n}" for n in range(count)])
    names = re.findall(r"P\d+", draw(scene).alt)
    assert names[0] == f"P{scene.winners[0]}"
    assert len(set(names)) == named


@pytest.mark.parametrize("paths", [[], [()], [(None,), (0,)], [(-3, 500), (None, None)]])
def test_a_game_with_next_to_nothing_in_it_is_still_drawn(paths):
    assert draw(RaceScene(20, lines(paths), winners=(0,))).data.startswith(b"\x89PNG")


@pytest.mark.wording
def test_alt_text_tells_the_story():
    assert draw(RACE).alt == (
        "Amara wins. A chart of the race over 4 rounds, with Finish on space 20. "
        "Amara was 11 spaces behind after round 2. The lead changed hands 2 times. "
        "Amara: Finish. Computer (normal): space 12. Chloé: space 11, having joined in round 3. "
        "Ben left on space 14."
    )
