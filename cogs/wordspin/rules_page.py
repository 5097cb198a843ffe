"""How to play, on one page."""

from bot.art import SpinnerScene
from bot.catalogue import say
from cogs.kit.content import YELLOW, Content, page
from cogs.kit.text import lines
from cogs.table.wording import LETTERS_RULE

EXAMPLE_SPIN = SpinnerScene("B", "N", "place", animated=False)


def rules_page(*, by_dm: bool = True) -> Content:
    sections = {
        say("1. Spin"): say(
            "The Host spins a FIRST letter, an OTHER letter and a category. On Your Choice, the "
            "Host picks the category. The Host changes every round."
        ),
        say("2. Write"): say(
            "You have a minute to send me up to 3 words in secret, by DM or with **Write words**. "
            "Each needs 4 letters or more, starts with FIRST, contains OTHER, and has not been "
            "shown earlier in the game. A plural or another spelling is the same word.\n"
            "`-boston` crosses that word out."
        )
        if by_dm
        else say(
            "You have a minute to write up to 3 words in secret, with **Write words**. "
            "Each needs 4 letters or more, starts with FIRST, contains OTHER, and has not been "
            "shown earlier in the game. A plural or another spelling is the same word."
        ),
        say("3. Score"): say(
            "For B, N and Places:\n"
            "`3` BOSTON · *a place that ends in N*\n"
            "`2` BANGKOK · *a place with N inside*\n"
            "`1` BANJO · *not a place*\n"
            "Free-for-all has no category: 2 if it ends in N, otherwise 1."
        ),
        say("4. Vote"): say(
            "I rule on every word, but you have the last say. Pick a word under the reveal to "
            "call a ballot. ✅ backs the word, and ❌ goes against it."
        ),
        say("5. Race"): say(
            "Move a space for each point. With nothing spelt right, go back 5. The first to "
            "Finish wins, and a tie goes to the most points."
        ),
        say("Letters"): lines(
            say(LETTERS_RULE), say("An article, as in “a banjo”, supplies no letter.")
        ),
    }
    footer = say(
        "1 to 100 players. Join at any time. {command} opens a game.", command="/wordspin start"
    )
    return Content(embeds=[page(say("🎡 How to play Wordspin"), YELLOW, sections, footer)])
