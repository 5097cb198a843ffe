"""Full Circle's options, in words."""

from bot.catalogue import translatable
from bot.games.fullcircle.state import Rules
from cogs.table.options import OptionWords

OPTION_WORDS = {
    "target": OptionWords(
        translatable("Points to win"),
        at_start=translatable("Points needed to win (usually {default})"),
        in_settings=translatable("Full Circle: points to win"),
    ),
    "seconds": OptionWords(
        translatable("Seconds a turn"),
        at_start=translatable("Time for a turn (usually {default})"),
        in_settings=translatable("Full Circle: seconds a turn"),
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
}
