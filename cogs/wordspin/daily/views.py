"""The daily spin's messages: the sheet, the result, and a shared score."""

from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle

from bot.catalogue import day_and_month, plural, say, translatable
from bot.games.daily import MOST_POINTS, SECONDS, Score, Try
from bot.games.days import date_of, start_of
from bot.games.wordspin.judging import MarkedWord
from bot.games.wordspin.sheets import BOXES
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Wordspin
from bot.store.rankings import Page
from bot.words import ENGLISH
from cogs.kit.content import Content, Control, button, control_id, link
from cogs.kit.paging import page_buttons, page_footnote
from cogs.kit.text import countdown, fitted, lines, link_to, masked, paragraphs
from cogs.table.ranking import players_on, ranking_lines
from cogs.wordspin.player_sheet import Feedback
from cogs.wordspin.reasons import reason_for
from cogs.wordspin.sheet_view import boxes_listed, swap_rows
from cogs.wordspin.wording import (
    any_of,
    dm_link,
    done_button,
    points,
    spin_title,
    time_runs_out,
    what_it_holds,
    what_scores,
    word_rules,
    write_button,
)

_SQUARES = "⬛🟧🟨🟩"
GIVEN_BACK = translatable(
    "📅 Your daily minute was interrupted, so it does not count. You can start again."
)


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a score leaves its player."""

    streak: int
    page: Page
    barred: bool


def daily_control(attempt: Try, verb: str, *details: object) -> str:
    return control_id(Wordspin.kind, f"daily-{verb}", edition_of(attempt), *details)


def edition_of(attempt: Try) -> str:
    """Which spin it is, as "20447" or "20447-de"."""
    is_english = attempt.language == ENGLISH.code
    return str(attempt.day) if is_english else f"{attempt.day}-{attempt.language}"


def read_edition(edition: str) -> tuple[int, str]:
    day, _, code = edition.partition("-")
    return int(day), code or ENGLISH.code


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
    heading = _heading(spin)
    listing = boxes_listed(entries, family_filter=True)
    if attempt.sheet.done or not attempt.is_open(now):
        return Content(paragraphs(lines(*notes), heading, listing, say("⌛ Your sheet is in.")))

    ends = attempt.deadline or now + SECONDS
    left = plural(
        "⏳ You have **{count} second**.", "⏳ You have **{count} seconds**.", round(ends - now)
    )
    clock = f"{left} {time_runs_out(ends)}"
    control = partial(daily_control, attempt)
    write = write_button(control("write"), has_words=bool(entries))
    # Not on an empty sheet, where a slip of the thumb would spend the day's only try.
    done = [done_button(control("done"))] if entries else []
    rows = swap_rows(entries, feedback.spare, partial(control, "swap"), family_filter=True)
    if in_dm:
        rows.append([*done, back_to_the_server(attempt)])
    else:
        rows.append([write, *([dm_link(dm_to)] if dm_to and not entries else []), *done])
    if entries:
        call = say("Press **Done** to see your score.")
    elif in_dm:
        call = None
    elif dm_to:
        call = say("Press **Write words**, or DM them to me.")
    else:
        call = say("Press **Write words**.")
    body = listing if entries else _task(spin)
    return Content(
        paragraphs(lines(*notes), heading, body, lines(call, clock, _post_note(attempt))), rows=rows
    )


def result_view(attempt: Try, score: Score, standing: Standing, *, in_dm: bool) -> Content:
    page = standing.page
    scored = say("You scored **{points} of {most}**.", points=score.points, most=MOST_POINTS)
    own_words = lines(
        f"{scored} {_streak(standing.streak)}",
        *(_marked(word, attempt.spin) for word in score.words),
    )
    missed = say("💡 You could have had {words}.", words=any_of(score.missed))
    next_spin = say("The next spin comes {when}.", when=countdown(start_of(attempt.day + 1)))
    text = paragraphs(
        _heading(attempt.spin),
        own_words,
        missed if score.missed and score.points < MOST_POINTS else None,
        lines(None if in_dm else _ranking(attempt.day, page), _ranking_note(standing, in_dm=in_dm)),
        f"-# {next_spin if in_dm else page_footnote(page.number, page.last, next_spin)}",
    )
    if in_dm:
        return Content(text, rows=[[back_to_the_server(attempt)]])
    control = partial(daily_control, attempt)
    # Translators: a button that posts their score in the channel.
    share = button(say("Share"), control("share"), ButtonStyle.primary)
    turning = page_buttons(page.number, page.last, partial(control, "page"))
    buttons = turning if standing.barred else [share, *turning]
    return Content(text, rows=[buttons], ping=players_on(page))


def given_back_view(attempt: Try) -> Content:
    return Content(say(GIVEN_BACK), rows=[[_start_button(attempt)]])


def _start_button(attempt: Try) -> Control:
    same_spin = control_id(Wordspin.kind, "daily", attempt.language)
    return button(say("Start my minute"), same_spin, ButtonStyle.primary)


def shared_score(attempt: Try, score: Score, streak: int) -> Content:
    """Gives away neither the spin nor the words."""
    by_box = [word.points for word in score.words] + [0] * (BOXES - len(score.words))
    text = lines(
        say("📅 **Daily spin, {date}**", date=_date(attempt.day)),
        say(
            "<@{player}> scored **{points} of {most}**",
            player=attempt.player,
            points=score.points,
            most=MOST_POINTS,
        ),
        f"{''.join(_SQUARES[each] for each in by_box)} {_streak(streak)}",
        say("-# One spin, one minute, one try a day."),
    )
    return Content(text, rows=[[_start_button(attempt)]])


def untold_note(attempt: Try, score: Score) -> str:
    return say(
        "-# I could not reach you with your result for {date}: you scored {points} of {most}.",
        date=_date(attempt.day),
        points=score.points,
        most=MOST_POINTS,
    )


def _post_note(attempt: Try) -> str | None:
    if attempt.posted_in is None:
        return None
    return say(
        "-# Tomorrow's post in <#{channel}> will show your name, your score and your best words.",
        channel=attempt.posted_in,
    )


def _heading(spin: Spin) -> str:
    return say("📅 **Daily spin: {spin}**", spin=spin_title(spin))


def _task(spin: Spin) -> str:
    task = say("Write up to **{most} words**.", most=BOXES)
    holds = f"-# {what_it_holds(spin)}" if spin.category else None
    return paragraphs(f"{task} {word_rules(spin)}", lines(what_scores(spin), holds))


def _ranking(day: int, page: Page) -> str:
    return lines(
        say("**Here on {date}**", date=_date(day)),
        ranking_lines(page, lambda rank: points(rank.score)),
    )


def _ranking_note(standing: Standing, *, in_dm: bool) -> str | None:
    if standing.barred:
        return say(
            "A manager has barred you from the server's ranking, so your score is not in it."
        )
    if in_dm:
        return say(
            "`/wordspin daily` shows the ranking where you use it, and lets you share your score."
        )
    if standing.page.own is None:
        return say("You played somewhere else. **Share** ranks you here too.")
    return None


def _marked(word: MarkedWord, spin: Spin) -> str:
    shown = masked(word.letters) if word.judgement.masked else fitted(word.word)
    return f"`{word.points}` {shown} · *{reason_for(word, spin, may_appeal=False)}*"


def _streak(days: int) -> str:
    return plural("🔥 Streak: {count} day", "🔥 Streak: {count} days", days) if days else ""


def _date(day: int) -> str:
    return day_and_month(date_of(day))


def back_to_the_server(attempt: Try) -> Control:
    return link(say("Back to where you began"), link_to(attempt.guild, attempt.channel))
