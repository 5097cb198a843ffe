"""Where pieces stand, so that none hides another however many share a space."""

from dataclasses import dataclass, field

from bot.art.geometry import Point
from bot.art.scenes import Piece
from bot.art.style import WIDTH
from bot.art.track import Track

ELBOW_ROOM = 37
EDGE = 23
SMALLEST_TAGGED = 4

# Half steps along (real) and across (imaginary) the track, best first. Spreading across it is
# preferred, as that keeps a piece level with its space.
_OFFSETS = sorted(
    (complex(along, across) / 2 for along in range(-14, 15) for across in range(-14, 15)),
    key=lambda offset: abs(complex(1.5 * offset.real, offset.imag)),
)


@dataclass
class Crowd:
    """The pieces on one space. A large crowd gathers round a tag with the space's number."""

    space: int
    pieces: list[Piece]
    centre: Point
    heading: Point
    spots: list[Point] = field(default_factory=list)

    @property
    def tagged(self) -> bool:
        return len(self.pieces) >= SMALLEST_TAGGED


def arrange(track: Track, pieces: tuple[Piece, ...]) -> list[Crowd]:
    by_space: dict[int, list[Piece]] = {}
    for piece in pieces:
        by_space.setdefault(track.space(piece.position), []).append(piece)
    crowds = [
        Crowd(space, here, *track.locate(track.distance(space)))
        for space, here in sorted(by_space.items(), key=lambda item: (len(item[1]), item[0]))
    ]
    taken = [crowd.centre for crowd in crowds if crowd.tagged]
    # Crowds choose a spot each in turn, so a large one cannot push a neighbour off its space.
    for turn in range(len(pieces)):
        for crowd in crowds:
            if turn < len(crowd.pieces):
                crowd.spots.append(_free_spot(track, crowd, taken))
                taken.append(crowd.spots[-1])
    return crowds


def _free_spot(track: Track, crowd: Crowd, taken: list[Point]) -> Point:
    straddles = len(crowd.pieces) == 2 and not crowd.spots
    for offset in [-0.5j, *_OFFSETS] if straddles else _OFFSETS:
        spot = crowd.centre + offset * crowd.heading * (ELBOW_ROOM + 1)
        if (
            EDGE <= spot.real <= WIDTH - EDGE
            and track.top + EDGE <= spot.imag <= track.bottom - EDGE
            and all(abs(spot - other) >= ELBOW_ROOM for other in taken)
        ):
            return spot
    raise ValueError("There is no room on the board for so many pieces.")
