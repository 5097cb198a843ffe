"""The whole table as text."""

from bot.catalogue import plural, say
from bot.games.seats import Seat
from bot.games.wordspin.state import Phase, Wordspin
from cogs.kit.text import countdown, lines
from cogs.table.endings import ending_status
from cogs.table.names import mention_of
from cogs.table.wording import final_table, paused_line, unrated_line
from cogs.wordspin.wording import MODES, letters_needed, spin_title, time_runs_out


def status(game: Wordspin, now: float) -> str:
    return lines(
        _heading(game),
        *(_player_line(game, seat) for seat in final_table(game)),
        unrated_line(game),
        ending_status(game) or _what_now(game, now),
        paused_line(game) if game.paused and not game.halted else None,
    )


def _heading(game: Wordspin) -> str:
    mode = say(MODES[game.options.mode])
    if game.ending:
        stage = say("**Wordspin**, {mode}, final table.", mode=mode)
    elif game.in_lobby:
        stage = say("**Wordspin**, {mode}, lobby.", mode=mode)
    else:
        stage = say("**Wordspin**, {mode}, round {round}.", mode=mode, round=game.round_number)
    finish = say("Finish is at {space}.", space=game.options.length)
    return f"{stage} {finish}"


def _player_line(game: Wordspin, seat: Seat) -> str:
    player = mention_of(seat)
    if not game.ending and seat is game.host:
        player = say("{player} (Host)", player=player)
    # Translators: keep the numbers in this order, since programs read this line.
    return plural(
        "{player}: space {space}, {count} points",
        "{player}: space {space}, {count} points",
        seat.total,
        player=player,
        space=seat.position,
    )


def _what_now(game: Wordspin, now: float) -> str:
    ends = game.clock.ends(now)
    when = countdown(ends)
    if game.halted:
        return paused_line(game)
    match game.phase:
        case Phase.LOBBY if game.by_token:
            return say("Press **Join** to play. The Host begins with **Spin**.")
        case Phase.SPINNING if game.by_token:
            return say("The Host is to press **Spin**. If not, I spin {when}.", when=when)
        case Phase.CHOOSING if game.by_token:
            how = say("The Host picks the category. If not, I do {when}.", when=when)
            return f"{letters_needed(game.round.spin)} {how}"
        case Phase.LOBBY:
            return say("Join with `/wordspin join`. The Host begins with `/wordspin spin`.")
        case Phase.SPINNING:
            return say(
                "The Host is to spin, with `/wordspin spin`. If not, I do {when}.", when=when
            )
        case Phase.CHOOSING:
            how = say(
                "The Host picks the category, with `/wordspin spin category`. If not, I do {when}.",
                when=when,
            )
            return f"{letters_needed(game.round.spin)} {how}"
        case Phase.WRITING:
            spin, how = game.round.spin, say("DM them to me, or use `/wordspin write`.")
            if game.by_token:
                how = say("Press **Write words**.")
            return f"{spin_title(spin)}. {letters_needed(spin)} {how} {time_runs_out(ends)}"
    if game.round.review_over:
        return say("Pieces move as soon as the ballots close. Vote on them with ✅ or ❌.")
    if game.by_token:
        return say(
            "{spin} is revealed. Pick a word under it to dispute, or press **Ready**. "
            "Pieces move {when}.",
            spin=spin_title(game.round.spin),
            when=when,
        )
    return say(
        "{spin} is revealed. Use `/wordspin challenge`, `/wordspin appeal` or, when you are "
        "ready, `/wordspin done`. Pieces move {when}.",
        spin=spin_title(game.round.spin),
        when=when,
    )
