"""A player's secret sheet, and how what they type changes it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.games.copying import changed
from bot.games.wordspin.spins import Flaw, Spin
from bot.words.typed import CrossOut, Replace, Stroke, Write

BOXES = 3
MESSAGES_REMEMBERED = 100
_STRUCK_REMEMBERED = 12


class Conflict(Enum):
    """Why a word with the right letters cannot go on this sheet, or come off it."""

    USED_UP = auto()
    ALREADY_WRITTEN = auto()
    NOT_ON_SHEET = auto()
    NO_ROOM = auto()


@dataclass(frozen=True, slots=True)
class Rejection:
    """A word that was not written, or not crossed out, and why."""

    word: str
    cause: Flaw | Conflict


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
    disputing_until: float = 0
    """They have begun on a dispute, and a hurried review waits for them until then."""
    joined_late: bool = False

    @property
    def sources(self) -> set[int]:
        """The DMs that wrote its words."""
        return {entry.source for entry in self.entries if entry.source is not None}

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
) -> tuple[Sheet, tuple[Rejection, ...]]:
    """The sheet after these strokes. What an earlier version of `message` wrote is replaced."""
    editor = _Editor(list(sheet.entries), list(sheet.struck), spin, used, message)
    if message is not None and any(e.source == message for e in sheet.entries + sheet.struck):
        strokes = editor.withdraw_earlier_version(strokes)
    for stroke in _as_meant(strokes, editor):
        match stroke:
            case Write(word):
                editor.write(word)
            case CrossOut(word):
                editor.cross_out(word)
            case Replace(old, new):
                editor.write(new, over=old)
    editor.fill_freed_boxes()

    entries, read = tuple(editor.entries), sheet.read
    # A DM that could never change the sheet is not noted, so a flood of them costs no saves.
    matters = entries != sheet.entries or any(
        isinstance(r.cause, Conflict) for r in editor.rejections
    )
    if message is not None and matters:
        read = dict(sorted({**read, message: at}.items())[-MESSAGES_REMEMBERED:])
    struck = tuple(editor.struck[-_STRUCK_REMEMBERED:])
    amended = changed(sheet, entries=entries, read=read, struck=struck)
    return amended, tuple(dict.fromkeys(editor.rejections))


def _as_meant(strokes: Sequence[Stroke], editor: "_Editor") -> Sequence[Stroke]:
    """Several dashed words, none of them on the sheet, are a list without spaces."""
    strays = [s.word for s in strokes if isinstance(s, CrossOut) and editor.box_of(s.word) is None]
    return [Write(word) for word in strays] if len(strays) == len(strokes) > 1 else strokes


@dataclass
class _Editor:
    entries: list[Entry]
    struck: list[Entry]
    spin: Spin
    used: Collection[str]
    source: int | None
    rejections: list[Rejection] = field(default_factory=list)

    def box_of(self, word: str) -> int | None:
        letters = self.spin.letters_of(word)
        return next((box for box, e in enumerate(self.entries) if e.letters == letters), None)

    def write(self, word: str, over: str | None = None) -> None:
        entry = Entry(word, self.spin.letters_of(word), self.source)
        box = None if over is None else self.box_of(over)
        if flaw := self.spin.flaw(entry.letters):
            self.rejections.append(Rejection(word, flaw))
        elif entry.letters in self.used:
            self.rejections.append(Rejection(word, Conflict.USED_UP))
        elif self.box_of(word) not in (None, box):
            self.rejections.append(Rejection(word, Conflict.ALREADY_WRITTEN))
        elif box is not None:
            self._strike(self.entries[box])
            self.entries[box] = entry
        elif len(self.entries) < BOXES:
            self.entries.append(entry)
        else:
            self.rejections.append(Rejection(word, Conflict.NO_ROOM))

    def cross_out(self, word: str) -> None:
        if (box := self.box_of(word)) is None:
            self.rejections.append(Rejection(word, Conflict.NOT_ON_SHEET))
        else:
            self._strike(self.entries.pop(box))

    def fill_freed_boxes(self) -> None:
        """So that "berlin -boston" does what "-boston berlin" does."""
        for rejection in [each for each in self.rejections if each.cause is Conflict.NO_ROOM]:
            if len(self.entries) < BOXES:
                self.rejections.remove(rejection)
                self.write(rejection.word)

    def withdraw_earlier_version(self, strokes: Sequence[Stroke]) -> list[Stroke]:
        """Crosses out what an edit took away, and returns the strokes that are still news."""
        said = set(map(self._letters_written_by, strokes))
        withdrawn = [e for e in self.entries if e.source == self.source and e.letters not in said]
        # If "boston > berln" is edited, BOSTON is back in its box until the new word is taken.
        replaced = {
            self.spin.letters_of(stroke.old) for stroke in strokes if isinstance(stroke, Replace)
        }
        gone = {e.letters: e for e in self.struck if self.box_of(e.word) is None}
        restored = [gone[letters] for letters in sorted(replaced & gone.keys())]
        for entry in withdrawn:
            box = self.entries.index(entry)
            self.entries[box : box + 1] = [restored.pop()] if restored else []
        old_news = {e.letters for e in (*self.entries, *self.struck) if e.source == self.source}
        return [stroke for stroke in strokes if self._letters_written_by(stroke) not in old_news]

    def _strike(self, entry: Entry) -> None:
        if entry.source is not None:
            self.struck.append(entry)

    def _letters_written_by(self, stroke: Stroke) -> str | None:
        match stroke:
            case Write(word) | Replace(_, word):
                return self.spin.letters_of(word)
        return None
