"""The spinner: yellow letters outside, green categories inside, and the result beside it."""

from functools import lru_cache

from PIL import Image

from bot.art import icons, style
from bot.art.canvas import LEADING, Canvas, fit_paragraph, size_to_fit
from bot.art.categories import CATEGORIES
from bot.art.encoding import gif, png, to_palette
from bot.art.fonts import Face
from bot.art.geometry import Point, arc, placed, polar, sector
from bot.art.names import drawn_title, spoken_title
from bot.art.ring import Ring, Wedge, draw_landed, draw_wedges, ring_of
from bot.art.scenes import Picture, SpinnerScene, TitledCategory
from bot.art.style import Colour
from bot.catalogue import say

HEIGHT = 400
CENTRE = 200 + 198j
RIM, LETTERS, GREEN = 182, 156, 131  # radii: the wheel, its ring of letters, its green middle
LENS = 25  # the radius of the round marker that magnifies a spun letter
NEEDLE = 68  # the length of the arrow that points at the category

CARD_X, CARD_WIDTH, CARD_HEIGHT = 546, 280, 112
TITLE_WIDTH = 212

MOVING_FRAMES = 18
FRAME_MS = 60
FIRST_FRAME_MS = 20  # the shortest that browsers honour
LAST_FRAME_MS = 180_000  # outlasts the longest round, in case a client loops the file anyway


def draw_spinner(scene: SpinnerScene) -> Picture:
    alt = _describe(scene)
    backdrop = _backdrop(scene)
    result = _result(backdrop, scene)
    if scene.animated:
        return Picture(_animate(backdrop, result, scene), "spinner.gif", alt)
    return Picture(png(result), "spinner.png", alt)


def _describe(scene: SpinnerScene) -> str:
    if scene.first == scene.other:
        letters = say(
            "The spinner: words start with {letter} and contain another {letter}.",
            letter=scene.first,
        )
    else:
        letters = say(
            "The spinner: words start with {first} and contain {other}.",
            first=scene.first,
            other=scene.other,
        )
    if scene.category is None:
        category = say("Any word counts.")
    elif isinstance(scene.category, TitledCategory):
        title = spoken_title(scene.category.title)
        category = say("The category is “{title}”.", title=title)
    else:
        name = say(CATEGORIES[scene.category].name)
        category = say("The category is {category}.", category=name)
    return f"{letters} {category}"


def _animate(backdrop: Image.Image, result: Image.Image, scene: SpinnerScene) -> bytes:
    """The cards show the result throughout, because the round's clock is already running.

    The first frame is the result too, because some clients show no other.
    """
    still = to_palette(result)
    # Pasting in palette colours is far cheaper, and the jagged edges do not show while moving.
    wheel = backdrop.quantize(palette=still, dither=Image.Dither.NONE)
    frames = [still]
    for step in range(MOVING_FRAMES):
        frame = wheel.copy()
        for sprite, at in _moving_parts(scene, to_go=(1 - step / MOVING_FRAMES) ** 2.4):
            colours = sprite.convert("RGB").quantize(palette=still, dither=Image.Dither.NONE)
            shape = sprite.getchannel("A").convert("1", dither=Image.Dither.NONE)
            frame.paste(colours, _corner(sprite, at), shape)
        frames.append(frame)
    return gif([*frames, still], [FIRST_FRAME_MS, *[FRAME_MS] * MOVING_FRAMES, LAST_FRAME_MS])


def _result(backdrop: Image.Image, scene: SpinnerScene) -> Image.Image:
    image = backdrop.copy()
    parts = _moving_parts(scene, to_go=0)
    if scene.category is not None:
        ring = ring_of(scene.ring, scene.category)
        parts.insert(0, (_highlighted_category(ring), CENTRE))
    for sprite, at in parts:
        image.paste(sprite, _corner(sprite, at), sprite)
    return image


