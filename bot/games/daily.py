"""The daily spin: one private minute a day, on the same spin for everyone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import auto
from random import Random

from bot.games.days import start_of
from bot.games.refusals import Reason, Refusal
from bot.games.wordspin.actions import WriteWords
from bot.games.wordspin.answers import UsedAnswers, unused_answers
from bot.games.wordspin.judging import MarkedWord, best_answers, judge, mark
from bot.games.wordspin.sheets import BOXES, Rejection, Sheet, amend
from bot.games.wordspin.spinner import fair_spin
from bot.games.wordspin.spins import Spin
from bot.games.wordspin.state import FORM_GRACE_SECONDS
from bot.words import ENGLISH, Referee

SECONDS = 60
SECOND_CHANCE_SECONDS = 20
MOST_POINTS = 3 * BOXES
_MOST_DRAWS = 100


class DailyReason(Reason):
    TOO_LATE = auto()
    NO_TRY = auto()
    SPENT = auto()
    NOT_SCORED = auto()
    ALREADY_SHARED = auto()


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
    language: str = ENGLISH.code
    posted_in: int | None = None
    """The channel where, as their card told them, tomorrow's post will name them."""
    name: str = ""
    """Kept only for that post."""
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
        grace = 0 if self.sheet.done else FORM_GRACE_SECONDS
        return None if self.deadline is None else self.deadline + grace

    @property
    def is_closed(self) -> bool:
        """Whether no clock is running, and no result is still to be sent."""
        return self.deadline is None or (self.score is not None and self.token is None)

    @property
    def is_blank(self) -> bool:
        """Whether its player has neither written a word nor handed it in."""
        return not (self.sheet.entries or self.sheet.done or self.score)

    def ran_into(self, day: int) -> bool:
        """Whether it is that day's try, or the day before's with a minute that spans midnight."""
        return max(self.started_at + SECONDS, self.due or 0) >= start_of(day)

    def shown(self, at: float) -> "Try":
        return replace(self, deadline=at + SECONDS) if self.deadline is None else self

    def excused(self, pressed_at: float, now: float) -> "Try":
        """A press in the minute went unanswered, so there is time to try again."""
        if self.deadline is None or self.sheet.done or not self.is_open(pressed_at):
            return self
        return replace(self, deadline=max(self.deadline, now + SECOND_CHANCE_SECONDS))

    def finished(self, at: float, inbox: int | None) -> "Try":
        deadline, sheet = min(at, self.deadline or at), replace(self.sheet, done=True)
        return replace(self, deadline=deadline, sheet=sheet, inbox=inbox or self.inbox)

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
        answers = unused_answers(spin, referee, UsedAnswers((), referee))
        if sum(answer.letters.endswith(spin.other) for answer in answers) >= BOXES:
            break
    return spin


def write(attempt: Try, action: WriteWords) -> tuple[Try, tuple[Rejection, ...]]:
    """What counts is when a DM was sent, so one that Discord was slow to bring is scored too."""
    at, message = action.at, action.message
    sent_in_time = message is not None and at < (attempt.deadline or 0)
    if not (sent_in_time or attempt.is_open(at, by_form=action.by_form)):
        raise Refusal(DailyReason.TOO_LATE)
    sheet, rejections = amend(attempt.sheet, action.strokes, attempt.spin, (), at, message)
    if sheet.entries != attempt.sheet.entries:
        attempt = replace(attempt, score=None, told=False)
    return replace(attempt.shown(at), sheet=sheet, inbox=action.inbox or attempt.inbox), rejections


def scored(attempt: Try, referee: Referee) -> Try:
    """One try counts in every server, so no server's settings or house rulings apply to it."""
    if attempt.score:
        return attempt
    spin, entries = attempt.spin, attempt.sheet.entries
    judged = [(each, judge(each.word, spin, referee, family_filter=True)) for each in entries]
    missed = best_answers(spin, referee, {entry.letters for entry in entries})
    return replace(attempt, score=Score(mark(judged, spin), missed))
