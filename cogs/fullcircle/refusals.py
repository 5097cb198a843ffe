"""Full Circle's refusals, in words."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from bot.catalogue import listed, plural, say, translatable
from bot.games.fullcircle.actions import FullCircleReason
from cogs.fullcircle.wording import starts_listed, why_barred
from cogs.table.refusals import Sentences


def _wrong_start(facts: Mapping[str, Any]) -> str:
    return say(
        "{word} does not build on {last_word}. Your word must start with {starts}.",
        word=facts["word"],
        last_word=facts["last_word"],
        starts=starts_listed(facts["starts"]),
    )


def _missing_tiles(facts: Mapping[str, Any]) -> str:
    word, needed, pool = facts["word"], Counter(facts["new_tiles"]), Counter(facts["pool"])
    sentences = [
        plural(
            "{word} needs {count} {tile} tile from the pool, which has only {left}.",
            "{word} needs {count} {tile} tiles from the pool, which has only {left}.",
            needed[tile],
            word=word,
            tile=tile,
            left=pool[tile],
        )
        for tile in needed - pool
        if pool[tile]
    ]
    if absent := [tile for tile in needed if not pool[tile]]:
        tiles = listed(absent, "or")
        sentences.append(say("The pool has no {tiles} for {word}.", word=word, tiles=tiles))
    return " ".join([*sentences, say("Try another word.")])


def _barred(facts: Mapping[str, Any]) -> str:
    advice = say("Try another word, or appeal to put it to a vote.")
    return f"{why_barred(facts['word'], facts['bar'])} {advice}"


def _barred_for_good(facts: Mapping[str, Any]) -> str:
    advice = say("You have had this turn's appeal. Try another word.")
    return f"{why_barred(facts['word'], facts['bar'])} {advice}"


REFUSALS: Sentences = {
    FullCircleReason.TOO_FEW_PLAYERS: translatable(
        "Full Circle needs two players. Wait for a friend to join, or seat a computer with "
        "`/fullcircle add-computer`."
    ),
    FullCircleReason.ALREADY_BEGUN: translatable(
        "This game has begun. `/fullcircle status` shows whose turn it is."
    ),
    FullCircleReason.SEATS_FIXED: translatable(
        "This game has begun, so its seats are fixed. Wait for the next one, or start another "
        "somewhere else."
    ),
    FullCircleReason.NOT_PLAYING: translatable(
        "You are not in this game, and its seats are fixed now that it has begun. Wait for the "
        "next one, or start another somewhere else."
    ),
    FullCircleReason.NOT_BEGUN: translatable(
        "The game has not begun. Once everyone is seated, use `/fullcircle begin`."
    ),
    FullCircleReason.NOT_YOUR_TURN: translatable(
        "It is <@{mover}>'s turn. You will be pinged when it is yours."
    ),
    FullCircleReason.SECONDS_WHEN_SLOW: translatable(
        "A slow game has 24 hours a turn, so `seconds` cannot be set for it. Leave `seconds` "
        "out, or choose `pace: live`."
    ),
    FullCircleReason.SLOW_GAME_PAUSED: translatable(
        "The game is paused. Whoever is running it can carry on with `/fullcircle resume`, and "
        "after 24 hours so can any player."
    ),
    FullCircleReason.TOO_LATE: translatable(
        "Too late: your time ran out before that reached me, so that turn has passed."
    ),
    FullCircleReason.BALLOT_OPEN: translatable(
        "Your appeal is being voted on, and your clock is stopped. Wait for the result."
    ),
    FullCircleReason.NOT_A_WORD: translatable(
        "I could not read a word there. Type one word, in letters only."
    ),
    FullCircleReason.FILTERED: translatable(
        "The family filter does not allow that word. Try another."
    ),
    FullCircleReason.TOO_SHORT: translatable(
        "A word needs at least {fewest} letters. Try a longer one."
    ),
    FullCircleReason.TOO_LONG: translatable(
        "The ring holds only {most} tiles. Try a shorter word."
    ),
    FullCircleReason.WRONG_START: _wrong_start,
    FullCircleReason.NO_NEW_TILE: translatable(
        "{word} is already on the ring. Add at least one tile from the pool."
    ),
    FullCircleReason.ALREADY_PLAYED: translatable(
        "{word} has already been played in this game. Try another word."
    ),
    FullCircleReason.MISSING_TILES: _missing_tiles,
    FullCircleReason.LONE_S: translatable(
        "{word} adds only an S. That is bad form, since there was no S to spare when {last_word} "
        "was laid. Add more than the S, or try another word."
    ),
    FullCircleReason.ONE_AT_A_TIME: translatable("Play one word at a time."),
    FullCircleReason.PLAIN_FORM_ONLY: translatable(
        "{word} needs a hyphen, an apostrophe or a space. You may play {plain}."
    ),
    FullCircleReason.BARRED: _barred,
    FullCircleReason.BARRED_FOR_GOOD: _barred_for_good,
    FullCircleReason.NO_MORE_APPEALS: translatable(
        "You have had this turn's appeal. Play another word, or pass."
    ),
    FullCircleReason.NEEDS_NO_APPEAL: translatable(
        "{word} is allowed, so it needs no appeal. Play it with `/fullcircle play`."
    ),
}
