"""How the tiles and the moves are put into words."""

from discord import ButtonStyle

from bot.games.fullcircle.state import MOST_FRESH_POOLS, Bulletin, Event, EventKind, FullCircle
from cogs.kit.content import Control, button, control_id
from cogs.kit.text import counted, lines
from cogs.table.announcements import notice_line
from cogs.table.names import name_of

_VOWELS = "AEIOU"
_EVENTS = {
    EventKind.GOES_FIRST: "🎲 **{name}** goes first.",
    EventKind.PASS: "**{name}** passed.",
    EventKind.TIMEOUT: "⌛ **{name}** ran out of time.",
    EventKind.ALL_PASSED: "🔄 Everyone passed, so the pool was drawn afresh.",
    EventKind.NO_LEGAL_MOVE: "🔄 No word could follow, so the pool was drawn afresh.",
    EventKind.APPEAL_FAILED: "🗳️ The vote did not allow {word}.",
    EventKind.RESUMED: "▶️ The game is back on.",
    EventKind.MOVER_GONE: "⏭️ The player whose turn it was has gone, so play moves on.",
}
_FIRST_TIMEOUT = "⌛ **{name}** ran out of time. Twice in a row loses the seat."

EVEN_RULE = (
    "Once someone reaches the target, the round is played out with no more points lost, and the "
    "highest score wins."
)


def turn_control(game: FullCircle, verb: str, *details: object) -> str:
    """A control carries its game and turn, so that an old one can be refused."""
    return control_id(game.kind, verb, game.id, game.turn, *details)


def play_button(game: FullCircle, label: str = "Play") -> Control:
    return button(label, turn_control(game, "play"), ButtonStyle.primary)


def vowels_and_consonants(game: FullCircle) -> tuple[str, str]:
    pool = game.tiles.pool
    vowels = " ".join(tile for tile in pool if tile in _VOWELS)
    return vowels, " ".join(tile for tile in pool if tile not in _VOWELS)


def news(game: FullCircle, bulletin: Bulletin) -> str:
    told = [_event_line(game, event) for event in bulletin.news]
    return lines(*told, *(notice_line(game, notice) for notice in bulletin.notices))


def warnings(game: FullCircle) -> str:
    """What is about to end a seat, or the game."""
    return lines(
        last_round_line(game),
        _last_pool_line(game),
        "Run out of time again, and you give up your seat." if game.mover.absences else None,
    )


def last_round_line(game: FullCircle) -> str | None:
    if not game.in_last_round:
        return None
    best = max(seat.position for seat in game.seats)
    return f"🏁 **Last round!** Nobody loses points now. The score to beat is {best}."


def _last_pool_line(game: FullCircle) -> str | None:
    if game.fresh_pools != MOST_FRESH_POOLS - 1:
        return None
    if any(seat.position for seat in game.seats):
        return "If nobody plays from this pool, the highest score wins."
    return "If nobody plays from this pool, the game ends with no winner."


def missed_line(game: FullCircle) -> str | None:
    if not (missed := game.missed):
        return None
    after = f" after {missed.after}" if missed.after else ""
    return (
        f"💡 Best word missed: **{missed.move.word}**, for {counted(missed.move.points, 'point')}. "
        f"{name_of(game.last_seat_of(missed.player))} could have played it{after}."
    )


def _event_line(game: FullCircle, event: Event) -> str:
    name = "" if event.player is None else name_of(game.last_seat_of(event.player))
    if not (move := event.move):
        wording = _FIRST_TIMEOUT if event.seat_at_risk else _EVENTS[event.kind]
        return wording.format(name=name, word=event.refused)
    played = f"**{name}** played **{move.word}**: +{move.points}"
    if event.loser is None or not event.lost:
        return f"{played}."
    loser = name_of(game.last_seat_of(event.loser))
    return f"{played}, and -{event.lost} for the {move.reused} against **{loser}**."
