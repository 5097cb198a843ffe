"""A game of Wordspin, as data."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, ClassVar, Self

from bot.games.copying import changed
from bot.games.game import Game, Unrated
from bot.games.refusals import Reason, Refusal
from bot.games.seats import Seat, in_turn_from
from bot.games.wordspin.actions import WordspinReason
from bot.games.wordspin.sheets import Sheet
from bot.games.wordspin.spins import Spin
from bot.words import ENGLISH, LANGUAGES, Category, MoreCategory, RefereedCategory
from bot.words.own import AnyCategory, OwnCategory, ServerCategory

SPIN_SECONDS = 20
CHOICE_SECONDS = 10
WARNING_SECONDS = 10
CLOSING_SECONDS = 1  # the reveal closes this early, which finds out in time if it was deleted
FORM_GRACE_SECONDS = 3
IN_FLIGHT_SECONDS = 1  # for words that were sent in time and are still on their way
SPACES_BACK = 5


class Mode(StrEnum):
    CLASSIC = "classic"
    FREE_FOR_ALL = "free-for-all"


class Spinner(StrEnum):
    FAIR = "fair"
    WILD = "wild"
    MANUAL = "manual"


class Categories(StrEnum):
    PRINTED = "printed"
    MORE = "more"
    SERVER = "server"
    ALL = "all"
    PICKED = "picked"  # one by one, in the lobby


class Scoring(StrEnum):
    PRINTED = "printed"
    ORIGINAL = "original"


class Phase(StrEnum):
    LOBBY = "lobby"
    SPINNING = "spinning"
    CHOOSING = "choosing"
    WRITING = "writing"
    REVIEW = "review"


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode = Mode.CLASSIC
    length: int = 40
    seconds: int = 60
    spinner: Spinner = Spinner.FAIR
    spelling_help: bool = False
    scoring: Scoring = Scoring.PRINTED
    teams: int = 0
    language: str = ENGLISH.code
    categories: Categories = Categories.PRINTED

    def moot(self) -> dict[str, Reason]:
        is_classic = self.mode is Mode.CLASSIC
        return {} if is_classic else {"categories": WordspinReason.CATEGORIES_WITHOUT_CLASSIC}


@dataclass(frozen=True, slots=True)
class Judgement:
    """How one revealed word stands."""

    spelt: bool
    in_category: bool
    guessed: bool = False
    """A phrase of real words that the referee does not know."""
    masked: bool = False
    disqualified: bool = False
    likely_word: str | None = None
    by_house: bool = False
    answer: str | None = None
    """What every form of this answer shares. Without it, the word is the same as no other."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    number: int
    host: int
    spin: Spin
    spun_at: float
    """When the whole spin was known: on Your Choice, that is once the category has been picked."""
    spun_for_host: bool = False
    spun_by_command: bool = False
    choices: tuple[AnyCategory, ...] = ()
    """What Your Choice offered, if the spinner landed there."""
    sheets: tuple[Sheet, ...] = ()
    """The Host's first."""
    interrupted: bool = False
    """The bot was away, or the round's message deleted, so an empty sheet costs nothing."""
    closed_at: float | None = None
    """When the minute ended. Until then, the sheets are secret."""
    rulings: dict[str, Judgement] = field(default_factory=dict)
    """The referee's, by a word's letters, before any ballot."""
    missed: tuple[str, ...] = ()
    ready_by_command: bool = False
    hurried_to: float | None = None
    """The review's deadline, if it has been brought forward because most are ready."""
    hurry_limit: float | None = None
    """Set once most are ready: no dispute holds the review open past this."""
    review_over: bool = False
    pieces_moved: bool = False

    def sheet_of(self, player: int) -> Sheet | None:
        return next((sheet for sheet in self.sheets if sheet.player == player), None)

    def with_sheet(self, new: Sheet) -> "Round":
        sheets = (new if sheet.player == new.player else sheet for sheet in self.sheets)
        return changed(self, sheets=tuple(sheets))


