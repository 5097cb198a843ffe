"""A player's private view of their sheet, and the form that edits it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from zlib import crc32

from discord import ui

from bot.games.wordspin.judging import spaces_at_stake
from bot.games.wordspin.sheets import BOXES, Entry, Sheet
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import WARNING_SECONDS, Phase, Wordspin
from bot.words import letters_of
from cogs.kit.content import Content, Control, Row, button, form, link
from cogs.kit.text import clipped, countdown, counted, lines, link_to, paragraphs
from cogs.wordspin.player_sheet import Feedback
from cogs.wordspin.round_card import done_button, write_button
from cogs.wordspin.wording import echoed, round_control, spin_title

LONGEST_BOX = 100
_LONGEST_CUSTOM_ID = 100


def sheet_view(
    game: Wordspin, sheet: Sheet, now: float, feedback: Feedback, *, in_dm: bool
) -> Content:
    heading = f"**Your sheet** for **{spin_title(game.round.spin)}**"
    listing = lines(heading, boxes_listed(sheet.entries, family_filter=game.family_filter))
    back = [back_to_the_game(game)] if in_dm else []
    if game.phase is not Phase.WRITING or game.ending:
        over = "⌛ The sheets are in." + (f" See the reveal in <#{game.channel}>." if in_dm else "")
        return Content(paragraphs(lines(*feedback.notes), listing, over), rows=[back])

    swap = partial(round_control, game, "swap")
    rows = swap_rows(sheet.entries, feedback.spare, swap, family_filter=game.family_filter)
    rows.append(
        [*([] if in_dm else [write_button(game, "Change words")]), done_button(game), *back]
    )
    footing = lines(_clock(game, sheet, now), _hint(sheet) if in_dm else None)
    return Content(paragraphs(lines(*feedback.notes), listing, footing), rows=rows)


def boxes_listed(entries: Sequence[Entry], *, family_filter: bool) -> str:
    boxes = [
        f"**{echoed(entry.word, family_filter=family_filter)}**"
        + (" ✏️ check the spelling" if entry.flagged else "")
        for entry in entries
    ]
    boxes += ["*empty*"] * (BOXES - len(boxes))
    return lines(*(f"{number}. {box}" for number, box in enumerate(boxes, start=1)))


def fingerprint(entry: Entry) -> str:
    """Names a box's word in a custom id, which has no room for two whole words."""
    return f"{crc32(entry.letters.encode()):x}"


def sheet_form(spin: Spin, entries: Sequence[Entry], custom_id: str) -> ui.Modal:
    """Each box's id holds the letters that it was opened with, so a change can be told."""
    filled = [*entries, *[Entry("", "")] * (BOXES - len(entries))]
    boxes: list[ui.Label[ui.Modal]] = [
        ui.Label(
            text=f"Word {number}",
            description="Your words count only once you press Submit." if number == 1 else None,
            component=ui.TextInput(
                custom_id=f"{number}:{entry.letters}",
                default=entry.word if len(entry.word) <= LONGEST_BOX else entry.letters,
                placeholder=f"Starts with {spin.first}, contains {spin.other}",
                required=False,
                max_length=LONGEST_BOX,
            ),
        )
        for number, entry in enumerate(filled, start=1)
    ]
    return form(spin_title(spin), custom_id, boxes)


def letters_shown_in(boxes: Mapping[str, str]) -> list[str]:
    """What each box of a submitted `sheet_form` was opened with."""
    return [custom_id.partition(":")[2] for custom_id in boxes]


def back_to_the_game(game: Wordspin) -> Control:
    return link("Back to the game", link_to(game.guild, game.channel))


def _clock(game: Wordspin, sheet: Sheet, now: float) -> str:
    ends = game.clock.ends(now)
    left = f"⏳ Time runs out {countdown(ends)}."
    if ends - now <= WARNING_SECONDS:  # the countdown freezes on some clients
        left = f"⏰ **{counted(max(round(ends - now), 0), 'second')} left!**"
    if not sheet.done:
        return left
    if not sheet.entries and (spaces := spaces_at_stake(game, sheet)):
        return lines(left, f"You are done, but an empty sheet moves you back {spaces}!")
    return lines(left, "✅ You are done, and waiting for the others.")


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
