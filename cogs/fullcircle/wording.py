"""How the tiles and the moves are put into words."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.catalogue import listed, plural, say, translatable
from bot.games.fullcircle.state import MOST_FRESH_POOLS, Bulletin, Event, EventKind, FullCircle
from bot.words import Bar
from cogs.kit.content import Control, button, control_id
from cogs.kit.text import lines
from cogs.table.announcements import notice_line
from cogs.table.names import name_of

_VOWELS = "AEIOU"
_MOST_STARTS_LISTED = 4
_WHY_BARRED = {
    Bar.PROPER_NOUN: translatable("{word} is a proper noun."),
    Bar.ABBREVIATION: translatable("{word} is an abbreviation."),
    Bar.AFFIX: translatable("{word} is only a prefix or a suffix."),
    Bar.PUNCTUATED: translatable("{word} needs a hyphen, an apostrophe or a space."),
    Bar.UNKNOWN: translatable("{word} is not in my dictionary."),
    Bar.HOUSE_RULING: translatable("{word} is barred by this server's house ruling."),
}
_EVENTS = {
    EventKind.GOES_FIRST: translatable("🎲 **{name}** goes first."),
    EventKind.PASS: translatable("**{name}** passed."),
    EventKind.TIMEOUT: translatable("⌛ **{name}** ran out of time."),
    EventKind.ALL_PASSED: translatable("🔄 Everyone passed, so the pool was drawn afresh."),
    EventKind.NO_LEGAL_MOVE: translatable("🔄 No word could follow, so the pool was drawn afresh."),
    EventKind.APPEAL_FAILED: translatable("🗳️ The vote did not allow {word}."),
    EventKind.NOT_BACK: translatable("💤 **{name}** is not back from the last game."),
    EventKind.RESUMED: translatable("▶️ The game is back on."),
    EventKind.MOVER_GONE: translatable(
        "⏭️ The player whose turn it was has gone, so play moves on."
    ),
}
_FIRST_TIMEOUT = translatable("⌛ **{name}** ran out of time. Twice in a row loses the seat.")

EVEN_RULE = translatable(
    "Once someone reaches the target, the round is played out with no more points lost, and the "
    "highest score wins."
)


def turn_control(game: FullCircle, verb: str, *details: object) -> str:
    """A control carries its game and turn, so that an old one can be refused."""
    return control_id(game.kind, verb, game.id, game.turn, *details)


def play_button(game: FullCircle, label: str) -> Control:
    return button(label, turn_control(game, "play"), ButtonStyle.primary)


def vowels_and_consonants(game: FullCircle) -> tuple[str, str]:
    pool = game.tiles.pool
    vowels = " ".join(tile for tile in pool if tile in _VOWELS)
    return vowels, " ".join(tile for tile in pool if tile not in _VOWELS)


def starts_listed(longest_first: Sequence[str]) -> str:
    """As in "G, AG or BAG"."""
    starts = longest_first[::-1]
    if len(starts) <= _MOST_STARTS_LISTED:
        return listed(starts, "or")
    # Translators: the ways to start a word, as in "N, IN, AIN and so on". Keep it short.
    return say("{one}, {two}, {three} and so on", one=starts[0], two=starts[1], three=starts[2])


def why_barred(word: str, bar: Bar) -> str:
    return say(_WHY_BARRED[bar], word=word)


def even_goal(game: FullCircle) -> str:
    target = say("Even rules, with a target of {target}.", target=game.options.target)
    return " ".join([target, say(EVEN_RULE)])


def news(game: FullCircle, bulletin: Bulletin) -> str:
    told = [_event_line(game, event) for event in bulletin.news]
    return lines(*told, *(notice_line(game, notice) for notice in bulletin.notices))


def warnings(game: FullCircle) -> str:
    """What is about to end a seat, or the game."""
    return lines(
        last_round_line(game),
        _last_pool_line(game),
        say("Run out of time again, and you give up your seat.") if game.mover.absences else None,
    )


def last_round_line(game: FullCircle) -> str | None:
    if not game.in_last_round:
        return None
    best = max(seat.position for seat in game.seats)
    return say(
        "🏁 **Last round!** Nobody loses points now. The score to beat is {best}.", best=best
    )


def _last_pool_line(game: FullCircle) -> str | None:
    if game.fresh_pools != MOST_FRESH_POOLS - 1:
        return None
    if any(seat.position for seat in game.seats):
        return say("If nobody plays from this pool, the highest score wins.")
    return say("If nobody plays from this pool, the game ends with no winner.")


def missed_line(game: FullCircle) -> str | None:
    if not (missed := game.missed):
        return None
    best = plural(
        "💡 Best word missed: **{word}**, for {count} point.",
        "💡 Best word missed: **{word}**, for {count} points.",
        missed.move.points,
        word=missed.move.word,
    )
    name = name_of(game.last_seat_of(missed.player))
    if missed.after:
        who = say(
            "{name} could have played it after {last_word}.", name=name, last_word=missed.after
        )
    else:
        who = say("{name} could have played it.", name=name)
    return f"{best} {who}"


def _event_line(game: FullCircle, event: Event) -> str:
    name = "" if event.player is None else name_of(game.last_seat_of(event.player))
    if not (move := event.move):
        sentence = _FIRST_TIMEOUT if event.seat_at_risk else _EVENTS[event.kind]
        return say(sentence, name=name, word=event.refused)
    if event.loser is None or not event.lost:
        return say(
            "**{name}** played **{word}**: +{points}.",
            name=name,
            word=move.word,
            points=move.points,
        )
    return say(
        "**{name}** played **{word}**: +{points}, "
        "and -{lost} for the {reused} against **{loser}**.",
        name=name,
        word=move.word,
        points=move.points,
        lost=event.lost,
        reused=move.reused,
        loser=name_of(game.last_seat_of(event.loser)),
    )
