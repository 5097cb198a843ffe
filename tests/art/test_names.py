import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.art import Piece
from bot.art.canvas import shorten, text_width
from bot.art.fonts import Face, glyph
from bot.art.names import drawn_name, spoken_name


def third_player(name):
    return Piece(2, name, 0, 0)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Chloé", "Chloé"),
        ("Chloe\u0301", "Chloé"),
        ("Nguyễn", "Nguyễn"),
        ("Наталья", "Наталья"),
        ("𝓕𝓪𝓷𝓬𝔂 ✨", "Fancy"),
        ("Kenji 健二", "Kenji"),
        ("Z\u0334\u0322\u031b\u0356a\u0337\u0321l\u0338go", "Zalgo"),
        ("\u202eBen\nHur", "Ben Hur"),
        ("🎉🦊", "Player 3"),
        ("山田太郎", "Player 3"),
        ("山田太郎x", "Player 3"),
        ("محمد علي", "Player 3"),
        ("\u3164\u200b", "Player 3"),
        ("", "Player 3"),
    ],
)
@pytest.mark.wording
def test_a_name_is_drawn_as_far_as_the_font_goes(name, drawn):
    assert drawn_name(third_player(name)) == drawn


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("山田太郎", "山田太郎"),
        ("🎉🦊", "🎉🦊"),
        ("\u3164", "Player 3"),
        ("W" * 40, "W" * 31 + "…"),
    ],
)
@pytest.mark.wording
def test_alt_text_keeps_any_script(name, spoken):
    assert spoken_name(third_player(name)) == spoken


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(max_size=32))
def test_no_name_is_blank_or_has_an_empty_box(name):
    drawn = drawn_name(third_player(name))
    box = glyph("\uffff", 24, Face.NAMES).ink
    assert drawn.strip()
    assert all(glyph(character, 24, Face.NAMES).ink != box for character in drawn)


def test_only_a_name_that_is_too_wide_is_cut():
    assert shorten("Amara", 24, 150, Face.NAMES) == "Amara"
    cut = shorten("W" * 32, 24, 150, Face.NAMES)
    assert cut.endswith("W…")
    assert 120 < text_width(cut, 24, Face.NAMES) <= 150
