"""Finds the entries in a list, whether it is lines, a run of commas or a spreadsheet's table."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.words.letters import words_of

Row = Sequence[str]

_DELIMITERS = "\t;,|"
_QUOTED = re.compile(r'"[^"]*"')
# Excel's note of its delimiter, and the fences round text that was copied from a chat.
_NOT_ROWS = re.compile(r"\A\W?sep=.\W?\n|^```\w*$", re.MULTILINE)
_NUMBER = re.compile(r"[\W\d]*\d[\W\d]*")
# A command's option turns the lines of a numbered or bulleted list into one.
_MARKER = re.compile(r"(?:^| )(?:\d{1,4}[.)]|[-*•]) ")
_LONGEST_CODE = 3
_MOST_TITLE_ROWS = 5
_LONGEST_HEADING = 100
# All in the singular. The first sort heads the words themselves, and the second another column.
_HEADS_WORDS = frozenset({
    "WORD", "NAME", "ITEM", "ANSWER", "TITLE", "ENTRY", "TERM", "LIST", "SURNAME",
    "WORT", "WORTER", "NAMEN", "BEGRIFF", "MOT", "NOM", "PALABRA", "NOMBRE", "PALAVRA", "NOME",
})  # fmt: skip
_HEADS_OTHERS = frozenset({
    "ID", "NO", "NUMBER", "INDEX", "TYPE", "KIND", "CATEGORY", "GROUP", "NOTE", "COMMENT",
    "DESCRIPTION", "DEFINITION", "DATE", "YEAR", "SUBJECT", "EMAIL",
})  # fmt: skip
_FILLERS = frozenset({"THE", "OF", "MY", "OUR", "ALL", "FULL", "FIRST", "LAST"})


@dataclass(frozen=True, slots=True)
class Cells:
    entries: Sequence[str]
    headings: Sequence[str] = ()
    """The titles and the header that stood above them, and a total below."""
    column: int | None = None
    """The one that was read, from 1, if there were several."""
    by_spaces: bool = False
    """Nothing else parted the words, as when lines are pasted into a command."""


def cells_in(text: str, name: str) -> Cells:
    """`name` is the list's own, which a heading often repeats. Raises `csv.Error`."""
    text = _NOT_ROWS.sub("", "\n".join(text.splitlines()))
    if "\n" not in text:
        text = _as_lines(text.strip(), name)
    unquoted = _QUOTED.sub("", text).split("\n")
    lines_with = {each: sum(each in line for line in unquoted) for each in _DELIMITERS}
    delimiter = max(_DELIMITERS, key=lines_with.__getitem__)
    rows = _rows(text, delimiter)
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and all(map(_is_a_header, _filled(*filled))):
        return Cells([], _filled(*filled))
    if table := _one_column(filled, name):
        return table

    start = _end_of_headings(rows, name)
    headings, entries = _filled(*rows[:start]), _filled(*rows[start:])
    if others := "".join(each for each in _DELIMITERS if each != delimiter and lines_with[each]):
        entries = _filled([part.strip() for e in entries for part in re.split(f"[{others}]", e)])
    if len(entries) == 1 and not headings and " " in unquoted[0].strip():
        return Cells(entries[0].split(), by_spaces=True)
    return Cells(entries, headings)


def _as_lines(line: str, name: str) -> str:
    """Gives a line of its own to a heading such as `Fruit:`, and to each numbered entry."""
    heading, _, rest = line.partition(": ")
    if rest and heading not in rest and _heads_words(heading, name):
        return f"{heading}:\n{_without_markers(rest)}"
    return _without_markers(line)


def _without_markers(line: str) -> str:
    return _MARKER.sub("\n", line).strip() if _MARKER.match(line) else line


def _rows(text: str, delimiter: str) -> list[Row]:
    try:
        rows = list(
            csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quotation mark, which must not swallow the lines after it
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, quoting=csv.QUOTE_NONE))
    return [[cell.strip() for cell in row] for row in rows]