@dataclass(frozen=True, slots=True)
class Lap:
    """What is remembered of a finished round. It is saved with every move, so it is kept small."""

    round: int
    spaces: dict[int, int]
    """Where each piece then stood, by `Seat.side`."""
    originals: dict[int, int]
    """How many original words each player had, if any, by `Seat.order`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Wordspin(Game):
    kind: ClassVar[str] = "wordspin"
    title: ClassVar[str] = "Wordspin"
    most_seats: ClassVar[int] = 100
    most_teams: ClassVar[int] = 4
    one_seat_each: ClassVar[bool] = True  # so that a DM has one destination

    options: Options = field(default_factory=Options)
    ring: tuple[AnyCategory, ...] = tuple(Category)
    """The categories on its spinner."""
    phase: Phase = Phase.LOBBY
    latest_round: Round | None = None
    """The round under way or, until the next spin, the one just played."""
    used: frozenset[str] = frozenset()
    spins: tuple[Spin, ...] = ()
    history: tuple[Lap, ...] = ()
    """It lacks any round that an earlier version played."""
    team_totals: dict[int, int] = field(default_factory=dict)
    """Every space that each team has earned, which moving back does not lower."""

    @property
    def language(self) -> str:
        return self.options.language

    @property
    def in_lobby(self) -> bool:
        return self.phase is Phase.LOBBY

    @property
    def awaits_spin(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.SPINNING)

    @property
    def teams(self) -> range:
        return range(1, self.options.teams + 1)

    @property
    def rewards_originals(self) -> bool:
        return self.options.scoring is Scoring.ORIGINAL

    @property
    def categories(self) -> tuple[AnyCategory, ...]:
        """Those that can come up."""
        return self.ring if self.options.mode is Mode.CLASSIC else ()

    @property
    def word_lists(self) -> tuple[int, ...]:
        return tuple(c.id for c in self.categories if isinstance(c, OwnCategory) and c.size)

    @property
    def table_judges_all(self) -> bool:
        """If so, a computer has no round to play."""
        known = LANGUAGES[self.language].categories
        return bool(self.categories) and not (
            self.word_lists or any(each in known for each in self.categories)
        )

    @property
    def unrated_by_options(self) -> Unrated | None:
        if not all(isinstance(each, RefereedCategory) for each in self.categories):
            return Unrated.OWN_CATEGORY
        if not set(self.categories) <= set(LANGUAGES[self.language].categories):
            return Unrated.TABLE_JUDGES
        if self.teams:
            return Unrated.TEAMS
        if self.options.spinner is Spinner.MANUAL:
            return Unrated.MANUAL_SPINNER
        return Unrated.SPELLING_HELP if self.options.spelling_help else None

    @property
    def clock_is_fixed(self) -> bool:
        return self.phase is Phase.WRITING

    @property
    def clock_due(self) -> float | None:
        deadline = self.clock.deadline
        if self.phase is Phase.WRITING and deadline is not None:
            return deadline + (self.grace if self.clock.warned else -WARNING_SECONDS)
        if self.phase is Phase.REVIEW and deadline is not None:
            early = 0 if self.clock.warned else CLOSING_SECONDS
            return None if self.round.review_over else deadline - early
        return deadline

    @property
    def grace(self) -> float:
        """How long the reveal waits after the minute."""
        form_is_open = any(sheet.form_open for sheet in self.round.sheets)
        return FORM_GRACE_SECONDS if form_is_open else IN_FLIGHT_SECONDS

    @property
    def round(self) -> Round:
        if self.latest_round is None:
            raise LookupError("Nobody has spun yet")
        return self.latest_round

    @property
    def round_number(self) -> int:
        """Of the round under way, counting the wait for its spin."""
        return (self.latest_round.number if self.latest_round else 0) + self.awaits_spin

    @property
    def host(self) -> Seat:
        """Who spins next, or has just spun. A computer never hosts."""
        return in_turn_from(self.people_to_lead, self.lead)[0]

    def standing(self, seat: Seat) -> tuple[int, ...]:
        return (seat.position, self.team_totals.get(seat.team, 0) if seat.team else seat.total)

    def trail_of(self, seat: Seat) -> dict[int, int]:
        """Where their piece stood after each round in which it was on the board."""
        return {lap.round: lap.spaces[seat.side] for lap in self.history if seat.side in lap.spaces}

    def originals_of(self, seat: Seat) -> int:
        """How many of their words nobody else had, whether or not the scoring rewards that."""
        return sum(lap.originals.get(seat.order, 0) for lap in self.history)

    def with_categories(self, own: Sequence[ServerCategory]) -> Self:
        rings: dict[Categories, Sequence[AnyCategory]] = {
            Categories.PRINTED: (*Category,),
            Categories.MORE: (*Category, *MoreCategory),
            Categories.SERVER: own,
            Categories.ALL: (*Category, *MoreCategory, *own),
            Categories.PICKED: self.ring,
        }
        if ring := rings[self.options.categories]:
            return replace(self, ring=tuple(ring))
        if "categories" in (self.overrides or ()) and self.options.mode is Mode.CLASSIC:
            raise Refusal(WordspinReason.NO_OWN_CATEGORIES)
        # The server's setting has outlived its categories, which must not stop a plain game.
        return replace(self, options=replace(self.options, categories=Categories.PRINTED))

    def with_round(self, **changes: Any) -> Self:
        return changed(self, latest_round=changed(self.round, **changes))

    def with_sheet(self, sheet: Sheet) -> Self:
        return changed(self, latest_round=self.round.with_sheet(sheet))
