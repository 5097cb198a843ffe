"""A player's secret sheet, and how what they type changes it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from bot.games.wordspin.spins import Flaw, Spin
from bot.words import letters_of
from bot.words.typed import CrossOut, Replace, Stroke, Write

BOXES = 3
MESSAGES_REMEMBERED = 100
_STRUCK_REMEMBERED = 12


class Snag(Enum):
    USED_UP = auto()
    ALREADY_WRITTEN = auto()
    NOT_ON_SHEET = auto()
    NO_ROOM = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    """Why a word was not written, or not crossed out."""

    word: str
    cause: Flaw | Snag


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    letters: str
    source: int | None = None
    """The DM that wrote it, so that editing or deleting that DM finds it."""
    flagged: bool = False
    """Looks misspelt. Set only with spelling help: otherwise nothing is judged early."""


@dataclass(frozen=True, slots=True)
class Sheet:
    player: int
    entries: tuple[Entry, ...] = ()
    read: dict[int, float] = field(default_factory=dict)
    """The time of the version that was read of each DM, so that none is taken twice."""
    struck: tuple[Entry, ...] = ()
    """Words from a DM that a later stroke took off, which an edit of that DM must not revive."""
    form_open: bool = False
    done: bool = False
    ready: bool = False
    motions: int = 0
    joined_late: bool = False

    def has_read(self, message: int, at: float) -> bool:
        if message in self.read:
            return at <= self.read[message]
        return len(self.read) >= MESSAGES_REMEMBERED and message < min(self.read)


def amend(
    sheet: Sheet,
    strokes: Sequence[Stroke],
    spin: Spin,
    used: Collection[str],
    at: float,
    message: int | None = None,
) -> tuple[Sheet, tuple[Remark, ...]]:
    """The sheet after these strokes. What an earlier version of `message` wrote is replaced."""
    pen = _Pen(list(sheet.entries), list(sheet.struck), spin, used, message)
    strokes = [_without_article(stroke, spin) for stroke in strokes]
    if message is not None:
        strokes = pen.withdraw_earlier_version(strokes)
    for stroke in _as_meant(strokes, pen):
        match stroke:
            case Write(word):
                pen.write(word)
            case CrossOut(word):
                pen.cross_out(word)
            case Replace(old, new):
                pen.write(new, over=old)
    pen.fill_freed_boxes()

    entries, read = tuple(pen.entries), sheet.read
    # A DM that could never change the sheet is not noted, so a flood of them costs no saves.
    matters = entries != sheet.entries or any(isinstance(r.cause, Snag) for r in pen.remarks)
    if message is not None and matters:
        read = dict(sorted({**read, message: at}.items())[-MESSAGES_REMEMBERED:])
    struck = tuple(pen.struck[-_STRUCK_REMEMBERED:])
    amended = replace(sheet, entries=entries, read=read, struck=struck)
    return amended, tuple(dict.fromkeys(pen.remarks))


def strokes_of_form(shown: Sequence[str], typed: Sequence[str]) -> tuple[Stroke, ...]:
    """What the player changed in a form's boxes. A word sent by DM meanwhile is left alone."""
    were, are = set(map(letters_of, shown)), set(map(letters_of, typed))

    def changes() -> Iterator[Stroke]:
        for old, new in zip(shown, typed, strict=True):
            removed = bool(old) and letters_of(old) not in are
            added = bool(new) and letters_of(new) not in were
            if removed:
                yield Replace(old, new) if added else CrossOut(old)
            elif added:
                yield Write(new)

    return tuple(changes())


def _without_article(stroke: Stroke, spin: Spin) -> Stroke:
    """THE NETHERLANDS starts with N, as it does in an atlas."""

    def bare(word: str) -> str:
        rest = word.removeprefix("THE ")
        return rest if spin.flaw(letters_of(word)) and not spin.flaw(letters_of(rest)) else word

    if isinstance(stroke, Replace):
        return Replace(bare(stroke.old), bare(stroke.new))
    return replace(stroke, word=bare(stroke.word))


def _as_meant(strokes: Sequence[Stroke], pen: "_Pen") -> Sequence[Stroke]:
    """Several dashed words, none of them on the sheet, are a list without spaces."""
    strays = [s.word for s in strokes if isinstance(s, CrossOut) and pen.box_of(s.word) is None]
    return [Write(word) for word in strays] if len(strays) == len(strokes) > 1 else strokes


@dataclass
class _Pen:
    entries: list[Entry]
    struck: list[Entry]
    spin: Spin
    used: Collection[str]
    source: int | None
    remarks: list[Remark] = field(default_factory=list)

    def box_of(self, word: str) -> int | None:
        letters = letters_of(word)
        return next((box for box, e in enumerate(self.entries) if e.letters == letters), None)

    def write(self, word: str, over: str | None = None) -> None:
        entry = Entry(word, letters_of(word), self.source)
        box = None if over is None else self.box_of(over)
        if flaw := self.spin.flaw(entry.letters):
            self.remarks.append(Remark(word, flaw))
        elif entry.letters in self.used:
            self.remarks.append(Remark(word, Snag.USED_UP))
        elif self.box_of(word) not in (None, box):
            self.remarks.append(Remark(word, Snag.ALREADY_WRITTEN))
        elif box is not None:
            self._strike(self.entries[box])
            self.entries[box] = entry
        elif len(self.entries) < BOXES:
            self.entries.append(entry)
        else:
            self.remarks.append(Remark(word, Snag.NO_ROOM))

    def cross_out(self, word: str) -> None:
        if (box := self.box_of(word)) is None:
            self.remarks.append(Remark(word, Snag.NOT_ON_SHEET))
        else:
            self._strike(self.entries.pop(box))

    def fill_freed_boxes(self) -> None:
        """So that "berlin -boston" does what "-boston berlin" does."""
        for remark in [each for each in self.remarks if each.cause is Snag.NO_ROOM]:
            if len(self.entries) < BOXES:
                self.remarks.remove(remark)
                self.write(remark.word)

    def withdraw_earlier_version(self, strokes: Sequence[Stroke]) -> list[Stroke]:
        """Crosses out what an edit took away, and returns the strokes that are still news."""
        said = set(map(_letters_written_by, strokes))
        withdrawn = [e for e in self.entries if e.source == self.source and e.letters not in said]
        # If "boston > berln" is edited, BOSTON is back in its box until the new word is taken.
        replaced = {letters_of(stroke.old) for stroke in strokes if isinstance(stroke, Replace)}
        gone = {e.letters: e for e in self.struck if self.box_of(e.word) is None}
        restored = [gone[letters] for letters in sorted(replaced & gone.keys())]
        for entry in withdrawn:
            box = self.entries.index(entry)
            self.entries[box : box + 1] = [restored.pop()] if restored else []
        old_news = {e.letters for e in (*self.entries, *self.struck) if e.source == self.source}
        return [stroke for stroke in strokes if _letters_written_by(stroke) not in old_news]

    def _strike(self, entry: Entry) -> None:
        if entry.source is not None:
            self.struck.append(entry)


def _letters_written_by(stroke: Stroke) -> str | None:
    match stroke:
        case Write(word) | Replace(_, word):
            return letters_of(word)
    return None
