"""A player's private view of their sheet, and the form that edits it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from zlib import crc32

from discord import ui

from bot.catalogue import say, spoken
from bot.games.wordspin.judging import spaces_at_stake
from bot.games.wordspin.sheets import BOXES, Entry, Sheet
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import WARNING_SECONDS, Phase, Wordspin
from bot.words import LANGUAGES
from cogs.kit.content import Content, Control, Row, button, form, link
from cogs.kit.text import clipped, filtered, lines, link_to, paragraphs, size
from cogs.wordspin.player_sheet import Feedback
from cogs.wordspin.wording import (
    done_button,
    round_control,
    seconds_left,
    spin_title,
    time_runs_out,
    write_button,
)

LONGEST_BOX = 100
_LONGEST_CUSTOM_ID = 100
_LONGEST_FORM_TITLE = 45


def sheet_view(
    game: Wordspin, sheet: Sheet, now: float, feedback: Feedback, *, in_dm: bool
) -> Content:
    heading = say("**Your sheet** for **{spin}**", spin=spin_title(game.round.spin))
    listing = lines(heading, boxes_listed(sheet.entries, family_filter=game.family_filter))
    is_elsewhere = in_dm and (game.by_token or not game.in_chat)
    back = [back_to_the_game(game)] if is_elsewhere else []
    if game.phase is not Phase.WRITING or game.ending:
        over = say("⌛ The sheets are in.")
        if in_dm and not game.needs_buttons:
            over = say(
                "⌛ The sheets are in. See the reveal in <#{channel}>.", channel=game.channel
            )
        return Content(paragraphs(lines(*feedback.notes), listing, over), rows=[back])

    swap = partial(round_control, game, "swap")
    rows = swap_rows(sheet.entries, feedback.spare, swap, family_filter=game.family_filter)
    write = [] if in_dm else [write_button(round_control(game, "write"), has_words=True)]
    rows.append([*write, done_button(round_control(game, "done")), *back])
    footing = lines(_clock(game, sheet, now), _hint(sheet) if in_dm else None)
    return Content(paragraphs(lines(*feedback.notes), listing, footing), rows=rows)


def boxes_listed(entries: Sequence[Entry], *, family_filter: bool) -> str:
    boxes = []
    for entry in entries:
        word = filtered(entry.word, family_filter=family_filter)
        boxes.append(
            say("**{word}** ✏️ check the spelling", word=word) if entry.flagged else f"**{word}**"
        )
    # Translators: a box of the sheet that has no word in it.
    boxes += [say("*empty*")] * (BOXES - len(boxes))
    return lines(*(f"{number}. {box}" for number, box in enumerate(boxes, start=1)))


def fingerprint(entry: Entry) -> str:
    """Names a box's word in a custom id, which has no room for two whole words."""
    return f"{crc32(entry.letters.encode()):x}"


def sheet_form(spin: Spin, entries: Sequence[Entry], custom_id: str) -> ui.Modal:
    """Each box's id holds the letters that it was opened with, so a change can be told."""
    filled = [*entries, *[Entry("", "")] * (BOXES - len(entries))]
    hint = say("Starts with {first}, contains {other}", first=spin.first, other=spin.other)
    boxes: list[ui.Label[ui.Modal]] = [
        ui.Label(
            text=say("Word {number}", number=number),
            description=say("Your words count only once you press Submit.")
            if number == 1
            else None,
            component=ui.TextInput(
                custom_id=f"{number}:{entry.letters}",
                default=entry.word if len(entry.word) <= LONGEST_BOX else entry.letters,
                placeholder=hint,
                required=False,
                max_length=LONGEST_BOX,
            ),
        )
        for number, entry in enumerate(filled, start=1)
    ]
    return form(_form_title(spin), custom_id, boxes)


def letters_shown_in(boxes: Mapping[str, str]) -> list[str]:
    """What each box of a submitted `sheet_form` was opened with."""
    return [custom_id.partition(":")[2] for custom_id in boxes]


def back_to_the_game(game: Wordspin) -> Control:
    return link(say("Back to the game"), link_to(game.guild, game.channel))


def _clock(game: Wordspin, sheet: Sheet, now: float) -> str:
    ends = game.clock.ends(now)
    if ends <= now:  # words that were sent in time are answered late after a gap
        return say("⌛ **Time is up.**")
    left = f"⏳ {time_runs_out(ends)}"
    if ends - now <= WARNING_SECONDS:  # the countdown freezes on some clients
        left = seconds_left(max(round(ends - now), 1))
    if not sheet.done:
        return left
    if not sheet.entries and (spaces := spaces_at_stake(game, sheet)):
        return lines(
            left, say("You are done, but an empty sheet moves you back {spaces}!", spaces=spaces)
        )
    return lines(left, say("✅ You are done, and waiting for the others."))


def _hint(sheet: Sheet) -> str | None:
    if sheet.entries:
        return say(
            "-# `-word` crosses a word out. `old > new` replaces one. `two-words` count as one."
        )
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
        return clipped(filtered(text, family_filter=family_filter), 30)

    def swap_button(word: str, entry: Entry) -> Control:
        custom_id = control(fingerprint(entry), word)
        if len(custom_id) > _LONGEST_CUSTOM_ID:
            custom_id = control(fingerprint(entry), LANGUAGES[spoken()].letters_of(word))
        # Translators: a button that swaps two words. Besides them, it has room for 20 characters.
        label = say("{new} instead of {old}", new=shown(word), old=shown(entry.word))
        return button(label, custom_id)

    return [[swap_button(word, entry) for entry in entries] for word in spare[:BOXES]]


def _form_title(spin: Spin) -> str:
    title = spin_title(spin, markdown=False)
    while size(title) > _LONGEST_FORM_TITLE:
        title = f"{title[:-2]}…"
    return title
