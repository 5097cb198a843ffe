"""The daily spin: one private minute a day, on the same spin for everyone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from bot.games.refusals import Reason, Refusal
from bot.games.wordspin.judging import best_answers, judge, worth
from bot.games.wordspin.sheets import BOXES, Remark, Sheet, amend
from bot.games.wordspin.spinner import fair_spin
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import FORM_GRACE_SECONDS, Judgement
from bot.words import Referee
from bot.words.typed import Stroke

SECONDS = 60
MOST_POINTS = 3 * BOXES
_MOST_DRAWS = 100


class DailyReason(Reason):
    TOO_LATE = "Too late: your daily minute was up, so that did not count."
    NO_TRY = "That daily spin is no longer kept. `/wordspin daily` starts today's."
    SPENT = "You have had today's try. The next spin comes <t:{next_spin}:R>."
    NOT_SCORED = "There is no score to share yet. `/wordspin daily` plays today's spin."
    ALREADY_SHARED = "You have already shared that score in this server."


@dataclass(frozen=True, slots=True)
class MarkedWord:
    word: str
    letters: str
    judgement: Judgement
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    words: tuple[MarkedWord, ...]
    missed: tuple[str, ...]

    @property
    def points(self) -> int:
        return sum(word.points for word in self.words)


@dataclass(frozen=True, slots=True, kw_only=True)
class Try:
    day: int
    guild: int
    channel: int
    spin: Spin
    sheet: Sheet
    started_at: float
    deadline: float | None = None
    """None until the player is known to have been shown the spin."""
    score: Score | None = None
    told: bool = False
    """Whether the score has reached its player."""
    inbox: int | None = None
    """Their DM channel, if they have written there."""
    token: str | None = None
    """Discord's short-lived key to their private message, kept until the result is in it."""

    @property
    def player(self) -> int:
        return self.sheet.player

    @property
    def due(self) -> float | None:
        """When to score it. A form shows no clock, so it is given a little longer."""
        return None if self.deadline is None else self.deadline + FORM_GRACE_SECONDS

    @property
    def is_closed(self) -> bool:
        """Whether no clock is running, and no result is still to be sent."""
        return self.deadline is None or (self.score is not None and self.token is None)

    def shown(self, at: float) -> "Try":
        return replace(self, deadline=at + SECONDS) if self.deadline is None else self

    def cut_short(self, at: float) -> "Try":
        return replace(self, deadline=min(at, self.deadline or at))

    def is_open(self, at: float, *, by_form: bool = False) -> bool:
        if self.score or self.deadline is None:
            return self.score is None
        return at <= self.deadline + FORM_GRACE_SECONDS * by_form


@dataclass(frozen=True, slots=True)
class Streak:
    last_day: int = 0
    days: int = 0
    longest: int = 0

    def after_playing(self, day: int) -> "Streak":
        if day <= self.last_day:
            return self
        days = self.days + 1 if day == self.last_day + 1 else 1
        return Streak(day, days, max(days, self.longest))

    def on(self, day: int) -> int:
        """A streak lives until a whole day is missed."""
        return self.days if day <= self.last_day + 1 else 0


def daily_spin(dice: Random, referee: Referee, earlier: Sequence[Spin]) -> Spin:
    """A fair spin on which familiar words can make a perfect score."""
    for _ in range(_MOST_DRAWS):
        spin, choices = fair_spin(dice, referee, classic=True, earlier=earlier)
        if choices:
            spin = replace(spin, category=dice.choice(choices))
        answers = referee.answers(spin.first, spin.other, spin.category)
        if sum(answer.letters.endswith(spin.other) for answer in answers) >= BOXES:
            break
    return spin


def write(
    attempt: Try,
    strokes: Sequence[Stroke],
    at: float,
    *,
    by_form: bool = False,
    message: int | None = None,
) -> tuple[Try, tuple[Remark, ...]]:
    """`message` is the DM. Sent again, it is an edit or, with no strokes, a deletion.

    What counts is when a DM was sent, so one that Discord was slow to bring is scored after all.
    """
    sent_in_time = message is not None and at < (attempt.deadline or 0)
    if not (sent_in_time or attempt.is_open(at, by_form=by_form)):
        raise Refusal(DailyReason.TOO_LATE)
    if message and strokes and attempt.sheet.has_read(message, at):
        return attempt, ()
    sheet, remarks = amend(attempt.sheet, strokes, attempt.spin, (), at, message)
    if sheet.entries != attempt.sheet.entries:
        attempt = replace(attempt, score=None, told=False)
    return replace(attempt.shown(at), sheet=sheet), remarks


def scored(attempt: Try, referee: Referee) -> Try:
    """One try counts in every server, so no server's settings or house rulings apply to it."""
    if attempt.score:
        return attempt
    spin, words = attempt.spin, []
    for entry in attempt.sheet.entries:
        judgement = judge(entry.word, spin, referee, family_filter=True)
        if judgement.guessed:  # there is no table here to vote down BLUE PEN
            judgement = replace(judgement, in_category=False)
        points = worth(entry.letters, judgement, spin)
        words.append(MarkedWord(entry.word, entry.letters, judgement, points))
    missed = best_answers(spin, referee, {word.letters for word in words})
    return replace(attempt, score=Score(tuple(words), missed))
