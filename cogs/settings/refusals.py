"""Why a manager's change may be refused, in words."""

from bot.catalogue import plural, say, translatable
from bot.games.wordspin.word_lists import ListReason
from cogs.settings.access import SettingsReason
from cogs.settings.effect import NoEffect
from cogs.table.obstacles import permission_names
from cogs.table.refusals import Sentences

REFUSALS: Sentences = {
    SettingsReason.NOT_A_MANAGER: translatable(
        "Only members with **Manage Server** can use the settings. "
        "For one game, `/{game} start` has options of its own."
    ),
    SettingsReason.NOT_AN_ADMIN: translatable(
        "Only members with **Manage Server** can use `/wordspin-admin`."
    ),
    SettingsReason.CANNOT_POST: lambda facts: say(
        "I need {permissions} in <#{channel}>. Grant that, or choose another channel.",
        permissions=permission_names(facts["lacking"]),
        channel=facts["channel"],
    ),
    SettingsReason.OWN_BAR: translatable(
        "You cannot bar yourself. To drop out of a game, use its `leave` command."
    ),
    SettingsReason.BOT_BARRED: translatable(
        "A bot cannot be barred. To take a computer player away, use `remove-computer`."
    ),
    SettingsReason.NOT_BARRED: translatable(
        "They are not barred. `/wordspin-admin barred` lists who is."
    ),
    SettingsReason.NOT_A_WORD: lambda facts: plural(
        "A ruling needs one word or name, of 2 to {count} letter and no digits.",
        "A ruling needs one word or name, of 2 to {count} letters and no digits.",
        facts["most"],
    ),
    SettingsReason.TOO_MANY_RULINGS: lambda facts: plural(
        "This server has {count} house ruling, the most allowed. Remove it first.",
        "This server has {count} house rulings, the most allowed. Remove one first.",
        facts["most"],
    ),
    SettingsReason.NO_SUCH_RULING: translatable(
        "Nothing was added: pick one ruling from those that I offer."
    ),
    SettingsReason.BAD_NAME: lambda facts: plural(
        "Nothing was saved: a name needs a letter or a digit, and has at most {count} character.",
        "Nothing was saved: a name needs a letter or a digit, and has at most {count} characters.",
        facts["most"],
    ),
    SettingsReason.BUILT_IN_NAME: translatable(
        "Nothing was saved: **{name}** is on my own spinner, so give yours another name. "
        "To add a word to one of my categories, use `/wordspin house-ruling`."
    ),
    SettingsReason.OFFENSIVE_NAME: translatable(
        "Nothing was saved: the family filter masks that name. "
        "The filter's switch is in `/wordspin settings`."
    ),
    SettingsReason.TOO_MANY_CATEGORIES: lambda facts: plural(
        "This server has {count} category of its own, the most allowed. Remove it first.",
        "This server has {count} categories of its own, the most allowed. Remove one first.",
        facts["most"],
    ),
    SettingsReason.NO_SUCH_CATEGORY: translatable(
        "This server has no such category of its own. `/wordspin settings` lists those it has."
    ),
    SettingsReason.NO_OWN_CATEGORIES: translatable(
        "Nothing was changed: there are no categories of this server's own yet. "
        "Add one first, under **Own categories** in `/wordspin settings`."
    ),
    SettingsReason.NO_LIST: translatable("That category has no list, so I have nothing to export."),
    SettingsReason.NOT_FETCHED: translatable(
        "Nothing was saved: Discord did not give me that file. Try again."
    ),
    ListReason.FILE_TOO_BIG: translatable(
        "Nothing was saved: a file may be at most {most} MB. Keep only the column of words."
    ),
    ListReason.NOT_TEXT: translatable(
        "Nothing was saved: I read only plain text and CSV. From a spreadsheet, save it as "
        "**CSV UTF-8**. From a document, save it as plain text."
    ),
    ListReason.TOO_MANY_WORDS: lambda facts: plural(
        "Nothing was saved: a list may have at most {count} word.",
        "Nothing was saved: a list may have at most {count} words.",
        facts["most"],
    ),
    NoEffect.MASKED: translatable(
        "Nothing was added: the family filter masks that word, and a house ruling cannot overrule "
        "it. The filter's switch is in `/wordspin settings`."
    ),
    NoEffect.TOO_SHORT: lambda facts: plural(
        "Nothing was added: in Wordspin a word needs at least {count} letter to score. "
        "For Full Circle, rule on whether it is allowed there.",
        "Nothing was added: in Wordspin a word needs at least {count} letters to score. "
        "For Full Circle, rule on whether it is allowed there.",
        facts["fewest"],
    ),
    NoEffect.FITS_NO_SPIN: translatable(
        "Nothing was added: that word fits no spin, as the spinner has only A to Z."
    ),
    NoEffect.TOO_LONG: lambda facts: plural(
        "Nothing was added: Full Circle's ring holds only {count} letter.",
        "Nothing was added: Full Circle's ring holds only {count} letters.",
        facts["most"],
    ),
    NoEffect.NO_TILES: translatable(
        "Nothing was added: Full Circle's box has too few {letter} tiles for that word."
    ),
    NoEffect.TABLE_JUDGES: translatable(
        "Nothing was added: in that language the table judges that category, and I do not."
    ),
    NoEffect.ALREADY_RULED: translatable(
        "Nothing was added: this server already has that house ruling."
    ),
    NoEffect.OUTRANKED: translatable(
        "Nothing was added: a house ruling already says that the word is not spelt right, "
        "so it is in no category."
    ),
    NoEffect.ALREADY_SO: translatable("Nothing was added: I already rule that way on that word."),
}
