"""A wait, as data. Every time in a game is in seconds since 1970, by Discord's clock."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Countdown:
    seconds: float
    step: int = 0
    """Counts the game's waits, so that news of an earlier one can be told apart."""
    deadline: float | None = None
    """None until the step's message is known to be in the channel."""
    warned: bool = False
    restarts: int = 0
    made_up: bool = False
    """The deadline was last moved because the bot was not there for its players."""

    @property
    def running(self) -> bool:
        return self.deadline is not None

    def next(self, seconds: float) -> "Countdown":
        return Countdown(seconds, self.step + 1)

    def started(self, at: float) -> "Countdown":
        return self if self.running else replace(self, deadline=at + self.seconds)

    def stopped(self) -> "Countdown":
        return replace(self, deadline=None, warned=False)

    def restarted(self, at: float) -> "Countdown":
        if not self.running:
            return self
        return Countdown(self.seconds, self.step, at + self.seconds, restarts=self.restarts + 1)

    def is_up(self, at: float, *, plus: float = 0) -> bool:
        return self.deadline is not None and at >= self.deadline + plus

    def ends(self, now: float) -> float:
        """The deadline, or what it will be if the step's message is posted now."""
        return now + self.seconds if self.deadline is None else self.deadline
