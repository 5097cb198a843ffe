"""A turn's message: what just happened, the pegs, and all that the next word needs."""

from functools import partial

import discord

from bot.art import DiscScene
from bot.catalogue import plural, say, translatable
from bot.games.ballots import Outcome
from bot.games.fullcircle.state import WARNING_SECONDS, Bulletin, FullCircle, Phase, Rules
from bot.games.seats import Seat
from cogs.delivery.cards import Card, Moment, Version
from cogs.fullcircle.slow import paused_line, slow_clock_line
from cogs.fullcircle.wording import (
    news,
    play_button,
    starts_listed,
    turn_control,
    vowels_and_consonants,
    warnings,
)
from cogs.kit.content import BLUE, GREEN, GREY, RED, Content, Row, button
from cogs.kit.text import countdown, lines, paragraphs
from cogs.table import wording as table
from cogs.table.names import mention_of, name_of, piece_of

_NO_BREAK = "\u00a0"
_WIDE_SPACE = "\u2003"
# Essential, so that an old turn loses its buttons and its deadline however busy the bot is.
_PAST = Version(essential="past")
_TITLES = {
    Rules.PRINTED: translatable("⭕ Turn {turn} · first to {target}"),
    Rules.EVEN: translatable("⭕ Turn {turn} · target {target}, even rules"),
}


def turn_card(game: FullCircle) -> Card:
    clock = game.clock
    return Card(
        _key(game.bulletin),
        partial(_content, game),
        Version(
            essential=(game.phase, game.paused, clock.restarts, _appeal_news(game)),
            helpful=(_is_urgent(game), len(game.seats)),
        ),
        step=clock.step,
        scene=disc_scene(game),
    )


def past_turn_cards(game: FullCircle) -> list[Card]:
    """Each keeps only its news, so that the channel reads as the story of the game."""
    bulletins = [game.bulletin if game.ending else None, game.last_bulletin]
    by_key = {_key(bulletin): bulletin for bulletin in bulletins if bulletin}
    return [
        Card(key, partial(_past_content, game, bulletin), _PAST, live=False)
        for key, bulletin in by_key.items()
    ]


def disc_scene(game: FullCircle) -> DiscScene:
    return DiscScene(
        ring=game.tiles.ring,
        first_slot=game.tiles.first_slot,
        word_length=len(game.position.last_word),
        pool=game.tiles.pool,
        target=game.options.target,
        pieces=table.pieces(game.seats),
        turn=None if game.ending else game.mover.piece,
        winners=table.winning_pieces(game),
    )


def _key(bulletin: Bulletin) -> str:
    return f"turn:{bulletin.step}"


def _is_urgent(game: FullCircle) -> bool:
    """A slow game's warning is a message of its own."""
    return game.clock.warned and not (game.is_slow or game.mover.carried)


def _content(game: FullCircle, moment: Moment) -> Content:
    text = ""
    rows: list[Row] = []
    if game.paused:
        call, colour = paused_line(game), GREY
    elif game.phase is Phase.APPEAL:
        call = say("🗳️ The clock is stopped for a vote on {word}.", word=game.ballots[-1].word)
        colour = BLUE
    else:
        text = say("{player}, your turn!", player=mention_of(game.mover))
        call, colour = _call(game, moment), RED if _is_urgent(game) else GREEN
        # Translators: a button that gives up the turn.
        pass_button = button(say("Pass"), turn_control(game, "pass"))
        # Translators: a button that opens the form for laying a word.
        rows = [[play_button(game, say("Play")), pass_button, table.rules_button(game)]]
    embed = discord.Embed(
        title=say(_TITLES[game.options.rules], turn=game.turn, target=game.options.target),
        description=paragraphs(
            lines(news(game, game.bulletin), _appeal_news(game)),
            _task(game),
            lines(_WIDE_SPACE.join(map(_peg, game.seats)), call),
        ),
        colour=colour,
    )
    return Content(text, [embed], rows, ping=game.mover.player if text else None)


def _past_content(game: FullCircle, bulletin: Bulletin, moment: Moment) -> Content:
    return Content(embeds=[discord.Embed(description=news(game, bulletin), colour=GREY)])


def _appeal_news(game: FullCircle) -> str | None:
    """For a ballot that closed during a pause."""
    ballot = game.ballots[-1] if game.phase is Phase.APPEAL else None
    if ballot and ballot.carried:
        return say(
            "🗳️ The vote allowed {word}. It is played when the game resumes.", word=ballot.word
        )
    if ballot and ballot.outcome is Outcome.FAILED:
        return say("🗳️ The vote did not allow {word}.", word=ballot.word)
    return None


def _peg(seat: Seat) -> str:
    return f"{piece_of(seat)} {name_of(seat)} **{seat.position}**".replace(" ", _NO_BREAK)


def _task(game: FullCircle) -> str:
    if last_word := game.position.last_word:
        task = lines(
            say("Last word: 🔴 **{word}**", word=last_word),
            say("Start with {starts}, then add:", starts=starts_listed(game.position.starts)),
        )
    else:
        task = say("Make **any word** from these tiles:")
    vowels, consonants = vowels_and_consonants(game)
    return lines(task, f"🟡 **{vowels}**" if vowels else None, f"⚪ **{consonants}**")


def _call(game: FullCircle, moment: Moment) -> str:
    name, ends = name_of(game.mover), countdown(game.clock.ends(moment.now))
    if game.is_slow:
        clock = slow_clock_line(game, moment.now)
    elif game.holds_first_move:
        clock = say(
            "⏳ **{name}**, pressing it gives you a whole turn. Otherwise someone else goes first "
            "{when}.",
            name=name,
            when=ends,
        )
    elif _is_urgent(game):
        clock = say(
            "⏰ **{name}, {seconds} seconds left!** Ends {when}.",
            name=name,
            seconds=WARNING_SECONDS,
            when=ends,
        )
    else:
        clock = plural(
            "⏳ **{name}**'s {count} second ends {when}.",
            "⏳ **{name}**'s {count} seconds end {when}.",
            round(game.clock.seconds),
            name=name,
            when=ends,
        )
    gap = (
        say("-# Play was interrupted, so this turn has more time.") if game.clock.made_up else None
    )
    return lines(say("Press **Play** and type the whole word."), clock, gap, warnings(game))
