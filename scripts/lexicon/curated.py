"""Reads the lists in data/words, which share one format (docs/referee.md describes it).

[food: a Japanese dish]    a heading, for the lines below it
sushi, ramen               entries; a mark before the first applies to the whole line
? okonomiyaki
miso, udon + soup, broth   each word before a "+" with each word after it
"""

import codecs
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from bot.words.rulings import REFEREED_CATEGORIES, RefereedCategory
from scripts.lexicon.draft import spelling_of

MARKS = ("*", "?")
_HEADING = re.compile(r"\[([^:\]]+)(?::([^\]]*))?\]")
_LONGEST_DESCRIPTION = 40


class ListError(Exception):
    """A curated list has a mistake; the message says where."""


@dataclass(frozen=True)
class Listed:
    text: str
    labels: tuple[str, ...]  # the heading's words before its colon
    description: str
    mark: str
    where: str

    @property
    def categories(self) -> tuple[RefereedCategory, ...]:
        return tuple(
            REFEREED_CATEGORIES[each] for each in self.labels if each in REFEREED_CATEGORIES
        )


def read_list(path: Path, labels: Collection[str], numbered: bool = False) -> list[Listed]:
    """Every entry of a list whose headings may use `labels`, and `numbered` senses: "bank.2"."""
    entries: list[Listed] = []
    heading = None
    for where, line in _lines(path):
        if line.startswith("["):
            heading = _read_heading(line, labels, where)
            continue
        if heading is None:
            raise ListError(f"{where}: a [heading] must come before the first word")
        if re.search(r"\w\t+\w", line):
            raise ListError(f"{where}: part the words with commas, not tabs")
        mark = line[0] if line.startswith(MARKS) else ""
        for text in _entries_in(line.removeprefix(mark), where):
            if not _is_a_word(re.sub(r"\.\d+$", "", text) if numbered else text):
                raise ListError(
                    f"{where}: {text!r} may hold only Latin letters, spaces, hyphens, "
                    "apostrophes and full stops"
                )
            entries.append(Listed(text, *heading, mark, where))
    return entries


def _entries_in(line: str, where: str) -> list[str]:
    sides = [list(filter(str.strip, side.split(","))) for side in line.split("+")]
    if len(sides) > 1 and not all(sides):
        raise ListError(f'{where}: a "+" needs words on both sides')
    return [" ".join(" ".join(parts).split()) for parts in product(*sides)]


def _is_a_word(text: str) -> bool:
    return bool(spelling_of(text)) and all(each.isalpha() or each in " -'." for each in text)


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    try:
        wide = path.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        content = path.read_text(encoding="utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise ListError(f"{path}: save it as UTF-8") from error
    content = unicodedata.normalize("NFC", content).replace("’", "'")
    for number, line in enumerate(content.split("\n"), start=1):
        if line := line.partition("#")[0].strip():
            yield f"{path}:{number}", line


def _read_heading(line: str, allowed: Collection[str], where: str) -> tuple[tuple[str, ...], str]:
    if not (match := _HEADING.fullmatch(line)):
        raise ListError(f"{where}: a heading looks like [food] or [food: a soup]")
    labels, description = tuple(match[1].lower().split()), " ".join((match[2] or "").split())
    if not labels or not set(labels) <= set(allowed):
        raise ListError(f"{where}: a heading here starts with one of: {', '.join(allowed)}")
    if len(description) > _LONGEST_DESCRIPTION:
        raise ListError(f"{where}: a description has at most {_LONGEST_DESCRIPTION} characters")
    return labels, description
