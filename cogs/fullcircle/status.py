"""The whole table as text."""

from bot.catalogue import plural, say
from bot.games.fullcircle.state import FullCircle, Phase, Rules
from bot.games.seats import Seat
from cogs.fullcircle.slow import paused_line, turn_length
from cogs.fullcircle.wording import even_goal, last_round_line, starts_listed
from cogs.kit.text import countdown, lines
from cogs.table.endings import ending_status
from cogs.table.names import mention_of
from cogs.table.wording import final_table, unrated_line


def status(game: FullCircle, now: float) -> str:
    return lines(
        f"{_heading(game)} {_goal(game)}",
        say("A slow game: {length}.", length=turn_length(game)) if game.is_slow else None,
        *map(_player_line, final_table(game)),
        unrated_line(game),
        None if game.in_lobby else _position(game),
        ending_status(game) or _what_now(game, now),
    )


def _heading(game: FullCircle) -> str:
    if game.ending:
        return say("**Full Circle**, final table.")
    if game.in_lobby:
        return say("**Full Circle**, lobby.")
    return say("**Full Circle**, turn {turn}.", turn=game.turn)


def _goal(game: FullCircle) -> str:
    if game.options.rules is Rules.EVEN:
        return even_goal(game)
    return say("The first to {target} wins.", target=game.options.target)


def _player_line(seat: Seat) -> str:
    # Translators: English has "points" even for 1, since programs read this line.
    return plural(
        "{player}: {count} points",
        "{player}: {count} points",
        seat.position,
        player=mention_of(seat),
    )


def _position(game: FullCircle) -> str:
    word = game.position.last_word
    return lines(
        say("Tiles: {tiles}", tiles=" ".join(game.tiles.pool)),
        say("Last word: {word}", word=word) if word else say("Last word: (none)"),
        None if game.ending else say("Turn: {player}", player=mention_of(game.mover)),
        None if game.ending else last_round_line(game),
    )


def _what_now(game: FullCircle, now: float) -> str:
    if game.paused:
        return paused_line(game)
    if game.in_lobby:
        return say("Join with `/fullcircle join`. Once everyone is in, use `/fullcircle begin`.")
    if game.phase is Phase.APPEAL:
        word = game.ballots[-1].word
        return say("The clock is stopped for a ballot on {word}. Vote with ✅ or ❌.", word=word)
    task = say("Any word from the tiles will do.")
    if game.last_word:
        task = say("The word must start with {starts}.", starts=starts_listed(game.position.starts))
    when = countdown(game.clock.ends(now))
    how = say("Use `/fullcircle play` or `/fullcircle pass`. Time runs out {when}.", when=when)
    if game.by_token:
        how = say("Press **Play** or **Pass**. Time runs out {when}.", when=when)
    return f"{task} {how}"
