from itertools import combinations
from random import Random

import pytest
from PIL import ImageChops

from benchmarks.art import pieces
from bot.art import style
from bot.art.board import PIECE_RADIUS
from bot.art.canvas import Canvas
from bot.art.crowds import Area, arrange
from bot.art.geometry import placed
from bot.art.moves import assign_lanes
from bot.art.pieces import DESIGNS
from bot.art.track import Track


@pytest.mark.parametrize("length", range(5, 101))
def test_no_piece_hides_another_or_leaves_the_board(length):
    random = Random(length)
    for spread in (1, 2, 4, 8):
        count, rear = random.choice((4, 6, 16, 16)), random.randint(0, length)
        table = pieces((0, rear + random.randrange(spread)) for _ in range(count))
        track = Track(length, top=0, pieces=count)
        crowds = arrange(track, table)
        spots = [spot for crowd in crowds for spot in crowd.spots]
        assert len(spots) == count
        assert all(abs(a - b) > 1.8 * PIECE_RADIUS for a, b in combinations(spots, 2))
        assert all(PIECE_RADIUS < spot.real < style.WIDTH - PIECE_RADIUS for spot in spots)
        assert all(PIECE_RADIUS < spot.imag < track.bottom - PIECE_RADIUS for spot in spots)
        for crowd, other in combinations(crowds, 2):
            if other.bubble:
                assert not any(other.bubble.overlaps(Area(spot, 30 + 30j)) for spot in crowd.spots)


def test_a_lone_piece_stands_on_its_space_and_one_that_overshoots_on_finish():
    track = Track(40, top=0, pieces=2)
    crowds = arrange(track, pieces([(0, 7), (38, 45)]))
    assert [crowd.spots for crowd in crowds] == [[track.point(track.distance(n))] for n in (7, 40)]


@pytest.mark.parametrize(
    ("moves", "arrows", "lanes"),
    [
        ([(0, 9)] * 6, 6, 6),
        ([(8, 3), (4, 6), (5, 5)], 2, 2),
        ([(5 * n, 5 * n + 4) for n in range(16)], 16, 1),
        ([(0, 9)] * 7, 0, 0),
    ],
    ids=["six abreast", "back, forward and still", "far apart", "a tangle"],
)
def test_moves_that_overlap_take_separate_lanes(moves, arrows, lanes):
    assigned = assign_lanes(Track(100, top=0, pieces=len(moves)), pieces(moves))
    assert (len(assigned), len(set(assigned.values()))) == (arrows, lanes)


def test_all_sixteen_pieces_differ_in_shape_as_well_as_colour():
    def silhouette(design):
        canvas = Canvas(64, 64, (0, 0, 0))
        canvas.polygon(placed(design.outline, 32 + 32j, PIECE_RADIUS), style.WHITE)
        return canvas.finish().convert("L")

    assert len({design.colour for design in DESIGNS}) == 16
    for one, other in combinations(map(silhouette, DESIGNS), 2):
        assert sum(ImageChops.difference(one, other).histogram()[128:]) > 40
