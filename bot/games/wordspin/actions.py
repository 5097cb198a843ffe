"""What a player can do in Wordspin, and why they may be refused."""

from dataclasses import dataclass, field

from bot.games.actions import PlayerAction
from bot.games.ballots import Motion
from bot.games.refusals import Reason
from bot.words import Category
from bot.words.typed import Stroke


@dataclass(frozen=True, slots=True)
class RoundAction(PlayerAction):
    round: int | None = field(default=None, kw_only=True)
    """The round whose button or form this came from."""


@dataclass(frozen=True, slots=True)
class SpinWheel(RoundAction):
    """The Host spins, names a manual spin or, with a category alone, answers Your Choice."""

    first: str | None = None
    other: str | None = None
    category: Category | None = None


@dataclass(frozen=True, slots=True)
class OpenForm(RoundAction):
    pass


@dataclass(frozen=True, slots=True)
class WriteWords(RoundAction):
    strokes: tuple[Stroke, ...]
    by_form: bool = False
    message: int | None = None
    """The DM. Sent again, it is an edit or, with no strokes, a deletion."""
    inbox: int | None = None


@dataclass(frozen=True, slots=True)
class Done(RoundAction):
    pass


@dataclass(frozen=True, slots=True)
class Ready(RoundAction):
    pass


@dataclass(frozen=True, slots=True)
class Dispute(RoundAction):
    word: str
    motion: Motion


class WordspinReason(Reason):
    HOST_CHOOSES = "<@{host}> is the Host, and is picking the category. The minute starts next."
    NOT_HOST = "It is <@{host}>'s turn to spin. The Host changes every round, so yours is coming."
    HOST_BEGINS = (
        "<@{host}> is the first Host, and spins once everyone is in. If they have gone, any "
        "player can spin <t:{at}:R>."
    )
    ALREADY_SPUN = "This round has been spun. `/wordspin status` shows what to do now."
    SPINNER_NOT_MANUAL = (
        "This game's spinner picks for itself, so use `/wordspin spin` with no options. "
        "To name the spins, start a game with `spinner: manual`."
    )
    NAME_THE_LETTERS = (
        "This game's spinner is manual, so name both letters: `/wordspin spin first: B other: N`."
    )
    NOT_A_LETTER = "`{option}` must be a single letter from A to Z, such as B."
    PICK_A_CATEGORY = "The letters are spun, and it is Your Choice. Pick one of: {choices}."
    NO_MINUTE = "There is nothing to write yet. Wait for the spin in the channel."
    TOO_LATE = "Too late: time was up, so that did not count. Your sheet stands as it was."
    MINUTE_OVER = "Time is up, and the sheets are in. Press **Ready** under the reveal."
    NOTHING_TO_FINISH = "There is nothing to finish yet. Wait for the spin."
    NO_REVEAL = "Words can be disputed only just after a reveal. Wait for the next one."
    REVIEW_OVER = "The review is over, so no more ballots can be called this round."
    SAT_OUT = "You joined after this round's minute. You play, and vote, from the next spin."
    NOT_REVEALED = (
        "That word is not in this round's reveal. Pick one from the menu under it. "
        "(Length, letters and reuse are facts, and cannot be appealed.)"
    )
    MASKED = "The family filter caught that word, and a ballot cannot overrule it."
    NO_CATEGORY = "Free-for-all has no category. Challenge the word itself, or appeal its spelling."
    NO_MORE_MOTIONS = "You have called {most} ballots this round, the most allowed. Ask a friend."
    ALREADY_ON_BALLOT = "There is already a ballot on that for {word}. Vote on it with ✅ or ❌."
    SETTLED = "A ballot has already settled that for {word}, and the result stands."
    SCORES_NOTHING = "{word} already scores 0, so there is nothing to challenge."
    ALREADY_OUTSIDE = (
        "{word} is already scored as outside the category. To make it 0, challenge it with "
        "the ground `disqualify`."
    )
    ALREADY_INSIDE = "{word} already counts in the category, so there is nothing to appeal."
    ALREADY_SPELT = "{word} already counts as spelt right, so there is nothing to appeal."
