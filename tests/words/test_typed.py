import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.words.typed import (
    LONGEST_PHRASE,
    CrossOut,
    Replace,
    TypedText,
    Write,
    read_word,
    words_with_digits,
)

PHRASES = {
    "BUENOS AIRES",
    "FISH AND CHIPS",
    "ICE CREAM",
    "NEW YORK",
    "NEW YORK CITY",
    "ST LOUIS",
    "SÃO PAULO",
    "ROCK N ROLL",
    "WASHINGTON DC",
}


def read_message(text, knows_phrase):
    return list(TypedText(text).strokes(knows_phrase, lambda phrase: False))


def read(text):
    return list(read_message(text, lambda phrase: phrase.replace(".", "") in PHRASES))


def writes(*words):
    return [Write(word) for word in words]


@pytest.mark.parametrize(
    "text",
    [
        "boston berlin bangkok",
        "Boston, Berlin, Bangkok.",
        "boston,berlin,bangkok",
        "boston; berlin;bangkok!",
        "boston/berlin / bangkok",
        "boston\\berlin|bangkok",
        "boston:berlin:bangkok",
        "boston.berlin.bangkok",
        "Boston. Berlin. Bangkok. ",
        "boston…berlin... bangkok?",
        "boston\nberlin\r\n\r\nbangkok\n",
        "boston\u2028berlin\tbangkok",
        "  boston\u00a0berlin\u3000\u2009bangkok ",
        "boston，berlin、bangkok。",
        "1. Boston 2) Berlin 3: Bangkok",
        "1.boston 2.berlin 3.bangkok",
        "1-boston 2-berlin 3 - bangkok",
        "(1) boston #2 berlin 3rd bangkok",
        "1️⃣boston 2️⃣ berlin ③bangkok",
        "- boston\n- berlin\n– bangkok",
        "* boston\n• berlin\n·bangkok",
        "> boston\n> berlin\n>>> bangkok",
        "→ boston\n-> berlin\n➡️ bangkok",
        "# boston\n-# berlin\n+bangkok",
        "boston - berlin — bangkok",
        "boston—berlin--bangkok",
        "boston- berlin- bangkok-",
        "\"boston\" 'berlin' `bangkok`",
        "“boston” ‘berlin’ «bangkok»",
        "«boston» «berlin» ‹bangkok›",
        "👉boston 👉berlin 👉bangkok",
        "> boston > berlin > bangkok",
        "<boston> <berlin> [bangkok]",
        "**boston** *berlin* __bangkok__",
        "**boston****berlin** ***bangkok***",
        "**B**osto**n** berlin bangkok",
        "||boston|| ||berlin||||bangkok||",
        "```\nboston\nberlin\nbangkok\n```",
        "boston🎉berlin 👨‍👩‍👧 bangkok🇹🇭™ ℹ️",
        "boston <:party_cat:123456789> berlin <a:wave:42>bangkok :smile: :D",
        "<@123> boston <@!45> <@&6> berlin <#78> bangkok @everyone <t:1700000000:R>",
        "</wordspin write:123> boston berlin bangkok",
        "boston https://example.com/a,b berlin www.example.com bangkok discord.gg/abc",
        "[boston](https://example.com) berlin bangkok",
        "\ufeffbos\u200bton \u202eberlin\u202c bang\u00adkok\u3164",
        "ｂｏｓｔｏｎ 𝐛𝐞𝐫𝐥𝐢𝐧 𝓫𝓪𝓷𝓰𝓴𝓸𝓴",
        "boston, berlin and bangkok",
        "boston & berlin, or bangkok",
        "boston&berlin + bangkok",
        "boston~~ berlin ~bangkok",
    ],
)
def test_ways_of_writing_three_words(text):
    assert read(text) == writes("BOSTON", "BERLIN", "BANGKOK")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("buenos aires boston", ["BUENOS AIRES", "BOSTON"]),
        ("boston  Buenos\u00a0Aires.", ["BOSTON", "BUENOS AIRES"]),
        ("**buenos aires** ice_cream", ["BUENOS AIRES", "ICE CREAM"]),
        ("new york city new york", ["NEW YORK CITY", "NEW YORK"]),
        ("new york, city", ["NEW YORK", "CITY"]),
        ("ice, cream", ["ICE", "CREAM"]),
        ("ice\ncream", ["ICE", "CREAM"]),
        ("1. ice 2. cream", ["ICE", "CREAM"]),
        ("boston berlin, bangkok\nbig barn", ["BOSTON", "BERLIN", "BANGKOK", "BIG", "BARN"]),
        ("st. louis seattle", ["ST. LOUIS", "SEATTLE"]),
        ("st.louis.seattle", ["ST. LOUIS", "SEATTLE"]),
        ("washington d.c. warsaw", ["WASHINGTON D.C", "WARSAW"]),
        ("fish and chips and figs", ["FISH AND CHIPS", "FIGS"]),
        ("fish & chips", ["FISH AND CHIPS"]),
        ("rock ’n’ roll", ["ROCK N ROLL"]),
        ("sa\u0303o paulo", ["SÃO PAULO"]),
        ("baden–baden o’brien o`neill", ["BADEN-BADEN", "O'BRIEN", "O'NEILL"]),
        ("u.s.a. utah", ["U.S.A", "UTAH"]),
        ("and", ["AND"]),
    ],
)
def test_phrases_and_compounds(text, words):
    assert read(text) == writes(*words)


