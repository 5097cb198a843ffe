"""Wordspin's options, in words."""

from bot.games.wordspin.state import Mode, Spinner
from cogs.table.options import OptionWords

OPTION_WORDS = {
    "mode": OptionWords(
        "Mode",
        at_start="With a category, or without",
        in_settings="Wordspin: with a category, or without",
        choices={
            Mode.CLASSIC: "Classic: two letters and a category",
            Mode.FREE_FOR_ALL: "Free-for-all: two letters, any word",
        },
    ),
    "length": OptionWords(
        "Spaces to Finish",
        at_start="Spaces from Start to Finish (usually {default})",
        in_settings="Wordspin: spaces to Finish",
    ),
    "seconds": OptionWords(
        "Seconds to write",
        at_start="Time to write your words (usually {default})",
        in_settings="Wordspin: seconds to write",
    ),
    "spinner": OptionWords(
        "Spinner",
        at_start="Where the spinner may land (usually fair)",
        in_settings="Wordspin: where the spinner may land",
        choices={
            Spinner.FAIR: "Fair: always has familiar answers",
            Spinner.WILD: "Wild: lands anywhere",
            Spinner.MANUAL: "Manual: the Host names each spin",
        },
        note="Games with the manual spinner are unrated.",
    ),
    "spelling_help": OptionWords(
        "Spelling help",
        in_settings="Flag misspelt words during the minute. Such games are unrated",
        note="For children and classrooms. It flags a misspelt word during the minute, and makes "
        "the game unrated.",
    ),
}
