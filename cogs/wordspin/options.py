"""Wordspin's options, in words."""

from bot.catalogue import translatable
from bot.games.wordspin.state import Categories, Mode, Scoring, Spinner
from cogs.table.options import LANGUAGE_WORDS, OptionWords
from cogs.wordspin.category_picker import picker_button

OPTION_WORDS = {
    "mode": OptionWords(
        translatable("Mode"),
        at_start=translatable("With a category, or without"),
        in_settings=translatable("Wordspin: with a category, or without"),
        choices={
            Mode.CLASSIC: translatable("Classic: two letters and a category"),
            Mode.FREE_FOR_ALL: translatable("Free-for-all: two letters, any word"),
        },
    ),
    "length": OptionWords(
        translatable("Spaces to Finish"),
        at_start=translatable("Spaces from Start to Finish (usually {default})"),
        in_settings=translatable("Wordspin: spaces to Finish"),
    ),
    "seconds": OptionWords(
        translatable("Seconds to write"),
        at_start=translatable("Time to write your words (usually {default})"),
        in_settings=translatable("Wordspin: seconds to write"),
    ),
    "spinner": OptionWords(
        translatable("Spinner"),
        at_start=translatable("Where the spinner may land (usually fair)"),
        in_settings=translatable("Wordspin: where the spinner may land"),
        choices={
            Spinner.FAIR: translatable("Fair: always has familiar answers"),
            Spinner.WILD: translatable("Wild: lands anywhere"),
            Spinner.MANUAL: translatable("Manual: the Host names each spin"),
        },
        note=translatable("Games with the manual spinner are unrated."),
    ),
    "categories": OptionWords(
        translatable("Categories"),
        at_start=translatable("What the spinner holds (usually the printed five)"),
        in_settings=translatable("Wordspin: the categories on the spinner"),
        choices={
            Categories.PRINTED: translatable("Printed: the usual five"),
            Categories.MORE: translatable("More: those five, and eight others"),
            Categories.SERVER: translatable("Server: only this server's own"),
            Categories.ALL: translatable("All: the thirteen, and this server's own"),
            Categories.PICKED: translatable("Picked one by one"),
        },
        note=translatable("Games with a prompt or a server's own category are unrated."),
        own_control=picker_button,
    ),
    "scoring": OptionWords(
        translatable("Scoring"),
        at_start=translatable("Whether a word that nobody else has scores more"),
        in_settings=translatable("Wordspin: whether a word that nobody else has scores more"),
        choices={
            Scoring.PRINTED: translatable("Printed: a shared word scores in full"),
            Scoring.ORIGINAL: translatable("Original: 1 more for a word that nobody else has"),
        },
    ),
    "teams": OptionWords(
        translatable("Teams"),
        at_start=translatable("Play in this many teams, with one piece each (unrated)"),
        choices={
            "0": translatable("No teams"),
            "2": translatable("Two teams"),
            "3": translatable("Three teams"),
            "4": translatable("Four teams"),
        },
    ),
    "spelling_help": OptionWords(
        translatable("Spelling help"),
        in_settings=translatable("Flag misspelt words during the minute. Such games are unrated"),
        note=translatable(
            "For children and classrooms. It flags a misspelt word during the minute, and makes "
            "the game unrated."
        ),
    ),
    "language": LANGUAGE_WORDS,
}
