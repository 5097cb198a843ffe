"""Makes a category's list from what a manager typed or uploaded."""

import csv
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PurePath

from bot.decoding import decode
from bot.games.refusals import Reason, Refusal
from bot.games.wordspin.spinner import FEWEST_ANSWERS
from bot.games.wordspin.spins import FEWEST_LETTERS
from bot.words import MAX_LETTERS, Referee, letters_of
from bot.words.cells import Cells, cells_in
from bot.words.own import WordList
from bot.words.typed import read_word, words_with_digits

MOST_WORDS = 5000
MOST_MEGABYTES = 1
_MOST_ENTRIES = 2 * MOST_WORDS  # with those that will be dropped
_LONGEST_ENTRY = 200
_NOT_TEXT = frozenset(
    ".xlsx .xlsm .xls .ods .numbers .docx .doc .odt .pages .rtf .pdf .zip .png .jpg .jpeg".split()  # noqa: SIM905
)
_SIGNS_OF_NO_TEXT = re.compile(r"\A(?:PK\x03|%PDF|\{\\rtf)|\x00")


class ListReason(Reason):
    FILE_TOO_BIG = auto()
    NOT_TEXT = auto()
    TOO_MANY_WORDS = auto()


class Dropped(Enum):
    HEADING = auto()
    REPEATED = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    DIGITS = auto()
    NOT_A_TO_Z = auto()
    OFFENSIVE = auto()


@dataclass(frozen=True, slots=True)
class ListReading:
    kept: WordList
    dropped: Mapping[Dropped, Sequence[str]]
    """The entries as they were given."""
    fair_spins: int
    """How many pairs of letters have enough answers for the fair spinner."""
    sources: Sequence[Cells]


def check_file(filename: str, size: int) -> None:
    """What can be refused without fetching it."""
    if PurePath(filename).suffix.lower() in _NOT_TEXT:
        raise Refusal(ListReason.NOT_TEXT)
    if size > MOST_MEGABYTES * 2**20:
        raise Refusal(ListReason.FILE_TOO_BIG, most=MOST_MEGABYTES)


def read_list(
    name: str, typed: str, file: bytes, referee: Referee, *, family_filter: bool
) -> ListReading:
    """A long list takes most of a second, so this belongs in a thread."""
    sources = [_cells(text, name) for text in (typed, _text_of(file)) if text]
    entries = [entry[:_LONGEST_ENTRY] for each in sources for entry in each.entries]
    if len(entries) > _MOST_ENTRIES:
        raise Refusal(ListReason.TOO_MANY_WORDS, most=MOST_WORDS)

    kept: dict[str, str] = {}
    offensive, dropped = set(), defaultdict(list)
    if headings := [heading[:_LONGEST_ENTRY] for each in sources for heading in each.headings]:
        dropped[Dropped.HEADING] = headings
    for entry in entries:
        word = read_word(entry, referee.language)
        letters = referee.language.letters_of(word)
        why = Dropped.REPEATED if letters in kept else _unplayable(entry, letters)
        if not why and referee.rule(word).offensive:
            offensive.add(word)
            why = Dropped.OFFENSIVE if family_filter else None
        if why:
            dropped[why].append(entry)
        else:
            kept[letters] = word
        if len(kept) > MOST_WORDS:
            raise Refusal(ListReason.TOO_MANY_WORDS, most=MOST_WORDS)
    words = WordList(tuple(kept.values()), frozenset(offensive.intersection(kept.values())))
    return ListReading(words, dict(dropped), _fair_spins(words, referee), sources)


def _text_of(file: bytes) -> str:
    # Excel on a Mac saves its old format, which alone ends lines with a bare carriage return.
    return decode(file, "mac-roman" if b"\r" in file and b"\n" not in file else "cp1252")


def _cells(text: str, name: str) -> Cells:
    if _SIGNS_OF_NO_TEXT.search(text):
        raise Refusal(ListReason.NOT_TEXT)
    try:
        return cells_in(text, name)
    except csv.Error:
        raise Refusal(ListReason.NOT_TEXT) from None


def _unplayable(entry: str, letters: str) -> Dropped | None:
    if not letters and words_with_digits(entry):
        return Dropped.DIGITS
    if not letters_of(letters).isascii():
        return Dropped.NOT_A_TO_Z
    if len(letters) < FEWEST_LETTERS:
        return Dropped.TOO_SHORT
    return Dropped.TOO_LONG if len(letters) > MAX_LETTERS else None


def _fair_spins(words: WordList, referee: Referee) -> int:
    answers = defaultdict(set)
    for word in set(words.words) - words.offensive:
        letters = referee.language.letters_of(word)
        key = referee.answer_key(letters)
        for other in set(letters[1:]):
            answers[letters[0], other].add(key)
    return sum(len(keys) >= FEWEST_ANSWERS for keys in answers.values())
