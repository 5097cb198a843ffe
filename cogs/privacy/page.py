"""The privacy page. docs/privacy.md says the same at more length, so change them together."""

from bot.catalogue import plural, say
from bot.store.retention import DAYS_AFTER_REMOVAL, DAYS_OF_DETAIL
from cogs.kit.content import GREY, Content, button, control_id, page
from cogs.kit.text import lines
from cogs.table.cog import MAIN_COMMAND


def privacy_page() -> Content:
    sections = {
        say("What I keep"): say(
            "- Your Discord id, with your scores, ratings, best words and daily streak\n"
            "- Your display name, words and votes in each game, and your daily tries\n"
            "- The ids of DMs that held words\n"
            "- Each server's settings, categories and house rulings, and the ids of the members "
            "that it has barred"
        ),
        # Translators: a heading that follows "What I keep".
        say("What I don't"): say(
            "I keep nothing that you say in a channel. From a DM, I keep only the words for your "
            "sheet. I send nothing to anyone but Discord."
        ),
        say("Who sees it"): say(
            "Members of a server or a chat see the records made there, and the daily streaks of "
            "those who play there. Whoever hosts this bot can read its database."
        ),
        say("For how long"): lines(
            plural(
                "- Details of finished games and daily tries: {count} day",
                "- Details of finished games and daily tries: {count} days",
                DAYS_OF_DETAIL,
            ),
            plural(
                "- A server's data: until {count} day after I am removed from it",
                "- A server's data: until {count} days after I am removed from it",
                DAYS_AFTER_REMOVAL,
            ),
            say(
                "- A chat's data, or a server's that has not added me: a year after I was last used"
            ),
            say("- Your totals, ratings and streak: until you delete them"),
        ),
        say("Deleting it"): say(
            "`/wordspin forget-me` deletes your data from everywhere at once. It cannot reach "
            "messages already posted, or the host's backups. It lifts neither a bar nor a kick: a "
            "bar keeps your id until a manager lifts it, and a kick keeps it with that one game's "
            "details."
        ),
    }
    forget = button(say("Forget me"), control_id(MAIN_COMMAND, "forget-me"))
    return Content(embeds=[page(say("🔒 Privacy"), GREY, sections)], rows=[[forget]])