def _moving_parts(scene: SpinnerScene, to_go: float) -> list[tuple[Image.Image, Point]]:
    """The needle and the two lenses, with the share `to_go` of their travel still ahead."""
    parts, alphabet = [], scene.alphabet
    pitch = 360 / len(alphabet)
    if scene.category is not None:
        ring = ring_of(scene.ring, scene.category)
        parts.append((_needle(ring.angle - 760 * to_go), CENTRE))
    # One letter spun twice gets one lens, in both colours.
    shared = scene.first == scene.other and not to_go
    for letter, travel, left, right in (
        (scene.other, -400, style.BLUE, style.BLUE),
        (scene.first, 460, style.RED, style.BLUE if shared else style.RED),
    ):
        angle = alphabet.index(letter) * pitch - travel * to_go
        passing = alphabet[round(angle / pitch) % len(alphabet)]
        parts.append((_lens(passing, left, right), CENTRE + polar(LETTERS + 7, angle)))
    return parts


def _corner(sprite: Image.Image, centre: Point) -> tuple[int, int]:
    return round(centre.real - sprite.width / 2), round(centre.imag - sprite.height / 2)


@lru_cache(maxsize=96)
def _lens(letter: str, left: Colour, right: Colour) -> Image.Image:
    canvas, centre = Canvas(2 * LENS + 2, 2 * LENS + 2), complex(LENS, LENS)
    canvas.circle(centre, LENS, style.INK)
    canvas.circle(centre, LENS - 2, style.WHITE)
    canvas.polygon(arc(centre, LENS - 5, 180, 360), left)
    canvas.polygon(arc(centre, LENS - 5, 0, 180), right)
    canvas.text(centre, letter, 29, style.WHITE)
    return canvas.finish()


def _needle(angle: float) -> Image.Image:
    canvas, hub = Canvas(2 * NEEDLE, 2 * NEEDLE), complex(NEEDLE, NEEDLE)
    heading = polar(1, angle)
    edge = [NEEDLE, 30 + 23j, 32 + 11j, -44 + 11j, -44 - 11j, 32 - 11j, 30 - 23j]
    face = [NEEDLE - 6, 34 + 16j, 36 + 7.5j, -40 + 7.5j, -40 - 7.5j, 36 - 7.5j, 34 - 16j]
    canvas.polygon(placed(edge, hub, heading), style.INK)
    canvas.circle(hub, 20, style.INK)
    canvas.polygon(placed(face, hub, heading), style.WHITE)
    canvas.circle(hub, 16.5, style.WHITE)
    canvas.circle(hub, 8, style.AMBER)
    return canvas.finish()


@lru_cache(maxsize=8)
def _highlighted_category(ring: Ring) -> Image.Image:
    canvas = Canvas(2 * GREEN, 2 * GREEN)
    draw_landed(canvas, complex(GREEN, GREEN), GREEN - 4, ring)
    return canvas.finish()


@lru_cache(maxsize=8)
def _wheel(alphabet: str, middle: tuple[Wedge, ...] | str) -> Image.Image:
    """The middle holds the categories, or else a label."""
    canvas = Canvas(style.WIDTH, HEIGHT, style.TABLE)
    canvas.circle(CENTRE + 6j, RIM + 5, style.PANEL)
    canvas.circle(CENTRE, RIM + 4, style.INK)
    pitch = 360 / len(alphabet)
    for index in range(len(alphabet)):
        angle, half = index * pitch, pitch / 2
        fill = style.AMBER if index % 2 else style.YELLOW
        canvas.polygon(sector(CENTRE, GREEN, RIM, angle - half, angle + half), fill)
    for index, letter in enumerate(alphabet):
        canvas.text(CENTRE + polar(LETTERS + 2, index * pitch), letter, 27, style.INK)
    canvas.circle(CENTRE, GREEN, style.INK)
    if isinstance(middle, tuple):
        draw_wedges(canvas, CENTRE, GREEN - 4, middle)
    else:
        canvas.circle(CENTRE, GREEN - 4, style.FOREST)
        canvas.circle(CENTRE, GREEN - 16, style.GREEN)
        for row, (line, offset) in enumerate(_centred_lines(middle, pitch=56)):
            canvas.label(CENTRE + offset, line, 40 if row else 56, style.CREAM, width=196)
    return canvas.finish()


