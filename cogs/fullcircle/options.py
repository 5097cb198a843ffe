"""Full Circle's options, in words."""

from bot.catalogue import translatable
from bot.games.fullcircle.state import Pace, Rules
from cogs.table.options import LANGUAGE_WORDS, OptionWords

OPTION_WORDS = {
    "target": OptionWords(
        translatable("Points to win"),
        at_start=translatable("Points needed to win (usually {default})"),
        in_settings=translatable("Full Circle: points to win"),
    ),
    "seconds": OptionWords(
        translatable("Seconds a live turn"),
        at_start=translatable("Time for a turn at the live pace (usually {default})"),
        in_settings=translatable("Full Circle: seconds a turn, at the live pace"),
    ),
    "rules": OptionWords(
        translatable("Rules"),
        at_start=translatable("Whether to even out the seats (usually the printed rules)"),
        in_settings=translatable("Full Circle: whether to even out the seats"),
        choices={
            Rules.PRINTED: translatable("Printed: the first to the target wins"),
            Rules.EVEN: translatable("Even: everyone gets as many turns"),
        },
    ),
    "pace": OptionWords(
        translatable("Pace"),
        at_start=translatable("Play together now, or with 24 hours a turn (usually live)"),
        in_settings=translatable("Full Circle: play together, or with 24 hours a turn"),
        choices={
            Pace.LIVE: translatable("Live: everyone is here now"),
            Pace.SLOW: translatable("Slow: 24 hours a turn"),
        },
        note=translatable("A slow game takes a thread of its own, where I can open one."),
    ),
    "language": LANGUAGE_WORDS,
}