@pytest.mark.parametrize(
    "text",
    [
        "-boston",
        " –boston.",
        "—Boston",
        "−boston",
        "--boston",
        "-**boston**",
        "-“boston”",
        "1. -boston",
        "~~boston~~",
        "~~ boston ~~",
        "**~~boston~~**",
    ],
)
def test_crossing_out(text):
    assert read(text) == [CrossOut("BOSTON")]


@pytest.mark.parametrize(
    "arrow",
    [">", "->", "-->", "–>", "—>", "- >", "=>", ">>", "＞", "→", "⇒", "⟶", "➔", "➜", "➡️", "▶️"],
)
@pytest.mark.parametrize("form", ["boston {} berlin", "boston{}berlin", '"Boston" {} **Berlin**.'])
def test_replacing(form, arrow):
    assert read(form.format(arrow)) == [Replace("BOSTON", "BERLIN")]


@pytest.mark.parametrize(
    ("text", "strokes"),
    [
        ("-buenos aires", [CrossOut("BUENOS AIRES")]),
        ("-boston berlin", [CrossOut("BOSTON"), Write("BERLIN")]),
        ("boston -berlin,-bern", [Write("BOSTON"), CrossOut("BERLIN"), CrossOut("BERN")]),
        ("ice -cream", [Write("ICE"), CrossOut("CREAM")]),
        ("~~boston, berlin~~ bern", [CrossOut("BOSTON"), CrossOut("BERLIN"), Write("BERN")]),
        ("~~ice~~ cream", [CrossOut("ICE"), Write("CREAM")]),
        ("~~boston~~ > berlin", [Replace("BOSTON", "BERLIN")]),
        ("boston berlin > bern", [Write("BOSTON"), Replace("BERLIN", "BERN")]),
        ("boston > bern berlin", [Replace("BOSTON", "BERN"), Write("BERLIN")]),
        ("buenos aires > new york", [Replace("BUENOS AIRES", "NEW YORK")]),
        ("bonn > bern, barn > bean", [Replace("BONN", "BERN"), Replace("BARN", "BEAN")]),
        ("bonn > bern > barn", [Replace("BONN", "BERN"), Replace("BERN", "BARN")]),
        ("> barn\nbonn > bern", [Write("BARN"), Replace("BONN", "BERN")]),
        ("boston ->", [Write("BOSTON")]),
        ("boston <- berlin ← bern", writes("BOSTON", "BERLIN", "BERN")),
    ],
)
def test_strokes_in_one_message(text, strokes):
    assert read(text) == strokes


@pytest.mark.parametrize("word", ["b0ston", "0range", "bost0", "r2-d2"])
def test_a_digit_never_makes_another_word(word):
    assert read_word(word) == ""
    assert read_word(f"new {word}") == ""
    assert read(f"{word} berlin") == writes("BERLIN")
    assert read(f"berlin > {word}") == []
    assert read(f"{word} > berlin") == writes("BERLIN")
    assert words_with_digits(f"1. {word} 2. berlin") == (word.upper(),)


@pytest.mark.parametrize(
    "text", ["", " \n", "123", "🎉", "-", "->", "~~~~", "<@1>", "https://a.b/c", "\x00\ud800\u0301"]
)
def test_text_without_words(text):
    assert read(text) == []
    assert read_word(text) == ""


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (" Boston. ", "BOSTON"),
        ("1. ||**boston**||", "BOSTON"),
        ("-boston", "BOSTON"),
        ("big   barn", "BIG BARN"),
        ("big,\nbarn", "BIG BARN"),
        ("St.Louis", "ST. LOUIS"),
        ("example.com", "EXAMPLE. COM"),
        ("Côte d’Ivoire", "CÔTE D'IVOIRE"),
        ("cafe\u0301", "CAFÉ"),
        ("straße", "STRASSE"),
        ("ﬁsh", "FISH"),
        ("jack‑in‑the‑box", "JACK-IN-THE-BOX"),
        ("b\u0338\u0338\u0338\u0338\u0338arn", "BARN"),
    ],
)
def test_a_box_is_one_word(text, word):
    assert read_word(text) == word


AWKWARD = st.sampled_from([*"abé01 .,'-*_~`|<>@#:/\\[]()\n\u200b\u202e\u0301’—→", "http://", "~~"])
ANY_TEXT = st.text() | st.lists(AWKWARD).map("".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(ANY_TEXT)
def test_whatever_is_typed_comes_out_in_display_form(text):
    words = [read_word(text)]
    for stroke in read_message(text, lambda phrase: len(phrase) % 2 == 0):
        words += [stroke.old, stroke.new] if isinstance(stroke, Replace) else [stroke.word]
    for word in filter(None, words):
        shape = "".join("x" if character.isalpha() else character for character in word)
        assert re.fullmatch(r"x+(?:(?:[ '.-]|\. )x+)*", shape)
        assert word == word.upper() == unicodedata.normalize("NFC", word)


def test_the_lexicon_is_asked_a_bounded_number_of_times_a_word():
    asked = []
    strokes = read_message("a " * 2000, lambda phrase: asked.append(phrase) or False)
    assert len(strokes) == 2000
    assert len(asked) < 2000 * LONGEST_PHRASE


@given(st.text("abWX ,>-\n", max_size=30))
def test_plain_text_is_read_as_it_would_be_with_something_in_it_to_tidy(text):
    def strokes(text):
        return list(TypedText(text).strokes(PHRASES.__contains__, PHRASES.__contains__))

    assert strokes(text) == strokes(f"{text}\u200b")
