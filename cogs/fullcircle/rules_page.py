"""How to play, on one page."""

from bot.art import DiscScene, Piece
from cogs.fullcircle.wording import EVEN_RULE
from cogs.kit.content import YELLOW, Content, page
from cogs.kit.text import lines

EXAMPLE_DISC = DiscScene(
    ring="BAGAIN",
    first_slot=0,
    word_length=5,
    pool="AABCDEEGHIILMNOOPRRSSTUY",
    target=20,
    pieces=(Piece(0, "Played BAG", 1, 3), Piece(1, "Played AGAIN", 5, 0)),
    turn=0,
)

_SECTIONS = {
    "1. Open": "Everyone shares a pool of 24 tiles, refilled after each word. The first player "
    "makes any word from it.",
    "2. Build": "Each word starts with the last letter or letters of the word before, and goes on "
    "with tiles from the pool. The red marker shows where the last word starts. Press **Play**, "
    "and type the whole word.",
    "3. Score": lines(
        "You gain a point a letter. The last word's player loses a point for each letter that "
        "you reuse. After BAG:",
        "**G**OOD · *+4 for you, -1 for them*",
        "**AG**AIN · *+5 for you, -2 for them*",
        "**BAG**EL · *+5 for you, -3 for them*",
    ),
    "4. Win": lines(
        "**Printed rules:** The first to the target, usually 20, wins.",
        f"**Even rules:** {EVEN_RULE}",
    ),
    "Words": "Two letters or more, from the dictionary: no names, abbreviations, hyphens or "
    "apostrophes, and no word twice in a game. Your only new tile may be an S only if the last "
    "player left one in the pool. A refused word never costs your turn. Once a turn, you may "
    "appeal one that only the dictionary refuses.",
    "Stuck?": "Pass. If everyone does, the pool is drawn afresh and any word will do. After three "
    "fresh pools in a row, the highest score wins. Run out of time twice in a row, and you give "
    "up your seat.",
}


def rules_page() -> Content:
    footer = "2 to 4 players. /fullcircle start opens a game."
    return Content(embeds=[page("⭕ How to play Full Circle", YELLOW, _SECTIONS, footer)])
