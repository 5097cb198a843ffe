"""Full Circle's options, in words."""

from bot.games.fullcircle.state import Rules
from cogs.table.options import OptionWords

OPTION_WORDS = {
    "target": OptionWords(
        "Points to win",
        at_start="Points needed to win (usually {default})",
        in_settings="Full Circle: points to win",
    ),
    "seconds": OptionWords(
        "Seconds a turn",
        at_start="Time for a turn (usually {default})",
        in_settings="Full Circle: seconds a turn",
    ),
    "rules": OptionWords(
        "Rules",
        at_start="Whether to even out the seats (usually the printed rules)",
        in_settings="Full Circle: whether to even out the seats",
        choices={
            Rules.PRINTED: "Printed: the first to the target wins",
            Rules.EVEN: "Even: everyone gets as many turns",
        },
    ),
}
