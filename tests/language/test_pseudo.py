"""The pseudo-language and the search for English, on which other tests rely."""

from datetime import date
from string import ascii_letters

import pytest

from bot.art.fonts import Face, glyph
from bot.catalogue import day_and_month, listed, number, plural, say, speaking
from tests.language.pseudo import english_left, pseudo_language, rewritten


@pytest.mark.parametrize("sentence", ["Start", "Time is up!", "A, B, C, D, E, F", ascii_letters])
def test_a_sentence_is_40_percent_longer_and_has_no_ascii_letter(sentence):
    result = rewritten(sentence)
    assert 0 <= len(result) - 1.4 * len(sentence) < 1
    assert not set(result) & set(ascii_letters)


@pytest.mark.parametrize(
    "kept",
    [
        "{name}",
        "{share:.0f}",
        "`/wordspin start`",
        "```\nsome code\n```",
        "<t:{when}:R>",
        "<@123>",
        "</wordspin start:1>",
        "<:tile:1>",
        "https://example.org/page",
        "🎉 1️⃣",
        "",
    ],
)
def test_what_is_not_prose_is_kept(kept):
    assert rewritten(kept) == kept
    assert f" {kept} " in rewritten(f"Before {kept} after")


def test_markdown_and_literal_braces_survive():
    result = rewritten("-# **a** _a_ [a](https://b.c) {{a}}").format()
    assert "".join(dict.fromkeys(result)) == "-# *á_[](htps:/b.c){}"
    assert result.replace("á", "") == "-# **** __ [](https://b.c) {}"


@pytest.mark.parametrize("face", Face)
def test_the_fonts_can_draw_every_letter(face):
    missing = glyph("\uffff", 24, face).ink
    assert all(glyph(letter, 24, face).ink != missing for letter in rewritten(ascii_letters))


def test_it_keeps_facts_and_records_what_was_asked():
    language = pseudo_language()
    with speaking(language):
        assert english_left(say("Hello, {name}.", name="Ada")) == ["Ada"]
        assert plural("{count} ox", "{count} oxen", 1) == f"1{rewritten(' ox')}"
        assert plural("{count} ox", "{count} oxen", 2) == f"2{rewritten(' oxen')}"
    assert language.translations.asked == {"Hello, {name}.", ("{count} ox", "{count} oxen")}


def test_its_lists_dates_and_numbers_are_not_english():
    with speaking(pseudo_language()):
        said = [listed(["A", "B"]), listed(["A", "B"], "or"), day_and_month(date(2026, 5, 1))]
        assert english_left(" ".join(said)) == []
        assert number(1.5) == "1,5"


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Ada and BACON, B", ["and"]),
        ("ôóíñîs", ["s"]),
        ("Adam", ["Adam"]),
        ("Ada's", ["s"]),
        (r"Ada Lovelace, mo\_jo", []),
        ("`code` <t:1:f> <@1> </wordspin start:1> https://a.b/c", []),
        ("[the rules](https://a.b) here", ["the", "rules", "here"]),
        ("`a` between `b`", ["between"]),
        ("1 < two > 0", ["two"]),
    ],
)
def test_english_is_found_and_nothing_else(text, left):
    assert english_left(text, allowed=["Ada", "Ada Lovelace", "mo_jo"]) == left
