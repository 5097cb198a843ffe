"""The spinner with a game's own ring of categories."""

from dataclasses import replace

import pytest

from bot.art import SpinnerScene, TitledCategory, draw
from bot.art.canvas import LEADING, fit_paragraph, text_width
from bot.art.categories import CATEGORIES
from bot.art.fonts import Face
from bot.art.names import drawn_title
from bot.art.ring import MOST_WEDGES, ring_of
from bot.words import REFEREED_CATEGORIES

SPIN = SpinnerScene("B", "N", "food", animated=False)


def titled(count):
    return tuple(TitledCategory(f"Kind {n}") for n in range(count))


def test_every_refereed_category_has_an_icon_of_its_own():
    assert set(CATEGORIES) == {*REFEREED_CATEGORIES, "choice"}
    assert len({category.icon for category in CATEGORIES.values()}) == len(CATEGORIES)


@pytest.mark.parametrize("count", [1, 2, 14, 15, 100])
def test_the_needle_stops_on_the_result_between_its_neighbours(count):
    categories = titled(count)
    for index, result in enumerate(categories):
        wedges, landed = ring_of(categories, result)
        assert len(wedges) <= MOST_WEDGES
        assert sum(each if isinstance(each, int) else 1 for each in wedges) == count
        for step in (-1, 0, 1):
            assert wedges[(landed + step) % len(wedges)] == categories[(index + step) % count]


def test_a_result_that_is_not_in_the_ring_joins_it():
    assert ring_of(("name",), "job") == (("name", "job"), 1)


def test_one_games_ring_never_shows_in_anothers_picture():
    rings = [SPIN.ring, ("food", "job"), ("food", "verb"), ("food", TitledCategory("job"))]
    pictures = [draw(replace(SPIN, ring=ring)).data for ring in rings * 2]
    assert len(set(pictures)) == len(rings)
    assert pictures[: len(rings)] == pictures[len(rings) :]


@pytest.mark.parametrize(
    "title", ["{title} %s", "Names", "日本の食べ物", "🦊" * 60, "أسماء", "..."]
)
def test_alt_text_has_the_title_as_it_was_written(title):
    assert title in draw(replace(SPIN, category=TitledCategory(title))).alt


@pytest.mark.parametrize(
    ("title", "drawn"),
    [("Pokémon 🎮", "Pokémon"), ("Our\nteachers", "Our teachers"), ("日本 food", ""), ("🦊", "")],
)
def test_a_title_is_drawn_with_all_its_letters_or_not_at_all(title, drawn):
    assert drawn_title(title) == drawn


@pytest.mark.parametrize(
    ("title", "smallest"),
    [
        ("Pokémon", 31),
        ("Worst things to find in a shoe", 25),
        ("ab cde " * 8 + "fghi", 22),
        ("W" * 60, 16),
    ],
)
def test_a_title_of_sixty_characters_fits_whole(title, smallest):
    text, size = fit_paragraph(title, 31, 212, 102, Face.NAMES)
    assert "".join(text.split()) == "".join(title.split())
    assert size >= smallest
    assert len(text.splitlines()) * (size + LEADING) <= 102
    assert all(text_width(line, size, Face.NAMES) <= 212 for line in text.splitlines())


def test_a_paragraph_that_cannot_fit_is_cut():
    text, _ = fit_paragraph("W" * 120, 31, 212, 102, Face.NAMES)
    assert text.endswith("…")
    assert len(text.splitlines()) == 5
