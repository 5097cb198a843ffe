"""What a picture shows: plain, hashable values that know nothing of the games' rules."""

from dataclasses import dataclass
from string import ascii_uppercase

PRINTED_RING = ("name", "place", "object", "food", "creature", "choice")


@dataclass(frozen=True, slots=True)
class Piece:
    """A player's or a team's piece on the race board, or their peg on the disc."""

    number: int
    """0 to 99. It fixes the colour and the shape, and `number + 1` is printed on the piece."""
    name: str
    position: int
    """The space it stands on, or the points it has."""
    previous: int
    """Where it stood before the last move."""


@dataclass(frozen=True, slots=True)
class Scene:
    """The facts that one picture shows. Each kind of picture has a subclass."""


@dataclass(frozen=True, slots=True)
class TitledCategory:
    """A server's own category, or a prompt. The title is shown as it is, never translated."""

    title: str


@dataclass(frozen=True, slots=True)
class SpinnerScene(Scene):
    """A spin's result."""

    first: str
    other: str
    category: str | TitledCategory | None
    """A string is a key of `categories.CATEGORIES`, such as place or choice; None: free-for-all."""
    animated: bool = True
    ring: tuple[str | TitledCategory, ...] = PRINTED_RING
    """The game's categories, clockwise. `category` is added if it is not among them."""
    alphabet: str = ascii_uppercase


@dataclass(frozen=True, slots=True)
class BoardScene(Scene):
    """Wordspin's race. Space 0 is Start, and `length` or more is Finish.

    With more than 16 pieces, it shows the leaders and counts the rest.
    """

    length: int
    pieces: tuple[Piece, ...]
    winners: tuple[int, ...] = ()
    """Piece numbers. With any, this is the winner's picture."""


@dataclass(frozen=True, slots=True)
class RaceLine:
    """One piece's progress through a game."""

    number: int
    """As in `Piece`."""
    name: str
    positions: tuple[int | None, ...]
    """Its space after round 1, 2 and so on; None while it was out of the game.

    A line that is shorter than the longest, or ends in None, is of someone who left.
    """


@dataclass(frozen=True, slots=True)
class RaceScene(Scene):
    """A whole game as a chart. With more than 8 lines, only the leaders' are named."""

    goal: int
    """The space that is Finish, or the points that win."""
    lines: tuple[RaceLine, ...]
    """Those that end level are ranked in this order."""
    winners: tuple[int, ...] = ()
    in_points: bool = False
    """Whether the lines are points after each turn, as in Full Circle."""


@dataclass(frozen=True, slots=True)
class DiscScene(Scene):
    """Full Circle's disc."""

    ring: str
    """Up to 30 tiles, oldest first, going clockwise."""
    first_slot: int
    """The slot of the oldest tile, 0 to 29."""
    word_length: int
    """How many of the ring's last tiles are the current word; 0 when there is none."""
    pool: str
    target: int
    pieces: tuple[Piece, ...]
    turn: int | None
    """The number of the piece to play."""
    winners: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Picture:
    """A file ready to attach, and what a screen reader says in its place."""

    data: bytes
    filename: str
    alt: str
