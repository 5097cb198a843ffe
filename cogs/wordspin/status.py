"""The whole table as text."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from bot.catalogue import plural, say
from bot.games.seats import Seat
from bot.games.wordspin.state import Phase, Wordspin
from cogs.kit.text import countdown, how_many_fit, lines, size
from cogs.table.endings import ending_status
from cogs.table.names import mention_of, team_name
from cogs.table.wording import MOST_LISTED, final_table, leaders_first, paused_line, unrated_line
from cogs.wordspin.wording import MODES, letters_needed, spin_title, time_runs_out

_MOST_TEXT = 1600  # leaves room for what is left out, the night's score and any lacking permissions


def status(game: Wordspin, now: float, asker: int | None = None) -> str:
    """Of a table that does not fit, it gives the leaders and whoever asked."""
    heading = lines(_heading(game), *_team_lines(game))
    footing = lines(
        unrated_line(game),
        ending_status(game) or _what_now(game, now),
        paused_line(game) if game.paused and not game.halted else None,
    )
    host = None if game.ending else game.host
    seats = final_table(game)
    rows = {seat.player: _player_line(seat, is_host=seat is host) for seat in seats}
    own = rows.get(asker or 0, "")
    queue = _teams_in_turn(seats)
    room = _MOST_TEXT - size(lines(heading, own, footing))
    chosen = {asker, *queue[: how_many_fit([rows[player] for player in queue], room)]}
    shown = [row for player, row in rows.items() if player in chosen]
    rest = len(rows) - len(shown)
    left_out = plural("…and {count} more player.", "…and {count} more players.", rest)
    return lines(heading, *shown, left_out if rest else None, footing)


def _teams_in_turn(seats: list[Seat]) -> list[int]:
    """Each team's first player, then each one's second, so that no team takes all the room."""
    ranks: defaultdict[int | None, Iterator[int]] = defaultdict(count)
    return [seat.player for seat in sorted(seats, key=lambda seat: next(ranks[seat.team]))]


def _team_lines(game: Wordspin) -> list[str]:
    """For a crowd, of whom few can have a line."""
    leaders = leaders_first(game) if len(game.seats) > MOST_LISTED else []
    spaces = {seat.team: seat.position for seat in leaders if seat.team}
    marks = {seat.team: "🏆 " for seat in leaders if seat.player in game.winners}
    return [
        marks.get(team, "") + say("{name} · space {space}", name=team_name(team), space=space)
        for team, space in spaces.items()
    ]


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


def _player_line(seat: Seat, *, is_host: bool) -> str:
    player = mention_of(seat)
    if is_host:
        player = say("{player} (Host)", player=player)
    # Translators: keep the numbers in this order, since programs read this line.
    line = plural(
        "{player}: space {space}, {count} points",
        "{player}: space {space}, {count} points",
        seat.total,
        player=player,
        space=seat.position,
    )
    return f"{line} ({team_name(seat.team)})" if seat.team else line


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
