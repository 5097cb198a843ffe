"""What a player can do in Full Circle, and why they may be refused."""

from dataclasses import dataclass, field

from bot.games.actions import PlayerAction
from bot.games.refusals import Reason


@dataclass(frozen=True, slots=True)
class Begin(PlayerAction):
    pass


@dataclass(frozen=True, slots=True)
class TurnAction(PlayerAction):
    turn: int | None = field(default=None, kw_only=True)
    """The turn whose button or form this came from."""


@dataclass(frozen=True, slots=True)
class Play(TurnAction):
    typed: str


@dataclass(frozen=True, slots=True)
class Pass(TurnAction):
    pass


@dataclass(frozen=True, slots=True)
class Appeal(TurnAction):
    typed: str


class FullCircleReason(Reason):
    TOO_FEW_PLAYERS = (
        "Full Circle needs two players. Wait for a friend to join, or seat a computer with "
        "`/fullcircle add-computer`."
    )
    ALREADY_BEGUN = "This game has begun. `/fullcircle status` shows whose turn it is."
    SEATS_FIXED = (
        "This game has begun, so its seats are fixed. Wait for the next one, or start another "
        "in a thread."
    )
    NOT_PLAYING = (
        "You are not in this game, and its seats are fixed now that it has begun. Wait for the "
        "next one, or start another in a thread."
    )
    NOT_BEGUN = "The game has not begun. Once everyone is seated, use `/fullcircle begin`."
    NOT_YOUR_TURN = "It is {mover}'s turn. You will be pinged when it is yours."
    TOO_LATE = "Too late: your time ran out before that reached me, so that turn has passed."
    BALLOT_OPEN = "Your appeal is being voted on, and your clock is stopped. Wait for the result."
    NOT_A_WORD = "I could not read a word there. Type one word, in letters only."
    FILTERED = "The family filter does not allow that word. Try another."
    TOO_SHORT = "A word needs at least {fewest} letters. Try a longer one."
    TOO_LONG = "The ring holds only {most} tiles. Try a shorter word."
    WRONG_START = "{word} does not build on {last_word}. Your word must start with {starts}."
    NO_NEW_TILE = "{word} is already on the ring. Add at least one tile from the pool."
    ALREADY_PLAYED = "{word} has already been played in this game. Try another word."
    MISSING_TILES = "{word} needs {missing}. Try another word."
    LONE_S = (
        "{word} adds only an S. That is bad form, since there was no S to spare when {last_word} "
        "was laid. Add more than the S, or try another word."
    )
    ONE_AT_A_TIME = "Play one word at a time."
    PLAIN_FORM_ONLY = "{word} needs a hyphen, an apostrophe or a space. You may play {plain}."
    BARRED = "{word} {why}. Try another word, or appeal to put it to a vote."
    BARRED_FOR_GOOD = "{word} {why}, and you have had this turn's appeal. Try another word."
    NO_MORE_APPEALS = "You have had this turn's appeal. Play another word, or pass."
    NEEDS_NO_APPEAL = "{word} is allowed, so it needs no appeal. Play it with `/fullcircle play`."
