"""The wide picture at the top of the README: messages side by side, as cards."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.art.style import TABLE

CHANNEL_COLOUR = "#323339"
WIDTH = 1800
GAP = 40
CORNER = 28


def compose_hero(messages: Sequence[Image.Image]) -> Image.Image:
    width = sum(message.width + GAP for message in messages) + GAP
    height = max(message.height for message in messages) + 2 * GAP
    hero = Image.new("RGB", (width, height), TABLE)
    left = GAP
    for message in messages:
        card = Image.new("RGB", (message.width, height - 2 * GAP), CHANNEL_COLOUR)
        card.paste(message, (0, (card.height - message.height) // 2))
        outline = Image.new("L", card.size)
        ImageDraw.Draw(outline).rounded_rectangle((0, 0, *card.size), CORNER, fill=255)
        hero.paste(card, (left, GAP), outline)
        left += card.width + GAP
    return hero.resize((WIDTH, round(height * WIDTH / width)), Image.Resampling.LANCZOS)
