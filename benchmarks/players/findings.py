"""What the players found wrong, and how much they checked."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(slots=True)
class Findings:
    checked: Counter[str] = field(default_factory=Counter)
    lost: list[str] = field(default_factory=list)
    stuck: list[str] = field(default_factory=list)
    misscored: list[str] = field(default_factory=list)
    posted_twice: list[str] = field(default_factory=list)
    penalised: list[str] = field(default_factory=list)
    """Moved back, timed out or unseated, though they acted in time."""
    errors: list[str] = field(default_factory=list)
    refused: int = 0
    """New games that the bot said it was too busy for."""

    @property
    def doubled(self) -> list[str]:
        return [*self.misscored, *self.posted_twice]

    @property
    def faults(self) -> list[str]:
        return [*self.lost, *self.stuck, *self.doubled, *self.penalised, *self.errors]

    def expect_kept(self, kind: str, is_kept: object, about: str) -> None:
        self.checked[kind] += 1
        if not is_kept:
            self.lost.append(f"Lost, of {kind}: {about}")