def _one_column(rows: Sequence[Row], name: str) -> Cells | None:
    """A table has a header, or a column of numbers or labels. Any other grid is all words."""
    titles = list(takewhile(lambda row: len(_filled(row)) == 1, rows[:_MOST_TITLE_ROWS]))
    rows = rows[len(titles) :]
    if len(rows) < 2 or len(_filled(rows[0])) < 2:
        return None
    if len(rows) > 2 and sum(map(_is_a_header, rows[1])) > max(1, sum(map(_is_a_header, rows[0]))):
        titles, rows = [*titles, rows[0]], rows[1:]  # it named groups of columns
    first, *body = rows
    totals = _filled(body.pop())[:1] if len(body) > 1 and _is_a_total(body[-1]) else []
    columns = {
        place: cells
        for place in range(len(first))
        if (cells := [row[place] for row in body if place < len(row) and row[place]])
    }
    numbers = [place for place, cells in columns.items() if _are_numbers(cells)]
    wordy = [p for p, cells in columns.items() if p not in numbers and not _are_labels(cells)]
    named = [p for p in columns if p not in numbers and _heads_words(first[p], name)]
    has_header = (
        bool(named)
        or any(_stems(cell) & _HEADS_OTHERS and len(cell.split()) == 1 for cell in first)
        or any(first[place] and not _are_numbers([first[place]]) for place in numbers)
    )
    [(_, alike)] = Counter(map(len, rows)).most_common(1)
    is_ragged = 2 * alike <= len(rows) and any(len(row) > len(first) for row in body)
    if is_ragged or not (named or wordy) or (not has_header and len(wordy) == len(columns)):
        return None
    likely = [each for each in named if each in wordy] or named or wordy
    place = min(likely, key=lambda each: _are_codes(columns[each]))
    if has_header:
        return Cells(columns[place], _filled(*titles, [first[place]], totals), place + 1)
    return Cells(_filled([first[place]], columns[place]), _filled(*titles, totals), place + 1)


def _end_of_headings(rows: Sequence[Row], name: str) -> int:
    """A line that might be an entry is a title only above a header or the one empty line."""
    filled = [place for place, row in enumerate(rows) if any(row)]
    end = 0
    for place in filled[:-1][:_MOST_TITLE_ROWS]:
        cell, *others = _filled(rows[place])
        if others:
            break
        if _heads_words(cell, name) and _stems(cell) & _HEADS_WORDS:
            return place + 1
        is_set_apart = not any(rows[place + 1]) and filled[-1] - filled[0] <= len(filled) + 1
        is_marked = cell.endswith(":") or cell.startswith("# ")
        if is_marked or (not end and _heads_words(cell, name)) or (is_set_apart and " " in cell):
            end = place + 1
        elif " " not in cell:
            break
    return end


def _is_a_header(cell: str) -> bool:
    return bool(stems := _stems(cell)) and stems <= _HEADS_WORDS | _HEADS_OTHERS


def _is_a_total(row: Row) -> bool:
    label, *sums = _filled(row)
    return _stems(label) == {"TOTAL"} and _are_numbers(sums)


def _heads_words(cell: str, name: str) -> bool:
    stems = _stems(cell) - _FILLERS
    return bool(stems) and stems <= _HEADS_WORDS | _stems(name)


def _stems(text: str) -> set[str]:
    """The same for a singular and its plural: COUNTRY and COUNTRIES, MOVIE and MOVIES."""
    words = words_of(text[:_LONGEST_HEADING])
    return {re.sub("IE$", "Y", word.removesuffix("S")) for word in words}


def _are_numbers(cells: Sequence[str]) -> bool:
    return 2 * sum(bool(_NUMBER.fullmatch(cell[:_LONGEST_HEADING])) for cell in cells) > len(cells)


def _are_codes(cells: Sequence[str]) -> bool:
    """Such as MR and DR, under the header Title."""
    return 2 * sum(len(cell.rstrip(".")) <= _LONGEST_CODE for cell in cells) > len(cells)


def _are_labels(cells: Sequence[str]) -> bool:
    return 2 * len(set(cells)) <= len(cells)


def _filled(*rows: Row) -> list[str]:
    return [cell for row in rows for cell in row if cell]
