"""The reveal: every sheet, with each word's points and the reason."""

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle

from bot.games.ballots import Motion
from bot.games.wordspin import judging, review
from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.judging import MarkedWord
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import Phase, Wordspin
from bot.words.prose import listed
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import BLUE, GREY, Content, Row, button, menu
from cogs.kit.text import clipped, countdown, counted, lines, masked, paragraphs, size
from cogs.table.categories import CATEGORIES
from cogs.table.names import name_of
from cogs.table.wording import paused_line
from cogs.wordspin.wording import fitted, round_control, spin_title

_MENU_OPTIONS = 25
_MOST_IN_ONE_EMBED = 4000
_MOST_FOR_SHEETS = 5200  # of the 6,000 characters that a message's embeds share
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
    letters, judgement = word.letters, word.judgement
    if word.repeats:
        return "the same answer again, which scores once"
    if judgement.masked:
        return "family filter"
    if judgement.disqualified:
        return "voted out"
    if not judgement.spelt:
        likely = judgement.likely_word
        return f"misspelt: {fitted(likely)}?" if likely else "not a word I know"
    ending = f"ends in {spin.other}" if letters.endswith(spin.other) else f"{spin.other} inside"
    if spin.category is None:
        return ending
    one = CATEGORIES[spin.category].one
    if judgement.guessed and judgement.in_category:  # only in a round saved by an earlier version
        return f"probably {one}, {ending}"
    if judgement.guessed:
        return (
            "not one that I know: appeal it if it's real" if may_appeal else "not one that I know"
        )
    return f"{one}, {ending}" if judgement.in_category else f"not {one}"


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
    return f"{counted(word.points, 'point')} · {_reason(game, word)}"


def _reason(game: Wordspin, word: MarkedWord) -> str:
    objection = review.objection(game, word.letters, Motion.IN_CATEGORY)
    return reason_for(word, game.round.spin, may_appeal=objection is not WordspinReason.SETTLED)


def _content(game: Wordspin, live: bool, moment: Moment) -> Content:
    blocks = [_sheet(game, sheet, reasons=True) for sheet in game.round.sheets]
    if sum(size(block) + 2 for block in blocks) > _MOST_FOR_SHEETS:
        blocks = [_sheet(game, sheet, reasons=False) for sheet in game.round.sheets]
    if game.round.interrupted:
        blocks.append("That minute was interrupted, so nobody moves back.")
    if live:
        blocks.append(_call(game, moment))
    if game.round.missed:
        blocks.append(
            f"💡 Nobody found {listed([f'**{word}**' for word in game.round.missed], 'or')}."
        )

    embeds = [
        discord.Embed(description=page, colour=BLUE if live else GREY) for page in _pages(blocks)
    ]
    embeds[0].title = f"📜 Round {game.round.number} revealed: {spin_title(game.round.spin)}"
    return Content(embeds=embeds, rows=_controls(game) if live else [])


def _sheet(game: Wordspin, sheet: Sheet, *, reasons: bool) -> str:
    heading = f"**{name_of(game.last_seat_of(sheet.player))}** · {_outcome(game, sheet)}"
    words = judging.marked_sheet(game, sheet)
    return lines(heading, *(_entry(game, word, with_reason=reasons) for word in words))


def _outcome(game: Wordspin, sheet: Sheet) -> str:
    if not game.seat_of(sheet.player):
        return "left the game"
    if not judging.moves_back(game, sheet):
        if sheet.entries:
            return f"+{judging.sheet_points(game, sheet)}"
        return "just joined" if sheet.joined_late else "no word"
    if spaces := judging.spaces_at_stake(game, sheet):
        return f"nothing spelt right, back {spaces}" if sheet.entries else f"no word, back {spaces}"
    return "nothing spelt right" if sheet.entries else "no word"


def _entry(game: Wordspin, word: MarkedWord, *, with_reason: bool) -> str:
    judgement = word.judgement
    shown = masked(word.letters) if judgement.masked else fitted(word.word)
    reason = _reason(game, word)
    explains_itself = judgement.disqualified or judgement.masked or word.repeats
    if judgement != game.round.rulings[word.letters] and not explains_itself:
        reason += " (by vote)"
    elif judgement.by_house and not explains_itself:
        reason += " (house ruling)"
    return f"`{word.points}` {shown} · *{reason}*" if with_reason else f"`{word.points}` {shown}"


def _call(game: Wordspin, moment: Moment) -> str:
    if game.paused:
        return paused_line(game)
    if game.round.review_over:
        return "🗳️ Pieces move as soon as the ballots close."
    names = [name_of(game.last_seat_of(player)) for player in review.awaited(game)]
    if len(names) > _NAMES_AWAITED:
        names = [counted(len(names), "player")]
    anyone_is_ready = any(sheet.ready for sheet in game.round.sheets)
    return lines(
        "Disagree with me? Pick the word below." if disputable_words(game) else None,
        "Press **Ready** to move on.",
        f"⏳ Pieces move {countdown(game.clock.ends(moment.now))}."
        + (f" Waiting for {listed(names)}." if anyone_is_ready and names else ""),
    )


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
        placeholder = "More words…" if start else "Challenge or appeal a word…"
        page = options[start : start + _MENU_OPTIONS]
        rows.append([menu(placeholder, round_control(game, "dispute", start), page)])
    return [*rows, [button("Ready", round_control(game, "ready"), ButtonStyle.success)]]


def _pages(blocks: Sequence[str]) -> list[str]:
    pages = [""]
    for block in blocks:
        if size(pages[-1] + block) > _MOST_IN_ONE_EMBED:
            pages.append("")
        pages[-1] = paragraphs(pages[-1], block)
    return pages
