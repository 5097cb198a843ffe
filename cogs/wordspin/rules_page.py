"""How to play, on one page."""

from bot.art import SpinnerScene
from cogs.kit.content import YELLOW, Content, page
from cogs.kit.text import lines

EXAMPLE_SPIN = SpinnerScene("B", "N", "place", animated=False)

_SECTIONS = {
    "1. Spin": "The Host spins a FIRST letter, an OTHER letter and a category. On Your Choice, the "
    "Host picks the category. The Host changes every round.",
    "2. Write": "You have a minute to send me up to 3 words in secret, by DM or with **Write "
    "words**. Each needs 4 letters or more, starts with FIRST, contains OTHER, and has not been "
    "shown earlier in the game. A plural or another spelling is the same word.\n"
    "`-boston` crosses that word out.",
    "3. Score": lines(
        "For B, N and Places:",
        "`3` BOSTON · *a place that ends in N*",
        "`2` BANGKOK · *a place with N inside*",
        "`1` BANJO · *not a place*",
        "Free-for-all has no category: 2 if it ends in N, otherwise 1.",
    ),
    "4. Vote": "I rule on every word, but you have the last say. Pick a word under the reveal to "
    "call a ballot. ✅ backs the word, and ❌ goes against it.",
    "5. Race": "Move a space for each point. With nothing spelt right, go back 5. The first to "
    "Finish wins, and a tie goes to the most points.",
}


def rules_page() -> Content:
    footer = "1 to 16 players. Join at any time. /wordspin start opens a game."
    return Content(embeds=[page("🎡 How to play Wordspin", YELLOW, _SECTIONS, footer)])
