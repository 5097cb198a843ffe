"""The reveal: every sheet, with each word's points and the reason."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle

from bot.catalogue import listed, plural, say
from bot.games.ballots import Motion
from bot.games.wordspin import judging, review
from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.judging import MarkedWord
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Phase, Wordspin
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import BLUE, GREY, Content, Row, button, menu
from cogs.kit.text import (
    clipped,
    countdown,
    fitted,
    lines,
    masked,
    paragraphs,
    size,
)
from cogs.table.names import name_of
from cogs.table.wording import paused_line
from cogs.wordspin.category_phrases import PHRASES
from cogs.wordspin.wording import any_of, points, round_control, spin_title

_MENU_OPTIONS = 25
_MOST_IN_ONE_EMBED = 4000
_MOST_FOR_SHEETS = 5000  # of the 6,000 characters that a message's embeds share
_NAMES_AWAITED = 4


def reveal_card(game: Wordspin) -> Card:
    live = game.phase is Phase.REVIEW and not game.ending
    closing = game.clock.warned and not game.round.review_over
    is_open = live and (game.paused or not closing)
    words = tuple(sheet.entries for sheet in game.round.sheets)
    overruled = sum(ballot.carried for ballot in game.ballots)
    stage = (is_open, is_open and game.round.review_over)
    return Card(
        f"reveal:{game.round.number}",
        partial(_content, game, is_open),
        Version(
            essential=(words, overruled, live and game.paused, game.clock.restarts if live else 0),
            helpful=stage,
            cosmetic=tuple(review.awaited(game)) if is_open else None,
        ),
        live=live,
        step=game.clock.step if live else None,
    )


def reason_for(word: MarkedWord, spin: Spin, *, may_appeal: bool) -> str:
    """Why a word scores what it does."""
    judgement, other = word.judgement, spin.other
    if word.repeats:
        return say("the same answer again, which scores once")
    if judgement.masked:
        return say("family filter")
    if judgement.disqualified:
        return say("voted out")
    if not judgement.spelt:
        likely = judgement.likely_word
        # Translators: {word} is what the player probably meant.
        return say("misspelt: {word}?", word=fitted(likely)) if likely else say("not a word I know")
    if judging.needs_backing(word.letters, judgement, spin):
        if may_appeal:
            return say("not a phrase that I know: appeal its spelling if it's real")
        return say("not a phrase that I know")
    ends_with_other = word.letters.endswith(other)
    if spin.category is None:
        return (
            say("ends in {other}", other=other)
            if ends_with_other
            else say("{other} inside", other=other)
        )
    phrases = PHRASES[spin.category]
    if judgement.in_category:
        reason = say(phrases.three_points if ends_with_other else phrases.two_points, other=other)
        # Only a round saved by an earlier version has a guess that is in the category.
        return say("{reason} (a guess)", reason=reason) if judgement.guessed else reason
    if not judgement.guessed:
        return say(phrases.one_point)
    if may_appeal:
        return say("not one that I know: appeal it if it's real")
    return say("not one that I know")


def disputable_words(game: Wordspin) -> list[tuple[str, str]]:
    """Each word's letters and spelling, the doubtful ones first."""

    def certainty(letters: str) -> tuple[bool, ...]:
        judgement = judging.judgement_of(game, letters)
        return judgement.spelt, not judgement.guessed, judgement.in_category

    words = review.revealed_words(game)
    open_to_dispute = [letters for letters in words if not game.round.rulings[letters].masked]
    return [(letters, fitted(words[letters])) for letters in sorted(open_to_dispute, key=certainty)]


def ruling_on(game: Wordspin, letters: str) -> str:
    word = judging.best_mark(game, letters)
    return f"{points(word.points)} · {_reason(game, word)}"


def _reason(game: Wordspin, word: MarkedWord) -> str:
    appeal = Motion.IN_CATEGORY if game.round.spin.category else Motion.SPELT_RIGHT
    objection = review.objection(game, word.letters, appeal)
    return reason_for(word, game.round.spin, may_appeal=objection is not WordspinReason.SETTLED)


