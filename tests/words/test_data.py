"""The curated lists are well formed, and the built lexicon is up to date with them."""

import re

import pytest

from bot.words import Bar, Category, Familiarity, letters_of
from bot.words.lexicon import Group, Lexicon, Traits, write_lexicon
from scripts.lexicon.__main__ import WORDS
from scripts.lexicon.curated import ListError, read_list
from scripts.lexicon.edits import read_lists
from scripts.lexicon.packages import SCOWL, SourceError

STALE = "the lexicon disagrees with these entries: run scripts/build-lexicon, or mend the lists"


@pytest.fixture(scope="module")
def lists():
    return read_lists(WORDS)


def wrong(entries, holds):
    return [f"{entry.where}: {entry.text}" for entry in entries if not holds(entry)]


def test_every_addition_is_in_the_lexicon(lists, without_enchant):
    def holds(entry):
        ruling = without_enchant.rule(entry.text)
        return ruling.spelt and not ruling.offensive and all(map(ruling.is_in, entry.categories))

    words = [each for each in lists.additions if "modifier" not in each.labels]
    words += [each for each in lists.first_names if each.mark != "?"]
    assert wrong(words + lists.compounds + lists.more, holds) == [], STALE


def test_every_unmarked_addition_is_offered(lists, lexicon):
    def holds(entry):
        return entry.categories[0] in lexicon.find(letters_of(entry.text)).traits.offered_in

    known = [each for each in lists.additions + lists.more if each.categories and each.mark != "?"]
    assert wrong(known, holds) == [], STALE


def test_every_removal_is_out_of_the_lexicon(lists, without_enchant):
    def holds(entry):
        ruling = without_enchant.rule(entry.text)
        match entry.labels[0]:
            case "word":
                return not ruling.spelt
            case "unfamiliar":
                return without_enchant.familiarity(entry.text) < Familiarity.KNOWN
            case "proper" | "affix" | "abbreviation" | "punctuated":
                return not ruling.dictionary
        return not any(map(ruling.is_in, entry.categories))

    assert wrong(lists.removals, holds) == [], STALE


def test_every_rude_word_is_marked(lists, lexicon):
    def holds(entry):
        found = lexicon.find(letters_of(entry.text))
        match entry.labels[0]:
            case "offensive" | "disguise" | "slur":
                return found and found.traits.offensive and not found.traits.presentable
            case "rude":
                return found and found.traits.rude and not found.traits.presentable
            case "insult":
                return found and found.traits.ends_an_insult
            case "tasteless":
                return not found or not (found.traits.offered or found.traits.presentable)
        return letters_of(entry.text) in lexicon.offensive_fragments

    assert wrong(lists.offences, holds) == [], STALE


def test_every_kind_is_described_and_listed_once(lists):
    for kinds in (lists.kinds, lists.more_kinds):
        assert wrong(kinds, lambda kind: kind.description or kind.labels == ("none",)) == []
        assert len({kind.text for kind in kinds}) == len(kinds)


def test_every_link_in_the_notices_leads_to_a_licence_and_every_licence_is_linked():
    data = WORDS.parent
    linked = set(re.findall(r"\]\((?!https:)(.+?)\)", (data / "NOTICES.md").read_text("utf-8")))
    licences = [
        *data.glob("words/licences/*.txt"),
        *data.glob("fonts/*.txt"),
        *data.glob("languages/*/LICENCE.md"),
    ]
    assert linked == {path.relative_to(data).as_posix() for path in licences}


def test_a_lexicon_reads_back_as_it_was_written():
    known = Traits(categories=frozenset({Category.FOOD}), familiarity=Familiarity.KNOWN)
    rare = Traits(categories=frozenset({Category.PLACE}), bar=Bar.PROPER_NOUN)
    groups = [
        Group(known, "a food", ["ICE CREAM"]),
        Group(rare, "a town", ["LA PAZ", "LAP", "AY"], "a brand"),
    ]
    keys = {"MICE": "MOUSE", "PARIS": "PARIS"}
    lines = list(write_lexicon(groups, [], keys))
    assert lines == list(write_lexicon(reversed(groups), [], keys))
    lexicon = Lexicon.read(lines)
    assert lexicon.find("ICECREAM")[1:] == (known, "a food", "")
    assert {lexicon.find(each)[1:] for each in ("LAPAZ", "LAP", "AY")} == {
        (rare, "a town", "a brand")
    }
    assert lexicon.find("LAPA") is None
    assert lexicon.has_phrase(["LA", "PAZ"])
    assert not lexicon.has_phrase(["LAP", "AZ"])
    assert [*map(lexicon.irregular_key, ["MICE", "PARIS", "MIC"])] == ["MOUSE", "PARIS", None]


def read(tmp_path, content):
    path = tmp_path / "list.txt"
    path.write_bytes(content)
    return [(each.text, each.description, each.mark) for each in read_list(path, ["food"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_list_is_read_however_it_was_saved(tmp_path, encoding, newline):
    lines = ["[ Food : a dish ]  # heading", "", "  crêpe ,shepherd’s  pie, ", "?pho"]
    assert read(tmp_path, newline.join(lines).encode(encoding)) == [
        ("crêpe", "a dish", ""),
        ("shepherd's pie", "a dish", ""),
        ("pho", "a dish", "?"),
    ]


def test_a_plus_joins_each_word_before_it_to_each_word_after(tmp_path):
    texts = [text for text, _, _ in read(tmp_path, b"[food]\npea, split pea + soup, stew")]
    assert texts == ["pea soup", "pea stew", "split pea soup", "split pea stew"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"ramen", r"list.txt:1: a \[heading\] must come"),
        (b"[drink]\ntea", "list.txt:1: a heading here starts with one of: food"),
        (b"[food\ntea", "list.txt:1: a heading looks like"),
        (b"[food]\ntea; coffee", "list.txt:2: 'tea; coffee' may hold only"),
        (b"[food]\ntea\tcoffee", "list.txt:2: .*commas"),
        (b"[food]\ngreen +", "list.txt:2: .*needs words on both sides"),
        (b"[food]\n7up", "list.txt:2: '7up' may hold only"),
        (b"[food]\ncr\xeape", "save it as UTF-8"),
    ],
)
def test_a_mistake_in_a_list_is_named(tmp_path, content, message):
    with pytest.raises(ListError, match=message):
        read(tmp_path, content)


def test_a_source_of_another_version_is_refused(tmp_path):
    folder = tmp_path / SCOWL.folder
    folder.mkdir(parents=True)
    (folder / "english-words.10").write_text("other\n")
    with pytest.raises(SourceError, match=f"scowl {SCOWL.version}"):
        SCOWL.locate(tmp_path)
