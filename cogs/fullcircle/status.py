"""The whole table as text."""

from bot.games.fullcircle.checking import starts_in_words
from bot.games.fullcircle.state import FullCircle, Phase, Rules
from cogs.fullcircle.wording import EVEN_RULE, last_round_line
from cogs.kit.text import countdown, lines
from cogs.table.endings import ending_status
from cogs.table.names import mention_of
from cogs.table.wording import final_table, paused_line, unrated_line


def status(game: FullCircle, now: float) -> str:
    stage = "final table" if game.ending else "lobby" if game.in_lobby else f"turn {game.turn}"
    return lines(
        f"**Full Circle**, {stage}. {_goal(game)}",
        *(f"{mention_of(seat)}: {seat.position} points" for seat in final_table(game)),
        unrated_line(game),
        None if game.in_lobby else _position(game),
        ending_status(game) or _what_now(game, now),
    )


def _goal(game: FullCircle) -> str:
    if game.options.rules is Rules.EVEN:
        return f"Even rules, with a target of {game.options.target}. {EVEN_RULE}"
    return f"The first to {game.options.target} wins."


def _position(game: FullCircle) -> str:
    return lines(
        f"Tiles: {' '.join(game.tiles.pool)}",
        f"Last word: {game.position.last_word or '(none)'}",
        None if game.ending else f"Turn: {mention_of(game.mover)}",
        None if game.ending else last_round_line(game),
    )


def _what_now(game: FullCircle, now: float) -> str:
    if game.paused:
        return paused_line(game)
    if game.in_lobby:
        return "Join with `/fullcircle join`. Once everyone is in, use `/fullcircle begin`."
    if game.phase is Phase.APPEAL:
        return f"The clock is stopped for a ballot on {game.ballots[-1].word}. Vote by reacting."
    needs = "Any word from the tiles will do."
    if game.last_word:
        needs = f"The word must start with {starts_in_words(game.position)}."
    ends = countdown(game.clock.ends(now))
    return f"{needs} Use `/fullcircle play` or `/fullcircle pass`. Time runs out {ends}."
