"""The daily spin's messages: the sheet, the result, and a shared score."""

from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle

from bot.games.daily import MOST_POINTS, SECONDS, Score, Try
from bot.games.days import date_of, start_of
from bot.games.wordspin.judging import MarkedWord
from bot.games.wordspin.sheets import BOXES
from bot.games.wordspin.spins import FEWEST_LETTERS, Spin
from bot.games.wordspin.state import Wordspin
from bot.store.rankings import Page
from bot.words.prose import listed
from cogs.kit.content import Content, Control, button, control_id, link
from cogs.kit.text import countdown, counted, lines, link_to, masked, paragraphs
from cogs.table.categories import CATEGORIES
from cogs.table.ranking import page_buttons, page_number, ranking_lines
from cogs.wordspin.player_sheet import Feedback
from cogs.wordspin.reveal_card import reason_for
from cogs.wordspin.sheet_view import boxes_listed, swap_rows
from cogs.wordspin.wording import dm_link, fitted, letters_needed, spin_title, what_scores

_SQUARES = "⬛🟧🟨🟩"


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a score leaves its player."""

    streak: int
    page: Page


def daily_control(day: int, verb: str, *details: object) -> str:
    return control_id(Wordspin.kind, f"daily-{verb}", day, *details)


def sheet_view(
    attempt: Try,
    now: float,
    feedback: Feedback,
    *,
    in_dm: bool,
    dm_to: int | None = None,
) -> Content:
    """`dm_to` is the bot, if the player's DMs would reach this sheet."""
    spin, entries, notes = attempt.spin, attempt.sheet.entries, feedback.notes
    heading = f"📅 **Daily spin: {spin_title(spin)}**"
    listing = boxes_listed(entries, family_filter=True)
    if attempt.sheet.done or not attempt.is_open(now):
        return Content(paragraphs(lines(*notes), heading, listing, "⌛ Your sheet is in."))

    ends = attempt.deadline or now + SECONDS
    left = counted(round(ends - now), "second")
    clock = f"⏳ You have **{left}**. Time runs out {countdown(ends)}."
    control = partial(daily_control, attempt.day)
    label = "Change words" if entries else "Write words"
    write = button(label, control("write"), ButtonStyle.primary)
    # Not on an empty sheet, where a slip of the thumb would spend the day's only try.
    done = [button("Done", control("done"), ButtonStyle.success)] if entries else []
    rows = swap_rows(entries, feedback.spare, partial(control, "swap"), family_filter=True)
    if in_dm:
        rows.append([*done, back_to_the_server(attempt)])
    else:
        rows.append([write, *([dm_link(dm_to)] if dm_to and not entries else []), *done])
    if entries:
        body, call = listing, "Press **Done** to see your score."
    else:
        body = _task(spin)
        call = "" if in_dm else f"Press **Write words**{', or DM them to me' if dm_to else ''}."
    return Content(paragraphs(lines(*notes), heading, body, lines(call, clock)), rows=rows)


def result_view(attempt: Try, score: Score, standing: Standing, *, in_dm: bool) -> Content:
    page = standing.page
    missed = listed([f"**{word}**" for word in score.missed], "or")
    own_words = lines(
        f"You scored **{score.points} of {MOST_POINTS}**. {_streak(standing.streak)}",
        *(_marked(word, attempt.spin) for word in score.words),
    )
    ranking = lines(
        f"**This server on {_date(attempt.day)}**",
        ranking_lines(page, lambda rank: counted(rank.score, "point")),
        None if page.own else "You played in another server. **Share** ranks you here too.",
    )
    next_spin = f"The next spin comes {countdown(start_of(attempt.day + 1))}."
    text = paragraphs(
        f"📅 **Daily spin: {spin_title(attempt.spin)}**",
        own_words,
        f"💡 You could have had {missed}." if missed and score.points < MOST_POINTS else None,
        "`/wordspin daily` in the server shows its ranking, and lets you share your score."
        if in_dm
        else ranking,
        f"-# {'' if in_dm else page_number(page.number, page.last)}{next_spin}",
    )
    if in_dm:
        return Content(text, rows=[[back_to_the_server(attempt)]])
    control = partial(daily_control, attempt.day)
    share = button("Share", control("share"), ButtonStyle.primary)
    turning = page_buttons(page.number, page.last, partial(control, "page"))
    return Content(text, rows=[[share, *turning]])


def shared_score(attempt: Try, score: Score, streak: int) -> Content:
    """Gives away neither the spin nor the words."""
    points = [word.points for word in score.words] + [0] * (BOXES - len(score.words))
    text = lines(
        f"📅 **Daily spin, {_date(attempt.day)}**",
        f"<@{attempt.player}> scored **{score.points} of {MOST_POINTS}**",
        f"{''.join(_SQUARES[each] for each in points)} {_streak(streak)}",
        "-# One spin, one minute, one try a day.",
    )
    play = button("Start my minute", control_id(Wordspin.kind, "daily"), ButtonStyle.primary)
    return Content(text, rows=[[play]])


def untold_note(attempt: Try, score: Score) -> str:
    return (
        f"-# I could not reach you with your result for {_date(attempt.day)}: "
        f"you scored {score.points} of {MOST_POINTS}."
    )


def _task(spin: Spin) -> str:
    return paragraphs(
        f"Write up to **{BOXES} words** that {letters_needed(spin)}, "
        f"each of {FEWEST_LETTERS} letters or more.",
        lines(
            what_scores(spin),
            f"-# {CATEGORIES[spin.category].title}: {CATEGORIES[spin.category].holds}"
            if spin.category
            else None,
        ),
    )


def _marked(word: MarkedWord, spin: Spin) -> str:
    shown = masked(word.letters) if word.judgement.masked else fitted(word.word)
    return f"`{word.points}` {shown} · *{reason_for(word, spin, may_appeal=False)}*"


def _streak(days: int) -> str:
    return f"🔥 Streak: {counted(days, 'day')}" if days else ""


def _date(day: int) -> str:
    date = date_of(day)
    return f"{date.day} {date:%B}"


def back_to_the_server(attempt: Try) -> Control:
    return link("Back to the server", link_to(attempt.guild, attempt.channel))
