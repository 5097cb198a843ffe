"""The reveal: the sheets or, for a crowd, a digest of them, and the way to dispute a word."""

from functools import partial

from discord import ButtonStyle

from bot.catalogue import listed, plural, say
from bot.games.wordspin import review
from bot.games.wordspin.state import Phase, Wordspin
from cogs.delivery.cards import Card, Moment, Version
from cogs.kit.content import BLUE, GREY, Content, Control, Row, button
from cogs.kit.text import countdown, lines
from cogs.table.names import name_of
from cogs.table.wording import MOST_LISTED, paused_line
from cogs.wordspin.digest import digest
from cogs.wordspin.revealed import Revealed, embeds_of
from cogs.wordspin.word_menus import (
    MENU_OPTIONS,
    disputable_words,
    index_menu,
    reveal_control,
    word_menus,
)
from cogs.wordspin.wording import MORE_TIME, any_of, round_control, spin_title

_NAMES_AWAITED = 4


def reveal_card(game: Wordspin) -> Card:
    live = game.phase is Phase.REVIEW and not game.ending
    closing = game.clock.warned and not game.round.review_over
    is_open = live and (game.paused or not closing)
    words = tuple(sheet.entries for sheet in game.round.sheets)
    overruled = sum(ballot.carried for ballot in game.ballots)
    stage = (is_open, is_open and game.round.review_over)
    # To stay within Discord's rate limits, the review gets one edit of its own. Hurrying it has
    # used that up, unless a press paid for it.
    is_spent = game.round.hurried_to and game.round.ready_by_command and not game.ballots
    clock = (live and game.paused, game.clock.restarts if live else 0, game.round.hurried_to)
    return Card(
        f"reveal:{game.round.number}",
        partial(_content, game, is_open),
        Version(
            essential=(words, overruled, clock),
            helpful=None if is_spent else stage,
            cosmetic=tuple(review.awaited(game)) if is_open else None,
        ),
        live=live,
        step=game.clock.step if live else None,
    )


def _content(game: Wordspin, live: bool, moment: Moment) -> Content:
    revealed, is_crowd = Revealed(game), len(game.round.sheets) > MOST_LISTED
    notable = None
    if is_crowd:
        blocks, notable = digest(revealed)
    else:
        blocks = revealed.blocks(game.round.sheets, by_team=bool(game.teams))
    if game.round.interrupted:
        blocks.append(say("That minute was interrupted, so nobody moves back."))
    if live:
        blocks.append(_call(game, moment))
    if game.round.missed:
        blocks.append(say("💡 Nobody found {words}.", words=any_of(game.round.missed)))

    title = say(
        "📜 Round {round} revealed: {spin}",
        round=game.round.number,
        spin=spin_title(game.round.spin),
    )
    buttons = _page_buttons(game) if is_crowd else []
    rows: list[Row] = [buttons]
    if live and not game.round.review_over:
        # Translators: a button, for a player who has read the reveal.
        ready = button(say("Ready"), round_control(game, "ready"), ButtonStyle.success)
        menus = word_menus(game, None if notable is None else notable[:MENU_OPTIONS])
        rows = [*menus, index_menu(game) if is_crowd else [], [ready, *buttons]]
    return Content(embeds=embeds_of(title, blocks, BLUE if live else GREY), rows=rows)


def _page_buttons(game: Wordspin) -> list[Control]:
    return [
        button(say("My result"), reveal_control(game, "result"), ButtonStyle.primary),
        button(say("All sheets"), reveal_control(game, "sheets", 1)),
    ]


def _call(game: Wordspin, moment: Moment) -> str:
    if game.paused:
        return paused_line(game)
    if game.round.review_over:
        return say("🗳️ Pieces move as soon as the ballots close.")
    when = countdown(game.clock.ends(moment.now))
    clock = say("⏳ Pieces move {when}.", when=when)
    if is_hurried := game.clock.running and game.clock.deadline == game.round.hurried_to:
        clock = say("⏩ Most are ready, so pieces move {when}.", when=when)
    invitation = say("Disagree with me? Pick the word below.")
    if game.round.spin.table_judges:
        invitation = say("⚖️ **You are the judges.** To vote an answer out, pick it below.")
    return lines(
        invitation if disputable_words(game) else None,
        say("Press **Ready** to move on."),
        " ".join(filter(None, [clock, _waiting_for(game)])),
        say(MORE_TIME) if game.clock.made_up and not is_hurried else None,
    )


def _waiting_for(game: Wordspin) -> str | None:
    awaited = review.awaited(game)
    if not awaited or not any(sheet.ready for sheet in game.round.sheets):
        return None
    if len(awaited) > _NAMES_AWAITED:
        return plural("Waiting for {count} player.", "Waiting for {count} players.", len(awaited))
    names = [name_of(game.last_seat_of(player)) for player in awaited]
    return say("Waiting for {names}.", names=listed(names))
