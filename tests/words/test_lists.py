"""Reading a category's list as people save it."""

import pytest

from bot.games.refusals import Refusal
from bot.games.wordspin.word_lists import MOST_WORDS, Dropped, ListReason, read_list
from bot.words import load_referee
from bot.words.own import OwnCategory, Prompt, WordList

WORDS = ("PIKACHU", "FLABÉBÉ", "MR. MIME", "EEVEE")
LINES = "Pikachu\nFlabébé\nMr. Mime\nEevee\n"
TABLE = (
    "No,Name,Type\n25,Pikachu,Electric\n669,Flabébé,Fairy\n122,Mr. Mime,Psychic\n133,Eevee,Normal\n"
)


def read(saved, name="Pokémon", family_filter=True):
    typed, file = (saved, b"") if isinstance(saved, str) else ("", saved)
    return read_list(name, typed, file, load_referee(), family_filter=family_filter)


@pytest.mark.parametrize("text", [LINES, TABLE], ids=["lines", "table"])
@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [
        ("utf-8", "\n"),
        ("utf-8", "\r"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("cp1252", "\r\n"),
        ("mac-roman", "\r"),
    ],
)
def test_excel_notepad_and_a_mac_read_alike(text, encoding, line_end):
    assert read(text.replace("\n", line_end).encode(encoding)).kept.words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "Pikachu, Flabébé, Mr. Mime, Eevee",
        "Pikachu;Flabébé;Mr. Mime;Eevee;",
        "Pikachu\tFlabébé\tMr. Mime\tEevee",
        "Pikachu, Flabébé\nMr. Mime, Eevee",
        "Pikachu, Flabébé; Mr. Mime\nEevee",
        "1. Pikachu\n2) Flabébé\n- Mr. Mime\n• Eevee",
        '"Pikachu"\n"Flabébé"\n\n"Mr. Mime"\n"Eevee"',
        '"Pikachu\nFlabébé\nMr. Mime\nEevee',
        "Pikachu | Flabébé | Mr. Mime | Eevee",
        "1. Pikachu 2. Flabébé 3. Mr. Mime 4. Eevee",
        "- Pikachu - Flabébé - Mr. Mime - Eevee",
        "Pokémon: Pikachu, Flabébé, Mr. Mime, Eevee",
        f"Wörter\n{LINES}",
        f"Entries\n{LINES}",
        f"Last name\n{LINES}",
        "Name,Wins\nPikachu,1\nFlabébé,2\nMr. Mime,3\nEevee,4\nTotal,10",
        f"Index,Monster,Monster\n{TABLE}",
        "Title,Name\nMr,Pikachu\nMrs.,Flabébé\nDr,Mr. Mime\nMiss,Eevee",
        "Teacher,Subject\nPikachu,Maths\nFlabébé,Music\nMr. Mime,Drama\nEevee,French",
        f"Name\n{LINES}",
        f"Pokemon\n{LINES}",
        f"```csv\nName\n{LINES}```",
        f"Our favourite monsters\n\n{LINES}",
        f"Our favourite monsters\nWords\n{LINES}",
        LINES.replace("\n", ",,\n"),
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t"),
        TABLE.partition("\n")[2],
        TABLE.replace("Name", "Species").replace("Fairy", '"Fairy, and\nsmall"'),
        f"sep=,\nOur favourite monsters,,\n,,\n{TABLE},,\n",
    ],
)
def test_each_layout_gives_the_same_words(text):
    assert read(text).kept.words == WORDS


def test_lines_that_were_pasted_into_a_command_are_parted_at_spaces():
    assert read("Pikachu Eevee Snorlax").kept.words == ("PIKACHU", "EEVEE", "SNORLAX")


@pytest.mark.parametrize("header", ["Word\n", "No,Name,Type\n"])
def test_a_header_alone_is_an_empty_list(header):
    assert read(header).kept.words == ()


@pytest.mark.parametrize(("name", "header"), [("Cities", "City"), ("Movies", "Movie")])
def test_a_header_may_be_the_singular_of_the_name(name, header):
    assert read(f"{header}\nParis\nRome", name).kept.words == ("PARIS", "ROME")
    assert read(f"{header},Where\nParis,France\nRome,Italy", name).kept.words == ("PARIS", "ROME")


def test_titles_that_start_with_the_name_stay_whole():
    words = read("Alien: Covenant, Alien: Romulus", "Alien").kept.words
    assert words == ("ALIEN COVENANT", "ALIEN ROMULUS")


def test_quotes_keep_a_comma_in_its_entry():
    assert read('"Monsters, Inc"\nBambi').kept.words == ("MONSTERS INC", "BAMBI")


def test_every_dropped_entry_has_its_reason():
    reading = read(f"Word\nEevee\nEEVEE\nMew\nPorygon2\nピカチュウ\n{'a' * 41}\nfuck")
    assert reading.kept.words == ("EEVEE",)
    assert reading.dropped == {
        Dropped.HEADING: ["Word"],
        Dropped.REPEATED: ["EEVEE"],
        Dropped.TOO_SHORT: ["Mew"],
        Dropped.DIGITS: ["Porygon2"],
        Dropped.NOT_A_TO_Z: ["ピカチュウ"],
        Dropped.TOO_LONG: ["a" * 41],
        Dropped.OFFENSIVE: ["fuck"],
    }


def test_without_the_filter_an_obscenity_is_listed_but_never_offered():
    words = read("fuck, funk", family_filter=False).kept
    assert words.find("FUCK")
    assert [each.word for each in words.answers("F", "K")] == ["FUNK"]


def test_a_fair_spin_needs_five_different_answers():
    four = "Bolo, Bixo, Bruo, Bzzo, Bolos"
    assert (read(four).fair_spins, read(f"{four}, Bqqo").fair_spins) == (0, 1)


@pytest.mark.parametrize(
    "data", [b"PK\x03\x04\x14", b"{\\rtf1\\ansi Eevee}", b"\xd0\xcf\x11\xe0\0"]
)
def test_a_workbook_or_a_document_is_refused_whatever_its_name(data):
    with pytest.raises(Refusal) as refused:
        read(data)
    assert refused.value.reason is ListReason.NOT_TEXT


def test_the_limit_on_words_is_exact():
    digits = str.maketrans("0123456789", "BDGHJLMNPR")
    words = [f"ZA{n:04}".translate(digits) for n in range(MOST_WORDS + 1)]
    assert len(read("\n".join(words[1:]), family_filter=False).kept.words) == MOST_WORDS
    with pytest.raises(Refusal) as refused:
        read("\n".join(words), family_filter=False)
    assert refused.value.reason is ListReason.TOO_MANY_WORDS


def test_the_referee_goes_by_the_list():
    own, plain = OwnCategory(1, "Ours", 4), load_referee()
    referee = plain.with_lists({1: WordList(("ZAPDOS", "BLORPTON", "THE HOBBIT", "BOXES"))})
    listed = ["zapdos", "Blorptons", "the hobbit", "hobbit", "box"]
    assert [w for w in [*listed, "zapdo", "boston"] if referee.is_in(w, own)] == listed
    assert (referee.rule("blorpton").spelt, plain.rule("blorpton").spelt) == (True, False)
    assert (referee.knows(own), plain.knows(own), referee.knows(Prompt.FILM)) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize(("language", "kept"), [("es", ("PEÑA", "PENA")), ("en", ("PEÑA",))])
def test_what_is_a_repeat_goes_by_the_servers_alphabet(language, kept):
    reading = read_list("Cosas", "peña, pena", b"", load_referee(language), family_filter=True)
    assert reading.kept.words == kept
