"""The board with more pieces than it can show one by one."""

import re
from dataclasses import replace

import pytest

from benchmarks.art import crowd, pieces
from bot.art import BoardScene, Piece, draw
from bot.art.pack import MOST_BARS, bars
from bot.art.pieces import design_of


def test_no_two_of_a_hundred_pieces_have_the_same_colour_and_shape():
    designs = map(design_of, range(100))
    assert len({(design.colour, tuple(design.outline)) for design in designs}) == 100


@pytest.mark.parametrize("spaces", [[0] * 92, [3, 4, 4, 11], [0, 100], list(range(7, 99))])
def test_each_piece_in_the_pack_is_counted_once_in_the_bar_that_names_its_space(spaces):
    counted = bars(spaces)
    assert len(counted) <= MOST_BARS
    assert sum(bar.pieces for bar in counted) == len(spaces)
    for bar in counted:
        assert bar.pieces == sum(bar.first <= space <= bar.last for space in spaces)


@pytest.mark.parametrize(("count", "named"), [(16, 16), (17, 8), (100, 8)])
def test_alt_text_names_everyone_up_to_sixteen_and_then_the_leaders(count, named):
    table = pieces(((0, n) for n in range(count)), [f"P{n}" for n in range(count)])
    names = re.findall(r"P\d+", draw(BoardScene(100, table)).alt)
    assert names == [f"P{count - 1 - place}" for place in range(named)]


def test_alt_text_ends_with_the_size_and_reach_of_the_pack_however_long_the_names():
    table = pieces(((0, n) for n in range(100)), ["🦊" * 32])
    alt = draw(BoardScene(100, table, winners=(98, 99))).alt
    assert len(alt.encode("utf-16-le")) <= 2 * 1024
    assert re.findall(r"\d+", alt)[-4:] == ["92", "0", "91", "45"]


def test_a_move_at_the_back_of_the_pack_shows():
    scene = BoardScene(40, (*crowd(99, 31), Piece(99, "Ada", 1, 0)))
    moved = replace(scene, pieces=(*scene.pieces[:-1], Piece(99, "Ada", 12, 0)))
    assert draw(scene).data != draw(moved).data
