"""The whole table as text."""

from bot.games.seats import Seat
from bot.games.wordspin.state import Phase, Wordspin
from cogs.kit.text import countdown, lines
from cogs.table.endings import ending_status
from cogs.table.names import mention_of
from cogs.table.wording import final_table, paused_line, unrated_line
from cogs.wordspin.wording import letters_needed, spin_title


def status(game: Wordspin, now: float) -> str:
    stage = (
        "final table" if game.ending else "lobby" if game.in_lobby else f"round {game.round_number}"
    )
    return lines(
        f"**Wordspin**, {game.options.mode}, {stage}. Finish is at {game.options.length}.",
        *(_player_line(game, seat) for seat in final_table(game)),
        unrated_line(game),
        ending_status(game) or _what_now(game, now),
        paused_line(game) if game.paused and not game.halted else None,
    )


def _player_line(game: Wordspin, seat: Seat) -> str:
    role = " (Host)" if not game.ending and seat is game.host else ""
    return f"{mention_of(seat)}{role}: space {seat.position}, {seat.total} points"


def _what_now(game: Wordspin, now: float) -> str:
    ends = countdown(game.clock.ends(now))
    if game.halted:
        return paused_line(game)
    match game.phase:
        case Phase.LOBBY:
            return "Join with `/wordspin join`. The Host begins with `/wordspin spin`."
        case Phase.SPINNING:
            return f"The Host is to spin, with `/wordspin spin`. If not, I do {ends}."
        case Phase.CHOOSING:
            return (
                f"Words must {letters_needed(game.round.spin)}. The Host picks the category, with "
                f"`/wordspin spin category`. If not, I do {ends}."
            )
        case Phase.WRITING:
            return (
                f"{spin_title(game.round.spin)}: words {letters_needed(game.round.spin)}. "
                f"DM them to me, or use `/wordspin write`. Time runs out {ends}."
            )
    if game.round.review_over:
        return "Pieces move as soon as the ballots close. Vote on them by reacting."
    return (
        f"{spin_title(game.round.spin)} is revealed. Use `/wordspin challenge`, `/wordspin appeal` "
        f"or, when you are ready, `/wordspin done`. Pieces move {ends}."
    )