def _backdrop(scene: SpinnerScene) -> Image.Image:
    """The wheel and the cards, which stay still while the needle and the lenses move."""
    if scene.category is None:
        # Translators: in the middle of the spinner's wheel. One or two lines of about 10 letters.
        image = _wheel(scene.alphabet, say("FREE\nFOR ALL")).copy()
    else:
        image = _wheel(scene.alphabet, ring_of(scene.ring, scene.category).wedges).copy()
    # Translators: beside a letter in the spinner's picture. Up to two lines of 14 letters.
    starts = say("Starts\nwith")
    # Translators: beside a letter in the spinner's picture. Up to two lines of 14 letters.
    contains = say("Contains")
    if scene.first == scene.other:
        # Translators: beside a letter in the spinner's picture. Up to two lines of 14 letters.
        contains = say("Contains\nanother")
    cards = (
        _letter_card(starts, scene.first, style.RED),
        _letter_card(contains, scene.other, style.BLUE),
        _card_for(scene.category),
    )
    for row, card in enumerate(cards):
        image.paste(card, (CARD_X - CARD_WIDTH // 2, 16 + row * (CARD_HEIGHT + 14)))
    return image


def _centred_lines(label: str, pitch: int) -> list[tuple[str, Point]]:
    """Each line, and its offset from the label's middle."""
    lines = label.splitlines()
    return [(line, pitch * (row - (len(lines) - 1) / 2) * 1j) for row, line in enumerate(lines)]


def _card_for(category: str | TitledCategory | None) -> Image.Image:
    if category is None:
        # Translators: a card in the spinner's picture. One or two lines of about 16 letters.
        return _category_card(say("Any word"), icons.speech_bubble)
    if isinstance(category, str):
        return _category_card(say(CATEGORIES[category].label), CATEGORIES[category].icon)
    if title := drawn_title(category.title):
        return _title_card(title)
    # Translators: a card in the spinner's picture, for a title that its font cannot show.
    # One or two lines of about 16 letters.
    return _category_card(say("Special\ncategory"), icons.pencil)


def _blank_card(fill: Colour) -> Canvas:
    canvas = Canvas(CARD_WIDTH, CARD_HEIGHT + 6, style.TABLE)
    middle = complex(CARD_WIDTH, CARD_HEIGHT) / 2
    canvas.box(middle + 5j, CARD_WIDTH - 1, CARD_HEIGHT, 20, style.PANEL)
    canvas.box(middle, CARD_WIDTH - 1, CARD_HEIGHT, 20, fill)
    return canvas


def _card(label: str, label_width: int, fill: Colour) -> Canvas:
    canvas = _blank_card(fill)
    size = min(size_to_fit(line, 31, label_width) for line in label.splitlines())
    for line, offset in _centred_lines(label, pitch=size + 5):
        at = complex(20, CARD_HEIGHT / 2) + offset
        canvas.label(at, line, size, style.INK, "left", width=label_width)
    return canvas


def _letter_card(label: str, letter: str, colour: Colour) -> Image.Image:
    canvas = _card(label, 152, style.CREAM)
    at = complex(CARD_WIDTH - CARD_HEIGHT / 2, CARD_HEIGHT / 2)
    canvas.circle(at, 45, colour)
    canvas.text(at, letter, 64, style.WHITE)
    return canvas.finish()


@lru_cache(maxsize=32)
def _category_card(label: str, icon: icons.Icon) -> Image.Image:
    canvas = _card(label, 174, style.LIME)
    icon(canvas, complex(CARD_WIDTH - 50, CARD_HEIGHT / 2), 30, style.FOREST)
    return canvas.finish()


def _title_card(title: str) -> Image.Image:
    """The icon is small, to leave room for a long title."""
    canvas = _blank_card(style.LIME)
    text, size = fit_paragraph(title, 31, TITLE_WIDTH, CARD_HEIGHT - 10, Face.NAMES)
    for line, offset in _centred_lines(text, pitch=size + LEADING):
        at = complex(16, CARD_HEIGHT / 2 - 1) + offset
        canvas.text(at, line, size, style.INK, "left", Face.NAMES)
    icons.pencil(canvas, complex(CARD_WIDTH - 30, CARD_HEIGHT / 2), 20, style.FOREST)
    return canvas.finish()