def _content(game: Wordspin, live: bool, moment: Moment) -> Content:
    blocks = [_sheet(game, sheet, reasons=True) for sheet in game.round.sheets]
    if sum(size(block) + 2 for block in blocks) > _MOST_FOR_SHEETS:
        blocks = [_sheet(game, sheet, reasons=False) for sheet in game.round.sheets]
    if game.round.interrupted:
        blocks.append(say("That minute was interrupted, so nobody moves back."))
    if live:
        blocks.append(_call(game, moment))
    if game.round.missed:
        blocks.append(say("💡 Nobody found {words}.", words=any_of(game.round.missed)))

    embeds = [
        discord.Embed(description=page, colour=BLUE if live else GREY) for page in _pages(blocks)
    ]
    embeds[0].title = say(
        "📜 Round {round} revealed: {spin}",
        round=game.round.number,
        spin=spin_title(game.round.spin),
    )
    return Content(embeds=embeds, rows=_controls(game) if live else [])


def _sheet(game: Wordspin, sheet: Sheet, *, reasons: bool) -> str:
    heading = f"**{name_of(game.last_seat_of(sheet.player))}** · {_outcome(game, sheet)}"
    words = judging.marked_sheet(game, sheet)
    return lines(heading, *(_entry(game, word, with_reason=reasons) for word in words))


def _outcome(game: Wordspin, sheet: Sheet) -> str:
    if not game.seat_of(sheet.player):
        return say("left the game")
    moves_back = judging.moves_back(game, sheet)
    spaces = judging.spaces_at_stake(game, sheet) if moves_back else 0
    if sheet.entries and not moves_back:
        return f"+{judging.sheet_points(game, sheet)}"
    if sheet.entries:
        # Translators: {spaces} is how far the player's piece moves back.
        return (
            say("nothing spelt right, back {spaces}", spaces=spaces)
            if spaces
            else say("nothing spelt right")
        )
    if sheet.joined_late:
        return say("just joined")
    return say("no word, back {spaces}", spaces=spaces) if spaces else say("no word")


def _entry(game: Wordspin, word: MarkedWord, *, with_reason: bool) -> str:
    judgement = word.judgement
    shown = masked(word.letters) if judgement.masked else fitted(word.word)
    reason = _reason(game, word)
    explains_itself = judgement.disqualified or judgement.masked or word.repeats
    if judgement != game.round.rulings[word.letters] and not explains_itself:
        reason = say("{reason} (by vote)", reason=reason)
    elif judgement.by_house and not explains_itself:
        reason = say("{reason} (house ruling)", reason=reason)
    return f"`{word.points}` {shown} · *{reason}*" if with_reason else f"`{word.points}` {shown}"


def _call(game: Wordspin, moment: Moment) -> str:
    if game.paused:
        return paused_line(game)
    if game.round.review_over:
        return say("🗳️ Pieces move as soon as the ballots close.")
    clock = say("⏳ Pieces move {when}.", when=countdown(game.clock.ends(moment.now)))
    return lines(
        say("Disagree with me? Pick the word below.") if disputable_words(game) else None,
        say("Press **Ready** to move on."),
        " ".join(filter(None, [clock, _waiting_for(game)])),
    )


def _waiting_for(game: Wordspin) -> str | None:
    names = [name_of(game.last_seat_of(player)) for player in review.awaited(game)]
    if not names or not any(sheet.ready for sheet in game.round.sheets):
        return None
    if len(names) > _NAMES_AWAITED:
        return plural("Waiting for {count} player.", "Waiting for {count} players.", len(names))
    return say("Waiting for {names}.", names=listed(names))


def _controls(game: Wordspin) -> list[Row]:
    if game.round.review_over:
        return []
    options = [
        discord.SelectOption(
            label=word, value=letters, description=clipped(ruling_on(game, letters), 100)
        )
        for letters, word in disputable_words(game)
    ]
    rows: list[Row] = []
    for start in range(0, len(options), _MENU_OPTIONS):
        placeholder = say("More words…") if start else say("Challenge or appeal a word…")
        page = options[start : start + _MENU_OPTIONS]
        rows.append([menu(placeholder, round_control(game, "dispute", start), page)])
    # Translators: a button, for a player who has read the reveal.
    return [*rows, [button(say("Ready"), round_control(game, "ready"), ButtonStyle.success)]]


def _pages(blocks: Sequence[str]) -> list[str]:
    pages = [""]
    for block in blocks:
        if size(pages[-1] + block) > _MOST_IN_ONE_EMBED:
            pages.append("")
        pages[-1] = paragraphs(pages[-1], block)
    return pages
