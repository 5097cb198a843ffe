"""How to play, on one page."""

from bot.art import DiscScene, Piece
from bot.catalogue import say
from cogs.fullcircle.wording import EVEN_RULE
from cogs.kit.content import YELLOW, Content, page
from cogs.kit.text import lines
from cogs.table.wording import LETTERS_RULE


def example_disc() -> DiscScene:
    # Translators: two words for Full Circle's picture, as in the rules page's example. The first
    # has three letters. The second has five, and starts with the first one's last two.
    first, second = say("BAG AGAIN").split()
    played = [say("Played {word}", word=word) for word in (first, second)]
    return DiscScene(
        ring=first[0] + second,
        first_slot=0,
        word_length=5,
        pool="AABCDEEGHIILMNOOPRRSSTUY",
        target=20,
        pieces=(Piece(0, played[0], 1, 3), Piece(1, played[1], 5, 0)),
        turn=0,
    )


def rules_page() -> Content:
    sections = {
        say("1. Open"): say(
            "Everyone shares a pool of 24 tiles, refilled after each word. The first player "
            "makes any word from it."
        ),
        say("2. Build"): say(
            "Each word starts with the last letter or letters of the word before, and goes on "
            "with tiles from the pool. The red marker shows where the last word starts. Press "
            "**Play**, and type the whole word."
        ),
        say("3. Score"): say(
            "You gain a point a letter. The last word's player loses a point for each letter that "
            "you reuse. After BAG:\n"
            "**G**OOD · *+4 for you, -1 for them*\n"
            "**AG**AIN · *+5 for you, -2 for them*\n"
            "**BAG**EL · *+5 for you, -3 for them*"
        ),
        say("4. Win"): lines(
            say("**Printed rules:** The first to the target, usually 20, wins."),
            " ".join([say("**Even rules:**"), say(EVEN_RULE)]),
        ),
        say("Words"): say(
            "Two letters or more, from the dictionary: no names, abbreviations, hyphens or "
            "apostrophes, and no word twice in a game. Your only new tile may be an S only if the "
            "last player left one in the pool. A refused word never costs your turn. Once a turn, "
            "you may appeal one that only the dictionary refuses."
        ),
        say("Letters"): say(LETTERS_RULE),
        say("Stuck?"): say(
            "Pass. If everyone does, the pool is drawn afresh and any word will do. If nobody "
            "plays from three pools in a row, the highest score wins. Run out of time twice in a "
            "row, and you give up your seat."
        ),
        say("Far apart?"): say(
            "`/fullcircle start pace: slow` gives everyone 24 hours a turn. You can be in many "
            "games at once."
        ),
    }
    footer = say("2 to 4 players. {command} opens a game.", command="/fullcircle start")
    return Content(embeds=[page(say("⭕ How to play Full Circle"), YELLOW, sections, footer)])
