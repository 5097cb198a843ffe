"""A player's private view of their sheet, and the form that edits it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from zlib import crc32

from discord import ui

from bot.games.wordspin.reading import holds_several_answers
from bot.games.wordspin.sheets import BOXES, Entry, Remark, Sheet, Snag, strokes_of_form
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import SPACES_BACK, WARNING_SECONDS, Phase, Wordspin
from bot.words import MAX_LETTERS, letters_of, load_referee
from bot.words.typed import Stroke, is_a_list, read_word, words_with_digits
from cogs.kit.content import Content, Control, Row, button, form, link
from cogs.kit.text import clipped, countdown, counted, escaped, lines, link_to, paragraphs
from cogs.wordspin.round_card import done_button, write_button
from cogs.wordspin.wording import echoed, remark_line, round_control, spin_title

LONGEST_BOX = 100
_NOTES_SHOWN = 6
_LONGEST_CUSTOM_ID = 100


def sheet_view(
    game: Wordspin,
    player: int,
    now: float,
    *,
    notes: Sequence[str] = (),
    spare: Sequence[str] = (),
    in_dm: bool,
) -> Content:
    """`spare` words did not fit, and each is offered a button for every box."""
    sheet = game.round.sheet_of(player) or Sheet(player)
    heading = f"**Your sheet** for **{spin_title(game.round.spin)}**"
    listing = lines(heading, boxes_listed(sheet.entries, family_filter=game.family_filter))
    back = [link("Back to the game", link_to(game.guild, game.channel))] if in_dm else []
    if game.phase is not Phase.WRITING or game.ending:
        over = "⌛ The sheets are in." + (f" See the reveal in <#{game.channel}>." if in_dm else "")
        return Content(paragraphs(lines(*notes), listing, over), rows=[back])

    swap = partial(round_control, game, "swap")
    rows = swap_rows(sheet.entries, spare, swap, family_filter=game.family_filter)
    rows.append(
        [*([] if in_dm else [write_button(game, "Change words")]), done_button(game), *back]
    )
    footing = lines(_clock(game, sheet, now), _hint(sheet) if in_dm else None)
    return Content(paragraphs(lines(*notes), listing, footing), rows=rows)


def boxes_listed(entries: Sequence[Entry], *, family_filter: bool) -> str:
    boxes = [
        f"**{echoed(entry.word, family_filter=family_filter)}**"
        + (" ✏️ check the spelling" if entry.flagged else "")
        for entry in entries
    ]
    boxes += ["*empty*"] * (BOXES - len(boxes))
    return lines(*(f"{number}. {box}" for number, box in enumerate(boxes, start=1)))


def notes_on(
    remarks: Sequence[Remark],
    typed: str,
    spin: Spin,
    *,
    family_filter: bool,
    by_form: bool = False,
    wordless: bool = False,
) -> list[str]:
    """`wordless` is for something that should have held words, and in which none was read."""
    notes = [
        remark_line(remark, spin, family_filter=family_filter)
        for remark in remarks[: _NOTES_SHOWN + 1]
    ]
    if unread := words_with_digits(typed):
        shown = "A word" if family_filter else escaped(clipped(unread[0], MAX_LETTERS))
        notes.insert(0, f"⚠️ {shown} has a digit in it, so I skipped it. Words are letters only.")
    boxes = typed.splitlines() if by_form else []
    if any(is_a_list(box) or holds_several_answers(box, spin, load_referee()) for box in boxes):
        notes.insert(0, "⚠️ A box holds one word, so I joined those. Give each its own box.")
    if len(notes) > _NOTES_SHOWN:
        notes[_NOTES_SHOWN - 1 :] = ["⚠️ The rest of that was not written either."]
    return notes or (["⚠️ I found no words in that."] if wordless else [])


def spare_words(remarks: Sequence[Remark]) -> list[str]:
    return [remark.word for remark in remarks if remark.cause is Snag.NO_ROOM]


def fingerprint(entry: Entry) -> str:
    """Names a box's word in a custom id, which has no room for two whole words."""
    return f"{crc32(entry.letters.encode()):x}"


def sheet_form(spin: Spin, entries: Sequence[Entry], custom_id: str) -> ui.Modal:
    """Each box's id holds the letters that it was opened with, so a change can be told."""
    filled = [*entries, *[Entry("", "")] * (BOXES - len(entries))]
    boxes: list[ui.TextInput[ui.Modal]] = [
        ui.TextInput(
            label=f"Word {number}",
            custom_id=f"{number}:{entry.letters}",
            default=entry.word if len(entry.word) <= LONGEST_BOX else entry.letters,
            placeholder=f"Starts with {spin.first}, contains {spin.other}",
            required=False,
            max_length=LONGEST_BOX,
        )
        for number, entry in enumerate(filled, start=1)
    ]
    return form(spin_title(spin), custom_id, boxes)


def strokes_in(boxes: Mapping[str, str]) -> tuple[Stroke, ...]:
    """What a submitted `sheet_form` changes. A box that cannot be read keeps its word."""
    shown = [custom_id.partition(":")[2] for custom_id in boxes]
    typed = [
        old if words_with_digits(text) else read_word(text)
        for old, text in zip(shown, boxes.values(), strict=True)
    ]
    return strokes_of_form(shown, typed)


def _clock(game: Wordspin, sheet: Sheet, now: float) -> str:
    ends = game.clock.ends(now)
    left = f"⏳ Time runs out {countdown(ends)}."
    if ends - now <= WARNING_SECONDS:  # the countdown freezes on some clients
        left = f"⏰ **{counted(max(round(ends - now), 0), 'second')} left!**"
    if not sheet.done:
        return left
    if not sheet.entries:
        return f"{left} You are done, but an empty sheet moves you back {SPACES_BACK}!"
    return f"{left} ✅ You are done, and waiting for the others."


def _hint(sheet: Sheet) -> str | None:
    if sheet.entries:
        return "-# `-word` crosses a word out. `old > new` replaces one. `two-words` count as one."
    return None


def swap_rows(
    entries: Sequence[Entry],
    spare: Sequence[str],
    control: Callable[[str, str], str],
    *,
    family_filter: bool,
) -> list[Row]:
    """A row for each spare word. `control` is given the old word's fingerprint and the new word."""

    def shown(text: str) -> str:
        return clipped(echoed(text, family_filter=family_filter), 30)

    def swap_button(word: str, entry: Entry) -> Control:
        custom_id = control(fingerprint(entry), word)
        if len(custom_id) > _LONGEST_CUSTOM_ID:
            custom_id = control(fingerprint(entry), letters_of(word))
        return button(f"{shown(word)} instead of {shown(entry.word)}", custom_id)

    return [[swap_button(word, entry) for entry in entries] for word in spare[:BOXES]]
