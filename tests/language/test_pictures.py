"""Pictures and their alt text in a language other than English."""

import re
from gettext import NullTranslations

import pytest
from babel.messages.pofile import read_po

from benchmarks.art import crowd, lines, pieces
from bot.art import BoardScene, DiscScene, RaceScene, SpinnerScene, TitledCategory, draw, spinner
from bot.art.canvas import Canvas, text_width
from bot.art.categories import CATEGORIES
from bot.art.fonts import Face
from bot.catalogue import ENGLISH, Catalogue, read_catalogue, speaking
from scripts.sentences import TEMPLATE
from tests.language.catalogues import TRANSLATED
from tests.language.limits import units
from tests.language.pseudo import english_left, pseudo_language

NAMES = ["Юля", ""]  # not ASCII, so that any ASCII letter in a picture is the bot's own
MOVES = [(0, 0), (-1, 0), (3, 0), (4, 4), (2, 5), (7, 6), (9, 9), (8, 9), (10, 9)]
PATHS = [(1, 4, 9), (3, 5, 6), (None, 2, 3), (2,)]
SCENES = [
    *(SpinnerScene("B", "N", category, animated=False) for category in CATEGORIES),
    SpinnerScene("S", "S", None, animated=False),
    SpinnerScene("B", "N", TitledCategory("日本"), animated=False),
    BoardScene(9, pieces(MOVES, NAMES), winners=(6, 7, 8)),
    BoardScene(9, pieces(MOVES[6:8], ["Ж" * 32]), winners=(0, 1)),
    BoardScene(40, crowd(100, 42, NAMES), winners=(99,)),
    BoardScene(9, pieces([(0, 0)] * 17, NAMES)),
    *(
        RaceScene(9, lines(paths, NAMES), (0,), in_points)
        for paths in (PATHS, [(5, 9), (1,), *[(2, 3)] * 8])
        for in_points in (False, True)
    ),
    DiscScene("", 0, 0, "", 60, pieces([(0, 0), (0, 1)], NAMES), turn=0),
    DiscScene("X", 0, 1, "E", 20, pieces([(16, 22), (9, 6)], NAMES), None, winners=(0,)),
]


@pytest.fixture
def drawn(monkeypatch):
    """Each line of text that is drawn."""
    lines, text = [], Canvas.text

    def recording(canvas, at, line, *args, **kwargs):
        lines.append(line)
        text(canvas, at, line, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", recording)
    spinner._wheel.cache_clear()
    spinner._category_card.cache_clear()
    return lines


def test_every_sentence_is_translated_and_every_label_fits_uncut(drawn):
    language = pseudo_language()
    with speaking(language):
        alt_texts = [draw(scene).alt for scene in SCENES]
    assert english_left(" ".join(alt_texts)) == []
    assert re.findall("[a-z]+|[A-Z]{2,}", " ".join(drawn)) == []
    assert [line for line in drawn if re.search("[^Ж]…", line)] == []

    with TEMPLATE.open("rb") as file:
        messages = list(read_po(file))
    ours = re.compile(
        r"bot/art/(banner|board|categories|disc|names|pack|race|race_story|spinner)\.py"
    )
    wanted = {each.id for each in messages if any(ours.match(at) for at, _ in each.locations)}
    assert language.translations.asked == wanted


@pytest.mark.parametrize("scene", [SCENES[0], SpinnerScene("S", "S", None, animated=False)])
@pytest.mark.wording
def test_no_cache_carries_words_from_one_language_to_another(scene, drawn):
    with speaking(pseudo_language()):
        fresh = draw(scene)
    spinner._wheel.cache_clear()
    spinner._category_card.cache_clear()
    english = draw(scene)
    with speaking(pseudo_language()):
        assert draw(scene) == fresh != english
    assert draw(scene) == english


@pytest.mark.parametrize("name", ["W" * 32, "🦊" * 32, ""])
@pytest.mark.parametrize("winners", [(), (0, 1)])
def test_the_longest_alt_text_fits_and_gives_every_position(name, winners):
    with speaking(pseudo_language()):
        alt = draw(BoardScene(100, pieces([(80, 99)] * 16, [name]), winners)).alt
    assert units(alt) <= 1024
    assert alt.count("99") == alt.count("19.") == 16


def test_a_far_longer_language_is_cut_rather_than_refused(drawn):
    class Wordy(NullTranslations):
        def gettext(self, message):
            return message * 9

    with speaking(Catalogue(ENGLISH.locale, Wordy())):
        alt = draw(BoardScene(100, pieces([(80, 99)] * 16))).alt
    assert 1000 < units(alt) <= 1024
    [start] = [line for line in drawn if line.startswith("START")]
    assert start.endswith("…")
    assert text_width(start, 16, Face.DISPLAY) <= 98


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_label_fits_uncut_in(code, drawn):
    with speaking(read_catalogue(code)):
        alt_texts = [draw(scene).alt for scene in SCENES]
    assert max(map(units, alt_texts)) <= 1024
    assert [line for line in drawn if re.search("[^Ж]…", line)] == []
