"""The box's 72 tiles. Each is always in the bag, in the pool or on the ring."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from bot.words import ENGLISH

BOX = ENGLISH.tiles
POOL_SIZE = 24
RING_SLOTS = 30


@dataclass(frozen=True, slots=True)
class Tiles:
    bag: str = BOX
    pool: str = ""
    """In alphabetical order, as the bag is."""
    ring: str = ""
    """Oldest first."""
    first_slot: int = 0
    """Where on the ring the oldest tile lies."""

    def after_laying(self, new: str) -> "Tiles":
        """With `new` moved from the pool to the ring, whose oldest tiles make room."""
        ring = self.ring + new
        overtaken = max(0, len(ring) - RING_SLOTS)
        return Tiles(
            bag=_sorted(self.bag + ring[:overtaken]),
            pool=without(self.pool, new),
            ring=ring[overtaken:],
            first_slot=(self.first_slot + overtaken) % RING_SLOTS,
        )

    def refilled(self, dice: Random) -> "Tiles":
        drawn = "".join(dice.sample(self.bag, POOL_SIZE - len(self.pool)))
        return replace(self, bag=without(self.bag, drawn), pool=_sorted(self.pool + drawn))

    def drawn_afresh(self, dice: Random) -> "Tiles":
        return replace(self, bag=_sorted(self.bag + self.pool), pool="").refilled(dice)


def without(tiles: str, taken: str) -> str:
    return _sorted((Counter(tiles) - Counter(taken)).elements())


def _sorted(tiles: Iterable[str]) -> str:
    return "".join(sorted(tiles))
