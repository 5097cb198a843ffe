"""The privacy page. docs/privacy.md says the same at more length, so change them together."""

from bot.store.retention import DAYS_AFTER_REMOVAL, DAYS_OF_DETAIL
from cogs.kit.content import GREY, Content, page
from cogs.kit.text import lines

_SECTIONS = {
    "What I keep": lines(
        "- Your Discord id, with your scores, ratings, best words and daily streak",
        "- Your display name, words and votes in each game, and your daily tries",
        "- The ids of DMs that held words",
        "- Each server's settings and house rulings, and the ids of the members that it has barred",
    ),
    "What I don't": "I keep nothing that you say in a channel. From a DM, I keep only the words "
    "for your sheet. I send nothing to anyone but Discord.",
    "Who sees it": "Members of a server see the records made in that server, and the daily streaks "
    "of those who play there. Whoever hosts this bot can read its database.",
    "For how long": lines(
        f"- Details of finished games and daily tries: {DAYS_OF_DETAIL} days",
        f"- A server's data: until {DAYS_AFTER_REMOVAL} days after I am removed from it",
        "- Your totals, ratings and streak: until you delete them",
    ),
    "Deleting it": "`/wordspin forget-me` deletes your data from every server at once. It cannot "
    "reach messages already posted, or the host's backups. It lifts neither a bar nor a kick: a "
    "bar keeps your id until a manager lifts it, and a kick keeps it with that one game's details.",
}


def privacy_page() -> Content:
    return Content(embeds=[page("🔒 Privacy", GREY, _SECTIONS)])
