"""What a slow game says that a live one does not."""

from functools import partial

from bot.catalogue import plural, say
from bot.games.fullcircle.state import SLOW_TURN_SECONDS, FullCircle
from bot.games.patience import HOUR, SLOW
from cogs.delivery.cards import Card, Moment
from cogs.fullcircle.wording import play_button, warnings
from cogs.kit.content import Content
from cogs.kit.text import countdown, lines
from cogs.table import wording as table
from cogs.table.names import mention_of, name_of


def reminder_cards(game: FullCircle) -> list[Card]:
    """A message of its own, since an edit pings nobody. Once it is shown, it is not owed again."""
    if not game.owes_reminder:
        return []
    return [Card(f"reminder:{game.turn}", partial(_reminder, game), step=game.clock.step)]


def turn_length(game: FullCircle) -> str:
    if game.is_slow:
        return plural("{count} hour a turn", "{count} hours a turn", _hours(SLOW_TURN_SECONDS))
    return plural("{count} second a turn", "{count} seconds a turn", game.options.seconds)


def lobby_length(game: FullCircle) -> str:
    if game.is_slow:
        return plural(
            "closes after {count} quiet hour",
            "closes after {count} quiet hours",
            _hours(SLOW.lobby),
        )
    return say("closes after 10 quiet minutes")


def slow_pitch(game: FullCircle) -> str | None:
    if not game.is_slow:
        return None
    if game.by_token:
        return say(
            "🐢 **A slow game.** I mention whoever is next. It stays in this chat, where I speak "
            "only when someone presses a button, so I cannot send reminders."
        )
    return say(
        "🐢 **A slow game.** I mention whoever is next, and remind them once. "
        "Any player may press **Begin**."
    )


def slow_clock_line(game: FullCircle, now: float) -> str:
    ends = game.clock.ends(now)
    # Translators: {length} is "24 hours a turn", {when} "in 5 hours", and <t:…> a day and a time.
    return say(
        "⏳ {length}. **{name}**'s ends {when}, on <t:{at}:f>.",
        length=turn_length(game),
        name=name_of(game.mover),
        when=countdown(ends),
        at=round(ends),
    )


def paused_line(game: FullCircle) -> str:
    if not game.is_slow:
        return table.paused_line(game)
    return plural(
        "⏸️ **Paused.** `/fullcircle resume` carries on. After {count} hour, any player may.",
        "⏸️ **Paused.** `/fullcircle resume` carries on. After {count} hours, any player may.",
        _hours(SLOW.any_player_resumes),
    )


def _reminder(game: FullCircle, moment: Moment) -> Content:
    """It is never edited, so it has no countdown to go stale."""
    text = lines(
        say("⏰ {player}, it is still your turn!", player=mention_of(game.mover)),
        plural(
            "You have about {count} hour left.",
            "You have about {count} hours left.",
            _hours(game.clock.ends(moment.now) - moment.now),
        ),
        warnings(game),
    )
    return Content(text, rows=[[play_button(game, say("Play"))]], ping=game.mover.player)


def _hours(seconds: float) -> int:
    return max(round(seconds / HOUR), 1)
