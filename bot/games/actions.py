"""The actions that every game takes. Each game adds its own."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.ballots import Mark
from bot.games.game import EndReason, Obstacle
from bot.games.seats import Level
from bot.words.own import ServerCategory


@dataclass(frozen=True, slots=True)
class Action:
    at: float


@dataclass(frozen=True, slots=True)
class PlayerAction(Action):
    player: int


@dataclass(frozen=True, slots=True)
class Join(PlayerAction):
    name: str
    team: int | None = None
    """From someone who is seated already, it asks to change team."""


@dataclass(frozen=True, slots=True)
class Stay(PlayerAction):
    """Shows that they are there, in the seat that Play again kept for them."""


@dataclass(frozen=True, slots=True)
class Leave(PlayerAction):
    pass


@dataclass(frozen=True, slots=True)
class AddComputer(PlayerAction):
    level: Level


@dataclass(frozen=True, slots=True)
class RemoveComputer(PlayerAction):
    pass


@dataclass(frozen=True, slots=True)
class Order(PlayerAction):
    """For whoever started the game, or a moderator."""

    moderator: bool


@dataclass(frozen=True, slots=True)
class Stop(Order):
    pass


@dataclass(frozen=True, slots=True)
class AskToStop(Order):
    """For a player who is behind, and so may not stop the game alone."""


@dataclass(frozen=True, slots=True)
class AnswerStop(PlayerAction):
    agrees: bool


@dataclass(frozen=True, slots=True)
class Resign(PlayerAction):
    pass


@dataclass(frozen=True, slots=True)
class Pause(Order):
    pass


@dataclass(frozen=True, slots=True)
class Resume(Order):
    pass


@dataclass(frozen=True, slots=True)
class SetOptions(Order):
    values: Mapping[str, object]
    """By name, each as its option has read it."""
    own_categories: tuple[ServerCategory, ...] = ()
    """The server's, as they now stand."""


@dataclass(frozen=True, slots=True)
class Kick(Order):
    target: int
    warned: bool = False
    """Whether they have accepted last place, if that is what the kick costs."""


@dataclass(frozen=True, slots=True)
class BallotAction(Action):
    ballot: int


@dataclass(frozen=True, slots=True)
class Vote(BallotAction):
    mark: Mark
    added: bool = True


@dataclass(frozen=True, slots=True)
class PressVote(BallotAction):
    """A vote by button, which replaces any that its voter has cast."""

    mark: Mark


@dataclass(frozen=True, slots=True)
class Recount(BallotAction):
    """The ballot's message has exactly these reactions."""

    marks: frozenset[Mark]


@dataclass(frozen=True, slots=True)
class BallotShown(BallotAction):
    """The ballot's message was posted, or posted again after being deleted."""


@dataclass(frozen=True, slots=True)
class BallotVanished(BallotAction):
    """The ballot's message is gone, so its deadline waits for a new one."""


@dataclass(frozen=True, slots=True)
class Shown(Action):
    """The step's message is in the channel, so its clock may run."""

    step: int


@dataclass(frozen=True, slots=True)
class Vanished(Action):
    """The step's message is gone, so its clock waits for a new one, and then starts again."""

    step: int


@dataclass(frozen=True, slots=True)
class TimeUp(Action):
    """Only this action enforces a deadline, so none passes while the bot cannot hear."""


@dataclass(frozen=True, slots=True)
class CameBack(Action):
    """The bot was away, and has now read what it missed."""


@dataclass(frozen=True, slots=True)
class Unanswered(Action):
    """A player's press reached the bot, but the bot's answer did not reach them."""

    player: int
    pressed_at: float


@dataclass(frozen=True, slots=True)
class SetAside(Action):
    reason: EndReason
    obstacle: Obstacle | None = None
