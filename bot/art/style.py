"""The colours and measures that every picture shares."""

Colour = tuple[int, int, int]

WIDTH = 700
"""A phone shows a picture at half this width, so text should be of size 20 or more."""

# An opaque blue table stands out from both of Discord's themes.
TABLE: Colour = (27, 66, 124)
PANEL: Colour = (18, 46, 92)
INK: Colour = (13, 27, 56)
MIST: Colour = (170, 197, 236)
SLOT: Colour = (52, 94, 158)

WHITE: Colour = (255, 255, 255)
CREAM: Colour = (255, 247, 226)
SAND: Colour = (238, 222, 184)
BROWN: Colour = (112, 88, 48)
YELLOW: Colour = (255, 210, 56)
AMBER: Colour = (245, 184, 30)
GLOW: Colour = (255, 224, 110)
GREEN: Colour = (26, 132, 76)
FOREST: Colour = (17, 108, 62)
MOSS: Colour = (12, 86, 52)
LIME: Colour = (168, 236, 132)
RED: Colour = (219, 44, 48)
ROSE: Colour = (255, 150, 142)
BLUE: Colour = (28, 112, 230)
